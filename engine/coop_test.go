package engine

import (
	"testing"

	"pgregory.net/rapid"

	"isodrop/engine/testseed"
)

func coopRig(t *testing.T, changes ...func(*Setup)) *rig {
	t.Helper()
	return newRig(t, Modern().ForMode(Coop), changes...)
}

// well replaces the shared stack.
func (r *rig) well(rows ...string) *rig {
	r.t.Helper()
	space, err := ParseSpace(&r.Rules, rows)
	if err != nil {
		r.t.Fatal(err)
	}
	r.Games[0].Space, r.Games[1].Space = space, space
	return r
}

// hand gives a seat a piece with its bottom left cube's corner at a cell.
func (r *rig) hand(seat Seat, kind Kind, x, y int) *rig {
	piece := r.Rules.Entry(kind)
	low, _ := piece.Bounds()
	r.Games[seat].Piece, r.Games[seat].Phase = piece.Moved(x-low.X, y-low.Y), Falling
	return r
}

func (r *rig) dropAt(seat Seat) *rig {
	r.events = r.Apply(seat, Release(HardDrop), r.Apply(seat, Press(HardDrop), r.events))
	return r
}

func countOf(events []Event, kind EventKind) (n int) {
	for _, e := range events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func TestEachPieceAppearsOverItsOwnHalf(t *testing.T) {
	bothPresets(t, func(t *testing.T, rules Rules) {
		for rules.Width = MinWidth; rules.Width <= MaxWidth; rules.Width++ {
			r := newRig(t, rules.ForMode(Coop))
			want(t, "the rules of the mode, twice over", r.Rules.ForMode(Coop), r.Rules)
			for seat := range r.Seats() {
				for kind := O; kind <= T; kind++ {
					low, high := r.Games[seat].Entry(&r.Rules, kind).Bounds()
					if from, to := r.Rules.Half(seat); low.X < from || high.X >= to {
						t.Errorf("%d wide: seat %d's %v is in columns %d to %d", r.Rules.Width, seat, kind, low.X, high.X)
					}
				}
			}
		}
	})
}

func TestLinesThatBothFilledAndClearsInTurnScoreExtra(t *testing.T) {
	r := coopRig(t, hover).well("XXXXXXXXXXXX..", "XXXXXXXXXXXX..", "....XXXXXXXXXX")
	r.Games[0].built = 0b010
	r.hand(1, O, 12, 1).dropAt(1)
	want(t, "a double, with one line of teamwork", r.Games[1].Stats.Score, 300+TeamworkPoints)
	r.wait(r.Rules.ClearDelay).hand(0, I, 0, 0).dropAt(0)
	want(t, "a perfect single in relay", r.Games[0].Stats.Score, 100+800+RelayPoints)

	r.wait(RelayTicks+1).well("X.............", "....XXXXXXXXXX").hand(1, I, 0, 0).dropAt(1)
	want(t, "relays", countOf(r.events, EventRelay), 1)
	want(t, "attacks", countOf(r.events, EventAttack), 0)
}

func TestWhoFilledARowIsRememberedAsItComesDown(t *testing.T) {
	r := coopRig(t, hover).well("X.............", "..XXXXXXXX....", "....XXXXXXXXXX")
	r.hand(0, I, 10, 1).dropAt(0).wait(1).hand(1, I, 0, 0).dropAt(1).wait(r.Rules.ClearDelay + 1)
	want(t, "teamwork in the lower row", countOf(r.events, EventTeamwork), 0)
	r.well("..XXXXXXXXXXXX").hand(1, O, 0, 0).dropAt(1)
	want(t, "teamwork in the one that came down", countOf(r.events, EventTeamwork), 1)
}

func TestAPieceAmongTheCubesSinksWithAClear(t *testing.T) {
	r := coopRig(t, hover).well("..........XXXX", "..............", "..............", "....XXXXXXXXXX")
	r.hand(1, O, 12, 1).hand(0, I, 0, 0).dropAt(0).wait(r.Rules.ClearDelay)
	want(t, "its row", r.Games[1].Piece.bottom(), 0)
}

func TestThePairHasOneLevelAndWinsTogether(t *testing.T) {
	r := coopRig(t, hover)
	r.Games[0].Stats.Lines, r.Games[1].Stats.Lines = 5, 4
	r.well("....XXXXXXXXXX").hand(1, I, 0, 0).dropAt(1).wait(r.Rules.ClearDelay)
	want(t, "levels", [2]int{r.Games[0].Level, r.Games[1].Level}, [2]int{2, 2})
	r.Games[0].Stats.Lines = 144
	r.well("....XXXXXXXXXX").hand(0, I, 0, 0).dropAt(0).wait(1)
	want(t, "winners", r.Winners(), SetOf(0, 1))
	want(t, "stage", r.Stage, MatchOver)
}

func TestADropDuringThePartnersClearCountsAtOnce(t *testing.T) {
	r := coopRig(t, hover).well("XXXXXXXXXX....", "....XXXXXXXXXX")
	r.hand(0, I, 0, 0).hand(1, I, 10, 9).dropAt(0).wait(3).dropAt(1).wait(r.Rules.ClearDelay)
	want(t, "lines", [2]int{r.Games[0].Stats.Lines, r.Games[1].Stats.Lines}, [2]int{1, 1})
	r.wantBoard()
}

func TestADropMeantForAPlaceThatThePartnerJustTookIsIgnored(t *testing.T) {
	r := coopRig(t, hover, func(s *Setup) { s.Players[0].GuardMillis = 100 })
	r.hand(0, O, 6, 10).hand(1, O, 6, 5).dropAt(1).wait(11).dropAt(0)
	want(t, "pieces", r.Games[0].Stats.Pieces, 0)
	want(t, "pieces a tick later", r.wait(1).dropAt(0).Games[0].Stats.Pieces, 1)
}

func TestOnlyAPlayersOwnLockAboveTheWellEndsTheGame(t *testing.T) {
	r := coopRig(t, hover).well(tower("......XX......", 18)...)
	r.hand(0, O, 6, 18).hand(1, O, 6, 18).dropAt(1).dropAt(0).wait(10 * TicksPerSecond)
	want(t, "stage", r.Stage, Playing)
	want(t, "the piece that came back", r.game().Piece.Kind, O)
	r.hand(0, O, 6, 20).dropAt(0).wait(1)
	want(t, "stage", r.Stage, MatchOver)
	want(t, "winners", r.Winners(), 0)
}

// roughWell starts a game on a random stack with no full row, with both pieces falling.
func roughWell(t *rapid.T, tallest int) *Match {
	setup := NewSetup(rapid.SampledFrom([]Rules{Modern(), Classic()}).Draw(t, "rules").ForMode(Coop), rapid.Uint64().Draw(t, "seed"))
	setup.Players[0].GuardMillis, setup.Players[1].GuardMillis = 0, 0
	m := NewMatch(setup)
	m.Advance(nil)
	well := NewSpace(&m.Rules)
	for y := range rapid.IntRange(0, tallest).Draw(t, "height") {
		gaps := rapid.IntRange(1, 1<<well.Width-1).Draw(t, "gaps")
		for x := range well.Width {
			if gaps>>x&1 == 0 {
				well.fill(x, y, Garbage)
			}
		}
	}
	m.Games[0].Space, m.Games[1].Space = well, well
	return &m
}

// restSomewhere turns a seat's piece, and lowers it to rest near a column.
func restSomewhere(t *rapid.T, m *Match, seat Seat, column int) {
	g := &m.Games[seat]
	g.Piece.Facing, g.Piece.Y = uint8(rapid.IntRange(0, 3).Draw(t, "facing")), int8(g.Space.Ceiling-5)
	low, high := g.Piece.Bounds()
	g.Piece = g.Space.Dropped(g.Piece.Moved(min(column, g.Space.Width-1-high.X+low.X)-low.X, 0))
}

// checkWell fails unless both see one well, in which each falling piece fits and no cube has been lost or made.
func checkWell(t *rapid.T, m *Match, cubesAtFirst int) {
	a, b, pair := &m.Games[0], &m.Games[1], m.Pair()
	if a.Space != b.Space || a.Glowing != b.Glowing || a.Level != b.Level {
		t.Fatalf("two wells:\n%q\n%q", a.Space.Drawing(), b.Space.Drawing())
	}
	if want := cubesAtFirst + 4*pair.Pieces - a.Space.Width*(pair.Lines-a.Glowing.Len()); a.Space.Cubes() != want && m.In().Len() == 2 {
		t.Fatalf("%d cubes, want %d", a.Space.Cubes(), want)
	}
	for seat := range m.Seats() {
		if g := &m.Games[seat]; g.Phase == Falling && !g.Space.Fits(g.Piece) {
			t.Fatalf("seat %d's piece is inside the stack", seat)
		}
	}
}

func TestTwoLocksInOneTickBothCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := roughWell(t, 10)
		cubes, first := m.Games[0].Space.Cubes(), Seat(rapid.IntRange(0, 1).Draw(t, "first"))
		for seat := range m.Seats() {
			restSomewhere(t, m, seat, rapid.IntRange(0, 13).Draw(t, "column"))
		}
		apart := m.Games[0].Space
		apart.put(m.Games[0].Piece)
		var events []Event
		if apart.Fits(m.Games[1].Piece) && m.Rules.LockDelay > 0 && rapid.Bool().Draw(t, "by the clock") {
			m.Games[0].Lock.Ticks, m.Games[1].Lock.Ticks = m.Rules.LockDelay, m.Rules.LockDelay
			for events = m.Advance(nil); m.Games[1].Glowing != 0; { // the second waits out a clear
				events = m.Advance(events)
			}
			for m.Games[1].Stats.Pieces == 0 {
				events = m.Advance(events)
			}
		} else {
			events = m.Advance(m.Apply(Partner(first), Press(HardDrop), m.Apply(first, Press(HardDrop), nil)))
		}
		if checkWell(t, m, cubes); countOf(events, EventLock) != 2 || m.Stage != Playing {
			t.Fatalf("%d locks, stage %d", countOf(events, EventLock), m.Stage)
		}
	})
}

