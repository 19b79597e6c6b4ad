package store

import (
	"testing"

	"isodrop/arcade/data/saved"
)

func TestAPartyOfVersionOneOpensWholeAndIsSavedAgain(t *testing.T) {
	party := OpenReadOnly("testdata/v1-party").Party()
	if len(party.Entrants) != 6 || !party.Entrants[0].OwnsPad || party.Entrants[5].Level != 2 || len(party.Steps) != 1 || party.Steps[0].Scores[1].Pieces != 12 {
		t.Fatalf("got %+v", party)
	}
	s := Open(t.TempDir())
	s.SetParty(party)
	party.Steps = append(party.Steps, saved.Step{Kind: saved.Left, Entrant: 3})
	party.Entrants[1].Name = "Bea"
	s.SetParty(party)
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if again := OpenReadOnly(s.Dir()).Party(); !sameParty(&again, &party) {
		t.Errorf("got %+v, want %+v", again, party)
	}
}

func TestTheMatchesCountedForAPartyOpenAndAreSavedAgain(t *testing.T) {
	counted := OpenReadOnly("testdata/v1-party-counted").Players().Party
	want := saved.CountedMatch{Players: [2]string{"6rdtb42mvozv", ""}, Levels: [2]int{0, 3}, Winner: 1, Points: [2]int{-40, 0}, Ticks: 900}
	if !sameCounted(counted, saved.Counted{Party: "K3VQ6RDTB42M", Matches: []saved.CountedMatch{want}}) {
		t.Fatalf("got %+v", counted)
	}
	s := Open(t.TempDir())
	s.ChangePlayers(func(all *saved.Players) { all.Party = counted })
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if again := OpenReadOnly(s.Dir()).Players().Party; !sameCounted(again, counted) {
		t.Errorf("got %+v, want %+v", again, counted)
	}
}
