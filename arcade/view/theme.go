package view

import (
	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

const (
	white = canvas.White
	black = canvas.Black
	night = canvas.Color(0xff0a0a1c) // outlines, and text on bright colours
	gold  = canvas.Color(0xffffd23c)
	red   = canvas.Color(0xffff3b4e)
	green = canvas.Color(0xff56e88a)
)

// palette is the colours of text and panels, which must suit the background.
type palette struct {
	light       bool
	ink, dim    canvas.Color
	panel, edge canvas.Color
}

var (
	darkPalette  = palette{ink: 0xfff4f6ff, dim: 0xffa3abd6, panel: 0xff0d0f28, edge: 0xff363c78}
	starkPalette = palette{ink: white, dim: 0xffd8d8d8, panel: 0xff101010, edge: 0xff8c8c8c}
	lightPalette = palette{light: true, ink: 0xff2c1e10, dim: 0xff6a5133, panel: 0xfffff8e8, edge: 0xffbd9c66}
)

const kinds = int(engine.Solid) + 1

type theme struct {
	palette
	skyTop, skyBottom canvas.Color
	scenery           bool // a city of cubes stands behind every page
	seats             [2]canvas.Color
	cubes             [kinds]canvas.Color // by kind; Empty is the well
	depth             float64             // of a cube, as a fraction of its width
	wall              bool                // empty cells are cubes too
	patterned         bool
}

var themes = map[Theme]theme{
	Midnight: {
		palette: darkPalette, skyTop: 0xff06071a, skyBottom: 0xff251356, scenery: true, depth: 0.45,
		seats: [2]canvas.Color{0xff2fd0ff, 0xffff8a34},
		cubes: [kinds]canvas.Color{
			0xff060712, 0xffffd530, 0xff28dcf5, 0xff52e464, 0xffff4f66, 0xff4c86ff, 0xffff962c, 0xffbf68ff, 0xff939cb8, 0xff8f5a70,
		},
	},
	Classic: {
		palette: lightPalette, skyTop: 0xfff5deb3, skyBottom: 0xfff5deb3, depth: 1, wall: true,
		seats: [2]canvas.Color{0xff3d9be9, 0xfff07f2e},
		cubes: [kinds]canvas.Color{
			0xfffcfcfc, 0xffe5322d, 0xff27a339, 0xff2c5fe0, 0xffe87a10, 0xff8b3fd1, 0xff0f9fae, 0xffdb3a9c, 0xff767a84, 0xff453c3c,
		},
	},
	Contrast: {
		palette: starkPalette, skyTop: black, skyBottom: black, depth: 0.3, patterned: true,
		seats: [2]canvas.Color{0xff56b4ff, 0xffffb000},
		cubes: [kinds]canvas.Color{
			black, 0xfffff04a, 0xffffffff, 0xff1fd6a4, 0xfff2600c, 0xff3d86ff, 0xffffb52e, 0xfff7a1e0, 0xff9a9a9a, 0xff808080,
		},
	},
}

func themeOf(style Style) theme {
	t, ok := themes[style.Theme]
	if !ok {
		t = themes[Midnight]
	}
	if c := style.Background; c.A != 0 {
		sky := black | canvas.Color(c.R)<<16 | canvas.Color(c.G)<<8 | canvas.Color(c.B)
		t.skyTop, t.skyBottom, t.scenery = sky, sky, false
		if light := sky.Luma() > 0.5; light && !t.light {
			t.palette = lightPalette
		} else if !light && t.light {
			t.palette = darkPalette
		}
		if luma := sky.Luma(); luma > 0.3 && luma < 0.7 {
			t.dim = t.ink // a middle tone has no contrast to spare
		}
	}
	return t
}

// seatCubes are the kinds whose colours are nearest the players' own.
var seatCubes = [2]engine.Kind{engine.I, engine.L}

// seat is a player's colour, and gold for nobody's.
func (t *theme) seat(seat int) canvas.Color {
	if seat == 0 || seat == 1 {
		return t.seats[seat]
	}
	return gold
}

// ground is the colour of a row or a tray, raised from the panel's by a fraction. Light ones are not tinted as far.
func (p *palette) ground(raised float64) canvas.Color {
	if p.light {
		raised /= 4
	}
	return p.panel.Mix(p.edge, raised)
}

// legible makes a bright colour fit for plain text on the background.
func (p *palette) legible(c canvas.Color) canvas.Color {
	if p.light {
		return c.Mix(0xff301000, 0.15+0.55*c.Luma())
	}
	return c
}
