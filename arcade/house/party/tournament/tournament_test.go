package tournament

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/data/saved"
)

var seeds = flag.Uint64("seeds", 1, "how many parties of each sort to try")

func open(t *testing.T, format string, ratings ...int) *Tournament {
	t.Helper()
	p := saved.Party{Format: format, Lives: 2, Heats: 3, Founders: len(ratings)}
	for i, rating := range ratings {
		p.Entrants = append(p.Entrants, saved.Entrant{Name: string(rune('A' + i)), Rating: rating})
	}
	party, err := Open(p)
	if err != nil {
		t.Fatal(err)
	}
	return party
}

// on returns the party afresh on so many boards.
func on(t *testing.T, boards int, party *Tournament) *Tournament {
	t.Helper()
	party.Boards = boards
	return reopened(t, party)
}

// everyParty runs a check on each format at each size and number of boards, with a few seeds.
func everyParty(t *testing.T, check func(t *testing.T, party *Tournament, luck *rand.Rand)) {
	for _, format := range Formats {
		for boards := MinBoards; boards <= MaxBoards; boards++ {
			for size := MinEntrants; size <= MaxEntrants; size++ {
				t.Run(fmt.Sprint(format, size, "on", boards), func(t *testing.T) {
					for seed := range *seeds {
						luck, ratings := rand.New(rand.NewPCG(seed, uint64(size*boards))), make([]int, size)
						for i := range ratings {
							ratings[i] = 100 * luck.IntN(5)
						}
						check(t, on(t, boards, open(t, format, ratings...)), luck)
					}
				})
			}
		}
	}
}

func playNext(t *testing.T, party *Tournament, luck *rand.Rand, kind string) saved.Step {
	t.Helper()
	sides := party.Next()
	if distinct := slices.Compact(slices.Sorted(slices.Values(sides))); len(distinct) != len(sides) || len(sides) < 2 || len(sides) > party.HeatSize() ||
		slices.ContainsFunc(sides, func(e int) bool { return party.tallies[e].Gone }) {
		t.Fatalf("%v are called to play, after %+v", sides, party.Steps)
	}
	match := saved.Step{Kind: kind, Sides: sides, Ticks: 600}
	for side, place := range luck.Perm(len(sides)) {
		score := saved.Score{Place: place + 1, Rounds: luck.IntN(2), Attack: luck.IntN(3)}
		if place == 0 {
			match.Entrant, score.Rounds = sides[side], 2
		}
		match.Scores = append(match.Scores, score)
	}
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

func checkTallies(t *testing.T, party *Tournament, winner, wonLast int) {
	t.Helper()
	size, pairs := len(party.Entrants), party.HeatSize() == 2
	for e := range size {
		tally, lives := party.Tally(e), map[string]int{Knockout: 1, King: party.Lives}[party.Format]
		switch {
		case tally.Played() == 0:
			t.Errorf("%d never played", e)
		case lives == 0 && party.Points(e) > party.Points(winner):
			t.Errorf("%d has more points than the champion", e)
		case party.Format == Knockout && winner != wonLast:
			t.Errorf("%d won the final, and %d is champion", wonLast, winner)
		case (party.Format == King || party.Format == Knockout && pairs) && (tally.Lost == lives) == (e == winner):
			t.Errorf("%d lost %d times, and the champion is %d", e, tally.Lost, winner)
		case party.Format == League && party.Points(e)+party.Defeats(e) != size-1:
			t.Errorf("%d beat %d and lost to %d", e, party.Points(e), party.Defeats(e))
		}
	}
}

func TestAllPlayAndOneIsChampion(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		size, forecast, met := len(party.Entrants), len(party.Forecast()), map[[2]int]bool{}
		var last saved.Step
		for !party.Over() {
			match := playNext(t, party, luck, saved.Played)
			side := slices.Index(last.Sides, last.Entrant)
			if party.Format == King && side >= 0 && (!slices.Contains(match.Sides, last.Entrant) || side < len(match.Sides) && match.Sides[side] != last.Entrant) {
				t.Fatalf("the winner of %v did not stay on for %v", last.Sides, match.Sides)
			}
			for _, a := range match.Sides {
				for _, b := range without(match.Sides, a) {
					met[[2]int{min(a, b), max(a, b)}] = true
				}
			}
			last = match
		}
		winner, pairs := champion(t, party), party.HeatSize() == 2
		checkTallies(t, party, winner, last.Entrant)
		if party.Format == League && len(met) != size*(size-1)/2 || party.Format != King && (pairs || party.Format != League) && forecast != party.Matches() {
			t.Errorf("%d matches of %d pairs, with %d forecast", party.Matches(), len(met), forecast)
		}
		if want, fixed := map[string]int{Knockout: size - 1, League: size * (size - 1) / 2}[party.Format]; pairs && fixed && party.Matches() != want {
			t.Errorf("%d matches, want %d", party.Matches(), want)
		}
	})
}

