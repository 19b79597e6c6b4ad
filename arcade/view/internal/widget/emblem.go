package widget

import (
	"image"
	"math"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
)

const emblemCells = 9

// Bitmap is a small square picture, from the top row down, with a # for each pixel that is set.
type Bitmap [emblemCells]string

var emblems = map[string]*Bitmap{
	"star":   {"....#....", "....#....", "...###...", "#########", ".#######.", "..#####..", "..#####..", ".###.###.", ".#.....#."},
	"bolt":   {"....####.", "...####..", "..####...", ".#######.", ".######..", "....##...", "...##....", "..##.....", "..#......"},
	"heart":  {".........", ".###.###.", "#########", "#########", "#########", ".#######.", "..#####..", "...###...", "....#...."},
	"crown":  {".........", "#...#...#", "#..###..#", "##.###.##", "#########", "#########", "#########", ".........", "#########"},
	"gem":    {".........", "..#####..", ".##.#.##.", "#########", ".........", ".#######.", "..#####..", "...###...", "....#...."},
	"moon":   {"...####..", ".####....", ".###.....", "####.....", "####.....", "#####...#", ".########", ".#######.", "...###..."},
	"rocket": {"....#....", "...###...", "..#####..", "..##.##..", "..#####..", "..#####..", ".#######.", "##.....##", "#..###..#"},
	"flower": {"...###...", ".#.###.#.", "####.####", "###...###", "####.####", ".#.###.#.", "....#....", ".##.#.##.", "...###..."},
	"fish":   {".........", "...##....", "..####..#", ".######.#", "##.######", "#########", ".######.#", "..####..#", "........."},
	"cat":    {"#.......#", "##.....##", "#########", "#########", "##.###.##", "##.###.##", "####.####", ".#######.", "..#####.."},
	"tower":  {".##.#.##.", ".##.#.##.", ".#######.", "..#####..", "..##.##..", "..##.##..", "..#####..", ".#######.", "#########"},
	"anchor": {"...###...", "...#.#...", "...###...", "....#....", "..#####..", "#...#...#", "##..#..##", ".#######.", "...###..."},
}

// Emblem draws an emblem round a point, in whole pixels and about a size across. It reports whether there is one of that name.
func Emblem(p paint.Pen, name string, x, y, size float64, c canvas.Color) bool {
	if level := cast.Pictured(name); level > 0 {
		b := paint.CentredBox(x, y, size*1.35, size*1.35)
		p.Plate(b, size/6, theme.Night)
		character.Chip(p, level, b.Inset(1, 1))
		return true
	}
	rows := emblems[name]
	if rows != nil {
		rows.Draw(p, x, y, size, c)
	}
	return rows != nil
}

// Draw draws the picture round a point, in whole pixels and about a size across.
func (b *Bitmap) Draw(p paint.Pen, x, y, size float64, c canvas.Color) {
	cell := max(math.Round(size*p.Unit/emblemCells), 1)
	corner, step := p.At(x, y).Add(-cell*emblemCells/2, -cell*emblemCells/2).Round(), int(cell)
	for j, row := range b {
		for i := 0; i < emblemCells; i++ {
			from := i
			for i < emblemCells && row[i] == '#' {
				i++
			}
			if i > from {
				p.Canvas.Rect(image.Rect(from*step, j*step, i*step, (j+1)*step).Add(corner), c)
			}
		}
	}
}

// Name writes a name in the middle of a plate, with the emblem, if there is one, at the plate's left end.
func Name(p paint.Pen, name, emblem string, plate paint.Box, f paint.Font) {
	const margin = 10
	room := plate.Inset(margin, 0)
	if size := plate.H * 0.62; Emblem(p, emblem, room.X+size/2+2, room.MidY(), size, f.Color) {
		taken := size + 8
		if room.X, room.W = room.X+taken, room.W-taken; p.Measure(name, f) < room.W-taken {
			room.W -= taken
		}
	}
	p.Text(name, room.MidX(), room.MidY(), f.Centred().Fit(room.W))
}
