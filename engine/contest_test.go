package engine

import (
	"testing"

	"pgregory.net/rapid"

	"isodrop/engine/testseed"
)

// contest starts a party game whose pieces hang in the air.
func contest(t *testing.T, mode Mode, boards int, teams ...int) *rig {
	return newRig(t, Modern().ForMode(mode), hover, func(s *Setup) {
		var each Teams
		copy(each[:], teams)
		s.Seating = NewSeating(boards, each)
	})
}

func (r *rig) scores(points ...int) *rig {
	for seat, n := range points {
		r.Games[seat].Stats.Score = n
	}
	return r
}

func (r *rig) tallies() (tallies bySeat) {
	for seat := range r.Seats() {
		tallies[seat] = r.Tally(seat)
	}
	return tallies
}

func TestARaceIsWonAtFortyLinesAndPlacesTheRest(t *testing.T) {
	r := contest(t, Race, 4)
	for seat, lines := range []int{35, 12, 39, 12} {
		r.Games[seat].Stats.Lines = lines
	}
	r.clearLines(4).nextPiece()
	want(t, "stage at 39", r.Stage, Playing)
	want(t, "leader of a tie", r.Leader(), NoSeat)
	want(t, "garbage", r.waiting(), bySeat{})
	r.clearLines(1).wait(1)
	want(t, "stage", r.Stage, MatchOver)
	want(t, "lead", r.Lead(), 1)
	want(t, "winners", r.Winners(), SetOf(0))
	want(t, "places", r.Standings(), bySeat{1, 3, 2, 3})
}

func TestToppingOutCostsAndKnocksNobodyOut(t *testing.T) {
	for mode, expected := range map[Mode]bySeat{Race: {7, 0}, Score: {900, 0}, Frenzy: {900, 0}} {
		r := contest(t, mode, 2).scores(1000).stacks(9, 9)
		r.Games[0].Stats.Lines, r.Games[1].Stats.Lines = 12, 3
		r.knock(0, 1).wait(r.Rules.Contest.DownTicks)
		want(t, "tallies", r.tallies(), expected)
		want(t, "setbacks", len(r.told(EventSetback)), 2)
		want(t, "phase", r.game().Phase, Falling)
		r.wantBoard()
	}
}

func TestTheClockEndsAGameForPointsUnlessItIsTied(t *testing.T) {
	r := contest(t, Score, 3).scores(500, 500, 100)
	r.RoundTick = r.Rules.Contest.Ticks - 2
	want(t, "stage in a tie", r.wait(10).Stage, Playing)
	r.clearLines(1).wait(1)
	want(t, "points in the finale", r.last(EventLock).Count, 200)
	want(t, "stage", r.Stage, MatchOver)
	want(t, "places", r.Places, bySeat{1, 2, 3})
}

func TestATieThatWillNotBreakIsDrawnByLot(t *testing.T) {
	for _, mode := range PartyGames() {
		var wins bySeat
		for seed := range uint64(40) {
			r := contest(t, mode, 4, 1, 1, 2, 3).scores(500, 500, 100, 500)
			for seat, lines := range []int{40, 40, 3, 40} {
				r.Games[seat].Stats.Lines = lines
			}
			if r.seeds = random(seed); mode != Race {
				r.RoundTick = r.Rules.Contest.Ticks - 1
			}
			want(t, "stage after 15 seconds", r.wait(15*TicksPerSecond).Stage, Playing)
			want(t, "stage", r.wait(1).Stage, MatchOver)
			want(t, "places", r.Places, map[Seat]bySeat{0: {1, 1, 3, 2}, 3: {2, 2, 3, 1}}[r.Winner])
			want(t, "standings", r.Standings(), r.Places)
			wins[r.Winner]++
		}
		if min(wins[0], wins[3]) < 14 {
			t.Errorf("%s: the lots fell %v", mode, wins)
		}
	}
}

func TestATeamCountsItsAverage(t *testing.T) {
	r := contest(t, Score, 3, 1, 1, 2).scores(1000, 0, 600)
	r.RoundTick = r.Rules.Contest.Ticks
	want(t, "tallies", r.wait(1).tallies(), bySeat{500, 500, 600})
	want(t, "places", r.Standings(), bySeat{2, 2, 1})
}

func TestAKnockOutScoresForWhoeverHitLast(t *testing.T) {
	r := contest(t, Frenzy, 3).stacks(5, 0, 5).sends(0, 2).wait(1).sends(2, 1).wait(1).knock(1)
	want(t, "tallies", r.tallies(), bySeat{0, 0, 500})
	r = contest(t, Frenzy, 2).sends(0, 2).wait(frenzyContest.BlameTicks + 1).knock(1)
	want(t, "tallies, long after the hit", r.tallies(), bySeat{})
}

