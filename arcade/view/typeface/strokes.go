package typeface

import (
	"image"
	"math"
	"strings"

	"golang.org/x/image/vector"
)

// strokes is the arcade face. A glyph is the centre lines of its strokes, parted by bars. A point is two
// hexadecimal digits: x from the left, and y from 0 at the top of a capital to c on the baseline.
//
//text:exempt these are coordinates
var strokes = map[rune]string{
	'A': "0c 03 30 50 83 8c|08 88", 'B': "06 66 84 82 60 00 0c 6c 8a 88 66", 'C': "80 20 02 0a 2c 8c",
	'D': "00 50 83 89 5c 0c 00", 'E': "70 00 0c 7c|06 66", 'F': "70 00 0c|06 66",
	'G': "80 20 02 0a 2c 8c 86 56", 'H': "00 0c|80 8c|06 86", 'I': "00 0c", 'J': "70 7a 5c 2c 0a 09",
	'K': "00 0c|80 36 8c|06 36", 'L': "00 0c 7c", 'M': "0c 00|a0 ac|00 57 a0", 'N': "0c 00|80 8c|00 8c",
	'O': "20 60 82 8a 6c 2c 0a 02 20", 'P': "0c 00 60 82 85 67 07", 'Q': "20 60 82 8a 6c 2c 0a 02 20|59 9e",
	'R': "0c 00 60 82 85 67 07|47 8c", 'S': "80 20 02 04 26 66 88 8a 6c 0c", 'T': "00 80|40 4c",
	'U': "00 0a 2c 6c 8a 80", 'V': "00 4c|90 5c", 'W': "00 2c|60 3c|60 9c|c0 ac", 'X': "00 8c|80 0c",
	'Y': "00 47 80|47 4c", 'Z': "00 80 82 0a 0c 8c",

	'0': "20 50 72 7a 5c 2c 0a 02 20", '1': "10 40 4c|1c 7c", '2': "00 50 72 74 56 26 08 0c 7c",
	'3': "00 50 72 74 56 26|46 56 78 7a 5c 0c", '4': "00 06 28 78|70 7c", '5': "70 00 05 55 77 7a 5c 0c",
	'6': "60 20 02 0a 2c 5c 7a 77 55 05", '7': "00 70 73 3c",
	'8': "20 50 72 74 56 26 04 02 20|26 56 78 7a 5c 2c 0a 08 26", '9': "1c 5c 7a 72 50 20 02 05 27 77",

	'.': "0c", ',': "1c 0e", ':': "03|0b", '!': "00 07|0c", '?': "00 50 72 74 36 37|3c", '\'': "00 02",
	'"': "00 02|50 52", '-': "06 36", '+': "06 66|33 39", '=': "03 63|09 69", '/': "60 0c",
	'(': "30 03 09 3c", ')': "00 33 39 0c", '%': "00 02|10 12|9a 9c|aa ac|90 1c", '<': "52 06 5a", '>': "02 56 0a",
	'_': "0c 7c", '·': "06", '×': "04 6a|64 0a", '…': "0c|5c|ac", '#': "20 2c|70 7c|03 93|09 99",
	'¡': "00|05 0c", '¿': "40|45 46 26 08 0a 2c 7c", '°': "00 40 44 04 00", '–': "06 66", '—': "06 b6", '’': "10 02",
	'«': "33 06 39|83 56 89", '»': "03 36 09|53 86 59", '€': "90 40 22 2a 4c 9c|04 64|08 68", '*': "30 36|01 65|61 05",

	'Æ': "0c 03 30 c0|60 6c cc|07 b7", 'Œ': "c0 20 02 0a 2c cc|70 7c|76 b6", 'Ø': "20 60 82 8a 6c 2c 0a 02 20|80 0c",
	'Ł': "20 2c 9c|08 64", 'Đ': "20 70 a3 a9 7c 2c 20|06 56", 'Ð': "20 70 a3 a9 7c 2c 20|06 66", 'Þ': "00 0c|03 63 85 87 69 09",
	'ß': "0c 02 20 70 45 65 87 8a 6c 4c", 'Ħ': "10 1c|90 9c|17 97|03 a3",
}

const (
	gridHeight = 12
	thickness  = 0.215 // of a capital's height, as are the next two
	tracking   = 0.13
	spaceWidth = 0.42
	slant      = 0.2
)

type point struct{ x, y float64 }

// parseStrokes returns the lines of a glyph, and the largest x and y on them.
func parseStrokes(source string) (lines [][]point, reach point) {
	const digits = "0123456789abcdef"
	for stroke := range strings.SplitSeq(source, "|") {
		var line []point
		for pair := range strings.FieldsSeq(stroke) {
			p := point{float64(strings.IndexByte(digits, pair[0])), float64(strings.IndexByte(digits, pair[1]))}
			line, reach = append(line, p), point{max(reach.x, p.x), max(reach.y, p.y)}
		}
		lines = append(lines, line)
	}
	return lines, reach
}

