package tournament

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/data/saved"
)

func open(t *testing.T, format string, ratings ...int) *Tournament {
	t.Helper()
	p := saved.Party{Format: format, Lives: 2, Founders: len(ratings)}
	for i, rating := range ratings {
		p.Entrants = append(p.Entrants, saved.Entrant{Name: string(rune('A' + i)), Rating: rating})
	}
	party, err := Open(p)
	if err != nil {
		t.Fatal(err)
	}
	return party
}

// everyParty runs a check on each format at each size, with several seeds.
func everyParty(t *testing.T, check func(t *testing.T, party *Tournament, luck *rand.Rand)) {
	for _, format := range Formats {
		for size := MinEntrants; size <= MaxEntrants; size++ {
			t.Run(fmt.Sprint(format, size), func(t *testing.T) {
				for seed := range uint64(12) {
					luck, ratings := rand.New(rand.NewPCG(seed, uint64(size))), make([]int, size)
					for i := range ratings {
						ratings[i] = 100 * luck.IntN(5)
					}
					check(t, open(t, format, ratings...), luck)
				}
			})
		}
	}
}

func playNext(t *testing.T, party *Tournament, luck *rand.Rand, kind string) saved.Step {
	t.Helper()
	sides, _ := party.Next()
	if sides[0] == sides[1] || party.Tally(sides[0]).Gone || party.Tally(sides[1]).Gone {
		t.Fatalf("%v are called to play, after %+v", sides, party.Steps)
	}
	side := luck.IntN(2)
	match := saved.Step{Kind: kind, Sides: sides, Entrant: sides[side], Ticks: 600}
	match.Scores[side], match.Scores[1-side] = saved.Score{Rounds: 2, Attack: luck.IntN(3)}, saved.Score{Rounds: luck.IntN(2)}
	if !party.Record(match) || party.Matches() > 500 {
		t.Fatalf("match %d is refused, or one too many", party.Matches())
	}
	return match
}

func champion(t *testing.T, party *Tournament) int {
	t.Helper()
	ranking := party.Ranking()
	if !slices.Equal(slices.Sorted(slices.Values(ranking)), party.everyone()) || len(ranking) != len(party.Entrants) {
		t.Fatalf("the ranking %v does not have each entrant once", ranking)
	}
	if party.Tally(ranking[0]).Gone {
		t.Fatalf("the champion has left, after %+v", party.Steps)
	}
	return ranking[0]
}

func TestAllPlayAndOneIsChampion(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		size, forecast, met := len(party.Entrants), len(party.Forecast()), map[[2]int]bool{}
		var last saved.Step
		for !party.Over() {
			match := playNext(t, party, luck, saved.Played)
			if side := slices.Index(last.Sides[:], last.Entrant); party.Format == King && last.Kind != "" && match.Sides[side] != last.Entrant {
				t.Fatalf("the winner of %v did not stay on for %v", last.Sides, match.Sides)
			}
			last, met[[2]int{slices.Min(match.Sides[:]), slices.Max(match.Sides[:])}] = match, true
		}
		winner := champion(t, party)
		for e := range size {
			tally, lives := party.Tally(e), map[string]int{Knockout: 1, King: party.Lives}[party.Format]
			switch {
			case tally.Won+tally.Lost == 0:
				t.Errorf("%d never played", e)
			case party.Format == League && tally.Won > party.Tally(winner).Won:
				t.Errorf("%d won more than the champion", e)
			case party.Format != League && (tally.Lost == lives) == (e == winner):
				t.Errorf("%d lost %d times, and the champion is %d", e, tally.Lost, winner)
			}
		}
		want, fixed := map[string]int{Knockout: size - 1, League: size * (size - 1) / 2}[party.Format]
		if fixed && (party.Matches() != want || len(met) != want || forecast != want) {
			t.Errorf("%d matches of %d pairs, with %d forecast; want %d", party.Matches(), len(met), forecast, want)
		}
	})
}

func TestALeagueIsRankedByTheStatedRule(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		if party.Format != League {
			return
		}
		for !party.Over() {
			playNext(t, party, luck, saved.Played)
		}
		merit := func(e int) []int {
			tally, amongEquals := party.Tally(e), 0
			for _, s := range party.Steps {
				if s.Entrant == e && party.Tally(Loser(&s)).Won == tally.Won {
					amongEquals++
				}
			}
			return []int{tally.Won, amongEquals, tally.RoundsWon - tally.RoundsLost, tally.Attack, -e}
		}
		if ranking := party.Ranking(); !slices.IsSortedFunc(ranking, func(a, b int) int { return slices.Compare(merit(b), merit(a)) }) {
			t.Errorf("%v is not in order of merit", ranking)
		}
	})
}

