package engine

// maxGifts is the most gifts that lie in one stack. A further one takes the place of the oldest.
const maxGifts = 4

// Items is where one board's gifts are, and which items act on it. A gift is a cube that holds an item.
type Items struct {
	Left    [ItemKinds]int // ticks, of the items that last
	InPiece bool           // the piece in play has a gift, at [Piece.GiftCell]; it stays in play through a hold
	Fired   int

	gifts  [maxGifts]Cell
	count  int
	waited int  // ticks since the last gift
	owed   bool // the next piece gets one
	opened int  // gifts whose rows have cleared, and which are yet to fire
	pause  int
}

// Gifts returns the cells of the stack that hold one, oldest first.
func (it *Items) Gifts() []Cell { return it.gifts[:it.count] }

// GiftCell is the cube of a piece that a gift sits in: the one nearest to what the piece turns about.
func (p Piece) GiftCell() Cell {
	s := p.shape()
	best, least := Cell{}, -1
	for _, c := range s.cells {
		dx, dy := 2*c.X+1-s.box, 2*c.Y+1-s.box
		if distance := dx*dx + dy*dy; least < 0 || distance < least {
			best, least = c, distance
		}
	}
	return Cell{best.X + int(p.X), best.Y + int(p.Y)}
}

// lock leaves the piece's gift in the stack, and gives the next piece one if that is due.
func (it *Items) lock(piece Piece) {
	if it.InPiece {
		if it.count == maxGifts {
			it.count = copy(it.gifts[:], it.gifts[1:])
		}
		it.gifts[it.count] = piece.GiftCell()
		it.count++
	}
	if it.InPiece = it.owed; it.owed {
		it.owed, it.waited = false, 0
	}
}

// vanish opens the gifts in rows that are removed, and lowers those above.
func (it *Items) vanish(rows RowSet) {
	kept := 0
	for _, gift := range it.Gifts() {
		if rows.Has(gift.Y) {
			it.opened++
			continue
		}
		gift.Y -= (rows & (1<<gift.Y - 1)).Len()
		it.gifts[kept] = gift
		kept++
	}
	it.count = kept
}

// raise lifts the gifts with the stack.
func (it *Items) raise() {
	for i := range it.count {
		it.gifts[i].Y++
	}
}

// emptyWell takes away the gifts of a stack that is gone, and the nuisances that brought it down.
func (it *Items) emptyWell() { it.count, it.Left[Fog], it.Left[Rush] = 0, 0, 0 }
