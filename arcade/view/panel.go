package view

import (
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/deck"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// panelPlan places one side's switches, in its own units.
type panelPlan struct {
	w, h              float64
	stick, move, down canvas.Point // the stick, and its two labels
	button, pitch     canvas.Point // the first button, and from it to the next
}

// The buttons are beside the stick, or under it where that leaves more room for their labels.
var (
	widePanel = panelPlan{
		w: 340, h: 236, stick: canvas.Point{X: 76, Y: 140}, move: canvas.Point{X: 76, Y: 78}, down: canvas.Point{X: 76, Y: 211},
		button: canvas.Point{X: 186, Y: 98}, pitch: canvas.Point{X: 94, Y: 78},
	}
	narrowPanel = panelPlan{
		w: 280, h: 330, stick: canvas.Point{X: 72, Y: 108}, move: canvas.Point{X: 196, Y: 90}, down: canvas.Point{X: 196, Y: 120},
		button: canvas.Point{X: 74, Y: 192}, pitch: canvas.Point{X: 132, Y: 75},
	}
)

func (l *panelPlan) zoomIn(room paint.Box) float64 { return min(room.W/l.w, room.H/l.h) }

var (
	stickDirections = [...]paint.Direction{pages.SwitchLeft: paint.Leftward, pages.SwitchRight: paint.Rightward, pages.SwitchUp: paint.Upward, pages.SwitchDown: paint.Downward}
	buttonColors    = [4]canvas.Color{theme.Green, theme.Red, theme.Gold, 0xff4c86ff}
)

// tallPage is the height of a page that has one side of the panel over the other.
const tallPage = 1000

// panelPage is taller, and says so, on a screen that stands on its side.
func (v *View) panelPage(width float64) (p paint.Pen, tall bool) {
	if v.screen.H >= tallPage+footerHeight {
		return v.page(width, tallPage), true
	}
	return v.page(width, 575), false
}

// shareOf is the part of an area for one of so many sides.
func shareOf(area paint.Box, side engine.Seat, sides int, tall bool) paint.Box {
	const gap = 8
	if sides > 2 {
		return cardBox(area, int(side), sides)
	}
	if tall {
		return paint.BoxAt(area.X, area.Y+float64(side)*(area.H/2+gap), area.W, area.H/2-gap)
	}
	return paint.BoxAt(area.X+float64(side)*(area.W+gap)/2, area.Y, (area.W-gap)/2, area.H)
}

// PanelTest draws the panel, with a mark on each switch that has worked.
func (v *View) PanelTest(page *pages.PanelTest) {
	p, tall := v.panelPage(980)
	widget.Header(p, page.Title, "")
	p.Paragraph(page.Instruction, p.W/2, 68, paint.Bold(14, p.Theme.Ink).Centred().Fit(p.W), 2)
	for side := range engine.BySeat(page.Panel) {
		drawPanelSide(p, &page.Panel[side], side, shareOf(paint.BoxAt(0, 134, p.W, p.H-245), side, len(page.Panel), tall))
	}
	p.Paragraph(page.Verdict, p.W/2, p.H-91, paint.Bold(13, p.Theme.Legible(theme.Green)).Centred().Fit(p.W), 3)
}

func drawPanelSide(p paint.Pen, s *pages.PanelSide, side engine.Seat, room paint.Box) {
	plan := &widePanel
	if plan.zoomIn(room) < 0.85 && narrowPanel.zoomIn(room)*narrowPanel.pitch.X > plan.zoomIn(room)*plan.pitch.X {
		plan = &narrowPanel
	}
	zoom, stickX, stickY := plan.zoomIn(room), plan.stick.X, plan.stick.Y
	p = p.Within(paint.CentredBox(room.MidX(), room.MidY(), plan.w*zoom, plan.h*zoom), zoom).AtMost(16)
	color, legend := p.Theme.Seat(side), paint.Bold(11, deck.Print).Centred()
	deck.Surface(p, paint.BoxAt(0, 0, p.W, p.H), color)

	start, coin := &s.Switches[pages.SwitchStart], &s.Switches[pages.SwitchCoin]
	top := deck.Button(p, 46, 34, 17, theme.White.Mix(color, 0.15), start.Held)
	p.Text(p.Format("%dP", int(side)+1), 46, top+1, paint.Bold(11, theme.Night).Fine().Centred().Fit(30))
	p.Text(start.Label, 72, 34, paint.Arcade(12, deck.Print).Fit(p.W/2-76))
	markTried(p, start, 61, 20)
	deck.Slot(p, p.W-42, 33, 32, coin.Held)
	p.Text(coin.Label, p.W-64, 34, paint.Arcade(12, deck.Print).Right().Fit(p.W/2-64))
	markTried(p, coin, p.W-28, 19)
	p.Rect(paint.BoxAt(16, 60, p.W-32, 1.5), color.Fade(0.5))

	var lean paint.Direction
	for i, d := range stickDirections {
		c := deck.Chrome.Fade(0.6)
		if s.Switches[i].Tried {
			c = theme.Green
		}
		if s.Switches[i].Held {
			c, lean = theme.Gold, paint.Direction{X: lean.X + d.X, Y: lean.Y + d.Y}
		}
		if s.Switches[i].Label != "" {
			p.Triangle(stickX+d.X*44, stickY+d.Y*44, 8, d, c)
		}
	}
	deck.Stick(p, stickX, stickY, 23, color, lean)
	if s.Vacant {
		legend = legend.Faded(0)
	}
	p.Text(s.Switches[pages.SwitchLeft].Label, plan.move.X, plan.move.Y, legend.Fit(130))
	p.Text(s.Switches[pages.SwitchDown].Label, plan.down.X, plan.down.Y, legend.Fit(120))
	for i, c := range buttonColors {
		button, x, y := &s.Switches[pages.SwitchButton+i], plan.button.X+float64(i%2)*plan.pitch.X, plan.button.Y+float64(i/2)*plan.pitch.Y
		ink := theme.Night
		if button.Label == "" || s.Vacant {
			c, ink = c.Mix(deck.Steel, 0.8), theme.White
		}
		top := deck.Button(p, x, y, 23, c, button.Held)
		p.Print(p.Figure().Number(i+1), x, top+1, paint.Bold(12, ink).Centred())
		p.Text(button.Label, x, y+36, legend.Fit(plan.pitch.X-4))
		markTried(p, button, x+20, y-18)
	}
}

func markTried(p paint.Pen, s *pages.PanelSwitch, x, y float64) {
	if s.Tried {
		drawTick(p, x, y)
	}
}

func drawTick(p paint.Pen, x, y float64) {
	deck.Disc(p, x, y, 9, theme.Night)
	deck.Disc(p, x, y, 7.5, theme.Green)
	p.Canvas.Fill(canvas.Line(p.At(x-4, y), p.At(x-1, y+3), 2*p.Unit), theme.Night)
	p.Canvas.Fill(canvas.Line(p.At(x-1, y+3), p.At(x+4, y-3), 2*p.Unit), theme.Night)
}

// GuestReady draws the page between Start and a kiosk's game.
func (v *View) GuestReady(page *pages.GuestReady) {
	const gap, top = 76, widget.HeaderHeight + 2
	v.footer.prompts = page.Prompts
	players, width := companyOf(page.Cards), 860.0
	cards := page.Cards[:players.seats]
	v.setStage(&players)
	if len(cards) > 2 {
		v.dress(&players)
		width = 1160
	}
	p, tall := v.panelPage(width)
	if page.Panel == nil && len(cards) <= 2 {
		p = v.page(width, 575)
	}
	widget.Header(p.Within(paint.BoxAt(60, 0, p.W-120, p.H), 1), page.Title, "")
	p.Text(page.Subtitle, p.W/2, 68, paint.Bold(12, p.Theme.Ink).Centred().Fit(p.W-140))
	drawTimer(p, p.W-34, 40, page.Seconds)
	area := paint.BoxAt(0, top, p.W, p.H-top-87)
	if upperGames(p, page) > 0 {
		area.H -= gamePitch
	}
	for side := range engine.BySeat(cards) {
		card, b := &cards[side], shareOf(area, side, len(cards), tall)
		if int(side) >= len(page.Panel) {
			if half := (p.W - gap) / 2; len(cards) <= 2 {
				b = paint.BoxAt(float64(side)*(half+gap), top, half, area.H)
			}
			v.drawCard(p, cards, side, b)
			continue
		}
		plate := paint.CentredBox(b.MidX(), b.Y+25, min(b.W-24, 420), 42)
		p.Glossy(plate, p.Theme.Seat(side))
		room := plate.W - 24
		if level, size := card.Look.Character, min(64, plate.W/4.5); character.Known(level) {
			v.characters.Portrait(p, level, character.Pose{}, paint.CentredBox(plate.Right()-size/2-8, plate.MidY()-2, size, size), p.Theme.Seat(side))
			room -= 2 * size
		}
		p.Text(card.Name, b.MidX(), plate.MidY(), paint.Arcade(min(21, plate.W/11), theme.Night).Centred().Fit(room))
		p.Text(card.Note, b.MidX(), plate.Bottom()+18, paint.Headline(16, theme.Gold).Fit(b.W).Faded(v.beckon()))
		drawPanelSide(p, &page.Panel[side], side, paint.BoxAt(b.X, plate.Bottom()+34, b.W, b.Bottom()-plate.Bottom()-38))
	}
	if page.Panel == nil && len(cards) <= 2 {
		p.Text(page.Between, p.W/2, area.MidY(), paint.Headline(32, theme.Gold).Fit(gap))
	}
	v.drawGuestButtons(p, page)
}

// gamePitch is the distance between two lines of games.
const gamePitch = 42

// upperGames is how many games stand in a line above the rest, where one line would leave too little room for each.
func upperGames(p paint.Pen, page *pages.GuestReady) int {
	const leastButton = 170
	if float64(page.Games)*leastButton <= p.W {
		return 0
	}
	return (page.Games + 1) / 2
}

func (v *View) drawGuestButtons(p paint.Pen, page *pages.GuestReady) {
	upper := upperGames(p, page)
	for i := range page.Rows {
		at, n, y, height, widest := i-upper, page.Games-upper, p.H-62, 36.0, 280.0
		if i < upper {
			at, n, y = i, upper, y-gamePitch
		} else if i >= page.Games {
			at, n, y, height, widest = i-page.Games, len(page.Rows)-page.Games, p.H-20, 27, 220
		}
		pitch := min(p.W/float64(n), widest)
		v.drawRow(p, &page.List, i, paint.CentredBox(p.W/2+(float64(at)+0.5-float64(n)/2)*pitch, y, pitch-12, height), true)
	}
}

// drawTimer draws seconds that are running out.
func drawTimer(p paint.Pen, x, y float64, seconds int) {
	color := theme.Gold
	if seconds <= 3 {
		color = theme.Red
	}
	deck.Disc(p, x, y, 31, color)
	deck.Disc(p, x, y, 27, theme.Night)
	p.Print(p.Figure().Number(seconds), x, y, paint.Headline(24, color).Fit(44))
}
