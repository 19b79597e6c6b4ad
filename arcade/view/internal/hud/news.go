package hud

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// Where there are items, each board has a card under it that says what has just happened.
const newsHeight, leastNews, widestNews = 50, 230, 330

// itemLines explain an item to the player on whom it acts, and a nuisance to whoever sent it.
var itemLines = [engine.ItemKinds]struct{ felt, sent text.Message }{
	engine.Shield: {felt: "Nothing can hit you"},
	engine.Blast:  {felt: "Bottom rows are gone"},
	engine.Bars:   {felt: "Long pieces are next"},
	engine.Boost:  {felt: "Clears score double"},
	engine.Fog:    {"Your preview is hidden", "Their preview is hidden"},
	engine.Rush:   {"Your pieces fall fast", "Their pieces fall fast"},
	engine.Zigzag: {"You get S and Z", "They get S and Z"},
	engine.Thief:  {"They took your points", "You took their points"},
}

// story is what a card says.
type story struct {
	icon        *widget.Bitmap
	color       canvas.Color
	title, line text.Message
	from, to    engine.Seat // another player, or NoSeat
	points      int
}

func itemStory(item engine.Item) story {
	look := &widget.Items[item]
	return story{&look.Icon, look.Color, look.Name, itemLines[item].felt, engine.NoSeat, engine.NoSeat, 0}
}

// storyOf tells a seat of an event.
func storyOf(e *engine.Event, seat engine.Seat) story {
	switch e.Kind {
	case engine.EventKnockOut:
		return story{widget.Crown, theme.Gold, "K.O.", "You topped them out", engine.NoSeat, e.To, e.Count}
	case engine.EventSetback:
		return story{&widget.Items[engine.Rush].Icon, theme.Red, "K.O.", "You reached the top", engine.NoSeat, engine.NoSeat, -e.Count}
	default:
	}
	s := itemStory(e.Item)
	switch {
	case e.Seat != seat && e.Item == engine.Thief:
		s.from, s.points = e.Seat, -e.Count
	case e.Seat != seat:
		s.from = e.Seat
	case e.To != seat:
		s.to, s.line, s.points = e.To, itemLines[e.Item].sent, e.Count
	default:
		s.points = e.Count
	}
	if e.Blocked {
		s.line = "A shield stopped it"
	}
	return s
}

// standingStory is for when nothing is new: the item that will last longest, or else how to get one.
func standingStory(items *engine.Items) story {
	s, most := story{widget.Gift, theme.DarkPalette.Dim, "GIFT", "One is on its way", engine.NoSeat, engine.NoSeat, 0}, 0
	if items.InPiece || len(items.Gifts()) > 0 {
		s.line = "Clear its row to open"
	}
	for item := range engine.ItemKinds {
		if items.Left[item] > most {
			s, most = itemStory(item), items.Left[item]
		}
	}
	return s
}

func drawNews(p paint.Pen, b *board.Board) {
	const pad, icon, chip, landing = 7, 20, 20, 400 * time.Millisecond
	upper, lower := p.H/2-11, p.H/2+11
	t, card := p.Theme, paint.BoxAt(0, 0, p.W, p.H)
	s, ink := standingStory(&b.Game.Items), t.Dim
	drawGlass(p, card)
	if e, age := b.News(); e != nil && b.Match.Stage == engine.Playing {
		s, ink = storyOf(e, b.Seat), t.Ink
		glow := 0.14
		if p.Clock.Lively {
			glow += 0.2 * (1 - motion.Clamp(float64(age)/float64(landing)))
		}
		p.Plate(card, 7, t.Legible(s.color))
		p.Plate(card.Inset(2, 2), 6, t.Panel.Mix(s.color, glow))
	}
	x, right, color := float64(pad), p.W-pad, t.Legible(s.color)
	if s.points != 0 {
		sign := "+"
		if s.points < 0 {
			sign = "-"
		}
		figure, f := p.Figure().Symbol(sign).Number(max(s.points, -s.points)), paint.Arcade(paint.SofaText, ink).Right().Fit(p.W*0.32)
		right -= p.Measure(string(figure), f) + 3
		p.Print(figure, p.W-pad, upper, f)
	}
	if s.from != engine.NoSeat {
		widget.SeatChip(p, s.from, paint.CentredBox(x+chip/2, upper, chip, chip))
		p.Triangle(x+chip+6, upper, 5, paint.Rightward, ink)
		x += chip + 13
	}
	if s.to != engine.NoSeat {
		right -= chip + 14
	}
	s.icon.Draw(p, x+icon/2, upper, icon, color)
	x += icon + 4
	x += p.Text(text.T(s.title), x, upper, paint.Arcade(paint.SofaText, color).Fit(right-x))
	if s.to != engine.NoSeat {
		p.Triangle(x+8, upper, 5, paint.Rightward, ink)
		widget.SeatChip(p, s.to, paint.CentredBox(x+14+chip/2, upper, chip, chip))
	}
	p.Text(text.T(s.line), pad, lower, paint.Body(paint.SofaText, ink).Fit(p.W-2*pad))
}

// drawFog fills a tray whose previews are hidden.
func drawFog(p paint.Pen, b paint.Box) {
	look := &widget.Items[engine.Fog]
	look.Icon.Draw(p, b.MidX(), b.MidY(), min(b.W, b.H)*0.8, p.Theme.Legible(look.Color))
}
