package search

import "math/bits"

const noColumn = -1

// slot is a place that a T can spin into.
type slot struct {
	x, y    int  // of the T's centre
	roofX   int  // the column that it is tucked under
	upright bool // it goes in by the fifth shift, and can clear three rows
	side    int  // where it comes from: -1 or 1
}

// slots plays a T into each slot that is ready, so that the rest is judged as it will be afterwards.
// It returns the column of a slot whose rows are yet to be filled.
func (j *judge) slots(spareT bool) (unfinished int) {
	for used := range 2 {
		s, found := j.findSlot()
		if !found {
			break
		}
		filled := j.board
		s.fill(&filled)
		full := filled.fullRows(j.width)
		lines := bits.OnesCount64(full)
		if lines < 2 {
			return j.openSlot(s, &filled, lines)
		}
		j.add(fReadySlot+(used*2+min(lines, 3)-2)*2+count(spareT), 1)
		filled.remove(full, j.width)
		j.board = filled
		j.measure()
	}
	return noColumn
}

func (s slot) fill(b *Board) {
	if s.upright {
		b[s.x] |= 7 << (s.y - 1)
		b[s.x+s.side] |= 1 << s.y
		return
	}
	b[s.x-1] |= 1 << s.y
	b[s.x] |= 3 << (s.y - 1)
	b[s.x+1] |= 1 << s.y
}

func (j *judge) findSlot() (slot, bool) {
	for left := j.holed; left != 0; left &= left - 1 {
		roofX := bits.TrailingZeros(left) & 15
		roofed := j.board[roofX]
		for side := -1; side <= 1; side += 2 {
			near, far := j.height(roofX+side), j.height(roofX+2*side)
			// Flat: the T points down beside the roof, with a wing under it.
			if near < far && roofed>>(uint(far-1)&63)&7 == 0b101 {
				return slot{x: roofX + side, y: far, roofX: roofX, side: side}, true
			}
			// Upright: the T slides under the roof, and turns down into the roof's own column.
			if near >= 3 && far <= near && roofed>>(uint(near-3)&63)&31 == 0b10000 && j.gripsUpright(roofX, side, near-2) {
				return slot{x: roofX, y: near - 2, roofX: roofX, side: side, upright: true}, true
			}
		}
	}
	return slot{}, false
}

func (j *judge) gripsUpright(x, side, y int) bool {
	front, back := j.board.column(x+side, j.width)>>(y-1), j.board.column(x-side, j.width)>>(y-1)
	return front&2 == 0 && bits.OnesCount64(front&5)+bits.OnesCount64(back&5) >= 3
}

// openSlot judges a slot by what its rows lack. Unless they are spoilt by holes, its own hollow is no hole.
func (j *judge) openSlot(s slot, filled *Board, lines int) (well int) {
	var lower, upper int
	var holes uint64
	for x, column := range filled[:j.width] {
		lower += int(^column >> (uint(s.y-1) & 63) & 1)
		upper += int(^column >> (uint(s.y) & 63) & 1)
		holes |= ^column & below(j.heights[x])
	}
	shape := count(s.upright)
	spoilt := holes>>(s.y-1)&3 != 0
	if spoilt {
		shape = 2
	}
	j.add(fOpenSlot+(shape*gapSteps+min(lower, gapSteps-1))*gapSteps+clamp(upper-lower, 0, gapSteps-1), 1)
	j.add(fSlotLines+count(s.upright)*2+lines, 1)
	switch {
	case spoilt:
		return noColumn
	case s.upright:
		j.board = *filled
		j.board[s.x] |= 4 << s.y
		j.measure()
		return noColumn
	}
	j.board[s.roofX] |= 1 << s.y
	j.measure()
	return s.x
}