// drawStrokes rasterises a glyph of the arcade face, and returns its advance too.
func drawStrokes(r *vector.Rasterizer, source string, height int, lean float64, narrowed Cut) (*image.Alpha, float64) {
	lines, reach := parseStrokes(source)
	size := float64(height)
	// Whole pixels keep the level strokes sharp.
	weight := max(1, math.Round(size*thickness*(0.3+0.7*narrowed.Width())-0.2))
	unit := max(size-weight, 0) / gridHeight
	across := max(size*narrowed.Width()-weight, 0) / gridHeight
	width, bottom := reach.x*across+weight, size+max(reach.y-gridHeight, 0)*unit
	shift := lean * size / 2
	margin := int(math.Ceil(lean*bottom - shift))
	glyph := image.NewAlpha(image.Rect(-margin, -height, int(math.Ceil(width+shift)), int(math.Ceil(bottom))-height))
	layer := image.NewAlpha(image.Rectangle{Max: glyph.Rect.Size()})
	for _, line := range lines {
		for i, p := range line {
			line[i] = point{p.x*across + weight/2, math.Round(p.y*unit) + weight/2}
		}
		r.Reset(layer.Rect.Dx(), layer.Rect.Dy())
		outline := cut(widen(line, weight/2, size), point{width, bottom})
		for i, p := range outline {
			outline[i].x = p.x + shift - lean*p.y + float64(margin)
		}
		trace(r, outline)
		clear(layer.Pix)
		r.Draw(layer, layer.Rect, image.Opaque, image.Point{})
		for i, a := range layer.Pix {
			glyph.Pix[i] = max(glyph.Pix[i], a)
		}
	}
	return glyph, math.Round(width + max(1, size*tracking*narrowed.Width()))
}

func trace(r *vector.Rasterizer, outline []point) {
	for i, p := range outline {
		if i == 0 {
			r.MoveTo(float32(p.x), float32(p.y))
		} else {
			r.LineTo(float32(p.x), float32(p.y))
		}
	}
	r.ClosePath()
}

func direction(a, b point) point {
	length := math.Hypot(b.x-a.x, b.y-a.y)
	if length == 0 {
		return point{1, 0}
	}
	return point{(b.x - a.x) / length, (b.y - a.y) / length}
}

// widen returns the outline of a line with mitred corners and square ends.
// An end at the top or on the baseline overshoots, so that cutting leaves it level.
func widen(line []point, half, height float64) []point {
	if len(line) == 1 {
		p := line[0]
		return []point{{p.x - half, p.y - half}, {p.x + half, p.y - half}, {p.x + half, p.y + half}, {p.x - half, p.y + half}}
	}
	last := len(line) - 1
	closed := line[0] == line[last]
	outline := make([]point, 2*len(line))
	for i, p := range line {
		in, out := direction(line[max(i-1, 0)], p), direction(p, line[min(i+1, last)])
		overshoot := half
		if p.y <= half || p.y >= height-half {
			overshoot += 2 * half * math.Abs(in.y+out.y)
		}
		switch {
		case closed && (i == 0 || i == last):
			in, out = direction(line[last-1], p), direction(p, line[1])
		case i == 0:
			in, p = out, point{p.x - out.x*overshoot, p.y - out.y*overshoot}
		case i == last:
			out, p = in, point{p.x + in.x*overshoot, p.y + in.y*overshoot}
		}
		k := half / max(1+in.x*out.x+in.y*out.y, 0.1)
		mitre := point{-(in.y + out.y) * k, (in.x + out.x) * k}
		outline[i], outline[len(outline)-1-i] = point{p.x + mitre.x, p.y + mitre.y}, point{p.x - mitre.x, p.y - mitre.y}
	}
	return outline
}

// cut keeps the part of an outline that lies between the origin and a corner.
func cut(outline []point, corner point) []point {
	for _, inside := range []func(point) float64{
		func(p point) float64 { return p.x }, func(p point) float64 { return corner.x - p.x },
		func(p point) float64 { return p.y }, func(p point) float64 { return corner.y - p.y },
	} {
		var kept []point
		for i, a := range outline {
			b := outline[(i+1)%len(outline)]
			if inside(a) >= 0 {
				kept = append(kept, a)
			}
			if (inside(a) >= 0) != (inside(b) >= 0) {
				t := inside(a) / (inside(a) - inside(b))
				kept = append(kept, point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t})
			}
		}
		outline = kept
	}
	return outline
}
