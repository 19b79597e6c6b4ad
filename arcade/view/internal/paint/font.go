package paint

import (
	"image"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/typeface"
)

// Typesetter is what pens keep from frame to frame. The zero value is empty.
type Typesetter struct {
	Glyphs   typeface.Cache
	OnText   func(Line) // lets tests check that no text is cut off or overlaps
	Layer    int        // goes up with each box that covers the page
	messages text.Memo
	digits   [32]byte
}

// Line is a text as it was set.
type Line struct {
	Text    string
	Box     image.Rectangle
	Layer   int
	Clipped bool // it ends in an ellipsis
	Fine    bool // see [Font.Fine]

	Ink     canvas.Color // 0 while it fades in or out
	Outline canvas.Color // 0 if it has none
	Over    int          // so many things had been drawn before it
}

// Font is how a text is set.
type Font struct {
	Family  typeface.Family
	Size    float64 // of a capital
	Color   canvas.Color
	align   float64 // the part of the text that lies left of its place
	Room    float64 // a wider text shrinks and is condensed, then ends in an ellipsis; 0 is no limit
	raised  bool    // outlined and shaded, to stand out on anything
	Opacity float64
	Warp    canvas.Warp
	fine    bool
	settled setting // by a paragraph, for all its lines
}

var unwarped = canvas.Warp{Scale: 1}

func fontOf(family typeface.Family, size float64, c canvas.Color) Font {
	return Font{Family: family, Size: size, Color: c, Opacity: 1, Warp: unwarped}
}

// Arcade is the game's own slanted capitals.
func Arcade(size float64, c canvas.Color) Font { return fontOf(typeface.Arcade, size, c) }

// Body is the face for sentences.
func Body(size float64, c canvas.Color) Font { return fontOf(typeface.Body, size, c) }

// Bold is the face for labels.
func Bold(size float64, c canvas.Color) Font { return fontOf(typeface.Bold, size, c) }

// Headline is the arcade face, centred and outlined.
func Headline(size float64, c canvas.Color) Font {
	f := Arcade(size, c).Centred()
	f.raised = true
	return f
}

// Crisp drops a headline's outline and shading on a light ground, where they turn small text muddy.
func (p Pen) Crisp(f Font) Font {
	if p.Theme.Light {
		f.raised, f.Color = false, f.Color.Mix(canvas.Black, 0.38)
	}
	return f
}

// Aligned puts a fraction of the text left of its place.
func (f Font) Aligned(align float64) Font { f.align = align; return f }

// Centred puts the middle of the text at its place.
func (f Font) Centred() Font { return f.Aligned(0.5) }

// Right ends the text at its place.
func (f Font) Right() Font { return f.Aligned(1) }

// Fit keeps the text within a width.
func (f Font) Fit(room float64) Font { f.Room = max(room, 1); return f }

// Fine lets a text be smaller than the floor. It is for what no player needs, and for what is part of a picture.
func (f Font) Fine() Font { f.fine = true; return f }

// Faded sets the opacity.
func (f Font) Faded(opacity float64) Font { f.Opacity = opacity; return f }

// Zoomed scales the glyphs as they are, so that a growing text rasterises nothing.
func (f Font) Zoomed(scale float64) Font { f.Warp.Scale = scale; return f }
