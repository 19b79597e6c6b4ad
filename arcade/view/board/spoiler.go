package board

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
)

// ash is what the frame of a board that is out fades towards.
const ash canvas.Color = 0xff565a70

// Spoiling reports whether the board's player is out, and has not won with their team.
func (b *Board) Spoiling() bool {
	return b.Game.Out && b.Match.Boards() > 2 && !b.Match.Winners().Has(b.Seat)
}

var spoilerPlaces = [...]text.Message{"1ST\nSPOILER", "2ND\nSPOILER", "3RD\nSPOILER", "4TH\nSPOILER"}

// SpoilerWords is the label of a player who is out, in two lines: their way back, or else their place.
func (b *Board) SpoilerWords() string {
	if lines, can := b.Match.LinesToComeBack(b.Seat); can {
		return b.screen.Format("%d LINES\nTO COME BACK", lines)
	}
	return text.T(spoilerPlaces[max(b.Match.Places[b.Seat], 1)-1])
}

// fade greys a spoiler's frame and lets the well show through their stack. The piece stays as it is, to play with.
func (b *Board) fade() {
	b.color, b.stackOpacity = b.color.Mix(ash, 0.75), 0.45*b.stackOpacity
}
