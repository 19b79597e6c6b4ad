package view

import (
	"cmp"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// measures are the rows of the results, each with its decimal places.
var measures = [...]struct {
	label  text.Message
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

func measureOf(r *pages.Results, row int, seat engine.Seat) float64 {
	return measures[row].of(&r.Players[seat].Stats, float64(max(r.Ticks, 1))/engine.TicksPerSecond)
}

func measureFigure(f paint.Figure, value float64, row int) paint.Figure {
	if places := measures[row].places; places > 0 {
		return f.Decimal(value, places)
	}
	return f.Number(int(value))
}

// Results draws the page after a game.
func (v *View) Results(page *pages.Results) {
	v.footer.prompts = page.Prompts
	var players company
	for i := range page.Players {
		players.add(page.Players[i].Look, page.Players[i].Team)
	}
	players.stage = cmp.Or(page.Boss.Level, players.stage)
	v.setStage(&players)
	v.dress(&players)
	color := v.theme.Seat(page.Winner)
	if page.Winner != engine.NoSeat && page.Boss.HealthPercent == 0 && !page.Defeat {
		scenery.Confetti(v.screen, paint.BoxAt(0, 0, v.screen.W, v.screen.H), color, v.clock.Ambient()+100, 70)
	}
	if page.Boss.Level > 0 {
		v.drawFightResults(page, color)
		return
	}
	if len(page.Players) > 2 || page.Contest.On() {
		v.drawPlaces(page, color)
		return
	}
	p := v.page(760*v.screen.Widen(12), 575)
	p.Text(page.Headline, p.W/2, 40, paint.Headline(36, color).Fit(v.drawVerdictFaces(p, page)))
	table := paint.BoxAt(0, 78, p.W, 254)
	p.Panel(table, color)
	switch players := len(page.Players); {
	case players == 0:
	case page.Shared:
		drawPairTable(p, page, table.Inset(22, 16))
	case players == 1:
		drawSoloTable(p, page, table.Inset(22, 16))
	default:
		drawVersusTable(p, page, table.Inset(22, 16))
	}
	if graph := paint.BoxAt(0, 340, p.W, 142); page.Run != nil {
		drawSplits(p.Dense(), page.Run.Splits, graph)
	} else {
		drawGraph(p, page, graph)
	}
	v.drawResultsFoot(p, page)
	v.drawSpeech(p, &page.Speech, table.Bottom()+34)
}

func (v *View) drawResultsFoot(p paint.Pen, page *pages.Results) {
	drawHint(p, page.Note, 501, paint.Bold(12, v.theme.Legible(theme.Gold)))
	v.drawButtons(p, &page.List, paint.BoxAt(0, 520, p.W, 36))
}

func drawVersusTable(p paint.Pen, r *pages.Results, b paint.Box) {
	const rowHeight = 27
	middle, valueWidth := 72*p.Widen(10), 84*p.Widen(14)
	t, players := p.Theme, r.Players
	p.Print(p.Figure().Number(players[0].Wins).Symbol(" : ").Number(players[1].Wins), b.MidX(), b.Y+15, paint.Arcade(28, t.Ink).Centred().Fit(2*middle-14))
	p.Text(p.Format("MATCHES %d : %d", players[0].Tally, players[1].Tally),
		b.MidX(), b.Y+48, paint.Arcade(10, t.Legible(theme.Gold)).Centred().Fit(2*middle))
	side := b.W/2 - middle
	for seat, d := range engine.BySeat([]paint.Direction{paint.Leftward, paint.Rightward}) {
		color := t.Seat(seat)
		plate := paint.CentredBox(b.MidX()+d.X*(middle+side/2+4), b.Y+17, side-8, 34)
		ink := theme.Night
		if r.Winner == 1-seat {
			p.Bar(plate, color.Fade(0.25), color.Fade(0.15))
			ink = t.Legible(color)
		} else {
			p.Glossy(plate, color)
		}
		widget.Name(p, players[seat].Name, players[seat].Look.Emblem, plate, paint.Arcade(17, ink))
		drawNotes(p, &players[seat], paint.BoxAt(plate.X, b.Y+40, plate.W, 16))
		for row := range measures {
			y := b.Y + 76 + float64(row)*rowHeight
			own, other := measureOf(r, row, seat), measureOf(r, row, 1-seat)
			strength, value := 1.0, t.Ink
			if own < other {
				strength, value = 0.4, t.Dim
			}
			length := side - valueWidth
			p.Bar(paint.CentredBox(b.MidX()+d.X*(middle+length/2), y, length, 13), t.Edge.Fade(0.25), t.Edge.Fade(0.25))
			if own > 0 {
				length *= own / max(own, other)
				p.Bar(paint.CentredBox(b.MidX()+d.X*(middle+length/2), y, length, 13), color.Mix(theme.White, 0.3).Fade(strength), color.Fade(strength))
			}
			p.Print(measureFigure(p.Figure(), own, row), b.MidX()+d.X*(b.W/2-valueWidth+10), y,
				paint.Arcade(14, value).Aligned(float64(1-seat)).Fit(valueWidth-4))
		}
	}
	for row := range measures {
		p.Text(text.T(measures[row].label), b.MidX(), b.Y+76+float64(row)*rowHeight, paint.Arcade(10, t.Dim).Centred().Fit(2*middle-10))
	}
}

// drawNotes writes a player's note and rating at the two ends of a line, or the one that they have in its middle.
func drawNotes(p paint.Pen, s *pages.Standing, b paint.Box) {
	note, rating := paint.Bold(11, p.Theme.Legible(theme.Gold)), paint.Bold(11, p.Theme.Ink)
	if s.Note == "" || s.Rating == "" {
		p.Text(s.Note, b.MidX(), b.MidY(), note.Centred().Fit(b.W))
		p.Text(s.Rating, b.MidX(), b.MidY(), rating.Centred().Fit(b.W))
		return
	}
	taken := p.Text(s.Note, b.X, b.MidY(), note.Fit(b.W*0.55))
	p.Text(s.Rating, b.Right(), b.MidY(), rating.Right().Fit(b.W-taken-8))
}

func drawSoloTable(p paint.Pen, r *pages.Results, b paint.Box) {
	t, score := p.Theme, len(measures)-1
	p.Text(r.Players[0].Name, b.MidX(), b.Y+10, paint.Arcade(13, t.Legible(t.Seat(0))).Centred().Fit(b.W/3))
	drawNotes(p, &r.Players[0], paint.BoxAt(b.Right()-b.W/3+10, b.Y+2, b.W/3-10, 16))
	if f := paint.Headline(40, theme.Gold).Fit(b.W); r.Timed {
		p.Print(p.Figure().Stopwatch(r.Ticks), b.MidX(), b.Y+52, f)
	} else {
		p.Text(p.Format("%d PTS", r.Players[0].Stats.Score), b.MidX(), b.Y+52, f)
	}
	if r.Run != nil {
		drawRunTiles(p, r, b)
		return
	}
	for i := range measures {
		label, value := measures[i].label, measureFigure(p.Figure(), measureOf(r, i, 0), i)
		if i == score {
			label, value = "TIME", p.Figure().Stopwatch(r.Ticks)
		}
		x, y, f := drawTile(p, b, i, label)
		p.Print(value, x, y, f)
	}
}

// drawTile draws one of a solo table's six tiles, and returns where and how to write its value.
func drawTile(p paint.Pen, table paint.Box, i int, label text.Message) (x, y float64, f paint.Font) {
	const columns, height, gap = 3, 60, 10
	t, width := p.Theme, (table.W+gap)/columns
	tile := paint.BoxAt(table.X+float64(i%columns)*width, table.Y+92+float64(i/columns)*(height+gap), width-gap, height)
	p.Bar(tile, t.Edge.Fade(0.35), t.Edge.Fade(0.15))
	p.Text(text.T(label), tile.MidX(), tile.Y+15, paint.Arcade(10, t.Dim).Centred().Fit(tile.W-12))
	return tile.MidX(), tile.Y + 41, paint.Arcade(20, t.Ink).Centred().Fit(tile.W - 20)
}