func TestALockIntoThePartnersPlaceLiftsThemAndNeverEndsTheGame(t *testing.T) {
	lifts := 0
	testseed.CheckWithFixed(t, 100, func(t *rapid.T) {
		m := roughWell(t, 19)
		cubes, seat, column := m.Games[0].Space.Cubes(), Seat(rapid.IntRange(0, 1).Draw(t, "seat")), rapid.IntRange(0, 13).Draw(t, "column")
		restSomewhere(t, m, 0, column)
		restSomewhere(t, m, 1, column)
		own, other := m.play(seat, nil), m.play(Partner(seat), nil)
		if own.wouldLockOut() || other.wouldLockOut() {
			return // that is nobody's timing
		}
		was := other.Piece
		other.Lock.Ticks = m.Rules.LockDelay - 1
		lifted := countOf(m.Apply(seat, Press(HardDrop), nil), EventLift)
		checkWell(t, m, cubes)
		if now := other.Piece; other.Phase != Falling || now.Moved(0, int(was.Y-now.Y)) != was || lifted == 1 && (other.Lock.Ticks != 0 || !other.Resting()) {
			t.Fatalf("%+v became %+v, with %d ticks of its lock delay gone", was, now, other.Lock.Ticks)
		}
		lifts += lifted
		if m.Advance(m.Apply(other.seat, Press(HardDrop), nil)); m.Stage != Playing {
			t.Fatal("the partner's timing ended the game")
		}
	})
	if lifts < 20 {
		t.Errorf("only %d lifts were tried", lifts)
	}
}