// fires makes an item of a seat go off.
func (r *rig) fires(seat Seat, item Item) *rig {
	var only [ItemKinds]int
	only[item] = 1
	r.Rules.Items.Leading.Weights, r.Rules.Items.Trailing.Weights = only, only
	r.Games[seat].Items.opened, r.Games[seat].Items.pause = 1, 0
	return r.wait(1)
}

func TestAGiftRidesTheStackAndFiresWhenItsRowClears(t *testing.T) {
	r := contest(t, Frenzy, 2).wait(frenzyItems.Leading.Every).tap(HardDrop).nextPiece()
	want(t, "a gift in the next piece", r.game().Items.InPiece, true)
	r.board(T, "XXXXXXXXX.").queue(2).tap(HardDrop).nextPiece()
	want(t, "the gift, lifted by garbage", r.game().Items.Gifts()[0], Cell{4, 3})
	r.clearLines(2).nextPiece()
	want(t, "the gift, after a clear below it", r.game().Items.Gifts()[0], Cell{4, 1})
	want(t, "items so far", len(r.told(EventItem)), 0)
	r.clearLines(2).nextPiece()
	want(t, "items", len(r.all(EventItem)), 1)
	want(t, "gifts left", len(r.game().Items.Gifts()), 0)
}

func TestWhatEachItemDoes(t *testing.T) {
	frenzy := func() *rig { return contest(t, Frenzy, 3).scores(0, 1000, 3000) }

	r := frenzy().queue(3).fires(0, Shield).fires(2, Fog).scores(9000).fires(1, Thief)
	want(t, "rows behind a shield", r.waiting(), bySeat{})
	want(t, "a thief at a shield", r.told(EventItem)[2].Blocked && r.Tally(0) == 9000, true)

	r = frenzy().board(T, "XX........", "X.........", "X.........", "X.........", "X.........").fires(0, Blast)
	r.wantBoard("XX........")
	catchUp := 3000 * (frenzyItems.CatchUpPercent + frenzyItems.GapPercent) / 100
	want(t, "a blast's points", r.Tally(0), 4*frenzyItems.BlastPoints+catchUp)
	want(t, "what an item pays the leader", frenzy().fires(2, Bars).Tally(2), 3000)

	r = frenzy()
	before := r.game().Next
	r.fires(0, Bars).fires(0, Zigzag)
	want(t, "bars", r.game().Next, [MaxPreviews]Kind{I, I, I, before[0], before[1]})
	want(t, "zigzag, for the leader", r.Games[2].Next, [MaxPreviews]Kind{S, Z, S, before[0], before[1]})
	for range 3 {
		r.tap(HardDrop).nextPiece()
	}
	want(t, "the pieces after the bars", r.game().Next, before)

	r = frenzy().fires(0, Boost).clearLines(1)
	want(t, "double points", r.last(EventLock).Count, 200)
	want(t, "points afterwards", r.wait(frenzyItems.Ticks).clearLines(0).nextPiece().clearLines(1).last(EventLock).Count, 100)

	r = frenzy().fires(2, Fog)
	want(t, "the leader's fog goes to the second", r.Games[1].Items.Left[Fog], frenzyItems.Ticks)

	r = frenzy().fires(0, Rush).wait(5 * frenzyItems.RushRowTicks)
	want(t, "rows fallen in a rush", r.Games[1].Piece.Y-r.Games[2].Piece.Y, 6)

	loot := frenzyItems.ThiefPoints + 3000*frenzyItems.ThiefPercent/100
	want(t, "thief", frenzy().fires(0, Thief).tallies(), bySeat{loot, 1000, 3000 - loot})
}

func TestWhoeverTrailsGetsGiftsSooner(t *testing.T) {
	for leader, gift := range map[Seat]bool{0: false, 1: true} {
		r := contest(t, Frenzy, 2)
		r.Games[leader].Stats.Score = 1000
		r.wait(frenzyItems.Trailing.Every).tap(HardDrop).nextPiece()
		want(t, "a gift", r.game().Items.InPiece, gift)
	}
}

func TestTwoGiftsInOneClearFireFarEnoughApartToRead(t *testing.T) {
	r := contest(t, Frenzy, 2)
	r.game().Items.opened = 2
	fired := r.wait(3 * TicksPerSecond).told(EventItem)
	want(t, "ticks between them", fired[1].Tick-fired[0].Tick, frenzyItems.PauseTicks)
}