func TestByesGoToTheBestAndOnlyInTheFirstRound(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, _ *rand.Rand) {
		if party.Format != Knockout {
			return
		}
		rounds, worstBye, bestOther := bits.Len(uint(len(party.Entrants)-1)), 1000, 0
		party.Bracket().walk(0, func(n *Node, depth int) {
			switch {
			case n.Entrant == Nobody:
			case depth == rounds:
				bestOther = max(bestOther, party.Entrants[n.Entrant].Rating)
			case depth == rounds-1:
				worstBye = min(worstBye, party.Entrants[n.Entrant].Rating)
			default:
				t.Errorf("%d is %d wins from the title, of %d rounds", n.Entrant, depth, rounds)
			}
		})
		if worstBye < bestOther {
			t.Errorf("a rating of %d has a bye, and one of %d has none", worstBye, bestOther)
		}
	})
}

func standing(party *Tournament) string {
	sides, _ := party.Next()
	return fmt.Sprint(sides, party.Ranking(), party.tallies)
}

func reopened(t *testing.T, party *Tournament) *Tournament {
	t.Helper()
	var stored saved.Party
	data, err := json.Marshal(party.Party)
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	again, openErr := Open(stored)
	if err != nil || openErr != nil {
		t.Fatal(err, openErr)
	}
	return again
}

func TestComingLeavingAndUndoingStillLeadToOneChampion(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		for mishaps := 25; !party.Over() || mishaps > 0; mishaps-- {
			anyone, before := luck.IntN(len(party.Entrants)), standing(party)
			switch event := luck.IntN(10); {
			case mishaps > 0 && event == 0:
				party.Enter(saved.Entrant{Name: "Late"})
			case mishaps > 0 && event == 1:
				party.Leave(anyone)
			case mishaps > 0 && event == 2:
				party.Return(anyone)
			case mishaps > 0 && event == 3, party.Over():
				party.Undo()
			case mishaps > 0 && event == 4:
				playNext(t, party, luck, saved.Played)
				if !party.Over() {
					playNext(t, party, luck, saved.OffScreen)
				}
				if party.Undo(); standing(party) != before {
					t.Fatalf("undone to %s, from %s", standing(party), before)
				}
			default:
				playNext(t, party, luck, saved.Played)
			}
			if mishaps > 0 && standing(reopened(t, party)) != standing(party) {
				t.Fatalf("it opens differently, after %+v", party.Steps)
			}
			if party.Over() {
				champion(t, party)
			}
		}
	})
}

func TestALateEntrantPlaysWheneverTheyCome(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		late := len(party.Entrants)
		for range luck.IntN(late - 1) {
			playNext(t, party, luck, saved.Played)
		}
		if entered := party.Enter(saved.Entrant{Name: "Late"}); entered != (late < MaxEntrants) {
			t.Fatalf("entered is %v", entered)
		} else if !entered {
			return
		}
		for !party.Over() {
			playNext(t, party, luck, saved.Played)
		}
		if tally := party.Tally(late); tally.Won+tally.Lost == 0 || party.Format == League && tally.Won+tally.Lost != late {
			t.Errorf("the late entrant has %+v", tally)
		}
	})
}

func TestALateEntrantTakesAByeAndALeaverGivesAWalkover(t *testing.T) {
	party := open(t, Knockout, 3, 2, 1)
	party.Enter(saved.Entrant{Name: "D"})
	if sides, _ := party.Next(); sides != [2]int{0, 3} || party.Bracket().Height() != 2 {
		t.Errorf("%v are next", sides)
	}
	party.Leave(0)
	if got := party.Bracket().From[0].Entrant; got != 3 {
		t.Errorf("%d went through", got)
	}
	party.Return(0)
	if sides, _ := party.Next(); sides != [2]int{0, 3} {
		t.Errorf("after a return, %v are next", sides)
	}
	league := open(t, League, 0, 0, 0)
	league.Record(saved.Step{Kind: saved.Played, Sides: [2]int{0, 1}, Entrant: 0})
	if league.Leave(0); league.Points(1) != 0 || league.Points(2) != 1 {
		t.Errorf("the points are %d and %d", league.Points(1), league.Points(2))
	}
}