func TestAClearUnderAFallingPieceLeavesItItsPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := roughWell(t, 12)
		seat, row := Seat(rapid.IntRange(0, 1).Draw(t, "seat")), rapid.IntRange(0, m.Games[0].Space.StackHeight()).Draw(t, "row")
		own, other := &m.Games[seat], &m.Games[Partner(seat)]
		own.Space.Rows[row], own.Space.kinds[row] = 0, 0
		for x := 4; x < own.Space.Width; x++ {
			own.Space.fill(x, row, Garbage)
		}
		if row > 0 {
			own.Space.Rows[row-1], own.Space.kinds[row-1] = 0, 0
			own.Space.fill(0, row-1, Garbage)
		}
		other.Space, own.Piece = own.Space, m.Rules.Entry(I)
		low, _ := own.Piece.Bounds()
		own.Piece = own.Piece.Moved(-low.X, row-low.Y)
		restSomewhere(t, m, Partner(seat), rapid.IntRange(4, 13).Draw(t, "column"))
		other.Piece.Y += int8(rapid.IntRange(0, 4).Draw(t, "above its place"))
		cubes, was, place := own.Space.Cubes(), other.Piece, other.Ghost()

		m.Apply(seat, Press(HardDrop), nil)
		for range m.Rules.ClearDelay - 1 {
			if m.Advance(nil); other.Piece != was || other.Lock.Ticks != 0 || own.Phase != Clearing {
				t.Fatalf("they did not both wait: %+v became %+v", was, other.Piece)
			}
		}
		m.Advance(nil)
		checkWell(t, m, cubes)
		if other.Stats.Pieces != 0 || own.Stats.Lines != 1 || own.Glowing != 0 || other.Ghost().Y > place.Y-1 || other.Piece.X != was.X {
			t.Fatalf("its place was %+v, and is %+v", place, other.Ghost())
		}
	})
}

