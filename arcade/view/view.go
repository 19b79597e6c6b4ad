// Package view draws everything that a player sees, in software and without a window.
//
// A frame is [View.Begin], one page, any overlays, and [View.End]. Pages are plain structs that the caller
// owns and may reuse; the view keeps none of them. All motion is a function of the time given to Begin.
package view

import (
	"image"
	"time"

	"isodrop/engine"
)

// Skin is a player's own strip of sprites.
type Skin struct{}

// LoadSkin reads a PNG strip of 8 or 9 sprites.
func LoadSkin(path string) (*Skin, error) { return &Skin{}, nil }

// View turns pages into pixels. It is not safe for concurrent use.
type View struct {
	size   image.Point
	pixels []uint32
}

// Hit is the part of a menu under the pointer.
type Hit struct {
	Row   int
	Arrow int // -1 on the left arrow, 1 on the right one, otherwise 0
}

// New returns a view that draws frames of a size in real pixels.
func New(size image.Point, style Style) *View { v := &View{}; v.Resize(size); return v }

// Resize changes the size of the frames. It costs nothing if that is the same.
func (v *View) Resize(size image.Point) {
	if size != v.size {
		v.size, v.pixels = size, make([]uint32, size.X*size.Y)
	}
}

// Size is the size of the frames.
func (v *View) Size() image.Point { return v.size }

// SetStyle changes the look. It costs nothing if that is the same.
func (v *View) SetStyle(style Style) {}

// SetDrift makes the whole picture wander by a few pixels, so that nothing burns into an idle screen.
func (v *View) SetDrift(on bool) {}

// Invalidate makes the next frame's damage the whole picture.
func (v *View) Invalidate() {}

// Observe starts the effects of events that the match has just reported.
func (v *View) Observe(match *engine.Match, events []engine.Event, now time.Duration) {}

// ResetEffects ends all effects, as a new game or a seek in a replay needs.
func (v *View) ResetEffects() {}

// Begin starts a frame.
func (v *View) Begin(now time.Duration) {}

// End returns the frame as 0xAARRGGBB pixels, and the rectangles that differ from the last frame.
// Both are valid until the next call of End or Resize.
func (v *View) End() (pixels []uint32, damage []image.Rectangle) { return v.pixels, nil }

// Image returns a copy of the last frame.
func (v *View) Image() *image.RGBA { return image.NewRGBA(image.Rectangle{Max: v.size}) }

// HitTest finds the row of the last frame's uppermost menu at a pixel. Headings and disabled rows are never hit.
func (v *View) HitTest(x, y int) (Hit, bool) { return Hit{}, false }

// Title draws the title page.
func (v *View) Title(page *Title) {}

// Menu draws a menu page.
func (v *View) Menu(page *Menu) {}

// Ready draws the page before a game.
func (v *View) Ready(page *Ready) {}

// Play draws a match.
func (v *View) Play(page *Play) {}

// Results draws the page after a game.
func (v *View) Results(page *Results) {}

// HowTo draws the rules in pictures.
func (v *View) HowTo(page *HowTo) {}

// KeyTest draws the keyboard.
func (v *View) KeyTest(page *KeyTest) {}

// Scores draws a table of records.
func (v *View) Scores(page *Scores) {}

// Entry draws slots to fill with characters.
func (v *View) Entry(page *Entry) {}

// Dialog draws a box over the page.
func (v *View) Dialog(box *Dialog) {}

// Toast draws a passing message over the page.
func (v *View) Toast(message string) {}

// Status draws a few words, such as FREE PLAY, in the bottom right corner. Call it before End.
func (v *View) Status(text string) {}

// Figures draws lines of measurements in the top left corner.
func (v *View) Figures(lines []string) {}
