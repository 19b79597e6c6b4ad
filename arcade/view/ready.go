package view

import (
	"math"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/motion"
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
		if cards[i].Boss { // the fight is at its home, however strong a partner is
			c.stage = cards[i].Look.Character
		}
	}
	return c
}

const (
	duelGap, crowdGap = 84, 12
	widestCard        = 350
	joinHeight        = 34
	slideTime         = 350 * time.Millisecond
)

// Ready draws the page before a game.
func (v *View) Ready(page *pages.Ready) {
	v.footer.prompts = page.Prompts
	players := companyOf(page.Cards)
	v.setStage(&players)
	v.dress(&players)
	scenery.FallingPieces(v.screen, &v.cubes, 12, 840*v.screen.Widen(12.5), 0.35)
	cards := page.Cards[:players.seats]
	p, area := v.readyPage(page, len(cards))
	widget.Header(p, page.Title, page.Subtitle)
	newest, arrived := v.newestCard(cards)
	for seat := range players.seats {
		b := cardBox(area, int(seat), len(cards))
		if arrived < 1 {
			from := v.cardBefore(page, p, b, seat, newest)
			b.X, b.Y = motion.Mix(from.X, b.X, arrived), motion.Mix(from.Y, b.Y, arrived)
		}
		v.drawCard(p, cards, seat, b)
	}
	if page.Shared {
		widget.PairChip(p, 0, paint.CentredBox(p.W/2-14, area.MidY()-46, 40, 40))
		p.Text("+", p.W/2, area.MidY(), paint.Headline(34, theme.Gold))
		widget.PairChip(p, 1, paint.CentredBox(p.W/2+14, area.MidY()+46, 40, 40))
	} else if len(cards) == 2 {
		p.Text(text.T("VS"), p.W/2, area.MidY(), paint.Headline(34, theme.Gold))
		p.Dense().Paragraph(page.History, p.W/2, area.MidY()+28, paint.Bold(11, p.Theme.Ink).Centred().Fit(duelGap-8), 3)
	}
	if page.Join.Text != "" {
		v.drawJoin(p, &page.Join, area.Bottom()+joinHeight/2+8)
		area.H += joinHeight
	}
	v.drawWrappedButtons(p, &page.List, paint.BoxAt(0, area.Bottom()+22, p.W, 36))
}

// readyPage returns the pen for so many cards, and their room.
func (v *View) readyPage(page *pages.Ready, cards int) (paint.Pen, paint.Box) {
	const usualHeight, aroundCards = 575, 173
	p := v.page(2*widestCard*v.screen.Widen(13)+duelGap, usualHeight)
	if cards > 2 {
		p, _ = v.panelPage(float64(cards) * 290)
	}
	area := paint.BoxAt(0, widget.HeaderHeight+8, p.W, math.Round(p.H)-aroundCards)
	if len(page.Rows) == 0 {
		area.Y += 20
	}
	if page.Join.Text != "" {
		area.H -= joinHeight
	}
	return p, area
}

// cardBox is the place of one of so many cards. Over two take two rows if the area is tall.
func cardBox(area paint.Box, i, cards int) paint.Box {
	across, gap := max(cards, 2), float64(duelGap)
	if cards > 2 {
		gap = crowdGap
	}
	if cards > 2 && area.H > area.W {
		across, area.H = 2, (area.H-gap)/2
	}
	row, width := i/across, (area.W-gap*float64(across-1))/float64(across)
	spare := float64(across-min(cards-row*across, across)) * (width + gap) / 2
	return paint.BoxAt(area.X+spare+float64(i%across)*(width+gap), area.Y+float64(row)*(area.H+gap), width, area.H)
}

// newestCard returns the seat that joined last, and how far its card has slid in, from 0 to 1.
func (v *View) newestCard(cards []pages.Card) (newest engine.Seat, arrived float64) {
	var at time.Duration
	for seat := range engine.BySeat(cards) {
		if cards[seat].JoinedAt > at {
			newest, at = seat, cards[seat].JoinedAt
		}
	}
	if at == 0 {
		return engine.NoSeat, 1
	}
	return newest, progressOf(v.screen, v.clock.Now, at, slideTime)
}

// cardBefore is where a card starts from as someone joins: the newest from beyond the window, the others from their old places.
func (v *View) cardBefore(page *pages.Ready, p paint.Pen, b paint.Box, seat, newest engine.Seat) paint.Box {
	if seat == newest {
		b.X = (v.screen.W + p.W) / 2
		return b
	}
	if seat > newest {
		seat--
	}
	old, area := v.readyPage(page, len(page.Cards)-1)
	was := cardBox(area, int(seat), len(page.Cards)-1)
	return paint.CentredBox(was.MidX()+(p.W-old.W)/2, was.MidY()+(p.H-old.H)/2, b.W, b.H)
}

// drawJoin tells those on the sofa how to take a seat.
func (v *View) drawJoin(p paint.Pen, join *pages.Prompt, y float64) {
	const capHeight, gap = 24, 10
	caps := v.keycaps(join.Caps)
	count, keys := keycap.Fit(p, caps, capHeight, p.W/4)
	if count > 0 {
		keys += gap
	}
	f := paint.Bold(paint.SofaText, p.Theme.Legible(theme.Gold)).Fit(p.W - keys).Faded(v.beckon())
	x := (p.W - keys - p.Measure(join.Text, f)) / 2
	keycap.Draw(p, caps[:count], x, y, capHeight, 0)
	p.Text(join.Text, x+keys, y, f)
}
