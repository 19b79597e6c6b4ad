package board

import (
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
)

// The meter is a slim gauge that stands apart from the well, so that it is not taken for a column. In cells:
const (
	meterWidth  = 0.95 // with its gap and the left pillar
	gaugeWidth  = 0.4
	MeterMiddle = -meterWidth + 0.06 + gaugeWidth/2
)

// drawMeterTrack draws the empty gauge.
func (w *Well) drawMeterTrack() {
	if w.Metered {
		left, right := w.gaugeSides()
		rim := w.Whole(0.06)
		w.canvas.Fill(w.Front(left-rim, 0, right+rim, float64(w.Height)), w.theme.Edge.Mix(w.theme.Panel, 0.2))
		w.canvas.Fill(w.Front(left, 0, right, float64(w.Height)-rim), w.theme.Track)
	}
}

func (w *Well) gaugeSides() (left, right float64) {
	left = w.Whole(0.06) - w.Whole(meterWidth)
	return left, left + w.Whole(gaugeWidth)
}

// drawMeter shows the waiting rows, red once they can rise, under their number.
func (b *Board) drawMeter() {
	if !b.Metered {
		return
	}
	queue := &b.Game.Incoming
	ready, color := queue.Ready(b.Match.Tick), b.theme.Waiting
	b.DrawMeterBlocks(0, ready, 0, theme.Red)
	b.DrawMeterBlocks(ready, queue.Rows(), 0, color)
	if t, ok := b.fx.cancel.Phase(b.clock.Now, cancelTime); ok {
		b.DrawMeterBlocks(max(b.fx.cancelBase, queue.Rows()), b.fx.cancelBase+b.fx.cancel.rows, motion.EaseOut(t), theme.White.Mix(theme.Green, 2*t).Fade(1-t*t))
	}
	if ready > 0 {
		color = theme.Red
	}
	if queue.Rows() > 0 {
		b.drawMeterNumber(queue.Rows(), color)
	}
}

// MeterTag is where the number of so many waiting rows stands, in pixels: on top of them.
func (b *Board) MeterTag(rows int) paint.Box {
	size, foot := 1.1*float64(b.Step), b.At(MeterMiddle, float64(min(rows, b.Height)))
	size = max(size, 1.5*float64(b.screen.Floor.Needed))
	return paint.BoxAt(float64(b.Origin.X)-size, foot.Y-size, size, size)
}

func (b *Board) drawMeterNumber(rows int, c canvas.Color) {
	p, tag := b.screen.InPixels(), b.MeterTag(rows)
	rim := float64(b.Step) * b.Whole(0.06)
	p.Plate(tag, tag.H*0.26, theme.Night)
	p.Plate(tag.Inset(rim, rim), tag.H*0.22, c)
	p.Print(p.Figure().Number(min(rows, 99)), tag.MidX(), tag.MidY(), paint.Bold(tag.H*0.6, theme.Night).Centred().Fit(tag.W-2*rim))
}

// DrawMeterBlocks draws an arrowhead for each row, and takes how far they have been knocked out of the meter, from 0 to 1.
func (w *Well) DrawMeterBlocks(from, to int, knocked float64, c canvas.Color) {
	const point, gap = 0.3, 0.16
	left, right := w.gaugeSides()
	half, rise := (right-left)*float64(w.Step)/2, float64(w.Rise)
	for row := from; row < min(to, w.Height); row++ {
		foot := w.At((left+right)/2-knocked*0.4*motion.Noise(row, 1), float64(row)+knocked*motion.Noise(row, 2))
		notch, tip := foot.Add(0, -(point+gap/2)*rise), foot.Add(0, -(1+point-gap/2)*rise)
		w.canvas.Fill(canvas.Quad{tip, notch, notch.Add(-half, point*rise), tip.Add(-half, point*rise)}, c.Lighten(0.25))
		w.canvas.Fill(canvas.Quad{tip, notch, notch.Add(half, point*rise), tip.Add(half, point*rise)}, c)
	}
}
