package view

import (
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// measures are the rows of the results, each with its decimal places.
var measures = [...]struct {
	label  string
	places int
	of     func(s *engine.Stats, seconds float64) float64
}{
	{"PIECES / SEC", 2, func(s *engine.Stats, seconds float64) float64 { return float64(s.Pieces) / seconds }},
	{"ATTACK / MIN", 1, func(s *engine.Stats, seconds float64) float64 { return float64(s.Attack) * 60 / seconds }},
	{"LINES", 0, func(s *engine.Stats, _ float64) float64 { return float64(s.Lines) }},
	{"BEST COMBO", 0, func(s *engine.Stats, _ float64) float64 { return float64(s.BestCombo) }},
	{"SPINS", 0, func(s *engine.Stats, _ float64) float64 { return float64(s.Spins) }},
	{"SCORE", 0, func(s *engine.Stats, _ float64) float64 { return float64(s.Score) }},
}

func (r *Results) measure(row, seat int) float64 {
	return measures[row].of(&r.Players[seat].Stats, float64(max(r.Ticks, 1))/engine.TicksPerSecond)
}

func (f figure) measure(value float64, row int) figure {
	if places := measures[row].places; places > 0 {
		return f.decimal(value, places)
	}
	return f.number(int(value))
}

// Results draws the page after a game.
func (v *View) Results(page *Results) {
	v.footer.prompts = page.Prompts
	color := v.theme.seat(page.Winner)
	if page.Winner != engine.NoSeat {
		v.confetti(box{0, 0, v.screen.w, v.screen.h}, color, v.ambient()+100, 70)
	}
	p := v.page(760, 575)
	p.text(page.Headline, p.w/2, 40, headline(36, color).fit(p.w))
	table := box{0, 78, p.w, 254}
	p.panel(table, color)
	switch len(page.Players) {
	case 0:
	case 1:
		p.soloTable(page, table.inset(22, 16))
	default:
		p.versusTable(page, table.inset(22, 16))
	}
	p.graph(page, box{0, 340, p.w, 142})
	p.text(page.Note, p.w/2, 500, bold(12, v.theme.legible(gold)).centred().fit(p.w))
	p.buttons(&page.List, box{0, 520, p.w, 36})
}

func (p pen) versusTable(r *Results, b box) {
	const middle, valueWidth, rowHeight = 72, 84, 27
	t, players := &p.theme, r.Players
	p.print(p.figure().number(players[0].Wins).word(" : ").number(players[1].Wins), b.midX(), b.y+15, arcade(28, t.ink).centred().fit(2*middle-14))
	p.print(p.figure().word("TONIGHT ").number(players[0].Tally).word(" : ").number(players[1].Tally),
		b.midX(), b.y+46, arcade(10, t.legible(gold)).centred().fit(2*middle))
	side := b.w/2 - middle
	for seat, d := range [2]direction{leftward, rightward} {
		color := t.seat(seat)
		plate := centredBox(b.midX()+d.x*(middle+side/2+4), b.y+17, side-8, 34)
		ink := night
		if r.Winner == 1-seat {
			p.bar(plate, color.Fade(0.25), color.Fade(0.15))
			ink = t.legible(color)
		} else {
			p.glossy(plate, color)
		}
		p.text(players[seat].Name, plate.midX(), plate.midY(), arcade(17, ink).centred().fit(plate.w-20))
		for row := range measures {
			y := b.y + 76 + float64(row)*rowHeight
			own, other := r.measure(row, seat), r.measure(row, 1-seat)
			strength, value := 1.0, t.ink
			if own < other {
				strength, value = 0.4, t.dim
			}
			length := side - valueWidth
			p.bar(centredBox(b.midX()+d.x*(middle+length/2), y, length, 13), t.edge.Fade(0.25), t.edge.Fade(0.25))
			if own > 0 {
				length *= own / max(own, other)
				p.bar(centredBox(b.midX()+d.x*(middle+length/2), y, length, 13), color.Mix(white, 0.3).Fade(strength), color.Fade(strength))
			}
			p.print(p.figure().measure(own, row), b.midX()+d.x*(b.w/2-valueWidth+10), y,
				arcade(14, value).aligned(float64(1-seat)).fit(valueWidth-4))
		}
	}
	for row := range measures {
		p.text(measures[row].label, b.midX(), b.y+76+float64(row)*rowHeight, arcade(10, t.dim).centred())
	}
}

func (p pen) soloTable(r *Results, b box) {
	const columns, tileHeight, gap = 3, 60, 10
	t, score := &p.theme, len(measures)-1
	p.text(r.Players[0].Name, b.midX(), b.y+10, arcade(13, t.legible(t.seats[0])).centred().fit(b.w))
	result := p.figure().measure(r.measure(score, 0), score)
	if !r.Timed {
		result = result.word(" PTS")
	} else {
		result = p.figure().stopwatch(r.Ticks)
	}
	p.print(result, b.midX(), b.y+52, headline(40, gold).fit(b.w))
	width := (b.w + gap) / columns
	for i := range measures {
		tile := box{b.x + float64(i%columns)*width, b.y + 92 + float64(i/columns)*(tileHeight+gap), width - gap, tileHeight}
		label, value := measures[i].label, p.figure().measure(r.measure(i, 0), i)
		if i == score && !r.Timed {
			label, value = "TIME", p.figure().stopwatch(r.Ticks)
		}
		p.bar(tile, t.edge.Fade(0.35), t.edge.Fade(0.15))
		p.text(label, tile.midX(), tile.y+15, arcade(10, t.dim).centred())
		p.print(value, tile.midX(), tile.y+39, arcade(20, t.ink).centred().fit(tile.w-20))
	}
}

// graph draws the height of each stack through the round.
func (p pen) graph(r *Results, b box) {
	t := &p.theme
	p.panel(b, 0)
	p.text("STACK HEIGHT", b.x+22, b.y+17, arcade(10, t.dim))
	plot := box{b.x + 22, b.y + 32, b.w - 44, b.h - 44}
	players := r.Players[:min(len(r.Players), 2)]
	highest, samples := max(r.Height, 1), 2
	for i := range players {
		samples = max(samples, len(players[i].Heights))
		for _, h := range players[i].Heights {
			highest = max(highest, h)
		}
	}
	level := func(height float64) float64 { return plot.bottom() - plot.h*max(height, 0)/float64(highest) }
	for quarter := range 4 {
		p.rect(box{plot.x, level(float64(r.Height*quarter) / 4), plot.w, 1}, t.edge.Fade(0.5))
	}
	for x := plot.x; x < plot.right()-6; x += 12 {
		p.rect(box{x, level(float64(r.Height)), 6, 1.5}, red)
	}
	p.text("TOP", plot.right(), b.y+17, arcade(10, t.legible(red)).right())
	const mostPoints = 150
	stride := (samples + mostPoints - 1) / mostPoints
	for seat := range players {
		heights, color := players[seat].Heights, t.seat(seat)
		point := func(i int) canvas.Point {
			at := p.at(plot.x+plot.w*float64(i)/float64(samples-1), level(float64(heights[i])))
			return canvas.Point{X: math.Round(at.X), Y: at.Y} // so that the fills meet without seams
		}
		floor := p.at(0, plot.bottom()).Y
		for i := 0; i < len(heights)-1; i += stride {
			from, to := point(i), point(min(i+stride, len(heights)-1))
			p.canvas.Fill(canvas.Quad{from, to, {X: to.X, Y: floor}, {X: from.X, Y: floor}}, color.Fade(0.16))
			p.canvas.Fill(canvas.Line(from, to, 2.2*p.unit), color)
		}
	}
}
