package engine

import (
	"slices"
	"strings"
	"testing"
)

// rig plays seat 0 of a match on a board drawn in ASCII.
type rig struct {
	Match
	t      *testing.T
	events []Event
}

// newRig starts a match with no hard-drop guard, and lets the first piece appear.
func newRig(t *testing.T, rules Rules, changes ...func(*Setup)) *rig {
	t.Helper()
	setup := NewSetup(rules, 1)
	setup.Players[0].GuardMillis, setup.Players[1].GuardMillis = 0, 0
	for _, change := range changes {
		change(&setup)
	}
	if err := setup.Validate(); err != nil {
		t.Fatal(err)
	}
	r := &rig{Match: NewMatch(setup), t: t}
	return r.wait(1)
}

func bothPresets(t *testing.T, test func(t *testing.T, rules Rules)) {
	t.Helper()
	for _, rules := range []Rules{Modern(), Classic()} {
		t.Run(rules.PresetName(), func(t *testing.T) { test(t, rules) })
	}
}

func (r *rig) game() *Game { return &r.Games[0] }

// board replaces the stack and brings in a piece.
func (r *rig) board(kind Kind, rows ...string) *rig {
	r.t.Helper()
	space, err := ParseSpace(&r.Rules, rows)
	if err != nil {
		r.t.Fatal(err)
	}
	r.game().Space = space
	p := r.play(0, nil)
	p.spawn(kind)
	return r
}

func (r *rig) wait(ticks int) *rig {
	for range ticks {
		r.events = r.Advance(r.events)
	}
	return r
}

func (r *rig) nextPiece() *rig {
	for r.game().Phase != Falling && r.Stage == Playing {
		r.wait(1)
	}
	return r
}

func (r *rig) edge(e Edge) *rig {
	r.events = r.Apply(0, e, r.events)
	return r
}

func (r *rig) tap(buttons ...Button) *rig {
	for _, b := range buttons {
		r.edge(Press(b)).edge(Release(b))
	}
	return r
}

// land lowers the piece to rest, for no points.
func (r *rig) land() *rig {
	p := r.play(0, nil)
	p.fall(MaxRows)
	return r
}

// queue makes attacks wait for seat 0, ready to rise.
func (r *rig) queue(attacks ...int) *rig {
	for _, rows := range attacks {
		r.game().Incoming.add(rows, 0)
	}
	return r
}

// clearLines locks an upright I into a well of that many rows, with a cube left over.
func (r *rig) clearLines(lines int) *rig {
	rows := append([]string{"X........."}, slices.Repeat([]string{"XXXXXXXXX."}, lines)...)
	return r.board(I, rows...).tap(RotateCW, Right, Right, Right, Right, Right).land().tap(HardDrop)
}

func (r *rig) all(kind EventKind) []Event {
	return slices.DeleteFunc(slices.Clone(r.events), func(e Event) bool { return e.Kind != kind || e.Seat != 0 })
}

func (r *rig) last(kind EventKind) Event {
	r.t.Helper()
	events := r.all(kind)
	if len(events) == 0 {
		r.t.Fatalf("no event of kind %d", kind)
	}
	return events[len(events)-1]
}

func (r *rig) sum(kind EventKind) int {
	total := 0
	for _, e := range r.all(kind) {
		total += e.Count
	}
	return total
}

func (r *rig) column() int {
	low, _ := r.game().Piece.Bounds()
	return low.X
}

func (r *rig) row() int { return r.game().Piece.bottom() }

func (r *rig) wantBoard(rows ...string) {
	r.t.Helper()
	want(r.t, "board", strings.Join(r.game().Space.Drawing(), "\n"), strings.Join(rows, "\n"))
}

func want[T comparable](t *testing.T, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s: got %+v, want %+v", what, got, expected)
	}
}

func tower(row string, height int) []string { return slices.Repeat([]string{row}, height) }

// hover stops gravity from getting in the way of a long test.
func hover(s *Setup) {
	for i := range s.Rules.Gravity {
		s.Rules.Gravity[i] = 60 * TicksPerSecond * wholeTick
	}
}
