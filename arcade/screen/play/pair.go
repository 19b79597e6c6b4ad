package play

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// FirstPartner is the level of a computer partner until another is chosen. It sets only its pace.
const FirstPartner = 3

// SharesWell reports whether the two play in one well.
func (p Plan) SharesWell() bool { return p.Mode == engine.Coop }

// Cooperative reports whether all the sides win or lose together.
func (p Plan) Cooperative() bool { return p.SharesWell() || p.HasBoss() }

// PairPrimer explains two in one well.
func PairPrimer() pages.Primer {
	return pages.Primer{Title: text.Mode(engine.Coop), Subtitle: text.T("One well, one score. Clear the lines together."), Sketches: pairSketches}
}

var pairSketches = []pages.Sketch{
	{
		Title: "A piece each", Text: "Rings are the left player's, and crosses the right's. The outline shows where yours will land.",
		Space: pages.SketchSpace("J.......OO", "JJJ...L.OO"), Pair: [2]engine.Piece{sketchPiece(engine.T, 1, 4), sketchPiece(engine.S, 6, 5)},
	},
	{
		Title: "Never in the way", Text: "Go anywhere. Falling pieces pass through each other, and nobody is crushed.",
		Space: pages.SketchSpace("J.......OO", "JJJ.....OO"), Pair: [2]engine.Piece{sketchPiece(engine.L, 3, 4), sketchPiece(engine.I, 4, 4)},
	},
	{
		Title: "Fill rows together", Text: "A row that you both filled scores extra. So does clearing just after your partner.",
		Space: pages.SketchSpace("J.......OO", "JJJTTTLLOO", "IIIITSSLZZ"), Glowing: 0b11, //text:exempt a drawing in letters
	},
}

// sketchPiece has the bottom left corner of its cubes at a cell.
func sketchPiece(kind engine.Kind, x, y int) engine.Piece {
	piece := new(engine.Modern()).Entry(kind)
	low, _ := piece.Bounds()
	return piece.Moved(x-low.X, y-low.Y)
}

func pairBanner(won bool) pages.Banner {
	if won {
		return pages.Banner{Title: text.T("You did it together!")}
	}
	return pages.Banner{Title: text.T("Game over"), Seat: engine.NoSeat}
}

// sharePage makes the results those of a shared well, which has one stack and no rounds.
func sharePage(page *pages.Results) {
	page.Shared, page.Rounds, page.Players[1].Heights = true, nil, nil
	page.Headline = pairBanner(page.Winner != engine.NoSeat).Title
}
