package tbp

import (
	"fmt"
	"slices"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

// maxQueue is far more pieces than any frontend shows.
const maxQueue = 10_000

// game is the position that both sides of the protocol keep track of.
type game struct {
	board search.Board
	hold  engine.Kind
	queue []engine.Kind // the piece in play first
	chain engine.Chain
}

func gameOf(r *engine.Rules, g *engine.Game) game {
	return game{
		board: search.BoardOf(&g.Space), hold: g.Held, chain: g.Chain,
		queue: append([]engine.Kind{g.Piece.Kind}, g.Next[:r.Previews]...),
	}
}

func (m *startMessage) game() (game, error) {
	g := game{chain: engine.Chain{Run: min(max(m.Combo, 0), maxQueue), Difficult: m.BackToBack}}
	if m.Hold != nil {
		g.hold = engine.Kind(*m.Hold)
	}
	for _, p := range m.Queue {
		if err := g.deal(engine.Kind(p)); err != nil {
			return g, err
		}
	}
	if len(m.Board) > boardRows {
		return g, fmt.Errorf("the board has %d rows, and at most %d fit", len(m.Board), boardRows)
	}
	for y, row := range m.Board {
		if len(row) != boardWidth {
			return g, fmt.Errorf("board row %d must have %d cells, and has %d", y, boardWidth, len(row))
		}
		for x, cell := range row {
			if cell != nil {
				g.board[x] |= 1 << y
			}
		}
	}
	return g, nil
}

func (g *game) deal(kind engine.Kind) error {
	switch {
	case kind == engine.Empty:
		return fmt.Errorf("piece %d of the queue is missing", len(g.queue)+1)
	case len(g.queue) == maxQueue:
		return fmt.Errorf("the queue is longer than %d pieces", maxQueue)
	}
	g.queue = append(g.queue, kind)
	return nil
}

func (g *game) position(r *engine.Rules) search.Position {
	p := search.Position{State: search.State{Board: g.board, Spare: g.hold, Chain: g.chain}}
	for _, kind := range g.queue {
		p.Deal(r, kind)
	}
	return p
}

// play makes a move, by way of hold if it is not of the piece in play.
func (g *game) play(r *engine.Rules, m search.Move) error {
	for _, c := range m.Piece.Cells() {
		if g.board[c.X]>>c.Y&1 != 0 {
			return fmt.Errorf("%v overlaps the stack", moveOf(m))
		}
	}
	switch kind, n := m.Piece.Kind, len(g.queue); {
	case n > 0 && kind == g.queue[0]:
		g.queue = g.queue[1:]
	case n > 0 && kind == g.hold:
		g.hold, g.queue = g.queue[0], g.queue[1:]
	case n > 1 && g.hold == engine.Empty && kind == g.queue[1]:
		g.hold, g.queue = g.queue[0], g.queue[2:]
	default:
		return fmt.Errorf("%v is neither in play nor to be had by hold", kind)
	}
	_, g.chain = r.Scoring.Judge(g.chain, g.board.Put(m.Piece, boardWidth).Len(), m.Spin, false)
	return nil
}

// becomes reports whether nothing but new pieces in the queue separate g from a later game.
func (g *game) becomes(later *game) bool {
	return g.board == later.board && g.hold == later.hold && g.chain == later.chain &&
		len(g.queue) <= len(later.queue) && slices.Equal(g.queue, later.queue[:len(g.queue)])
}

// startOf describes a game whose piece has just appeared. Solid rows are left out, like a floor that has risen.
func startOf(r *engine.Rules, g *engine.Game) fullStartMessage {
	m := startMessage{header: header{"start"}, Combo: g.Chain.Run, BackToBack: g.Chain.Difficult}
	if g.Held != engine.Empty {
		m.Hold = new(piece(g.Held))
	}
	for _, kind := range gameOf(r, g).queue {
		m.Queue = append(m.Queue, piece(kind))
	}
	for y := range boardRows {
		row := make([]*string, boardWidth)
		for x := range row {
			switch kind := g.Space.At(x, g.Space.Floor+y); kind {
			case engine.Empty:
			case engine.Garbage:
				row[x] = new("G")
			default:
				row[x] = new(kind.String())
			}
		}
		m.Board = append(m.Board, row)
	}
	return fullStartMessage{m, randomizer{Type: randomizerOf(r), BagState: bagOf(r, g)}}
}

const sevenBag = "seven_bag"

func randomizerOf(r *engine.Rules) string {
	switch {
	case !r.Bags:
		return "uniform"
	case r.Previews+1 < engine.PieceKinds-1:
		return "unknown" // the start of the last bag may be out of sight
	}
	return sevenBag
}

// bagOf lists what is left in the bag after the previews. A bag that is used up is a full one.
func bagOf(r *engine.Rules, g *engine.Game) []piece {
	if randomizerOf(r) != sevenBag {
		return nil
	}
	var left, all []piece
	for kind := engine.O; kind <= engine.T; kind++ {
		if all = append(all, piece(kind)); g.InBag(kind) {
			left = append(left, piece(kind))
		}
	}
	if left == nil {
		return all
	}
	return left
}
