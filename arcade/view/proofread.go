package view

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"isodrop/arcade/view/internal/paint"
)

// Proof is what a frame says, and what is wrong with how it is set.
type Proof struct {
	Lines   []string
	Clipped []string // the lines that end in an ellipsis, as a long name may
	Small   []string // those that cannot be read from the sofa, if the window is as wide as a television
	Faults  []string // text that leaves the window, or lies over other text

	view *View
	set  []paint.Line
}

// Proofread lays out a frame without painting it, so that tests can read every screen in every language.
//
//text:exempt for whoever runs the tests
func (v *View) Proofread(now time.Duration, draw func()) Proof {
	proof := Proof{view: v}
	v.setter.OnText = func(line paint.Line) { proof.set = append(proof.set, line) }
	v.Begin(now)
	draw()
	v.drawFooter()
	v.setter.OnText = nil
	for i, line := range proof.set {
		if proof.Lines = append(proof.Lines, line.Text); line.Clipped {
			proof.Clipped = append(proof.Clipped, line.Text)
		}
		if !line.Fine && 9*v.size.X >= 16*v.size.Y && line.Box.Dy() < 26*v.size.Y/1080 {
			proof.Small = append(proof.Small, line.Text)
		}
		if !line.Box.In(image.Rectangle{Max: v.size}) {
			proof.Faults = append(proof.Faults, fmt.Sprintf("%q leaves the window", line.Text))
		}
		for _, other := range proof.set[:i] {
			if line.Layer == other.Layer && line.Box.Overlaps(other.Box) {
				proof.Faults = append(proof.Faults, fmt.Sprintf("%q overlaps %q", line.Text, other.Text))
			}
		}
	}
	return proof
}

// Faint returns the lines whose contrast with what is painted behind them is under the WCAG's 4.5 to 1.
// It must be called before the view's next frame.
//
//text:exempt for whoever runs the tests
func (p *Proof) Faint() (faint []string) {
	const least, samples = 4.5, 3
	p.view.updateBackdrop()
	for _, line := range p.set {
		worst := least
		for i := 0; i < samples && line.Ink != 0; i++ {
			at := line.Box.Min.Add(image.Pt(line.Box.Dx()*(2*i+1)/(2*samples), line.Box.Dy()/2))
			ground := cmp.Or(line.Outline, p.view.canvas.Under(line.Over, at))
			worst = min(worst, line.Ink.Over(ground).Contrast(ground))
		}
		if worst < least {
			faint = append(faint, fmt.Sprintf("%q has a contrast of %.1f", line.Text, worst))
		}
	}
	return faint
}
