package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"isodrop/engine/testseed"
)

// crowd starts a match of several boards whose pieces hang in the air, with no help for a smaller team.
func crowd(t *testing.T, boards int, teams ...int) *rig {
	return newRig(t, Modern(), hover, func(s *Setup) {
		var each Teams
		copy(each[:], teams)
		s.Seating = NewSeating(boards, each)
		s.Help = [MaxSeats]TeamHelp{}
	})
}

// stacks gives each seat a stack of so many rows, and lets a tick pass.
func (r *rig) stacks(heights ...int) *rig {
	for seat, height := range heights {
		r.Games[seat].Space, _ = ParseSpace(&r.Rules, tower("X.........", height))
	}
	return r.wait(1)
}

func (r *rig) sends(seat Seat, rows int) *rig {
	p := r.play(seat, r.events)
	p.attack(rows, 1)
	r.events = p.events
	return r
}

func (r *rig) knock(seats ...Seat) *rig {
	for _, seat := range seats {
		r.Games[seat].Phase = ToppedOut
	}
	return r.wait(1)
}

func (r *rig) waiting() (rows [MaxSeats]int) {
	for seat := range r.Seats() {
		rows[seat] = r.Games[seat].Incoming.Rows()
	}
	return rows
}

func (r *rig) told(kind EventKind) []Event {
	return slices.DeleteFunc(slices.Clone(r.events), func(e Event) bool { return e.Kind != kind })
}

type bySeat = [MaxSeats]int

func TestAnAttackGoesToTheOpponentWithTheMostRoom(t *testing.T) {
	r := crowd(t, 4).stacks(0, 5, 2, 4).sends(0, 3).wait(1)
	want(t, "the lowest stack", r.waiting(), bySeat{0, 0, 3, 0})
	want(t, "its event", r.last(EventAttack).To, 2)
	want(t, "waiting rows count", r.sends(0, 1).wait(1).waiting(), bySeat{0, 0, 3, 1})
	want(t, "a tie goes right, wrapping round", crowd(t, 4).stacks(1, 1, 0, 2).sends(2, 2).wait(1).waiting(), bySeat{2, 0, 0, 0})
	want(t, "one tick's attacks see the same boards", crowd(t, 3).stacks(3, 3, 0).sends(0, 4).sends(1, 4).wait(1).waiting(), bySeat{0, 0, 8, 0})
	want(t, "own rows are cancelled first", crowd(t, 3).queue(3).wait(1).sends(0, 4).wait(1).waiting(), bySeat{0, 1, 0, 0})
	want(t, "a target that has just gone out", crowd(t, 3).stacks(0, 0, 9).sends(0, 2).knock(1).waiting(), bySeat{0, 0, 2, 0})
}

func TestPlacesGoByWhenAPlayerWentOut(t *testing.T) {
	r := crowd(t, 4).knock(2)
	want(t, "it goes on", r.Stage, Playing)
	want(t, "the same tick shares a place", r.knock(0, 3).Places, bySeat{2, 1, 4, 2})
	want(t, "winners", r.told(EventRound)[0].Winners, SetOf(1))
	want(t, "the first out", r.told(EventOut)[0].Count, 4)
	r.wait(2).knock(1).knock(3).knock(2)
	want(t, "wins", r.Wins, bySeat{1, 1, 0, 0})
	want(t, "places in the rounds part equal wins", r.Standings(), bySeat{1, 2, 4, 3})
	want(t, "a draw", crowd(t, 3).knock(0).knock(1, 2).Winner, NoSeat)
}

func TestASpoilerReceivesNothingButStillAttacks(t *testing.T) {
	r := crowd(t, 3).stacks(9, 4, 6).queue(5).knock(0)
	r.wait(r.FreshBoardDelay)
	want(t, "it plays on an empty board", r.game().Phase == Falling && r.game().Space.Cubes() == 0, true)
	want(t, "rows", r.sends(0, 2).sends(1, 3).wait(1).waiting(), bySeat{0, 2, 3, 0})
	r.knock(0).wait(r.FreshBoardDelay)
	want(t, "it is out only once", len(r.told(EventOut)), 1)
	want(t, "it cannot win", r.knock(1).Winner, 2)
}

func TestAnAttackDefendsTeamMatesFirst(t *testing.T) {
	r := crowd(t, 4, 1, 1, 2, 2).queue(1).stacks(0, 0, 5, 3)
	r.Games[1].Incoming.add(2, 0)
	want(t, "own, then a mate's, then an opponent", r.sends(0, 5).wait(1).waiting(), bySeat{0, 0, 0, 2})
	want(t, "whose rows were cancelled", r.last(EventCancel).To, 1)
}

func TestATeamBringsAPlayerBack(t *testing.T) {
	r := crowd(t, 4, 1, 1, 2, 2).stacks(9).knock(0)
	r.Games[1].Stats.Lines += r.ComebackLines - 1
	lines, can := r.wait(r.FreshBoardDelay).stacks(5).LinesToComeBack(0)
	want(t, "one line short", lines == 1 && can && r.game().Out, true)
	r.game().Stats.Lines++
	want(t, "with the spoiler's own line", r.wait(1).In(), SetOf(0, 1, 2, 3))
	want(t, "the board", r.game().Space.Cubes(), 0)
	want(t, "told", len(r.all(EventBack)), 1)
	want(t, "one of each team is out", r.knock(1).knock(3).Stage, Playing)
	want(t, "all of a team at once", r.knock(2).Winners(), SetOf(0, 1))
	want(t, "a win counts for each", r.Wins, bySeat{1, 1, 0, 0})
	want(t, "places", r.Places, bySeat{1, 1, 2, 2})

	r = crowd(t, 4, 1, 1, 2, 3).knock(0, 1)
	r.game().Stats.Lines += r.ComebackLines
	want(t, "a beaten team stays out", r.wait(1).In(), SetOf(2, 3))
}

