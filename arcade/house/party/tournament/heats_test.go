package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// playOut returns the most heats running that anyone sat out between two of theirs, or before their first.
func playOut(t *testing.T, party *Tournament, luck *rand.Rand) (longestWait int) {
	t.Helper()
	for !party.Over() {
		for _, e := range party.Next() {
			longestWait = max(longestWait, party.Matches()-party.tallies[e].lastMatch)
		}
		playNext(t, party, luck, saved.Played)
	}
	return longestWait
}

func TestInACupAllPlayAsOftenAndNobodyWaitsLong(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		if party.Format != Cup {
			return
		}
		party.Heats = 1 + luck.IntN(8)
		party = reopened(t, party)
		size, extra, points := len(party.Entrants), 0, 0
		if wait, round := playOut(t, party, luck), (size+party.Boards-1)/party.Boards; wait > round {
			t.Errorf("someone sat out %d heats, where %d seat everyone", wait, round)
		}
		for e := range size {
			extra += party.Tally(e).Played() - party.Heats
			points += party.Points(e)
			if party.Tally(e).Played() < party.Heats {
				t.Errorf("%d played %d heats of %d", e, party.Tally(e).Played(), party.Heats)
			}
		}
		if extra > 1 || extra == 1 && (party.Boards > 2 || size*party.Heats%2 == 0) || extra == 0 && 2*points != size*party.Heats*WinPoints {
			t.Errorf("%d heats too many, and %d points in all", extra, points)
		}
	})
}

func TestACupMixesItsEntrants(t *testing.T) {
	party := open(t, Cup, make([]int, 8)...)
	party.Heats = 5
	party = on(t, 4, party)
	playOut(t, party, rand.New(rand.NewPCG(1, 1)))
	for a := range 8 {
		if met := party.rules.(*cup).meetings[a]; slices.Min(slices.Delete(met[:8], a, a+1)) == 0 {
			t.Errorf("%d has not met everyone", a)
		}
	}
}

func TestTheLeadersOfACupMeetInItsLastHeat(t *testing.T) {
	for seed := range uint64(50) {
		party, luck := on(t, 4, open(t, Cup, make([]int, 8)...)), rand.New(rand.NewPCG(seed, 0))
		for party.Matches() < 2*(party.Heats-1) {
			playNext(t, party, luck, saved.Played)
		}
		fourth := party.Points(party.Ranking()[3])
		if slices.ContainsFunc(party.Next(), func(e int) bool { return party.Points(e) > fourth }) {
			t.Fatalf("%v open the last round, and the table is %v", party.Next(), party.Ranking())
		}
	}
}

func TestACupsPointsGoByPlace(t *testing.T) {
	for _, c := range []struct{ places, want []int }{
		{[]int{1, 2, 3, 4}, []int{6, 4, 2, 0}}, {[]int{1, 2, 3}, []int{6, 3, 0}}, {[]int{1, 2, 2, 4}, []int{6, 3, 3, 0}},
	} {
		party := on(t, 4, open(t, Cup, make([]int, len(c.places))...))
		match := saved.Step{Kind: saved.Played, Sides: party.everyone()}
		for _, place := range c.places {
			match.Scores = append(match.Scores, saved.Score{Place: place})
		}
		party.Record(match)
		party.Enter(saved.Entrant{Name: "Late"})
		if got := party.rules.(*cup).points; !slices.Equal(got[:len(c.want)+1], append(c.want, 0)) || party.ToPlay(len(c.want)) != 2 {
			t.Errorf("places %v earn %v, and the late entrant has %d to play", c.places, got, party.ToPlay(len(c.want)))
		}
	}
}

func TestALateEntrantOfACupStartsLevelWithTheLast(t *testing.T) {
	party := on(t, 3, open(t, Cup, 0, 0, 0))
	party.Record(Given(party.Next(), []int{0, 1, 2}))
	party.Record(Given(party.Next(), []int{0, 2, 1}))
	if party.Enter(saved.Entrant{Name: "Late"}); party.Points(3) != 3 {
		t.Errorf("they start with %d points, where the last have 3", party.Points(3))
	}
}

func TestNobodySavesLivesByLeavingTheHill(t *testing.T) {
	party := open(t, King, 0, 0, 0)
	party.Leave(2)
	for party.LivesLeft(0) > 1 || party.LivesLeft(1) > 1 {
		order := []int{0, 1}
		if party.LivesLeft(0) > party.LivesLeft(1) {
			order = []int{1, 0}
		}
		party.Record(Given(party.Next(), order))
	}
	if party.Return(2); party.Lives < 2 || party.LivesLeft(2) != 1 {
		t.Errorf("they come back with %d lives of %d, where the others have 1", party.LivesLeft(2), party.Lives)
	}
}

