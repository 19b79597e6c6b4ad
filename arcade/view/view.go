// Package view draws everything that a player sees, in software and without a window.
//
// A frame is [View.Begin], one page, any overlays, and [View.End]. Pages are plain structs that the caller
// owns and may reuse after End. All motion is a function of the time given to Begin.
//
// A page is a struct in package pages and a method in a file of its own, which takes a pen from View.page and draws with
// the packages in internal/. None of those knows the View or a page.
package view

import (
	"image"
	"math"
	"time"

	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/typeface"
	"isodrop/engine"
)

// Pages are laid out in units, of which any window holds at least this many each way.
const (
	leastWidth   = 640
	leastHeight  = 600
	footerHeight = 25
)

// View turns pages into pixels. It is not safe for concurrent use.
type View struct {
	size  image.Point
	style Style
	drift bool

	theme    theme.Theme
	clock    motion.Clock
	canvas   *canvas.Canvas
	setter   paint.Typesetter
	screen   paint.Pen // covers the window, in units
	cubes    cube.Painter
	boards   board.Painter
	backdrop backdrop

	characters character.Painter
	reactions  character.Reactions
	boss       bossActing

	offset  image.Point
	footer  footer
	parts   parts
	targets []target
	track   image.Rectangle // of the replay's timeline
	caps    []keycap.Cap
	scroll  struct{ page, dialog int } // the first row in sight
}

// New returns a view that draws frames of a size in real pixels.
func New(size image.Point, style Style) *View {
	v := &View{style: style, theme: themeOf(style), targets: make([]target, 0, 128)}
	v.cubes.Theme, v.boards.Cubes = &v.theme, &v.cubes
	v.SetStyle(style)
	v.Resize(size)
	return v
}

// Resize changes the size of the frames. It costs nothing if that is the same.
func (v *View) Resize(size image.Point) {
	if size = image.Pt(max(size.X, 1), max(size.Y, 1)); size == v.size {
		return
	}
	v.size, v.canvas, v.backdrop = size, canvas.New(size), backdrop{}
	v.cubes.Canvas = v.canvas
	v.makePens()
	v.dropCaches()
}

func (v *View) makePens() {
	v.screen = v.screenPen()
	v.boards.Screen = v.screen.Dense()
}

func (v *View) screenPen() paint.Pen {
	width, height := float64(v.size.X), float64(v.size.Y)
	unit := min(width/leastWidth, height/leastHeight)
	return paint.Pen{Canvas: v.canvas, Theme: &v.theme, Clock: &v.clock, Setter: &v.setter, Unit: unit, W: width / unit, H: height / unit, Floor: v.floor(unit)}
}

// floor keeps capitals at 26 pixels on a 1080p television. A narrower window has less room for words, and so a lower floor.
func (v *View) floor(unit float64) paint.Floor {
	const television, lowest, large = leastHeight * 16.0 / 9, 11, 1.25
	needed := max(paint.SofaText*min(float64(v.size.X)/unit/television, 1), lowest) * unit
	if v.style.LargeText {
		return paint.Floor{Needed: int(needed + 0.5), Wanted: int(needed * large)}
	}
	return paint.Floor{Needed: int(needed + 0.5), Wanted: int(needed + 0.5)}
}

// Size is the size of the frames.
func (v *View) Size() image.Point { return v.size }

// SetStyle changes the look. It costs nothing if that is the same.
func (v *View) SetStyle(style Style) {
	if style.Theme != v.style.Theme || style.Background != v.style.Background {
		v.theme, v.backdrop = themeOf(style), backdrop{}
		v.dropCaches()
	}
	if v.style = style; v.canvas != nil {
		v.makePens()
	}
	v.clock.Animated = style.Effects != EffectsOff
	v.clock.Lively = v.clock.Animated && style.Effects != EffectsReduced
	v.boards.Opacity = board.Opacity(style.Opacity)
	v.cubes.Flat, v.cubes.Skin = style.Flat, nil
	if style.Skin != nil {
		v.cubes.Skin = style.Skin.sprites
	}
}

// Style is the look in force.
func (v *View) Style() Style { return v.style }

// SetDrift makes the whole picture wander by a few pixels, so that nothing burns into an idle screen.
func (v *View) SetDrift(on bool) { v.drift = on }

// NeverWaitForFonts is for a live picture: a letter from a system font is left out until it has been read.
func (v *View) NeverWaitForFonts() { v.setter.Glyphs.NeverWait = true }

// Invalidate makes the next frame's damage the whole picture.
func (v *View) Invalidate() { v.canvas.Invalidate() }

func (v *View) dropCaches() {
	v.setter.Glyphs = typeface.Cache{NeverWait: v.setter.Glyphs.NeverWait}
	v.cubes.DropCache()
}

// Begin starts a frame.
func (v *View) Begin(now time.Duration) {
	// No one page comes near this, so the caches are refilled seldom and never frame after frame.
	const spareBytes = 2 << 20
	if v.setter.Glyphs.Bytes()+v.cubes.CachedBytes() > spareBytes+4*v.size.X*v.size.Y {
		v.dropCaches()
	}
	if v.characters.CachedBytes() > spareBytes+8*v.size.X*v.size.Y {
		v.characters.DropFigures()
	}
	v.clock.Now, v.offset, v.footer, v.targets = now, image.Point{}, footer{}, v.targets[:0]
	v.theme.Worn, v.parts = [engine.MaxSeats]theme.Look{}, parts{}
	if v.drift {
		reach, t := scenery.DriftReach*v.screen.Unit, now.Seconds()
		v.offset = canvas.Point{X: reach * math.Sin(t/7), Y: reach * math.Sin(t/11)}.Round()
	}
	v.startOn(noStage)
}

// End returns the frame as 0xAARRGGBB pixels, and the rectangles that differ from the last frame.
// Both are valid until the next call of End or Resize.
func (v *View) End() (pixels []uint32, damage []image.Rectangle) {
	v.complete()
	return v.canvas.End()
}

func (v *View) complete() {
	v.drawFooter()
	v.updateBackdrop()
}

// Image returns a copy of the last frame.
func (v *View) Image() *image.RGBA { return v.canvas.Image() }

// page returns a pen for an area in the middle of the window, above the footer and no larger than asked.
func (v *View) page(width, height float64) paint.Pen {
	const margin = 16
	s := v.screen
	room := s.H - footerHeight
	return s.Within(paint.CentredBox(s.W/2, room/2, min(width, s.W-2*margin), min(height, room)), 1)
}
