package scenery

import (
	"image"
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

const (
	letterHeight  = 5
	roundedLetter = 3 // the D
)

// logo spells the name with one letter for each kind of piece.
var logo = [...]struct {
	kind  engine.Kind
	cells []engine.Cell
}{
	{engine.I, cellsOf("XXX", ".X.", ".X.", ".X.", "XXX")},
	{engine.J, cellsOf("XXX", "X..", "XXX", "..X", "XXX")},
	{engine.T, cellsOf("XXX", "X.X", "X.X", "X.X", "XXX")},
	{engine.Z, cellsOf("XX.", "X.X", "X.X", "X.X", "XX.")},
	{engine.L, cellsOf("XXX", "X.X", "XX.", "X.X", "X.X")},
	{engine.O, cellsOf("XXX", "X.X", "X.X", "X.X", "XXX")},
	{engine.S, cellsOf("XXX", "X.X", "XXX", "X..", "X..")},
}

// cellsOf reads a picture whose last row is row 0, and sorts its cells by x and then y.
func cellsOf(rows ...string) []engine.Cell {
	var cells []engine.Cell
	for x := range len(rows[0]) {
		for y := range rows {
			if rows[len(rows)-1-y][x] != '.' {
				cells = append(cells, engine.Cell{X: x, Y: y})
			}
		}
	}
	return cells
}

// Logo draws the letters side by side. A wave runs through them, and each lights up as it hops.
func Logo(p paint.Pen, cubes *cube.Painter, b paint.Box) {
	const depth, gap, period, hopTime, stagger = 0.45, 0.45, 3.2, 0.55, 0.09
	widthOf := func(letter int) float64 { return float64(logo[letter].cells[len(logo[letter].cells)-1].X + 1) }
	wide, high, left := -gap, letterHeight+(widthOf(0)+depth)/2+0.6, 0.0
	for i := range logo {
		wide += widthOf(i) + depth + gap
	}
	letters := cube.Plane{Projection: cubes.Isometric(min(b.W/wide, b.H/high) * p.Unit)}
	letters.Depth = depth // whole cubes would close up the letters
	size, set := float64(letters.Step), cubes.Set(letters.Projection)
	corner := p.At(b.MidX(), b.Bottom()).Add(-wide*size/2, -widthOf(0)*size/2)
	for i, letter := range logo {
		hop := math.Sin(math.Pi * motion.Clamp((math.Mod(p.Clock.Ambient(), period)-0.5-float64(i)*stagger)/hopTime))
		letters.Origin = corner.Add(left*size, -(hop*0.6+(widthOf(i)-widthOf(0))/2)*size).Round()
		left += widthOf(i) + depth + gap
		shadow := letters
		shadow.Origin = letters.Origin.Add(image.Pt(letters.Step/6, letters.Step/3))
		for _, c := range letter.cells {
			x, y := float64(c.X), float64(c.Y)
			p.Canvas.Fill(shadow.Front(x, y, x+1, y+1), theme.Night.Fade(0.4))
		}
		cubes.ClusterBodies(&letters, &set.Cubes[letter.kind], letter.cells, 1)
		if i == roundedLetter {
			roundCorners(p, &letters, set.Cubes[letter.kind].Color)
		}
		for _, c := range letter.cells {
			p.Canvas.Sprite(set.Cubes[letter.kind].Front, letters.Cell(c.X, c.Y), 1)
		}
		for _, c := range letter.cells {
			if x, y := float64(c.X), float64(c.Y); p.Clock.Lively {
				p.Canvas.Fill(letters.Front(x, y, x+1, y+1), theme.White.Fade(0.3*hop))
			}
		}
	}
}

// roundCorners fills the right corners of the D with half cubes. Without them it reads as a b, and with whole ones as an O.
func roundCorners(p paint.Pen, letter *cube.Plane, c canvas.Color) {
	const top, inset = letterHeight, 0.1
	back := letter.Top(0, 1, 0)[3].Add(-letter.At(0, 0).X, -letter.At(0, 0).Y)
	from, to := letter.At(2, top), letter.At(3, top-1)
	p.Canvas.Fill(canvas.Quad{from, to, to.Add(back.X, back.Y), from.Add(back.X, back.Y)}, c.Mix(theme.White, 0.2).Mix(theme.Night, 0.2))
	for _, half := range [2]struct{ y, way float64 }{{top - 1, 1}, {1, -1}} {
		corner := func(in float64) canvas.Quad {
			square := letter.At(2+in, half.y+half.way*in)
			return canvas.Quad{square, square, letter.At(3-2*in, half.y+half.way*in), letter.At(2+in, half.y+half.way*(1-2*in))}
		}
		p.Canvas.Fill(corner(0), c.Mix(theme.Night, 0.3))
		p.Canvas.Fill(corner(inset/2), c.Mix(theme.White, 0.1))
	}
}

var (
	robotHead = cellsOf("...X...", "XXXXXXX", "X..X..X", "XXXXXXX", "X.....X", "XXXXXXX")
	robotEyes = cellsOf(".X..X..", ".......", ".......", ".......")
)

// Robot stands in for the keys of a computer player.
func Robot(p paint.Pen, cubes *cube.Painter, b paint.Box, seat engine.Seat) {
	head := cube.Plane{Projection: cubes.Isometric(22 * p.Unit)}
	centre := head.At(3.7, 3)
	head.Origin = p.At(b.MidX(), b.MidY()+5*math.Sin(2*p.Clock.Ambient())).Add(-centre.X, -centre.Y).Round()
	set := cubes.Set(head.Projection)
	cubes.Cluster(&head, &set.Cubes[engine.Garbage], robotHead, 1)
	glance := int(p.Clock.Ambient()/1.3) % 2
	for _, eye := range robotEyes {
		p.Canvas.Sprite(set.Cubes[theme.SeatCubes[seat]].Front, head.Cell(eye.X+glance, eye.Y), 1)
	}
}