func TestAPartnerWhoNeverPressesAnythingPlacesOnePieceAndWaits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := roughWell(t, 4)
		m.Games[0].Level = rapid.IntRange(6, MaxStartLevel).Draw(t, "level")
		m.Games[1].Level, m.Rules.LinesPerLevel = m.Games[0].Level, 0
		seat, cubes := Seat(rapid.IntRange(0, 1).Draw(t, "seat")), m.Games[0].Space.Cubes()
		away := &m.Games[Partner(seat)]
		for _, b := range rapid.SliceOfN(rapid.IntRange(0, int(Buttons)-1), 40, 40).Draw(t, "presses") {
			m.Apply(seat, Release(Button(b)), m.Apply(seat, Press(Button(b)), nil))
			for range 30 {
				m.Advance(nil)
			}
			checkWell(t, m, cubes)
		}
		if away.Stats.Pieces > 1 {
			t.Fatalf("they placed %d pieces", away.Stats.Pieces)
		}
		if m.Stage == Playing && away.Stats.Pieces == 1 && away.Phase == Falling {
			if m.Apply(Partner(seat), Press(Left), nil); away.Idle {
				t.Fatal("a press did not bring them back")
			}
		}
	})
}

func TestTwoWhoMashShareOneWell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := roughWell(t, 6)
		cubes, dice := m.Games[0].Space.Cubes(), random(m.Seed)
		for range 400 {
			m.Apply(Seat(dice.below(2)), Edge{Button: Button(dice.below(int(Buttons))), Down: dice.below(3) > 0}, nil)
			if checkWell(t, m, cubes); dice.below(2) == 0 {
				m.Advance(nil)
			}
		}
	})
}

func TestAClearInASharedWellIsNoAttack(t *testing.T) {
	r := coopRig(t).well("..XXXXXXXXXXXX", "..XXXXXXXXXXXX").hand(0, O, 0, 5).dropAt(0)
	want(t, "lines and attack", [2]int{r.Pair().Lines, r.Pair().Attack}, [2]int{2, 0})
}
