// Package theme holds the colours of each look.
package theme

import (
	"cmp"
	"image/color"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// The colours that every theme shares.
const (
	White = canvas.White
	Black = canvas.Black
	Night = canvas.Color(0xff0a0a1c) // outlines, and text on bright colours
	Gold  = canvas.Color(0xffffd23c)
	Red   = canvas.Color(0xffff3b4e)
	Green = canvas.Color(0xff56e88a)
)

// Palette is the colours of text and panels, which must suit the background.
type Palette struct {
	Light       bool
	Ink, Dim    canvas.Color
	Panel, Edge canvas.Color
}

// The palettes.
var (
	DarkPalette  = Palette{Ink: 0xfff4f6ff, Dim: 0xffa3abd6, Panel: 0xff0d0f28, Edge: 0xff363c78}
	starkPalette = Palette{Ink: White, Dim: 0xffd8d8d8, Panel: 0xff101010, Edge: 0xff8c8c8c}
	lightPalette = Palette{Light: true, Ink: 0xff2c1e10, Dim: 0xff5c4428, Panel: 0xfffff8e8, Edge: 0xffbd9c66}
)

// Kinds is how many kinds of cube there are, with the empty cell.
const Kinds = int(engine.Solid) + 1

// Theme is the colours of a look, and the build of its cubes.
type Theme struct {
	Palette
	SkyTop, SkyBottom canvas.Color
	Scenery           bool                          // a city of cubes stands behind every page
	Seats             [engine.MaxSeats]canvas.Color // and the teams', in the same order
	Worn              [engine.MaxSeats]Look         // by the players of this frame
	Cubes             [Kinds]canvas.Color           // by kind; Empty is the well
	Track, Waiting    canvas.Color                  // the empty garbage meter, and the rows in it that cannot rise yet
	Glow              canvas.Color                  // of the rows that the ghost would complete
	Depth             float64                       // of a cube, as a fraction of its width
	WellDepth         float64                       // the same on a board, where deeper cubes would fill the gaps between them
	Wall              bool                          // empty cells are cubes too
	Patterned         bool
}

// The themes.
var (
	Midnight = Theme{
		Palette: DarkPalette, SkyTop: 0xff06071a, SkyBottom: 0xff251356, Scenery: true, Depth: 0.45, WellDepth: 0.26,
		Track: 0xff04040e, Waiting: Gold, Glow: 0xfffff6c8,
		Seats: [engine.MaxSeats]canvas.Color{0xff2fd0ff, 0xffff8a34, 0xff9be83c, 0xffff7ac8},
		Cubes: [Kinds]canvas.Color{
			0xff060712, 0xffffd530, 0xff28dcf5, 0xff52e464, 0xffff4f66, 0xff4c86ff, 0xffff962c, 0xffbf68ff, 0xff939cb8, 0xff8f5a70,
		},
	}
	Classic = Theme{
		Palette: lightPalette, SkyTop: 0xfff5deb3, SkyBottom: 0xfff5deb3, Scenery: true, Depth: 1, WellDepth: 0.34, Wall: true,
		Track: 0xff6b5233, Waiting: Gold, Glow: 0xffffc400,
		Seats: [engine.MaxSeats]canvas.Color{0xff3d9be9, 0xfff07f2e, 0xff62bd3a, 0xffe873bd},
		Cubes: [Kinds]canvas.Color{
			0xfffcfcfc, 0xffe5322d, 0xff27a339, 0xff2c5fe0, 0xffe87a10, 0xff8b3fd1, 0xff0f9fae, 0xffdb3a9c, 0xff858a96, 0xff453c3c,
		},
	}
	Contrast = Theme{
		Palette: starkPalette, SkyTop: Black, SkyBottom: Black, Depth: 0.3, WellDepth: 0.2, Patterned: true,
		Track: Black, Glow: White, Waiting: White, // amber is the second seat's colour
		Seats: [engine.MaxSeats]canvas.Color{0xff56b4ff, 0xffffb000, 0xff1fd6a4, 0xfff7a1e0},
		Cubes: [Kinds]canvas.Color{
			Black, 0xfffff04a, 0xffffffff, 0xff1fd6a4, 0xfff2600c, 0xff3d86ff, 0xffffb52e, 0xfff7a1e0, 0xff9a9a9a, 0xff808080,
		},
	}
)

// WithBackground returns the theme on a plain colour, with text that can be read on it.
func (t Theme) WithBackground(c color.RGBA) Theme {
	sky := Black | canvas.Color(c.R)<<16 | canvas.Color(c.G)<<8 | canvas.Color(c.B)
	t.SkyTop, t.SkyBottom, t.Scenery = sky, sky, false
	if light := sky.Luma() > 0.5; light && !t.Light {
		t.Palette = lightPalette
	} else if !light && t.Light {
		t.Palette = DarkPalette
	}
	if luma := sky.Luma(); luma > 0.3 && luma < 0.7 {
		t.Dim = t.Ink // a middle tone has no contrast to spare
	}
	return t
}

// SeatCubes are the kinds whose colours are nearest the players' own.
var SeatCubes = [engine.MaxSeats]engine.Kind{engine.I, engine.L, engine.S, engine.T}

// Seat is a player's colour, and gold for nobody's.
func (t *Theme) Seat(seat engine.Seat) canvas.Color {
	if seat >= 0 && seat < engine.AllSeats {
		return cmp.Or(t.Worn[seat].Color, t.Seats[seat])
	}
	return Gold
}

// Ground is the colour of a row or a tray, raised from the panel's by a fraction. Light ones are not tinted as far.
func (p *Palette) Ground(raised float64) canvas.Color {
	if p.Light {
		raised /= 4
	}
	return p.Panel.Mix(p.Edge, raised)
}

// Legible makes a bright colour fit for plain text on the background.
func (p *Palette) Legible(c canvas.Color) canvas.Color {
	if p.Light {
		return c.Mix(0xff301000, 0.24+0.53*c.Luma())
	}
	return c
}
