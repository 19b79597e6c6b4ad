package pages

import (
	"cmp"

	"isodrop/arcade/data/cast"
)

// Look is a saved player's colour and emblem, by their stored names. A name that is empty or unknown is left out.
type Look struct {
	Colour, Emblem string
	Character      int // a computer's level, which brings its face and its stage; 0 is none
}

// Face is the level of the character that stands for someone: a computer's own, or the portrait that a player wears. 0 is none.
func (l Look) Face() int { return cmp.Or(l.Character, cast.Pictured(l.Emblem)) }
