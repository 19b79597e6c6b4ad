// Package pilot presses the buttons that bring a piece to a chosen place, at a chosen pace.
package pilot

import (
	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

// Times are in thousandths of a tick, like the rules' gravity.
const tick = 1000

// A move's time is shared out by effort: a row of soft drop is quicker than any other press.
const (
	rowEffort   = 1
	pressEffort = 4
	// slowestEffort keeps the presses of a slow player together, after a pause for thought.
	slowestEffort = 4 * tick
)

// Pilot steers the pieces of one seat. It only ever taps, so nothing is left held down over a pause.
type Pilot struct {
	interval int // between two locks
	due      int // when this piece should lock, on the match's clock
	turn     turn

	router  router
	aimed   bool
	holding bool // hold is yet to be pressed
	goal    goal
	steps   []step
	next    int
	unit    int // time for one unit of effort
}

// turn tells one piece from the next. Going out and coming back both change the board under a piece.
type turn struct {
	round, pieces int
	out           bool
}

// New returns a pilot that places so many pieces a second, or more where gravity forces it to.
func New(pps float64) *Pilot {
	const slowest, fastest = 0.001, engine.TicksPerSecond
	if !(pps > slowest) {
		pps = slowest
	}
	const mostPoses = 1024 // on any but a contrived board
	return &Pilot{
		interval: int(engine.TicksPerSecond * tick / min(pps, fastest)),
		router:   router{visits: make([]visit, 0, mostPoses)},
		steps:    make([]step, 0, engine.MaxRows),
	}
}

// NewTurn reports whether the falling piece is a new one, and if so starts its clock.
func (p *Pilot) NewTurn(m *engine.Match, seat engine.Seat) bool {
	now, t := m.Tick*tick, turn{m.Round, m.Games[seat].Stats.Pieces, m.Games[seat].Out}
	if t == p.turn {
		return false
	}
	if t.round != p.turn.round || t.pieces < p.turn.pieces {
		p.due = now
	}
	// Time lost to a clear is made up, but not all at once, and time that gravity saved is not kept.
	p.due = min(max(p.due+p.interval, now+p.interval/3), now+p.interval)
	p.turn, p.aimed = t, false
	return true
}

// Aimed reports whether the pilot has somewhere to take the piece.
func (p *Pilot) Aimed() bool { return p.aimed }

// TicksLeft is how long the piece has until it is due to lock.
func (p *Pilot) TicksLeft(m *engine.Match) int { return p.due/tick - m.Tick }

// Abandon forgets where the piece was going.
func (p *Pilot) Abandon() { p.aimed = false }

// Aim sets where the piece is to go, by way of hold if the move is of another kind, and reports whether it can.
// The move's rows count from the top of the solid ones.
func (p *Pilot) Aim(m *engine.Match, seat engine.Seat, move search.Move) bool {
	g := &m.Games[seat]
	p.holding = move.Piece.Kind != g.Piece.Kind
	from, ok := p.start(m, g)
	if p.aimed = false; !ok || from.piece.Kind != move.Piece.Kind {
		return false
	}
	p.goal = goal{move.Piece.Moved(0, g.Space.Floor).Cells(), move.Spin}
	return p.plot(m, seat, from)
}

// AimDown sends the piece straight down from where it is.
func (p *Pilot) AimDown(m *engine.Match, seat engine.Seat) {
	g := &m.Games[seat]
	p.Aim(m, seat, search.Move{Piece: g.Ghost().Moved(0, -g.Space.Floor)})
}

// start returns the piece that the steps are for.
func (p *Pilot) start(m *engine.Match, g *engine.Game) (pose, bool) {
	if !p.holding {
		return pose{piece: g.Piece, lock: g.Lock}, true
	}
	kind := g.Held
	if kind == engine.Empty {
		kind = g.Next[0]
	}
	if !m.Rules.Hold || g.HoldUsed || kind == engine.Empty {
		return pose{}, false
	}
	from := pose{piece: g.Entry(&m.Rules, kind)}
	if !g.Space.Fits(from.piece) {
		return from, false
	}
	if m.Rules.FallOnEntry {
		from = from.fallen(&g.Space, 1)
	}
	return from, true
}

func (p *Pilot) plot(m *engine.Match, seat engine.Seat, from pose) bool {
	singleRows := m.Players[seat].SoftDrop != engine.InstantSoftDrop
	p.steps, p.aimed = p.router.route(&m.Rules, &m.Games[seat].Space, from, p.goal, singleRows, p.steps[:0])
	p.next = 0
	p.unit = min(slowestEffort, max(0, p.due-m.Tick*tick)/(p.effort(from)+pressEffort))
	return p.aimed
}

// effort is what is left to do before the hard drop.
func (p *Pilot) effort(from pose) int {
	effort, row := 0, from.piece.Y
	if p.holding {
		effort += pressEffort
	}
	for _, s := range p.steps[p.next:] {
		if s.button == engine.SoftDrop {
			effort += max(0, int(row-s.row)) * rowEffort
			row = min(row, s.row)
		} else {
			effort += pressEffort
		}
	}
	return effort
}

// Steer appends this tick's presses. If the goal has gone out of reach it appends none, and is no longer aimed.
func (p *Pilot) Steer(m *engine.Match, seat engine.Seat, edges []engine.Edge) []engine.Edge {
	if !p.aimed {
		return edges
	}
	r, g := &m.Rules, &m.Games[seat]
	at, ok := p.start(m, g)
	if p.next == len(p.steps) && p.next > 0 && !p.holding && at.piece.Cells() == p.goal.cells {
		at.spin = p.goal.spin // it has not moved since the last step
	}
	if !ok || !p.leadsToGoal(r, &g.Space, at) && !p.plot(m, seat, at) {
		p.aimed = false
		return edges
	}
	// A piece that has rested too long would lock with the next tick, and without lock delay any might.
	expiring := g.Lock.Ticks+1 >= r.LockDelay || g.Lock.Resets+len(p.steps)-p.next >= r.LockResets
	fall := (tick + r.RowTime(g.Level+1) - 1) / r.RowTime(g.Level+1)
	for {
		var pressing bool
		if p.holding {
			pressing = expiring && g.Resting()
		} else if fallen := at.fallen(&g.Space, fall); p.next < len(p.steps) {
			pressing = !p.leadsToGoal(r, &g.Space, fallen) || expiring && !g.Space.Fits(fallen.piece.Moved(0, -1))
		}
		if !pressing && p.due-p.effort(at)*p.unit >= (m.Tick+1)*tick {
			return edges
		}
		button := p.take(r, &g.Space, &at, m.Players[seat].SoftDrop == engine.InstantSoftDrop)
		edges = append(edges, engine.Press(button), engine.Release(button))
		if button == engine.HardDrop {
			return edges
		}
	}
}

// take returns the next press, and makes it on the pose.
func (p *Pilot) take(r *engine.Rules, s *engine.Space, at *pose, instantDrop bool) engine.Button {
	if p.holding {
		p.holding = false
		return engine.Hold
	}
	for ; p.next < len(p.steps); p.next++ {
		next := p.steps[p.next]
		if next.button != engine.SoftDrop {
			p.next++
			*at = at.pressed(r, s, next.button)
			return next.button
		}
		rows := 1
		if instantDrop {
			rows = engine.MaxRows
		}
		if fallen := at.fallen(s, rows); at.piece.Y > next.row && fallen.piece != at.piece {
			*at = fallen
			return engine.SoftDrop
		}
	}
	return engine.HardDrop
}

// leadsToGoal reports whether the steps that are left still work from a pose.
func (p *Pilot) leadsToGoal(r *engine.Rules, s *engine.Space, at pose) bool {
	for _, next := range p.steps[p.next:] {
		if next.button == engine.SoftDrop {
			at = at.fallen(s, int(at.piece.Y-next.row))
		} else {
			at = at.pressed(r, s, next.button)
		}
	}
	return p.goal.metBy(s, at)
}
