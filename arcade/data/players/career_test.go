package players

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/data/store"
)

func TestACareerIsSmallAfterTenThousandGames(t *testing.T) {
	dir, day := t.TempDir(), time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)
	r := openRoster(t, dir)
	ana := mustAdd(t, r, "Ana").ID
	for game := range 10_000 { // ten a day
		r.AddToWeek(ana, day.AddDate(0, 0, game/10), saved.Week{Games: 1, Pieces: 300, Ticks: 9000, Sprint: 20_000 - game, QuickSprint: 3000, Moves: 300, Marks: 25_000})
	}
	if err := r.Store.Close(); err != nil {
		t.Fatal(err)
	}
	info, err := os.Stat(filepath.Join(dir, store.CareersFile))
	if err != nil || info.Size() > 16<<10 {
		t.Fatalf("the file is %+v: %v", info, err)
	}
	t.Log(info.Size(), "bytes")
	weeks := openRoster(t, dir).Career(ana).Weeks
	if last := weeks["2029-09-24"]; len(weeks) != store.KeptWeeks || last.Games != 60 || last.Sprint != 10_001 {
		t.Errorf("%d weeks are kept, and the last is %+v", len(weeks), last)
	}
}

func TestPlayersFromBeforeCareersKeepAllTheyHad(t *testing.T) {
	dir := t.TempDir()
	for _, sample := range []string{"v1-players", "v1-lessons"} {
		if err := os.CopyFS(dir, os.DirFS(filepath.Join("../store/testdata", sample))); err != nil {
			t.Fatal(err)
		}
	}
	r := openRoster(t, dir)
	r.Change(r.All()[0].ID, func(p *saved.Player) { p.Won["cpu:4"] = 1 })
	before, lessons := r.All(), r.Store.LessonsPassed()
	for _, p := range before {
		r.PassLesson(p.ID, "zz")
	}
	if err := r.Store.Close(); err != nil {
		t.Fatal(err)
	}
	r = openRoster(t, dir)
	if len(lessons) == 0 || fmt.Sprint(r.All()) != fmt.Sprint(before) || !slices.Equal(r.Career("").Lessons, lessons) {
		t.Errorf("the players are now %+v, and the guests' lessons %q", r.All(), r.Career("").Lessons)
	}
	for _, p := range before {
		if got := r.Career(p.ID).Lessons; !slices.Equal(got, append(slices.Clone(lessons), "zz")) {
			t.Errorf("%s has the lessons %q", p.Name, got)
		}
	}
	if got := r.Portraits(before[0].ID); !slices.Equal(got, []int{4}) {
		t.Errorf("after a win against level 4 and a loss to level 3, the portraits are %v", got)
	}
}
