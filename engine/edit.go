package engine

import (
	"errors"
	"fmt"
	"strings"
)

// Limits of an [Edit].
const (
	MaxQueue       = 64 // chosen pieces
	maxEditGarbage = 1000
)

// Position is one board and its pieces, as text. The zero value is an empty board with fresh pieces.
type Position struct {
	Board  []string `json:"board,omitempty"`  // as [ParseSpace] reads it
	Solid  int      `json:"solid,omitempty"`  // sudden-death rows under those
	Queue  string   `json:"queue,omitempty"`  // letters, the piece in play first; the rules deal those that follow
	Repeat bool     `json:"repeat,omitempty"` // the queue starts again instead
	Hold   string   `json:"hold,omitempty"`

	Run       int  `json:"run,omitempty"` // as in [Chain]
	Difficult bool `json:"difficult,omitempty"`
	Incoming  int  `json:"incoming,omitempty"` // rows that wait to rise
}

// Edit is a change that no button makes. Only rules with [Rules.Editable] take one that changes a board.
type Edit struct {
	Seat     Seat      `json:"seat,omitempty"`
	Position *Position `json:"position,omitempty"` // replaces the board; its first piece comes with the next tick
	Garbage  int       `json:"garbage,omitempty"`  // rows that arrive as an attack would
	Gravity  *bool     `json:"gravity,omitempty"`  // sets [Rules.NoGravity] to the opposite

	// Assist raises the seat's to this, under any rules. Such an edit does nothing else.
	Assist int `json:"assist,omitempty"`
}

// Position returns a seat's board with the pieces that it is going to get. A piece in play goes back to the queue's head.
func (m *Match) Position(seat Seat) Position {
	g := m.Games[seat]
	g.Space.remove(g.Glowing)
	pos := Position{Solid: g.Space.Floor, Run: g.Chain.Run, Difficult: g.Chain.Difficult, Incoming: min(g.Incoming.Rows(), maxEditGarbage)}
	for y := g.Space.StackHeight() - 1; y >= g.Space.Floor; y-- {
		row := make([]byte, g.Space.Width)
		for x := range row {
			row[x] = kindLetters[g.Space.At(x, y)]
		}
		pos.Board = append(pos.Board, string(row))
	}
	if g.Held != Empty {
		pos.Hold = g.Held.String()
	}
	if g.Phase == Falling {
		pos.Queue = g.Piece.Kind.String()
	}
	for p := (play{Game: &g, rules: &m.Rules}); len(pos.Queue) < MaxQueue; {
		pos.Queue += p.takeNext().String()
	}
	return pos
}

// Validate says why a match under some rules cannot take the edit.
func (e *Edit) Validate(r *Rules) error {
	if e.Assist != 0 {
		return e.validateAssist()
	}
	switch {
	case !r.Editable:
		return errors.New("only a practice board can be changed")
	case e.Seat != 0 && (e.Seat != 1 || r.Solo):
		return fmt.Errorf("there is no seat %d", e.Seat)
	}
	var v validator
	v.within("garbage", 0, maxEditGarbage, e.Garbage)
	if v.err != nil || e.Position == nil {
		return v.err
	}
	return e.Position.validate(r)
}

func (e *Edit) validateAssist() error {
	var v validator
	v.within("assist", 1, MaxAssist, e.Assist)
	v.within("seat", 0, MaxSeats-1, int(e.Seat))
	if *e != (Edit{Seat: e.Seat, Assist: e.Assist}) {
		return errors.New("a change of assist cannot change the board too")
	}
	return v.err
}

func (pos *Position) validate(r *Rules) error {
	space, err := ParseSpace(r, pos.Board)
	v := validator{err: err}
	v.within("solid", 0, space.Ceiling-len(pos.Board), pos.Solid)
	v.within("run", 0, 1_000_000, pos.Run)
	v.within("incoming", 0, maxEditGarbage, pos.Incoming)
	v.within("the queue's length", 0, MaxQueue, len(pos.Queue))
	v.within("the number of held pieces", 0, 1, len(pos.Hold))
	for _, letter := range strings.Split(pos.Queue+pos.Hold, "") {
		if _, ok := ParseKind(letter); !ok && v.err == nil {
			return fmt.Errorf("%q is no piece: use I, O, T, L, J, S and Z", letter)
		}
	}
	return v.err
}

// Edit makes a change at once. One that is not valid changes nothing.
func (m *Match) Edit(e *Edit, events []Event) []Event {
	if m.Stage == MatchOver || e.Validate(&m.Rules) != nil || e.Seat >= m.Seats() {
		return events
	}
	m.Players[e.Seat].Assist = max(m.Players[e.Seat].Assist, e.Assist)
	if m.Stage != Playing || e.Assist > 0 {
		return events
	}
	if e.Gravity != nil {
		m.Rules.NoGravity = !*e.Gravity
		m.Games[e.Seat].Lock = LockTimer{lowest: m.Games[e.Seat].Lock.lowest}
	}
	p := m.play(e.Seat, events)
	if e.Position != nil {
		p.setPosition(e.Position)
	}
	p.receive(e.Garbage, NoSeat)
	return p.events
}

// setPosition leaves the held buttons and the totals as they are.
func (p *play) setPosition(pos *Position) {
	p.Space, _ = ParseSpace(p.rules, pos.Board)
	for range pos.Solid {
		p.Space.raise(Solid, noHole)
	}
	p.Held, _ = ParseKind(pos.Hold)
	p.Phase, p.HoldUsed, p.Glowing, p.ClearTicks = Waiting, false, 0, 0
	p.Chain, p.Incoming = Chain{Run: pos.Run, Difficult: pos.Difficult}, GarbageQueue{}
	p.controls.early, p.controls.earlyCount, p.BackToBacks = [maxEarlyPresses]Button{}, 0, 0
	p.receive(pos.Incoming, NoSeat)

	p.dealer = dealer{random: p.dealer.random, chosen: chosenQueue{length: uint8(len(pos.Queue)), repeat: pos.Repeat}}
	for i := range len(pos.Queue) {
		p.dealer.chosen.kinds[i], _ = ParseKind(pos.Queue[i : i+1])
	}
	for i := range p.rules.Previews {
		p.Next[i] = p.dealer.deal(p.rules.Bags)
	}
}

// chosenQueue is the pieces that are dealt before any is drawn by lot.
type chosenQueue struct {
	kinds         [MaxQueue]Kind
	length, dealt uint8
	repeat        bool
}

func (q *chosenQueue) next() Kind {
	kind := q.kinds[q.dealt]
	if q.dealt++; q.repeat {
		q.dealt %= q.length
	}
	return kind
}