func TestALeagueIsRankedByTheStatedRule(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		if party.Format != League || party.HeatSize() > 2 {
			return
		}
		for !party.Over() {
			playNext(t, party, luck, saved.Played)
		}
		merit := func(e int) []int {
			tally, amongEquals := party.Tally(e), 0
			for _, s := range party.Steps {
				if s.Entrant == e && party.Tally(Order(&s)[1]).Won == tally.Won {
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
		if party.Bracket() == nil {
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
	sides := party.Next()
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
		for surprises := 25; !party.Over() || surprises > 0; surprises-- {
			anyone, before := luck.IntN(len(party.Entrants)), standing(party)
			switch event := luck.IntN(10); {
			case surprises > 0 && event == 0:
				party.Enter(saved.Entrant{Name: "Late"})
			case surprises > 0 && event == 1:
				party.Leave(anyone)
			case surprises > 0 && event == 2:
				party.Return(anyone)
			case surprises > 0 && event == 3, party.Over():
				party.Undo()
			case surprises > 0 && event == 4:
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
			if surprises > 0 && surprises%5 == 1 && standing(reopened(t, party)) != standing(party) {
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
		for range luck.IntN(min(late-1, len(party.Forecast())/2+1)) {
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
		if tally := party.Tally(late); tally.Won+tally.Lost == 0 || party.Format == League && party.Points(late)+party.Defeats(late) != late {
			t.Errorf("the late entrant has %+v", tally)
		}
	})
}

func TestALateEntrantTakesAByeAndALeaverGivesAWalkover(t *testing.T) {
	party := open(t, Knockout, 3, 2, 1)
	party.Enter(saved.Entrant{Name: "D"})
	if sides := party.Next(); !slices.Equal(sides, []int{0, 3}) || party.Bracket().Height() != 2 {
		t.Errorf("%v are next", sides)
	}
	party.Leave(0)
	if got := party.Bracket().From[0].Entrant; got != 3 {
		t.Errorf("%d went through", got)
	}
	party.Return(0)
	if sides := party.Next(); !slices.Equal(sides, []int{0, 3}) {
		t.Errorf("after a return, %v are next", sides)
	}
	league := open(t, League, 0, 0, 0)
	league.Record(saved.Step{Kind: saved.Played, Sides: []int{0, 1}, Entrant: 0, Scores: make([]saved.Score, 2)})
	if league.Leave(0); league.Points(1) != 0 || league.Points(2) != 1 {
		t.Errorf("the points are %d and %d", league.Points(1), league.Points(2))
	}
}

func TestAPartyThatCannotBeIsRefused(t *testing.T) {
	for cause, spoil := range map[string]func(*saved.Party){
		"no format":  func(p *saved.Party) { p.Format = "swiss" },
		"3 to 16":    func(p *saved.Party) { p.Founders = 9 },
		"boards":     func(p *saved.Party) { p.Boards = 5 },
		"no game":    func(p *saved.Party) { p.Game = "sprint" },
		"in a cup":   func(p *saved.Party) { p.Format, p.Heats = Cup, 0 },
		"lives":      func(p *saved.Party) { p.Lives = 0 },
		"never came": func(p *saved.Party) { p.Entrants = append(p.Entrants, saved.Entrant{}) },
		"step 1":     func(p *saved.Party) { p.Steps = []saved.Step{{Kind: saved.Played, Sides: []int{0, 2}}} },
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
	party.Record(saved.Step{Kind: saved.Played, Sides: []int{0, 1}, Ticks: 3600, Scores: []saved.Score{{Attack: 9, Pieces: 80}, {Pieces: 50, Lines: 7}}})
	party.Record(saved.Step{Kind: saved.Played, Sides: []int{0, 2}, Ticks: 3600, Scores: []saved.Score{{Attack: 4}, {Attack: 50, Pieces: 99}}})
	if got, want := party.Awards(4), []Award{{Upset, 0, 500}, {Lines, 1, 7}, {Attack, 0, 9}, {Speed, 0, 80}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A saved party is only its steps, so a change to the order of matches would leave old ones unreadable.
func TestStoredPartiesComeOutAsTheyDid(t *testing.T) {
	for format, want := range map[string][]int{
		Knockout: {0, 1, 4, 3, 5, 2}, League: {5, 4, 0, 1, 3, 2}, King: {5, 1, 4, 0, 3, 2}, // from before there were heats
		"knockout-4": {5, 7, 1, 8, 0, 3, 6, 2, 9, 4}, "league-4": {6, 3, 2, 0, 1, 8, 9, 5, 7, 4}, "king-4": {3, 1, 2, 9, 7, 5, 8, 4, 0, 6},
		"cup-2": {8, 5, 2, 3, 7, 1, 6, 9, 0, 4}, "cup-4": {2, 9, 0, 3, 8, 1, 5, 7, 6, 4},
	} {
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
	party.Record(saved.Step{Kind: saved.Given, Sides: []int{0, 1}, Entrant: 0})
	party.Record(saved.Step{Kind: saved.Played, Sides: []int{0, 2}, Entrant: 2, Scores: []saved.Score{{Rounds: 2}, {Rounds: 3}}})
	party.Record(saved.Step{Kind: saved.Played, Sides: []int{1, 2}, Entrant: 1, Scores: []saved.Score{{Rounds: 3}, {Rounds: 1}}})
	if got := party.Ranking(); got[0] != 0 || rounds(party, 0) != [2]int{5, 3} || rounds(party, 1) != [2]int{3, 4} {
		t.Errorf("given: %v, with %v and %v", got, rounds(party, 0), rounds(party, 1))
	}
	party = open(t, League, 0, 0, 0, 0) // as stored before the length of a match was
	party.Record(saved.Step{Kind: saved.Played, Sides: []int{0, 1}, Entrant: 0, Scores: []saved.Score{{Rounds: 2}, {Rounds: 1}}})
	party.Leave(0)
	if rounds(party, 0) != [2]int{2, 5} || rounds(party, 1) != [2]int{1, 2} || rounds(party, 2) != [2]int{2, 0} || party.Defeats(0) != 2 {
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
