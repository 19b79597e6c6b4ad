package search

import "isodrop/engine"

// form is one facing of one kind. Its place is the bottom-left corner of the rectangle around its cubes,
// so facings that cover the same cells have the same place.
type form struct {
	cells   [4]engine.Cell
	columns [4]uint64
	width   int
	height  int
	inBox   engine.Cell      // that corner, within the rotation box
	twin    uint8            // the first facing with the same cells
	kicks   [2][]engine.Cell // by turn, from corner to corner
}

type forms [4]form

var formsOf = func() (all [2][engine.T + 1]forms) {
	for system := range all {
		for kind := engine.O; kind <= engine.T; kind++ {
			facings := &all[system][kind]
			for facing := range uint8(4) {
				f := &facings[facing]
				*f = newForm(engine.Piece{Kind: kind, System: engine.RotationSystem(system), Facing: facing})
				for facings[f.twin].columns != f.columns {
					f.twin++
				}
			}
		}
	}
	return all
}()

func newForm(p engine.Piece) form {
	low, high := p.Bounds()
	f := form{width: high.X - low.X + 1, height: high.Y - low.Y + 1, inBox: low}
	for i, c := range p.Cells() {
		f.cells[i] = engine.Cell{X: c.X - low.X, Y: c.Y - low.Y}
		f.columns[c.X-low.X] |= 1 << (c.Y - low.Y)
	}
	for _, turn := range [...]engine.Turn{engine.Clockwise, engine.CounterClockwise} {
		turned, _ := p.Turned(turn).Bounds()
		for _, kick := range p.Kicks(turn) {
			f.kicks[turn] = append(f.kicks[turn], engine.Cell{X: kick.X + turned.X - low.X, Y: kick.Y + turned.Y - low.Y})
		}
	}
	return f
}

// spot is a form at a place.
type spot struct {
	facing uint8
	x, y   int8
	spin   engine.Spin
}

func spotOf(p engine.Piece) spot {
	low, _ := p.Bounds()
	return spot{facing: p.Facing, x: int8(low.X), y: int8(low.Y)}
}

func (s spot) move(kind engine.Kind, system engine.RotationSystem) Move {
	box := formsOf[system][kind][s.facing].inBox
	p := engine.Piece{Kind: kind, System: system, Facing: s.facing, X: s.x, Y: s.y}
	return Move{Piece: p.Moved(-box.X, -box.Y), Spin: s.spin}
}
