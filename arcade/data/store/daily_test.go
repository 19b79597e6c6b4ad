package store

import (
	"testing"

	"isodrop/engine"
	"isodrop/engine/daily"
)

func TestTwoGamesAddTheirDaysAndPacesToThoseOfTheSample(t *testing.T) {
	const sampleDay = 20818
	dir, table := folderOf(t, filesIn(t, "testdata/v1-daily")), Table{Mode: engine.Sprint, Rules: "modern, clear delay 0"}
	first, second := open(t, dir), open(t, dir)
	first.AddDaily("", daily.Result{Day: sampleDay + 1})
	second.AddDaily("", daily.Result{Day: sampleDay + 2})
	second.SetPace("ana", table, []int{7, 9})
	must(t, first.Close())
	must(t, second.Close())
	s := OpenReadOnly(dir)
	if best, _ := s.Daily("").Best(sampleDay); best.Score != 212 || s.Daily("").Streak(sampleDay+2) != 3 {
		t.Errorf("got %+v", s.Daily(""))
	}
	if len(s.Pace("", table)) != 40 || len(s.Pace("ana", table)) != 2 {
		t.Errorf("paces %v and %v", s.Pace("", table), s.Pace("ana", table))
	}
}
