package search

import "isodrop/engine"

// Taste is what a player likes beyond winning, in the unit of scores. The zero value has no likings.
type Taste struct {
	Quad  int32 // for four lines at once
	Spin  int32 // for each line of a spin
	Burn  int32 // for each line of any other clear
	Combo int32 // for a clear, times the clears that led up to it, to a limit
	Stack int32 // for each row of the stack's height, at every move
	// Cover is for each row that the very next move sends, up to CoverRows: those that wait for a team-mate.
	Cover, CoverRows int32
	// NoSlots makes it blind to the slots that a T could spin into, so that it builds none.
	NoSlots bool
}

// longCombo is where a combo stops growing in worth, or nothing else would count beside it.
const longCombo = 4

func (t *Taste) of(c engine.Clear) int32 {
	liking := t.Combo * int32(min(c.Combo, longCombo))
	switch {
	case c.Spin != engine.NoSpin:
		return liking + t.Spin*int32(c.Lines)
	case c.Lines == 4:
		return liking + t.Quad
	}
	return liking + t.Burn*int32(c.Lines)
}
