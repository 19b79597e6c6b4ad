package engine

import "math/bits"

// steeringCost is what a press counts for. A half turn counts as two, so that nobody is judged by a button that they lack.
var steeringCost = [Buttons]int{Left: 1, Right: 1, RotateCW: 1, RotateCCW: 1, Rotate180: 2}

// wastedPresses reports whether the piece that is about to lock took more presses than its place needs.
// Only a straight drop is judged: not a tuck or a spin, nor with the stack in the way or a fall too quick to steer above it.
func (p *play) wastedPresses() bool {
	if p.steering == 0 || p.rules.RowTime(p.Level) < 2*wholeTick {
		return false
	}
	stack := p.Space.StackHeight()
	above := p.Piece.Moved(0, stack-p.Piece.bottom())
	return stack <= p.rules.Height-3 && p.Space.Dropped(above) == p.Piece &&
		p.Space.steersWithin(p.steering-1, p.Entry(p.rules, p.Piece.Kind), p.Piece)
}

// steersWithin reports whether so many moves and quarter turns bring a piece over a place, at the height where it is.
// Holding a direction to the wall is one move.
func (s *Space) steersWithin(presses int, from, place Piece) bool {
	// A set of positions has a bit for each leftmost column, by facing.
	var open, reached, fresh [4]uint32
	facings, y := &shapes[from.System][from.Kind], int(from.Y)
	for facing := range facings {
		open[facing] = s.openColumns(&facings[facing], y)
	}
	fresh[from.Facing] = 1 << (int(from.X) + from.shape().low.X)
	goal := place.shape()
	for ; fresh != [4]uint32{}; presses-- {
		for facing, columns := range fresh {
			if columns>>(int(place.X)+goal.low.X)&1 != 0 && facings[facing].rows == goal.rows {
				return true
			}
			reached[facing] |= columns
		}
		if presses == 0 {
			break
		}
		fresh = s.steered(from, &fresh)
		for facing := range fresh {
			fresh[facing] &= open[facing] &^ reached[facing]
		}
	}
	return false
}

// openColumns has a bit for each leftmost column in which a shape fits at a height.
func (s *Space) openColumns(sh *shape, y int) uint32 {
	if y+sh.low.Y < 0 || y+sh.high.Y >= s.Ceiling {
		return 0
	}
	open := uint32(1)<<(s.Width-sh.high.X+sh.low.X) - 1
	for _, c := range &sh.cells {
		open &^= uint32(s.Rows[y+c.Y]) >> (c.X - sh.low.X)
	}
	return open
}

// steered returns the positions that one press could lead to from some others, for a piece that keeps its height.
func (s *Space) steered(p Piece, from *[4]uint32) (to [4]uint32) {
	for facing, columns := range from {
		if columns == 0 {
			continue
		}
		p.Facing = uint8(facing)
		sh := p.shape()
		to[facing] |= columns<<1 | columns>>1 | 1 | 1<<(s.Width-1-sh.high.X+sh.low.X)
		for _, turn := range [...]Turn{Clockwise, CounterClockwise} {
			turned, unturned := p.Turned(turn), columns
			next := turned.shape()
			for _, kick := range p.Kicks(turn) {
				by := kick.X + next.low.X - sh.low.X
				kicked := movedColumns(unturned, by) & s.openColumns(next, int(p.Y)+kick.Y)
				to[turned.Facing] |= kicked
				if unturned &^= movedColumns(kicked, -by); unturned == 0 {
					break
				}
			}
		}
	}
	return to
}

// movedColumns moves a set of columns. Those that leave on the left land far beyond the right wall.
func movedColumns(columns uint32, by int) uint32 { return bits.RotateLeft32(columns, by) }
