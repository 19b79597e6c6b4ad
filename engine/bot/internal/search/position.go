package search

import "isodrop/engine"

// State is a board between two pieces, with all that its worth depends on.
type State struct {
	Board Board
	// Spare is the piece that can be played in place of the queue's next. With nothing in hold that is
	// the piece in play, since holding it plays the one after.
	Spare   engine.Kind
	Chain   engine.Chain
	Waiting int // rows of garbage
	Risen   int // rows of garbage under Board, whose holes nobody has seen yet
}

// Position is what a player can see when choosing a move.
type Position struct {
	State
	Floor   int // solid rows under Board
	Queue   [engine.MaxPreviews + 1]engine.Kind
	Queued  int
	Falling engine.Piece // on Board; Empty stands for a piece that is yet to appear
	NoHold  bool         // hold is spent for this move
}

// See returns the position of a game whose piece is falling.
func See(r *engine.Rules, g *engine.Game) Position {
	p := Position{
		State:   State{Board: BoardOf(&g.Space), Spare: g.Held, Chain: g.Chain, Waiting: g.Incoming.Rows()},
		Floor:   g.Space.Floor,
		Falling: g.Piece.Moved(0, -g.Space.Floor),
		NoHold:  g.HoldUsed,
	}
	p.Deal(r, g.Piece.Kind)
	for _, kind := range g.Next[:r.Previews] {
		p.Deal(r, kind)
	}
	return p
}

// Deal adds a piece to those in sight. One that the queue has no room for is left out.
func (p *Position) Deal(r *engine.Rules, kind engine.Kind) {
	switch {
	case r.Hold && p.Spare == engine.Empty:
		p.Spare = kind
	case p.Queued < len(p.Queue):
		p.Queue[p.Queued] = kind
		p.Queued++
	}
}

// After returns what will be left of the position after a move, if no garbage rises.
func (p *Position) After(r *engine.Rules, m Move) Position {
	next := Position{State: p.State, Floor: p.Floor}
	lines := next.Board.Put(m.Piece, r.Width).Len()
	_, next.Chain = r.Scoring.Judge(p.Chain, lines, m.Spin, false)
	if m.Piece.Kind != p.Queue[0] {
		next.Spare = p.Queue[0]
	}
	next.Queued = copy(next.Queue[:], p.Queue[1:max(1, p.Queued)])
	return next
}
