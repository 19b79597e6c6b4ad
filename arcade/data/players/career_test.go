package players

import (
	"os"
	"path/filepath"
	"reflect"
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
	before, lessons, portraits := r.All(), r.Store.LessonsPassed(), 0
	for _, p := range before {
		r.PassLesson(p.ID, "zz")
	}
	if err := r.Store.Close(); err != nil {
		t.Fatal(err)
	}
	r = openRoster(t, dir)
	if len(lessons) == 0 || !reflect.DeepEqual(r.All(), before) || !slices.Equal(r.Career("").Lessons, lessons) {
		t.Errorf("the players are now %+v, and the guests' lessons %q", r.All(), r.Career("").Lessons)
	}
	for _, p := range before {
		if got := r.Career(p.ID).Lessons; !slices.Equal(got, append(slices.Clone(lessons), "zz")) {
			t.Errorf("%s has the lessons %q", p.Name, got)
		}
		for _, level := range r.Portraits(p.ID) {
			if won, _ := p.Against(Who{Level: level}); won > 0 {
				portraits++
			} else {
				t.Errorf("%s has the portrait of level %d, without a win", p.Name, level)
			}
		}
	}
	if portraits == 0 {
		t.Error("nobody has the portrait of a computer that they had beaten")
	}
}
