package view

import (
	"isodrop/arcade/data/cast"
	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/hud"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// drawBossCard fills a boss's card with the character and its greeting, over all ten as far as the team has come.
func (v *View) drawBossCard(p paint.Pen, c *pages.Card, b paint.Box) {
	const across = engine.Bosses / 2
	if c.Reached > 0 {
		pitch := min(b.W/across, 40)
		b.H -= 2*pitch + 4
		for i := range engine.Bosses {
			v.drawBossChip(p, c, i+1, paint.BoxAt(b.MidX()+(float64(i%across)-across/2.0)*pitch, b.Bottom()+4+float64(i/across)*pitch, pitch, pitch).Inset(2, 2))
		}
	}
	v.drawOpponent(p, c, b)
}

func (v *View) drawBossChip(p paint.Pen, c *pages.Card, level int, b paint.Box) {
	if level == c.Look.Character {
		p.Plate(b.Inset(-2, -2), 6, p.Theme.Legible(theme.Gold))
	}
	p.Plate(b, 5, p.Theme.Ground(0.4))
	if level > max(c.Reached, c.Look.Character) {
		p.Text("?", b.MidX(), b.MidY(), paint.Arcade(paint.SofaText, p.Theme.Dim).Centred())
		return
	}
	v.characters.Icon(p, level, character.Calm, b.Inset(1, 1))
	if c.Beaten[level-1] {
		drawTick(p, b.Right()-6, b.Bottom()-6)
	}
}

// fightMeasures are the rows of [measures] that follow the damage.
var fightMeasures = [...]int{2, 0, 3, 4}

// drawFightResults has the boss as the fight left it, over what each of the team did.
func (v *View) drawFightResults(page *pages.Results, color canvas.Color) {
	const rowHeight, size = 27, 190
	p, boss := v.page(760*v.screen.Widen(14.5), 575), &page.Boss
	p.Text(page.Headline, p.W/2, 36, paint.Headline(36, color).Fit(p.W))
	top := paint.BoxAt(0, 70, p.W, size+10)
	p.Panel(top, character.Accent(boss.Level))
	pose, says := character.Pose{Mood: character.Won}, cast.Of(boss.Level).Greeting
	if boss.HealthPercent == 0 {
		pose.Mood, says = character.Lost, cast.LastWords(boss.Level)
	}
	v.characters.Figure(p, boss.Level, pose, paint.BoxAt(14, top.Y+6, size, size))
	words := paint.BoxAt(size+34, top.Y, p.W-size-58, top.H)
	clock := paint.Arcade(20, p.Theme.Ink).Right()
	p.Print(p.Figure().Clock(page.Ticks), words.Right(), words.Y+38, clock)
	p.Text(boss.Verdict, words.X, words.Y+38, paint.Arcade(20, p.Theme.Ink).Fit(words.W-100))
	hud.HealthBar(p, paint.BoxAt(words.X, words.Y+66, words.W, 22), float64(boss.HealthPercent)/100, 0, theme.Red)
	p.Paragraph(text.T(says), words.X, words.Y+112, paint.Body(paint.SofaText, p.Theme.Dim).Fit(words.W), 2)

	table := paint.BoxAt(0, top.Bottom()+8, p.W, 202)
	p.Panel(table, p.Theme.Seat(0))
	team, labels := page.Players[:len(page.Players)-1], p.W*0.28
	width, label := (p.W-labels-14)/float64(len(team)), paint.Arcade(paint.SofaText, p.Theme.Dim).Fit(labels-20)
	rowY := func(row int) float64 { return table.Y + 70 + float64(row)*rowHeight }
	p.Text(text.T("DAMAGE"), 16, rowY(0), label)
	for i, row := range fightMeasures {
		p.Text(text.T(measures[row].label), 16, rowY(i+1), label)
	}
	for seat := range engine.BySeat(team) {
		x, value := labels+(float64(seat)+0.5)*width, paint.Arcade(paint.SofaText, p.Theme.Ink).Centred()
		plate := paint.CentredBox(x, table.Y+30, min(width-14, 260), 30)
		p.Glossy(plate, p.Theme.Seat(seat))
		widget.TightName(p, team[seat].Name, team[seat].Look.Emblem, plate, theme.Night)
		p.Print(p.Figure().Number(team[seat].Damage), x, rowY(0), paint.Arcade(18, p.Theme.Legible(theme.Gold)).Centred())
		for i, row := range fightMeasures {
			p.Print(measureFigure(p.Figure(), measureOf(page, row, seat), row), x, rowY(i+1), value)
		}
	}
	v.drawResultsFoot(p, page)
}