func TestAKnockoutInHeatsIsPlayedAsItIsShown(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		shape := func() (sizes [][2]int) {
			for round, heats := range party.KnockoutRounds() {
				for _, heat := range heats {
					sizes = append(sizes, [2]int{round, len(heat.Entrants)})
				}
			}
			return sizes
		}
		planned, out := shape(), []int(nil)
		for i := 0; len(planned) > 0 && !party.Over(); i++ {
			after := party.RoundsAfterNext()
			order := Order(new(playNext(t, party, luck, saved.Played)))
			if len(without(order, out...)) != planned[i][1] || after != planned[len(planned)-1][0]-planned[i][0] {
				t.Fatalf("heat %d of %v is %v, with %d rounds after it; %v are out", i, planned, order, after, out)
			}
			out = append(out, order[(len(order)+1)/2:]...)
			if party.Over() && !slices.Equal(party.Ranking()[:len(order)], order) {
				t.Errorf("the final ended %v, and the ranking is %v", order, party.Ranking())
			}
		}
		if !slices.Equal(shape(), planned) {
			t.Errorf("planned as %v, and played as %v", planned, shape())
		}
	})
}

func TestThoseNamedAsNextDoPlayNext(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		for i := 0; i < 3 && !party.Over(); i++ {
			sure, others := party.AfterNext()
			playNext(t, party, luck, saved.Played)
			if len(without(sure, party.Next()...)) > 0 || !others && !party.IsNext(sure) {
				t.Fatalf("%v were named (others: %v), and %v play", sure, others, party.Next())
			}
		}
	})
}

func TestAMixChangesItsGameWithEachRound(t *testing.T) {
	games := func(format string, size int) (games []engine.Mode) {
		party := open(t, format, make([]int, size)...)
		party.Game, party.Heats = Mix, 4
		for _, f := range on(t, 4, party).Forecast() {
			games = append(games, f.Game)
		}
		return games
	}
	if got := fmt.Sprint(games(Cup, 8), games(Knockout, 16)); got != "[versus versus frenzy frenzy race race score score] [race race race race frenzy frenzy versus]" {
		t.Errorf("got %s", got)
	}
}

func TestAPartyGameTakesOneRoundAndATimedOneIgnoresThePace(t *testing.T) {
	party := open(t, Cup, make([]int, 4)...)
	party.Game = string(engine.Score)
	party = on(t, 4, party)
	before := party.TimeLeft(3)
	playNext(t, party, rand.New(rand.NewPCG(1, 1)), saved.Played)
	if each := partyRound + betweenRounds + changeOver; before != 3*each || party.TimeLeft(3) != 2*each {
		t.Errorf("%v for three heats, and %v for two", before, party.TimeLeft(3))
	}
}

func TestAShuffledKnockoutIsSeededByOrder(t *testing.T) {
	party := open(t, Knockout, 1, 2, 3)
	party.Shuffled = true
	if party = reopened(t, party); !party.IsNext([]int{1, 2}) {
		t.Errorf("%v are next, though the first has the bye", party.Next())
	}
}

func proposed(t *testing.T, entrants, boards int, available time.Duration) *Tournament {
	t.Helper()
	draft := open(t, King, make([]int, entrants)...).Party
	draft.Boards, draft.Game = boards, Mix
	party, err := Open(Propose(draft, available))
	if err != nil {
		t.Fatal(err)
	}
	return party
}

func TestEightPeopleOnFourPadsHaveAChampionInHalfAnHour(t *testing.T) {
	party := proposed(t, 8, 4, 30*time.Minute)
	if length := party.TimeLeft(party.Rounds); party.Format != Cup || length > 30*time.Minute || length < 20*time.Minute {
		t.Errorf("a %s of %v", party.Format, length)
	}
	for _, format := range Formats {
		for seed := range uint64(30) {
			plan := party.Party
			plan.Format = format
			played, _ := Open(plan)
			if length := played.TimeLeft(1); length > 30*time.Minute {
				t.Fatalf("a %s takes %v", format, length)
			}
			if wait := playOut(t, played, rand.New(rand.NewPCG(seed, 4))); wait > 2 {
				t.Fatalf("in a %s someone sits out %d heats running", format, wait)
			}
		}
	}
}

func TestAProposalFitsUnlessNothingDoes(t *testing.T) {
	for size := MinEntrants; size <= MaxEntrants; size++ {
		for boards := MinBoards; boards <= MaxBoards; boards++ {
			for _, available := range []time.Duration{15 * time.Minute, 45 * time.Minute} {
				party := proposed(t, size, boards, available)
				length, shortest := party.TimeLeft(party.Rounds), party.Format == Knockout && party.Rounds == 1
				if length > available && !shortest || length < available/2 && party.Format != Knockout {
					t.Errorf("%d on %d boards with %v: a %s of %v", size, boards, available, party.Format, length)
				}
			}
		}
	}
}