func TestWhoeverComesBackGetsSuddenDeathsRows(t *testing.T) {
	r := crowd(t, 3, 1, 1, 2)
	r.Rules.SuddenDeathAt, r.Rules.SuddenDeathEvery = 10, 100
	want(t, "a spoiler", r.knock(0).wait(250).game().Space.Floor, 0)
	r.game().Stats.Lines += r.ComebackLines
	want(t, "back", [2]int{r.wait(1).game().Space.Floor, r.Games[1].Space.Floor}, [2]int{3, 3})
}

func TestASmallerTeamSendsMoreAndReceivesLess(t *testing.T) {
	r := crowd(t, 3, 1, 2, 2).stacks(0, 0, 9)
	r.Help[0] = TeamHelp{MorePercent: 50, LessPercent: 50}
	want(t, "rows", r.sends(0, 2).wait(1).waiting(), bySeat{0, 3, 0, 0})
	want(t, "fractions carry over", r.sends(1, 4).wait(1).sends(1, 1).wait(1).waiting(), bySeat{1, 0, 0, 0})
}

func TestALonePlayersHelpLiftsOnlyWeakClears(t *testing.T) {
	r := crowd(t, 3, 1, 2, 2).stacks(0, 0, 9)
	r.Help[0] = TeamHelp{LinePercent: 75}
	want(t, "four singles", r.sends(0, 0).sends(0, 0).sends(0, 0).sends(0, 0).wait(1).waiting(), bySeat{0, 3, 0, 0})
	want(t, "four spins", r.sends(0, 1).sends(0, 1).sends(0, 1).sends(0, 1).wait(1).waiting(), bySeat{0, 7, 0, 0})
}

// randomPlay runs a match on edges that depend only on the player, who sits so many seats to the right of their number.
func randomPlay(m *Match, seed uint64, shift Seat, each func([]Event)) {
	r, events := random(seed), make([]Event, 0, 256)
	for range 1500 {
		events = events[:0]
		for player := range m.Seats() {
			for r.below(5) < 2 {
				events = m.Apply(m.rightOf(player, shift), Edge{Button: Button(r.below(Buttons)), Down: r.below(2) == 0}, events)
			}
		}
		events = m.Advance(events)
		each(events)
	}
}

func TestRotatingTheSeatsRotatesTheResult(t *testing.T) {
	var seen [EventMatch + 1]int
	testseed.CheckWithFixed(t, 60, func(t *rapid.T) {
		setup, seed := drawSetup(t), rapid.Uint64().Draw(t, "script")
		setup.Rules.Width = MinWidth
		split := rapid.SampledFrom([][]int{{0, 0, 0}, {0, 0, 0, 0}, {1, 1, 2}, {1, 1, 2, 2}, {1, 2, 1, 2}, {1, 1, 1, 2}, {1, 1, 2, 3}}).Draw(t, "teams")
		boards := len(split)
		shift := Seat(rapid.IntRange(1, boards-1).Draw(t, "shift"))
		var matches [2]Match
		for i, by := range []Seat{0, shift} {
			seated, teams := setup, Teams{}
			for player, team := range split {
				seat := (player + int(by)) % boards
				seated.Players[seat], teams[seat] = setup.Players[player], team
			}
			seated.Seating = NewSeating(boards, teams)
			seated.ComebackLines, seated.FreshBoardDelay = min(seated.ComebackLines, 1), 5
			matches[i] = NewMatch(seated)
			randomPlay(&matches[i], seed, by, func(events []Event) {
				for _, e := range events {
					seen[e.Kind]++
				}
			})
		}
		straight, rotated := &matches[0], &matches[1]
		for player := range straight.Seats() {
			seat := straight.rightOf(player, shift)
			if straight.Games[player] != rotated.Games[seat] || straight.Wins[player] != rotated.Wins[seat] ||
				straight.Standings()[player] != rotated.Standings()[seat] || straight.Totals(player) != rotated.Totals(seat) {
				t.Fatalf("player %d fares differently in seat %d: wins %v against %v", player, seat, straight.Wins, rotated.Wins)
			}
		}
	})
	for _, kind := range []EventKind{EventAttack, EventCancel, EventOut, EventBack, EventRound} {
		if seen[kind] == 0 {
			t.Errorf("the random play never caused an event of kind %d", kind)
		}
	}
}

func TestATickOfFourAllocatesNothing(t *testing.T) {
	setup := NewSetup(Modern(), 1)
	setup.Seating = NewSeating(4, Teams{1, 1, 2, 2})
	m, events := NewMatch(setup), make([]Event, 0, 256)
	want(t, "allocations", testing.AllocsPerRun(500, func() {
		m.Advance(m.Apply(Seat(m.Tick%3), Press(HardDrop), events))
	}), 0)
}
