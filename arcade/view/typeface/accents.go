package typeface

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
	"golang.org/x/text/unicode/norm"
)

// accent is a mark of the arcade face. Its strokes are written as a letter's, centred on x = 4 and from y = 0 to 2.
type accent struct {
	strokes string
	below   bool
}

//text:exempt these are coordinates
var accents = map[rune]accent{
	'\u0300': {strokes: "30 52"},                 // grave
	'\u0301': {strokes: "32 60"},                 // acute
	'\u0302': {strokes: "12 40 72"},              // circumflex
	'\u0303': {strokes: "12 30 52 70"},           // tilde
	'\u0304': {strokes: "12 72"},                 // macron
	'\u0306': {strokes: "10 22 62 70"},           // breve
	'\u0307': {strokes: "42"},                    // dot
	'\u0308': {strokes: "22|62"},                 // diaeresis
	'\u030a': {strokes: "30 50 52 32 30"},        // ring
	'\u030b': {strokes: "12 30|52 70"},           // double acute
	'\u030c': {strokes: "10 42 70"},              // caron
	'\u0323': {strokes: "42", below: true},       // dot
	'\u0326': {strokes: "41 33", below: true},    // comma
	'\u0327': {strokes: "40 52 33", below: true}, // cedilla
	'\u0328': {strokes: "70 62 83", below: true}, // ogonek
}

// arcadeLetter returns the strokes of a capital, and its accent if it has one.
func arcadeLetter(r rune) (source string, mark accent, ok bool) {
	if source, ok = strokes[r]; ok {
		return source, accent{}, true
	}
	parts := []rune(norm.NFD.String(string(r)))
	if len(parts) != 2 {
		return "", accent{}, false
	}
	source, mark = strokes[parts[0]], accents[parts[1]]
	return source, mark, source != "" && mark.strokes != ""
}

// drawAccented keeps the letter at its full height, so that a word stays level, and sets the mark beyond it.
func drawAccented(r *vector.Rasterizer, source string, mark accent, height int, lean float64, cut Cut) (*image.Alpha, float64) {
	letter, advance := drawStrokes(r, source, height, lean, cut)
	if mark.strokes == "" {
		return letter, advance
	}
	size := float64(height)
	weight, unit := max(1, math.Round(size*thickness*0.66)), size/gridHeight*0.8
	rise := max(1, size/gridHeight*0.75)
	origin := point{(advance-max(1, size*tracking*cut.Width()))/2 - 4*unit, -size - max(1, math.Round(size/14)) - weight/2 - 2*rise}
	if mark.below {
		origin.y = weight / 2
	}
	reach := height/2 + 4
	bounds := letter.Rect.Inset(-reach)
	both := image.NewAlpha(bounds)
	draw.Draw(both, letter.Rect, letter, letter.Rect.Min, draw.Src)
	lines, _ := parseStrokes(mark.strokes)
	for _, line := range lines {
		for i, p := range line {
			line[i] = point{p.x * unit, p.y*rise + size} // clear of the top, where widen would lengthen the ends
		}
		r.Reset(bounds.Dx(), bounds.Dy())
		outline := widen(line, weight/2, math.Inf(1))
		for i, p := range outline {
			y := origin.y + p.y - size
			outline[i] = point{origin.x + p.x - lean*(y+size/2) - float64(bounds.Min.X), y - float64(bounds.Min.Y)}
		}
		trace(r, outline)
		r.Draw(both, bounds, image.Opaque, image.Point{})
	}
	return both, advance
}
