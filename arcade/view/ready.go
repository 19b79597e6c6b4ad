package view

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func companyOf(cards []pages.Card) (c company) {
	for i := range cards {
		c.add(cards[i].Look, cards[i].Team)
	}
	return c
}

// Ready draws the page before a game.
func (v *View) Ready(page *pages.Ready) {
	const gap, cardHeight, widest = 84, 402, 350
	v.footer.prompts = page.Prompts
	players := companyOf(page.Cards)
	v.setStage(&players)
	v.dress(&players)
	scenery.FallingPieces(v.screen, &v.cubes, 12, 840, 0.35)
	p := v.page(2*widest+gap, 575)
	widget.Header(p, page.Title, page.Subtitle)
	top := float64(widget.HeaderHeight + 8)
	if len(page.Rows) == 0 {
		top += 20
	}
	cards := page.Cards[:min(len(page.Cards), 2)]
	width := (p.W - gap) / 2
	for seat := range engine.BySeat(cards) {
		x := float64(seat) * (width + gap)
		if len(cards) == 1 {
			x = (p.W - width) / 2
		}
		v.drawCard(p, &cards[seat], seat, paint.BoxAt(x, top, width, cardHeight))
	}
	if len(cards) == 2 {
		p.Text(text.T("VS"), p.W/2, top+cardHeight/2, paint.Headline(34, theme.Gold))
		p.Paragraph(page.History, p.W/2, top+cardHeight/2+28, paint.Bold(11, p.Theme.Ink).Centred().Fit(gap-8), 3)
	}
	v.drawButtons(p, &page.List, paint.BoxAt(0, top+cardHeight+22, p.W, 36))
}

func (v *View) drawCard(p paint.Pen, c *pages.Card, seat engine.Seat, b paint.Box) {
	const pad, rowHeight, capHeight = 20, 39, 27
	t, color := p.Theme, p.Theme.Seat(seat)
	p.Panel(b, color)
	drawCardHead(p, c, color, paint.BoxAt(b.X+pad, b.Y+16, b.W-2*pad, 38))
	p.Text(c.Note, b.MidX(), b.Bottom()-20, paint.Bold(11, t.Legible(theme.Gold)).Centred().Fit(b.W-pad))
	keys := paint.BoxAt(b.X+pad, b.Y+92, b.W-2*pad, rowHeight*float64(engine.Rotate180))
	bound := false
	for button := range engine.Buttons {
		bound = bound || len(v.cardCaps(c, button)) > 0
	}
	if !bound && character.Known(c.Look.Character) {
		v.drawOpponent(p, c, paint.BoxAt(keys.X, keys.Y, keys.W, b.Bottom()-28-keys.Y))
		return
	}
	if !bound {
		scenery.Robot(p, &v.cubes, keys, seat)
		return
	}
	rows := engine.Buttons
	if len(v.cardCaps(c, int(engine.Rotate180))) == 0 {
		rows-- // the half turn is unbound
	}
	pitch := keys.H / float64(rows)
	for button := range rows {
		caps := v.cardCaps(c, button)
		if len(caps) == 0 && engine.Button(button) == engine.Hold {
			continue // the rules have none
		}
		row := paint.BoxAt(keys.X, keys.Y+float64(button)*pitch, keys.W, pitch-4)
		ground, lit := t.Edge.Fade(0.22), color
		if c.Held[button] {
			ground = color.Fade(0.4)
		} else {
			lit = 0
		}
		p.Bar(row, ground, ground)
		count, width := keycap.Fit(p, caps, capHeight, row.W*0.56)
		keycap.Draw(p, caps[:count], row.Right()-10-width, row.MidY(), capHeight, lit)
		p.Text(pages.ButtonLabel(engine.Button(button)), row.X+12, row.MidY(), paint.Bold(12, t.Ink).Fit(row.W-width-28))
	}
}

// drawCardHead draws the name on its plate, and the line under it.
func drawCardHead(p paint.Pen, c *pages.Card, color canvas.Color, plate paint.Box) {
	y, device := plate.Bottom()+21, paint.Body(11, p.Theme.Dim)
	if c.Rating == "" {
		p.Text(c.Device, plate.MidX(), y, device.Centred().Fit(plate.W))
	} else {
		taken := p.Text(c.Rating, plate.X, y, paint.Bold(11, p.Theme.Ink).Fit(plate.W/2))
		p.Text(c.Device, plate.Right(), y, device.Right().Fit(plate.W-taken-12))
	}
	p.Glossy(plate, color)
	if c.Arrows {
		p.Triangle(plate.Right()-18, plate.MidY()-7, 5, paint.Upward, theme.Night)
		p.Triangle(plate.Right()-18, plate.MidY()+7, 5, paint.Downward, theme.Night)
		plate.W -= 16
	}
	widget.Name(p, c.Name, c.Look.Emblem, plate, paint.Arcade(19, theme.Night))
}
