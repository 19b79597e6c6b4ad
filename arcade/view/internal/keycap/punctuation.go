package keycap

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
)

// punctuation names the signs that are specks or hairlines at the size of a keycap.
var punctuation = map[string]text.Message{
	".": "Dot", ",": "Comma", "/": "Slash", `\`: "Backslash", ";": "Semicolon", ":": "Colon", "'": "Quote", "`": "Backtick", "-": "Minus",
}

// markRoom is the width of such a sign, in heights of its cap.
const markRoom = 0.5

// spelledOut returns the word that follows a key's sign where there is room, or "".
func (l *legend) spelledOut() string {
	if word, ok := punctuation[l.label]; ok && l.shape == keyCap {
		return text.T(word)
	}
	return ""
}

// drawPunctuation draws a sign large and heavy, with its name if the cap is wide enough.
func drawPunctuation(p paint.Pen, l *legend, face paint.Box, f paint.Font) {
	x, y, size := face.MidX(), face.MidY(), face.H
	if word, room := l.spelledOut(), markRoom*size; face.W > p.Measure(word, f)+room*1.5 {
		x -= (p.Measure(word, f) + room*0.5) / 2
		p.Text(word, x+room*0.8, y, f.Aligned(0))
	}
	f.Size = max(f.Size, p.Least())
	switch l.label {
	case ".":
		p.Plate(paint.CentredBox(x, y+size*0.14, size*0.28, size*0.28), size*0.08, f.Color)
	case "/":
		p.Canvas.Fill(canvas.Line(p.At(x-size*0.14, y+size*0.33), p.At(x+size*0.14, y-size*0.33), size*0.14*p.Unit), f.Color)
	case ",":
		f.Size *= 1.7
		p.Text(l.label, x, y-f.Size*0.35, f)
	default:
		f.Size *= 1.2
		p.Text(l.label, x, y, f)
	}
}