func TestAPartyThatCannotBeIsRefused(t *testing.T) {
	for cause, spoil := range map[string]func(*saved.Party){
		"no format":  func(p *saved.Party) { p.Format = "swiss" },
		"3 to 16":    func(p *saved.Party) { p.Founders = 9 },
		"lives":      func(p *saved.Party) { p.Lives = 0 },
		"never came": func(p *saved.Party) { p.Entrants = append(p.Entrants, saved.Entrant{}) },
		"step 1":     func(p *saved.Party) { p.Steps = []saved.Step{{Kind: saved.Played, Sides: [2]int{0, 2}}} },
		"step 2":     func(p *saved.Party) { p.Steps = []saved.Step{{Kind: saved.Left}, {Kind: saved.Left, Entrant: 3}} },
	} {
		p := open(t, King, 0, 0, 0).Party
		spoil(&p)
		if _, err := Open(p); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestAwardsGoToTheBestPeopleAndAreSharedOut(t *testing.T) {
	party := open(t, League, 1000, 1000, 1500)
	party.Entrants[2].Level = 5
	party.Record(saved.Step{Kind: saved.Played, Sides: [2]int{0, 1}, Ticks: 3600, Scores: [2]saved.Score{{Attack: 9, Pieces: 80}, {Pieces: 50, Lines: 7}}})
	party.Record(saved.Step{Kind: saved.Played, Sides: [2]int{0, 2}, Ticks: 3600, Scores: [2]saved.Score{{Attack: 4}, {Attack: 50, Pieces: 99}}})
	if got, want := party.Awards(4), []Award{{Upset, 0, 500}, {Lines, 1, 7}, {Attack, 0, 9}, {Speed, 0, 80}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A saved party is only its steps, so a change to the order of matches would leave old ones unreadable.
func TestStoredPartiesComeOutAsTheyDid(t *testing.T) {
	for format, want := range map[string][]int{Knockout: {0, 1, 4, 3, 5, 2}, League: {5, 4, 0, 1, 3, 2}, King: {5, 1, 4, 0, 3, 2}} {
		var stored saved.Party
		data, err := os.ReadFile("testdata/" + format + ".json")
		if err != nil || json.Unmarshal(data, &stored) != nil {
			t.Fatal("cannot read", format, err)
		}
		if party, err := Open(stored); err != nil || !party.Over() || !slices.Equal(party.Ranking(), want) {
			t.Errorf("%s does not end in %v: %v", format, want, err)
		}
	}
}

func TestAMatchThatIsNotPlayedIsAFullLoss(t *testing.T) {
	rounds := func(party *Tournament, e int) [2]int {
		return [2]int{party.Tally(e).RoundsWon, party.Tally(e).RoundsLost}
	}
	party := open(t, League, 0, 0, 0)
	party.FirstTo = 3
	party.Record(saved.Step{Kind: saved.Given, Sides: [2]int{0, 1}, Entrant: 0})
	party.Record(saved.Step{Kind: saved.Played, Sides: [2]int{0, 2}, Entrant: 2, Scores: [2]saved.Score{{Rounds: 2}, {Rounds: 3}}})
	party.Record(saved.Step{Kind: saved.Played, Sides: [2]int{1, 2}, Entrant: 1, Scores: [2]saved.Score{{Rounds: 3}, {Rounds: 1}}})
	if got := party.Ranking(); got[0] != 0 || rounds(party, 0) != [2]int{5, 3} || rounds(party, 1) != [2]int{3, 4} {
		t.Errorf("given: %v, with %v and %v", got, rounds(party, 0), rounds(party, 1))
	}
	party = open(t, League, 0, 0, 0, 0) // as stored before the length of a match was
	party.Record(saved.Step{Kind: saved.Played, Sides: [2]int{0, 1}, Entrant: 0, Scores: [2]saved.Score{{Rounds: 2}, {Rounds: 1}}})
	party.Leave(0)
	if rounds(party, 0) != [2]int{2, 5} || rounds(party, 1) != [2]int{1, 2} || rounds(party, 2) != [2]int{2, 0} || party.Tally(0).Forfeits != 2 {
		t.Errorf("forfeited: %v, %v and %v", rounds(party, 0), rounds(party, 1), rounds(party, 2))
	}
}

func TestNobodyWhoLeftStandsOnThePodium(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		for !party.Over() {
			if luck.IntN(4) == 0 {
				party.Leave(luck.IntN(len(party.Entrants)))
			} else {
				playNext(t, party, luck, saved.Played)
			}
		}
		gone := func(e int) bool { return party.Tally(e).Gone }
		stayed := slices.DeleteFunc(party.everyone(), gone)
		if podium := party.Podium(); slices.ContainsFunc(podium, gone) || len(podium) != min(3, len(stayed)) {
			t.Fatalf("the podium is %v, and %v stayed", podium, stayed)
		}
	})
}
