package sdlhost

import (
	"image"

	"isodrop/arcade/app"
)

// widestMargin, in per cent, leaves something to draw on whatever was asked for.
const widestMargin = 45

// layout places the frame in the window.
type layout struct {
	points image.Point     // the window's size as the pointer counts it
	output image.Point     // the window's size in real pixels
	area   image.Rectangle // the part of the output within the margin
	turns  int             // quarter turns clockwise
	frame  image.Point     // the size of the frame, which fills the area once it is turned
}

func newLayout(points, output image.Point, display app.Display) layout {
	l := layout{points: atLeastOne(points), output: atLeastOne(output), turns: display.Rotation / 90 & 3}
	margin := l.output.Mul(min(max(display.MarginPercent, 0), widestMargin)).Div(100)
	l.area = image.Rectangle{Min: margin, Max: l.output.Sub(margin)}
	l.frame = l.area.Size()
	if l.turns%2 == 1 {
		l.frame.X, l.frame.Y = l.frame.Y, l.frame.X
	}
	return l
}

func atLeastOne(size image.Point) image.Point { return image.Pt(max(size.X, 1), max(size.Y, 1)) }

// corner returns where a corner between the frame's pixels lies in the output.
func (l *layout) corner(p image.Point) image.Point {
	switch l.turns {
	case 1:
		return image.Pt(l.area.Max.X-p.Y, l.area.Min.Y+p.X)
	case 2:
		return l.area.Max.Sub(p)
	case 3:
		return image.Pt(l.area.Min.X+p.Y, l.area.Max.Y-p.X)
	}
	return l.area.Min.Add(p)
}

// place returns the part of the output that shows a part of the frame.
func (l *layout) place(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: l.corner(r.Min), Max: l.corner(r.Max)}.Canon()
}

// pointer returns the frame's pixel under a position in the window. In the margin it lies outside the frame.
func (l *layout) pointer(at image.Point) image.Point {
	at = image.Pt(at.X*l.output.X/l.points.X, at.Y*l.output.Y/l.points.Y)
	fromMin, fromMax := at.Sub(l.area.Min), l.area.Max.Sub(at).Sub(image.Pt(1, 1))
	switch l.turns {
	case 1:
		return image.Pt(fromMin.Y, fromMax.X)
	case 2:
		return fromMax
	case 3:
		return image.Pt(fromMax.Y, fromMin.X)
	}
	return fromMin
}

// paint copies a part of the frame to its place in an output whose rows are stride pixels apart.
func (l *layout) paint(output []uint32, stride int, pixels []uint32, r image.Rectangle) {
	first := l.place(image.Rectangle{Min: r.Min, Max: r.Min.Add(image.Pt(1, 1))}).Min
	start := first.Y*stride + first.X
	// These are the steps in the output for a step right in the frame; a step down is the next one.
	steps := [4]int{1, stride, -1, -stride}
	right, down := steps[l.turns], steps[(l.turns+1)%4]

	if l.turns == 0 {
		for y := r.Min.Y; y < r.Max.Y; y, start = y+1, start+down {
			copy(output[start:], pixels[y*l.frame.X:][r.Min.X:r.Max.X])
		}
		return
	}
	// Narrow strips keep the output's rows in the cache while columns are written.
	const strip = 32
	for x := r.Min.X; x < r.Max.X; x, start = x+strip, start+strip*right {
		for y, row := r.Min.Y, start; y < r.Max.Y; y, row = y+1, row+down {
			for i, pixel := range pixels[y*l.frame.X:][x:min(x+strip, r.Max.X)] {
				output[row+i*right] = pixel
			}
		}
	}
}
