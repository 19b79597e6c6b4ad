package view

import (
	"math"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// drawGraph draws the height of each stack through each round, side by side.
func drawGraph(p paint.Pen, r *pages.Results, b paint.Box) {
	const gap, mostPoints = 8, 150
	p = p.Dense()
	t, rounds := p.Theme, r.Rounds
	if len(rounds) == 0 {
		var only [1]pages.Round
		for seat := range min(len(r.Players), engine.MaxSeats) {
			only[0].Heights[seat] = r.Players[seat].Heights
		}
		rounds = only[:]
	}
	p.Panel(b, 0)
	plot := stackPlot{Box: paint.BoxAt(b.X+22, b.Y+32, b.W-44, b.H-44), top: r.Height, highest: max(r.Height, 1), points: mostPoints / len(rounds), crowded: len(r.Players) > 2}
	ticks := 0
	for i := range rounds {
		ticks += rounds[i].Ticks
		for _, heights := range rounds[i].Heights {
			for _, h := range heights {
				plot.highest = max(plot.highest, h)
			}
		}
	}
	title := text.T("STACK HEIGHT")
	if first := rounds[0].Number; first > 1 {
		title = p.Format("STACK HEIGHT FROM ROUND %d", first)
	}
	p.Text(title, plot.X, b.Y+17, paint.Arcade(10, t.Dim).Fit(plot.W*0.8))
	p.Text(text.T("TOP"), plot.Right(), b.Y+17, paint.Arcade(10, t.Legible(theme.Red)).Right())
	count := float64(len(rounds))
	room := plot.W - gap*(count-1)
	if rounds[0].Number > 0 {
		plot.H -= 12
	}
	for i := range rounds {
		round := &rounds[i]
		// Half of the room is shared equally, so that a short round can still be read.
		if plot.W = room / count; ticks > 0 {
			plot.W = (plot.W + room*float64(round.Ticks)/float64(ticks)) / 2
		}
		plot.draw(p, round)
		plot.X += plot.W + gap
	}
}

// stackPlot is the room of one round.
type stackPlot struct {
	paint.Box
	top, highest int  // in rows: the well's height, and the plot's
	points       int  // the most in a line
	crowded      bool // lines have numbers, and no fills, which would turn to mud
}

func (s *stackPlot) level(height float64) float64 {
	return s.Bottom() - s.H*max(height, 0)/float64(s.highest)
}

func (s *stackPlot) draw(p paint.Pen, round *pages.Round) {
	t := p.Theme
	for quarter := range 4 {
		p.Rect(paint.BoxAt(s.X, s.level(float64(s.top*quarter)/4), s.W, 1), t.Edge.Fade(0.5))
	}
	for x := s.X; x < s.Right()-6; x += 12 {
		p.Rect(paint.BoxAt(x, s.level(float64(s.top)), 6, 1.5), theme.Red)
	}
	if round.Number > 0 {
		f := paint.Arcade(9, t.Legible(t.Seat(round.Winner))).Centred().Fit(s.W)
		if name := p.Format("ROUND %d", round.Number); p.Reads(name, f) {
			p.Text(name, s.MidX(), s.Bottom()+12, f)
		} else {
			p.Print(p.Figure().Number(round.Number), s.MidX(), s.Bottom()+12, f)
		}
	}
	samples := 2
	for _, heights := range round.Heights {
		samples = max(samples, len(heights))
	}
	stride := samples/max(s.points, 1) + 1
	for seat, heights := range engine.BySeat(round.Heights[:]) {
		color := t.Seat(seat)
		point := func(i int) canvas.Point {
			at := p.At(s.X+s.W*float64(i)/float64(samples-1), s.level(float64(heights[i])))
			return canvas.Point{X: math.Round(at.X), Y: at.Y} // so that the fills meet without seams
		}
		floor := p.At(0, s.Bottom()).Y
		for i := 0; i < len(heights)-1; i += stride {
			from, to := point(i), point(min(i+stride, len(heights)-1))
			if !s.crowded {
				p.Canvas.Fill(canvas.Quad{from, to, {X: to.X, Y: floor}, {X: from.X, Y: floor}}, color.Fade(0.16))
			}
			p.Canvas.Fill(canvas.Line(from, to, 2.2*p.Unit), color)
		}
	}
	if s.crowded {
		s.number(p, round, samples)
	}
}

// number puts each seat's number on its line, each further along than the last so that they keep apart.
func (s *stackPlot) number(p paint.Pen, round *pages.Round, samples int) {
	size := max(17, 1.4*p.Least())
	if size > s.W/(engine.MaxSeats+1) {
		return
	}
	for seat, heights := range engine.BySeat(round.Heights[:]) {
		along := float64(seat+1) / (engine.MaxSeats + 1)
		if i := int(along*float64(samples-1) + 0.5); i < len(heights) {
			widget.SeatChip(p, seat, paint.CentredBox(s.X+s.W*along, min(max(s.level(float64(heights[i])), s.Y+size/3), s.Bottom()-size/3), size, size))
		}
	}
}
