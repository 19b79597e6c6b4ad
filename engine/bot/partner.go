package bot

import (
	"cmp"
	"slices"

	"isodrop/engine"
	"isodrop/engine/bot/internal/pilot"
	"isodrop/engine/bot/internal/search"
)

const (
	// politeTicks is how long past its pace a partner keeps a piece in the air, to let the other go first.
	politeTicks = 3 * engine.TicksPerSecond / 2
	// patientTicks is the same when it is getting ahead, which brings it down to a beginner's pace.
	patientTicks = 4 * engine.TicksPerSecond
	// aheadRows is how far its half may rise over the other before it is getting ahead.
	aheadRows = 3
	// fairLines is how many lines fewer than the other it may clear, and still have had its share.
	fairLines = 3
	// lookedAhead is how many of the best moves are tried with the next piece too.
	lookedAhead = 6
)

// partner is the computer in a shared well. Its level sets only its pace: a mistake on purpose would be no help.
// It looks at a few hundred boards, so it never needs a goroutine.
type partner struct {
	finder  search.Finder
	moves   []search.Move
	options []option

	well    [engine.MaxRows]uint16 // as it was when the piece was aimed
	columns columns                // that the piece is going to
	avoided columns                // the other's, at that time
	wait    int
}

type option struct {
	move       search.Move
	next       engine.Kind
	cost, rest int // of the move itself, and of the board after it
}

func (p *partner) edges(m *engine.Match, seat engine.Seat, pilot *pilot.Pilot, edges []engine.Edge) []engine.Edge {
	g := &m.Games[seat]
	pilot.NewTurn(m, seat)
	if g.Glowing != 0 {
		return edges
	}
	theirs := columnsInUse(&m.Games[engine.Partner(seat)])
	// Once its piece is down among the cubes, another place would be a worse one.
	inTheWay := theirs&p.columns != 0 && theirs != p.avoided && !g.Resting()
	if !pilot.Aimed() || g.Space.Rows != p.well || inTheWay {
		p.aim(m, seat, pilot)
	}
	given := len(edges)
	edges = pilot.Steer(m, seat, edges)
	wait := p.wait
	if theirs&p.columns != 0 {
		wait = max(wait, politeTicks)
	}
	waits := wait > 0 && pilot.TicksLeft(m) > -wait && !g.Idle
	if drop := slices.Index(edges[given:], engine.Press(engine.HardDrop)); drop >= 0 && waits {
		return edges[:given+drop]
	}
	return edges
}

func (p *partner) aim(m *engine.Match, seat engine.Seat, pilot *pilot.Pilot) {
	r, g := &m.Rules, &m.Games[seat]
	board := search.BoardOf(&g.Space)
	manners := mannersFor(m, seat, &board)
	p.well, p.avoided, p.wait = g.Space.Rows, manners.theirs, manners.wait
	for _, o := range p.rank(r, g, g.Piece, manners) {
		if pilot.Aim(m, seat, o.move) {
			p.columns = columnsOf(o.move.Piece)
			return
		}
	}
	pilot.AimDown(m, seat)
	p.columns = columnsOf(g.Piece)
}

// hint is the best place for a player's piece from where it appeared, with their own half preferred.
func (p *partner) hint(r *engine.Rules, g *engine.Game) engine.Piece {
	own := manners{width: r.Width, height: r.Height, half: span(r.Half(engine.Partner(g.Side())))}
	if options := p.rank(r, g, g.Entry(r, g.Piece.Kind), own); len(options) > 0 {
		return options[0].move.Piece
	}
	return engine.Piece{}
}

// rank lists the moves of a piece, and of the one that hold would bring, the best first.
func (p *partner) rank(r *engine.Rules, g *engine.Game, piece engine.Piece, manners manners) []option {
	board := search.BoardOf(&g.Space)
	p.options = p.options[:0]
	p.list(&board, &manners, piece, g.Next[0])
	if spare, next := g.Held, g.Next[0]; r.Hold && !g.HoldUsed {
		if spare == engine.Empty {
			spare, next = next, g.Next[1]
		}
		if spare != engine.Empty && spare != g.Piece.Kind {
			p.list(&board, &manners, g.Entry(r, spare), next)
		}
	}
	byCost := func(a, b option) int { return cmp.Compare(a.cost+a.rest, b.cost+b.rest) }
	slices.SortStableFunc(p.options, byCost)
	best := p.options[:min(len(p.options), lookedAhead)]
	manners.theirs = 0 // it will be somewhere else by then
	for i := range best {
		p.lookAhead(r, g, board, &manners, &best[i])
	}
	slices.SortStableFunc(best, byCost)
	return p.options
}

// list adds every place that a piece can reach.
func (p *partner) list(board *search.Board, manners *manners, from engine.Piece, next engine.Kind) {
	p.moves = p.finder.Moves(board, manners.width, from, p.moves[:0])
	for _, move := range p.moves {
		cost, rest := manners.judge(*board, move.Piece)
		p.options = append(p.options, option{search.Move{Piece: move.Piece}, next, cost, rest})
	}
}

// lookAhead replaces the cost of the board after a move with that of the next piece's best move on it.
func (p *partner) lookAhead(r *engine.Rules, g *engine.Game, board search.Board, manners *manners, o *option) {
	if o.next == engine.Empty {
		return
	}
	board.Put(o.move.Piece, r.Width)
	p.moves, o.rest = p.finder.Moves(&board, r.Width, g.Entry(r, o.next), p.moves[:0]), toppingOutCost
	for _, move := range p.moves {
		cost, rest := manners.judge(board, move.Piece)
		o.rest = min(o.rest, cost+rest)
	}
}
