package bot

import (
	"slices"
	"testing"

	"isodrop/engine"
)

func sharedWell(t *testing.T, rules engine.Rules, seed uint64, rows ...string) *engine.Match {
	t.Helper()
	setup := engine.NewSetup(rules.ForMode(engine.Coop), seed)
	setup.Players[0], setup.Players[1] = Handling(), Handling()
	m := engine.NewMatch(setup)
	well, err := engine.ParseSpace(&m.Rules, rows)
	if err != nil {
		t.Fatal(err)
	}
	m.Games[0].Space, m.Games[1].Space = well, well
	return &m
}

// playTogether runs a shared well until it is done or over, and tells of each piece that a driver locks.
func playTogether(m *engine.Match, drivers [2]Driver, done func() bool, locked func(engine.Event)) {
	tell := func(events []engine.Event) {
		for _, e := range events {
			if e.Kind == engine.EventLock && locked != nil && drivers[e.Seat] != nil {
				locked(e)
			}
		}
	}
	for m.Stage == engine.Playing && m.Tick < 20*60*engine.TicksPerSecond && !done() {
		for seat, driver := range engine.BySeat(drivers[:]) {
			if driver != nil {
				edges, _ := driver.Edges(m, seat, nil)
				for _, edge := range edges {
					tell(m.Apply(seat, edge, nil))
				}
			}
		}
		tell(m.Advance(nil))
	}
}

func never() bool { return false }

func TestTwoPartnersReachTheGoalAndShareTheLines(t *testing.T) {
	m := sharedWell(t, engine.Modern(), 1)
	playTogether(m, [2]Driver{New(6, Options{}), New(6, Options{})}, never, nil)
	if a, b := m.Games[0].Stats.Lines, m.Games[1].Stats.Lines; m.Winners().Len() != 2 || min(a, b) < m.Rules.GoalLines/3 {
		t.Errorf("%d and %d lines, and the winners are %b", a, b, m.Winners())
	}
}

func TestAPartnerCarriesOnForSomeoneWhoIsAway(t *testing.T) {
	m := sharedWell(t, engine.Modern(), 2)
	playTogether(m, [2]Driver{1: New(6, Options{})}, func() bool { return m.Pair().Lines >= 40 }, nil)
	if m.Stage != engine.Playing || m.Pair().Lines < 40 {
		t.Errorf("it stopped at %d lines", m.Pair().Lines)
	}
}

func TestAPartnerStartsOnItsOwnSide(t *testing.T) {
	for seat := range engine.Seat(2) {
		m := sharedWell(t, engine.Modern(), 3)
		var drivers [2]Driver
		drivers[seat] = New(6, Options{})
		playTogether(m, drivers, func() bool { return m.Games[seat].Stats.Pieces == 4 }, func(e engine.Event) {
			if from, to := m.Rules.Half(seat); columnsOf(e.Piece)&span(from, to) == 0 {
				t.Errorf("seat %d went to %v", seat, e.Piece.Cells())
			}
		})
	}
}

func TestAPartnerLeavesAKeptWellOpenAndStaysOutFromUnderTheOtherPiece(t *testing.T) {
	for seed := range uint64(10) {
		m := sharedWell(t, engine.Modern(), seed, slices.Repeat([]string{"XXXXXX.XXXXXXX"}, 4)...)
		m.Advance(nil)
		m.Games[0].Piece.X += 7 // over the computer's half
		playTogether(m, [2]Driver{1: New(8, Options{})}, func() bool { return m.Games[1].Stats.Pieces == 7 }, func(e engine.Event) {
			if columnsOf(e.Piece)&(1<<6|columnsOf(m.Games[0].Piece)) != 0 {
				t.Errorf("seed %d: it went to %v", seed, e.Piece.Cells())
			}
		})
	}
}

// The slow player here is the same computer at a beginner's pace.
func TestAFastPartnerLeavesASlowPlayerTheirShare(t *testing.T) {
	m := sharedWell(t, engine.Modern(), 4)
	playTogether(m, [2]Driver{New(1, Options{PPS: 0.3}), New(6, Options{})}, func() bool { return m.Pair().Lines >= 40 }, func(e engine.Event) {
		if e.Seat == 1 && columnsOf(e.Piece)&span(0, 3) != 0 {
			t.Errorf("the fast one went to the far side: %v", e.Piece.Cells())
		}
	})
	if slow, all := m.Games[0].Stats.Pieces, m.Pair().Pieces; m.Stage != engine.Playing || 5*slow < 2*all {
		t.Errorf("the slow one placed %d of %d pieces; stage %d", slow, all, m.Stage)
	}
}

func TestAHintInASharedWellIsOnThePlayersOwnHalf(t *testing.T) {
	m := sharedWell(t, engine.Modern(), 5)
	m.Advance(nil)
	for seat := range m.Seats() {
		hinter := NewHinter(m.Rules)
		if hint := hinter.Hint(&m.Games[seat]); hint.Kind != m.Games[seat].Piece.Kind || columnsOf(hint)&^span(m.Rules.Half(seat)) != 0 {
			t.Errorf("seat %d is sent to %+v", seat, hint)
		}
		hinter.Close()
	}
}
