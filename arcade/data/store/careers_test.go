package store

import (
	"reflect"
	"testing"

	"isodrop/arcade/data/saved"
)

func TestTwoWindowsAddToTheCareerOfTheSample(t *testing.T) {
	const id, monday = "ana", "2026-12-28"
	dir := folderOf(t, filesIn(t, "testdata/v1-careers"))
	first, second := open(t, dir), open(t, dir)
	first.ChangeCareer(id, saved.Career{}, func(c *saved.Career) {
		c.Medals["dig"], c.Lessons, c.Ladder = "2026-12-30", append(c.Lessons, "drop"), saved.Ladder{Beaten: 4, Best: 4}
		c.Weeks[monday] = c.Weeks[monday].Plus(saved.Week{Games: 1, Pieces: 100, Ticks: 5000, Sprint: 5000})
	})
	second.ChangeCareer(id, saved.Career{}, func(c *saved.Career) {
		c.Medals["win"], c.Beaten = "2026-12-31", append(c.Beaten, 7)
		c.Weeks[monday] = c.Weeks[monday].Plus(saved.Week{Games: 2, Pieces: 10, Ticks: 500, Sprint: 5500, Moves: 10, Marks: 900})
	})
	must(t, first.Close())
	must(t, second.Close())
	want := saved.Career{
		Lessons: []string{"drop", "move", "turn"}, Ladder: saved.Ladder{Beaten: 4, Best: 4}, Beaten: []int{1, 2, 3, 7}, Lead: -1, Evened: map[string]int{"bo": 2},
		Medals: map[string]string{"quad": "2026-12-29", "of-a-later-release": "2026-12-29", "dig": "2026-12-30", "win": "2026-12-31"},
		Weeks:  map[string]saved.Week{monday: {Games: 8, Pieces: 610, Ticks: 35500, Sprint: 5000, QuickSprint: 5900, Moves: 410, Marks: 30900}},
	}
	if got, _ := OpenReadOnly(dir).Career(id); !reflect.DeepEqual(got, want) {
		t.Errorf("the career is\n%+v, want\n%+v", got, want)
	}
}