func TestAShieldEndsANuisanceAndStopsOneOfTheSameTick(t *testing.T) {
	r := contest(t, Frenzy, 2).fires(1, Fog).fires(0, Shield)
	want(t, "fog left", r.game().Items.Left[Fog], 0)

	r = contest(t, Frenzy, 2).scores(0, 1000)
	r.Rules.Items.Trailing.Weights, r.Rules.Items.Leading.Weights = [ItemKinds]int{Thief: 1}, [ItemKinds]int{Shield: 1}
	r.Games[0].Items.opened, r.Games[1].Items.opened = 1, 1
	want(t, "points behind the shield", r.wait(1).Tally(1), 1000)
}

func TestABlastNeverBuriesTheFallingPiece(t *testing.T) {
	r := contest(t, Frenzy, 2).board(O, "XXXX......", "..........", "..........", "X.........", "X.........", "X.........")
	r.game().Piece = r.game().Piece.Moved(-3, 3-r.row())
	r.fires(0, Blast)
	want(t, "it fits", r.game().Space.Fits(r.game().Piece), true)
}

func TestOnlyVersusKeepsItsItemsAndTheyNeedNoPoints(t *testing.T) {
	rules := Modern()
	rules.Items = VersusItems()
	for _, mode := range Modes() {
		items := rules.ForMode(mode).Items
		want(t, "items in "+string(mode), items.On(), mode == Versus || mode == Frenzy)
	}
	r := newRig(t, rules, hover).stacks(9, 2).fires(0, Rush)
	want(t, "a rush in versus", r.Games[1].Items.Left[Rush] > 0, true)
	want(t, "the round", r.knock(1).Winner, 0)
}

func TestNoSeatHasAnEdgeInAPartyGame(t *testing.T) {
	var seen [EventMatch + 1]int
	testseed.CheckWithFixed(t, 30, func(t *rapid.T) {
		setup, seed := drawSetup(t), rapid.Uint64().Draw(t, "script")
		setup.Rules.Items = VersusItems()
		setup.Rules = setup.Rules.ForMode(rapid.SampledFrom([]Mode{Frenzy, Frenzy, Versus, Race}).Draw(t, "mode"))
		setup.Rules.Width = MinWidth
		if items := &setup.Rules.Items; items.On() {
			items.Leading.Every, items.Trailing.Every, items.Ticks, items.PauseTicks = 3, 1, 40, 1
		}
		setup.Seating = NewSeating(rapid.IntRange(2, MaxSeats).Draw(t, "boards"), Teams{})
		straight := NewMatch(setup)
		for player := range straight.Seats() {
			setup.Players[straight.rightOf(player, 1)] = straight.Players[player]
		}
		rotated := NewMatch(setup)
		randomPlay(&rotated, seed, 1, func([]Event) {})
		randomPlay(&straight, seed, 0, func(events []Event) {
			for _, e := range events {
				seen[e.Kind]++
			}
			for seat := range straight.Seats() {
				g := &straight.Games[seat]
				for _, gift := range g.Items.Gifts() {
					if gift.Y < g.Space.Ceiling && g.Space.At(gift.X, gift.Y) == Empty {
						t.Fatalf("a gift hangs in the air at %v", gift)
					}
				}
				if straight.Tally(seat) < 0 {
					t.Fatal("a tally is below zero")
				}
			}
		})
		for player := range straight.Seats() {
			a, b := straight.Games[player], rotated.Games[straight.rightOf(player, 1)]
			a.Contender.hitBy, b.Contender.hitBy = 0, 0
			if a != b {
				t.Fatalf("player %d fares differently in the next seat", player)
			}
		}
	})
	for _, kind := range []EventKind{EventItem, EventSetback, EventKnockOut} {
		if seen[kind] == 0 {
			t.Errorf("the random play never caused an event of kind %d", kind)
		}
	}
}

func TestATickOfAFrenzyAllocatesNothing(t *testing.T) {
	setup := NewSetup(Modern().ForMode(Frenzy), 1)
	setup.Seating = NewSeating(4, Teams{})
	m, events := NewMatch(setup), make([]Event, 0, 256)
	want(t, "allocations", testing.AllocsPerRun(2000, func() {
		m.Games[0].Items.opened = 1
		m.Advance(m.Apply(Seat(m.Tick%3), Press(HardDrop), events))
	}), 0)
}
