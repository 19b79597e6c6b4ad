package board

import (
	"math"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// The end of a round is told in order: the cubes that topped out burn, K.O. lands, and then the winner's well lights up.
const (
	knockOutAt = 120 * time.Millisecond
	victoryAt  = 380 * time.Millisecond
	slamTime   = 160 * time.Millisecond
)

// VerdictPhase is how far, from 0 to 1, the end of a round is through a span that starts after a delay.
// Where nothing is animated, it is all over at once.
func (bp *Painter) VerdictPhase(delay, span time.Duration) float64 {
	return phaseAfter(bp.effects.roundOver, bp.Screen.Clock.Now, delay, span)
}

func phaseAfter(m motion.Moment, now, delay, span time.Duration) float64 {
	if !m.Set {
		return 1
	}
	return motion.Clamp(float64(now-m.At-delay) / float64(span))
}

func (b *Board) won() bool {
	return !b.Hidden && b.Match.Stage != engine.Playing && b.Match.Winners().Has(b.Seat)
}

func (b *Board) verdictCentre() (x, y float64) { return b.width() / 2, float64(b.Height) * 0.56 }

// drawRays fills the back of the winner's well with a sunburst.
func (b *Board) drawRays() {
	const steps = 4 // each one repaints the whole well
	if !b.won() {
		return
	}
	strength := math.Floor(steps*phaseAfter(b.roundOver, b.clock.Now, victoryAt, 2*slamTime)) / steps
	w, h := b.width(), float64(b.Height)
	b.canvas.Fill(b.Front(0, 0, w, h), b.theme.Seat(b.Seat).Fade(0.22*strength))
	centre, corners := b.At(b.verdictCentre()), [...]canvas.Point{b.At(0, 0), b.At(w, 0), b.At(w, h), b.At(0, h)}
	for side, from := range corners {
		to, rays := corners[(side+1)%4], 2+side%2
		along := func(t float64) canvas.Point {
			return canvas.Point{X: motion.Mix(from.X, to.X, t), Y: motion.Mix(from.Y, to.Y, t)}
		}
		for i := range rays {
			t, width := float64(i)/float64(rays), 1/float64(rays)
			b.canvas.Fill(canvas.Quad{centre, along(t + width/4), along(t + width*3/4), centre}, b.theme.Seat(b.Seat).Lighten(0.2).Fade(0.34*strength))
		}
	}
}

// drawTopOut marks the cubes at the top of a lost stack, which are why it lost.
func (b *Board) drawTopOut() {
	if b.Hidden || b.Game.Phase != engine.ToppedOut {
		return
	}
	stack := b.Well
	stack.Plane, _ = b.stackPlane()
	for y := b.Height - 2; y < b.rows()+overflow; y++ {
		for x := range b.Space.Width {
			if b.Filled(x, y) {
				stack.tint(engine.Cell{X: x, Y: y}, theme.Red.Fade(min(0.45+0.2*float64(y+2-b.Height), 0.8)))
			}
		}
	}
}

// DrawVerdict stamps the result of a round on a board, in front of all else.
func (b *Board) DrawVerdict() {
	switch m := b.Match; {
	case b.Hidden, m.HasBoss() && b.Seat == m.BossSeat():
	case m.Rules.Contest.On():
		b.drawContestVerdict()
	case m.Boards() > 2 && b.Game.Phase == engine.ToppedOut && !b.won():
		b.stamp("K.O.", theme.Gold, theme.Red, b.fx.toppedOut, knockOutAt)
	case m.Stage == engine.Playing:
	case b.won() && (m.Rules.Solo || m.Rules.SharedWell):
		b.stamp("FINISH", theme.Gold, 0, b.roundOver, victoryAt)
	case b.won():
		if b.stamp("WIN!", theme.Gold, 0, b.roundOver, victoryAt); m.Stage == engine.MatchOver {
			b.drawCrown()
		}
	case m.Boards() > 2 && !m.HasBoss():
		b.stamp(widget.Place(m.Places[b.Seat]), theme.DarkPalette.Dim, 0, b.roundOver, victoryAt)
	case !m.Rules.Solo && !m.Rules.SharedWell:
		b.stamp("K.O.", theme.Gold, theme.Red, b.roundOver, knockOutAt)
	}
}

// stampRoom is the width of a stamp in pixels.
func (b *Board) stampRoom() float64 {
	return min(max(b.width()*float64(b.Step), 130*b.screen.Unit), 300*b.screen.Unit)
}

// stamp slams a word down at a delay after a moment, on a star if that has a colour.
func (b *Board) stamp(word text.Message, ink, star canvas.Color, from motion.Moment, delay time.Duration) {
	t := phaseAfter(from, b.clock.Now, delay, slamTime)
	if t == 0 {
		return
	}
	at, room := b.At(b.verdictCentre()), b.stampRoom()
	if after := phaseAfter(from, b.clock.Now, delay+slamTime, sparkTime); after > 0 && after < 1 {
		b.sparkRing(at, 30, int(b.Seat), room, after, ink)
	}
	f := paint.Headline(room/3.7, ink).Fine().Fit(room * 0.92)
	if star != 0 {
		reach := room * 0.6 * motion.EaseOut(t)
		b.drawStar(at.Add(0, room*0.015), reach*1.07, theme.Night)
		b.drawStar(at, reach, star)
		b.drawStar(at, reach*0.8, star.Mix(theme.Night, 0.35))
	}
	if t < 1 {
		f = f.Zoomed(motion.Mix(1.7, 1, t*t)).Faded(motion.Clamp(2 * t))
	}
	b.screen.InPixels().Text(text.T(word), at.X, at.Y, f)
}

// drawStar draws a jagged star, wider than it is high.
func (b *Board) drawStar(at canvas.Point, reach float64, c canvas.Color) {
	const points = 13
	corner := func(turn, radius float64) canvas.Point {
		sin, cos := math.Sincos(2 * math.Pi * turn / points)
		return at.Add(cos*radius*reach, sin*radius*reach*0.74)
	}
	for i := range points {
		// Each point starts beyond the middle, so that it covers the seams between its neighbours.
		turn := float64(i)
		b.canvas.Fill(canvas.Quad{corner(turn, -0.1), corner(turn-0.5, 0.66), corner(turn, 0.84+0.16*motion.Noise(i, 4)), corner(turn+0.5, 0.66)}, c)
	}
}

// drawCrown drops a crown on the winner of the match.
func (b *Board) drawCrown() {
	t := phaseAfter(b.roundOver, b.clock.Now, victoryAt+slamTime, 2*slamTime)
	size := b.stampRoom() / 4.6
	foot := b.At(b.verdictCentre()).Add(0, -size*(1+1.2*(1-t*t)))
	at := func(x, y float64) canvas.Point { return foot.Add(x*size, -y*size) }
	for _, layer := range [...]struct {
		drop        float64
		top, bottom canvas.Color
	}{{0.09, theme.Night, theme.Night}, {0, theme.Gold.Lighten(0.6), theme.Gold}} {
		top, bottom, down := layer.top.Fade(t), layer.bottom.Fade(t), layer.drop
		for _, x := range [...]float64{-1, 1, 0} {
			tip := at(x, 1.3-0.25*x*x-down)
			b.canvas.Fill(canvas.Quad{tip, tip, at(x*0.35+0.45, 0.2-down), at(x*0.35-0.45, 0.2-down)}, bottom)
			b.screen.Spark(tip, size*0.16, top)
		}
		b.canvas.Shade(canvas.Quad{at(-0.82, 0.28-down), at(0.82, 0.28-down), at(0.78, -down), at(-0.78, -down)}, top, bottom)
	}
}
