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
	s.ReplaceParty(&saved.Party{}, &party)
	party.Steps = append(party.Steps, saved.Step{Kind: saved.Left, Entrant: 3})
	party.Entrants[1].Name = "Bea"
	s.ReplaceParty(new(s.Party()), &party)
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if again := OpenReadOnly(s.Dir()).Party(); !again.Equal(&party) {
		t.Errorf("got %+v, want %+v", again, party)
	}
}

func TestTheMatchesCountedForAPartyOpenAndAreSavedAgain(t *testing.T) {
	counted := OpenReadOnly("testdata/v1-party-counted").Players().Party
	want := saved.CountedMatch{Players: [4]string{"6rdtb42mvozv", ""}, Levels: [4]int{0, 3}, Winner: 1, Points: [4]int{-40, 0}, Ticks: 900}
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

func TestOfTwoPartiesChangedAtOnceTheOneWithTheNewResultIsKept(t *testing.T) {
	with := func(matches int, watch bool) party {
		p := saved.Party{ID: "A", Watch: watch}
		for range matches {
			p.Steps = append(p.Steps, saved.Step{Kind: saved.Played})
		}
		return party{p}
	}
	for name, c := range map[string]struct{ mine, theirs, want party }{
		"they played":       {with(1, true), with(2, false), with(2, false)},
		"we played":         {with(2, false), with(1, true), with(2, false)},
		"both played":       {with(2, true), with(2, false), with(2, false)},
		"we undid alone":    {with(0, false), with(1, false), with(0, false)},
		"they undid":        {with(1, true), with(0, false), with(0, false)},
		"we undid too late": {with(0, false), with(2, false), with(2, false)},
	} {
		if got := c.mine.rebased(with(1, false), c.theirs); !got.Latest.Equal(&c.want.Latest) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestTheCountedMatchesAreThoseInTheMergedRatings(t *testing.T) {
	counted := func(ticks ...int) (c saved.Counted) {
		for _, n := range ticks {
			c.Matches = append(c.Matches, saved.CountedMatch{Ticks: n})
		}
		return c
	}
	if got := rebaseCounted(counted(1, 4), counted(1, 2), counted(1, 2, 3)); !sameCounted(got, counted(1, 3, 4)) {
		t.Errorf("got %+v", got)
	}
}

func TestAPartyInHeatsOpensWhole(t *testing.T) {
	party := OpenReadOnly("testdata/v1-party-heats").Party()
	if party.Boards != 4 || party.Rounds != 1 || party.Flags["rules.board.height"] != "12" || len(party.Steps) != 3 || party.Steps[2].Scores[2].Place != 1 {
		t.Errorf("got %+v", party)
	}
}
