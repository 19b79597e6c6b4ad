package players

import (
	"reflect"
	"testing"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/data/store"
	"isodrop/engine"
)

var even = new(engine.NewSetup(engine.Modern(), 0))

func openRoster(t *testing.T, dir string) Roster {
	t.Helper()
	s := store.Open(dir)
	t.Cleanup(func() { _ = s.Close() })
	return Roster{s}
}

func mustAdd(t *testing.T, r Roster, name string) Who {
	t.Helper()
	p, err := r.Add(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p.Who()
}

func TestNamesCompareInAnyLetterCase(t *testing.T) {
	r := openRoster(t, t.TempDir())
	zoe, bo := mustAdd(t, r, " Zoë "), mustAdd(t, r, "Bo")
	for _, name := range []string{"zoë", "ZOE\u0308", "", "  ", "a name that runs on for far too long"} {
		if _, err := r.Add(name, nil); err == nil {
			t.Errorf("%q was added", name)
		}
		if r.Rename(bo.ID, name) == nil {
			t.Errorf("Bo became %q", name)
		}
	}
	if err := r.Rename(zoe.ID, "ZOË"); err != nil || r.Named("zoë") != (Who{ID: zoe.ID, Name: "ZOË"}) {
		t.Errorf("her own name in capitals: %v, %v", err, r.Named("zoë"))
	}
	if all := r.All(); all[0].Colour == all[1].Colour || all[0].Emblem == all[1].Emblem {
		t.Errorf("two players look alike: %v", all)
	}
}

func TestAResultIsCountedAndCanBeTakenBack(t *testing.T) {
	r := openRoster(t, t.TempDir())
	ana, bo := mustAdd(t, r, "Ana"), mustAdd(t, r, "Bo")
	party := &saved.Party{ID: "p", Entrants: []saved.Entrant{{Player: ana.ID}, {Player: bo.ID}}}
	r.Follow(party)
	play := func(winner, loser int) Receipt {
		who := Sides{ana, bo}
		receipt := r.Rate(Sides{who[winner], who[loser]}, DuelPlaces(0), even)
		scores := []saved.Score{{Points: receipt.Points[0]}, {Points: receipt.Points[1]}}
		party.Steps = append(party.Steps, saved.Step{Kind: saved.Played, Entrant: winner, Sides: []int{winner, loser}, Scores: scores})
		r.Follow(party)
		r.Follow(party)
		return receipt
	}
	undo := func() {
		party.Steps = party.Steps[:len(party.Steps)-1]
		r.Follow(party)
	}
	first := play(0, 1)
	if first.Points != [engine.MaxSeats]int{40, -40} {
		t.Errorf("between equals: %v", first.Points)
	}
	before := r.All()
	wrong := play(1, 0)
	if p, _ := r.Get(ana.ID); wrong.Points[0] <= 40 || p.Won[bo.ID] != 1 || p.Lost[bo.ID] != 1 {
		t.Errorf("after an upset: %v, %v", wrong.Points, p)
	}
	if undo(); !reflect.DeepEqual(r.All(), before) {
		t.Errorf("taken back: %v, want %v", r.All(), before)
	}
	if guest := r.Record(Sides{ana, {Name: "Cy"}}, DuelPlaces(0), even); guest.Points != [engine.MaxSeats]int{} {
		t.Errorf("against a guest: %v", guest.Points)
	}
	r.Delete(bo.ID)
	if undo(); !reflect.DeepEqual(r.All()[0].Won, map[string]int{guestKey: 1}) || r.All()[0].Rating != FirstRating {
		t.Errorf("taken back after the opponent has gone: %v", r.All())
	}
}

func TestTwoCopiesOfTheGameAddUpTheirMatches(t *testing.T) {
	dir := t.TempDir()
	one := openRoster(t, dir)
	sides := Sides{mustAdd(t, one, "Ana"), {Level: 3}}
	if err := one.Store.Flush(); err != nil {
		t.Fatal(err)
	}
	two := openRoster(t, dir)
	points := one.Record(sides, DuelPlaces(0), even).Points[0] + two.Record(sides, DuelPlaces(0), even).Points[0]
	_, _ = one.Store.Flush(), two.Store.Flush()
	p, _ := Roster{store.OpenReadOnly(dir)}.Find("ana")
	if won, _ := p.Against(sides[1]); won != 2 || p.Rating != FirstRating+points {
		t.Errorf("got %v, want 2 wins and %d points", p, points)
	}
}
