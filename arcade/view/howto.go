package view

import (
	"sync"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

const (
	pictureWidth, pictureHeight = 6, 5
	tipPulse                    = 1600 * time.Millisecond
)

// tip is one picture of the how-to page.
type tip struct {
	title, text text.Message
	sends       string
	rows        []string
	glowing     engine.RowSet
	waiting     int // rows in the meter
	cancelled   int // rows being knocked out of it
	buttons     []engine.Button
	outline     engine.Piece
	basic       bool

	space engine.Space
}

func withSpaces(tips []tip) []tip {
	rules := engine.Modern()
	rules.Width = pictureWidth
	for i := range tips {
		space, err := engine.ParseSpace(&rules, tips[i].rows)
		if err != nil {
			panic(err) // the pictures are compiled in
		}
		tips[i].space = space
	}
	return tips
}

var (
	quadTip = tip{
		title: "QUAD", text: "Clear four lines at once with the long piece.", sends: "4",
		rows: []string{"XXXXXI", "XXXXXI", "XXXXXI", "XXXXXI"}, glowing: 0b1111,
	}
	garbageTip = tip{
		title: "GARBAGE", text: "Rows sent to you wait in the meter, then rise under your stack.",
		rows: []string{".SS...", "SSOOL.", "XXXX.X", "XXXX.X"}, waiting: 3,
	}
	cancelTip = tip{
		title: "CANCEL", text: "Attack before they rise: your rows wipe out the waiting ones first.",
		rows: []string{"X.....", "XXXOOX", "XXXOOX"}, glowing: 0b11, waiting: 2, cancelled: 1,
	}

	modernTips = sync.OnceValue(func() []tip {
		return withSpaces([]tip{
			{title: "LINES", text: "Fill rows to clear them. Two at once send 1 row, three send 2.", sends: "1-2",
				rows: []string{"X.....", "XXXOOX", "XXXOOX"}, glowing: 0b11},
			quadTip,
			{title: "T-SPIN", text: "Turn a T into a tight slot: 2 rows for each line it clears.", sends: "2-6",
				rows: []string{"XX....", "XTTTXX", "XXTXXX"}, glowing: 0b11},
			{title: "CHAINS", text: "Clear with piece after piece, or link quads and spins, for more.", sends: "+1-5",
				rows: []string{"X...XX", "X...XX", "XZZ.XX", "XXZZXX"}, glowing: 0b1},
			garbageTip, cancelTip,
		})
	})
	classicTips = sync.OnceValue(func() []tip {
		return withSpaces([]tip{
			{title: "DOUBLE", text: "Fill rows to clear them. One sends nothing, two at once send 1.", sends: "1",
				rows: []string{"X.....", "XXXOOX", "XXXOOX"}, glowing: 0b11},
			{title: "TRIPLE", text: "Three lines at once send 2 rows.", sends: "2",
				rows: []string{"XXXJJX", "XXXJXX", "XXXJXX"}, glowing: 0b111},
			quadTip, garbageTip, cancelTip,
			{title: "SURVIVE", text: "A piece that rests above the well loses the round.",
				rows: []string{"..OO..", ".LOO..", ".LSS..", "XXX.XX", "XXX.XX"}},
		})
	})
)

func tipsOf(page *pages.HowTo) (tips []tip, subtitle text.Message) {
	modern, classic := modernTips, classicTips
	subtitle = "Clear lines to send garbage. Whoever reaches the top first loses."
	if page.Basics {
		modern, classic, subtitle = modernBasics, classicBasics, "Fit the falling pieces into full rows, and keep your stack from the top."
	}
	if page.Classic {
		return classic(), subtitle
	}
	return modern(), subtitle
}

// HowTo draws the rules in pictures.
func (v *View) HowTo(page *pages.HowTo) {
	const gap = 10
	v.footer.prompts = page.Prompts
	scenery.FallingPieces(v.screen, &v.cubes, 12, 960*v.screen.Widen(12), 0.35)
	p := v.page(900*v.screen.Widen(12), 900)
	tips, subtitle := tipsOf(page)
	widget.Header(p, text.T("HOW TO PLAY"), text.T(subtitle))
	columns := 3
	if p.H > p.W {
		columns = 2
	}
	width := (p.W + gap) / float64(columns)
	height := min((p.H-widget.HeaderHeight)/float64(len(tips)/columns), 280)
	for i := range tips {
		v.drawTip(p, &tips[i], page.Keys, paint.BoxAt(float64(i%columns)*width, widget.HeaderHeight+float64(i/columns)*height, width-gap, height-gap))
	}
}

func (v *View) drawTip(p paint.Pen, l *tip, keys [][]pages.Cap, b paint.Box) {
	const pad = 14
	words := paint.Body(10, p.Theme.Ink).Centred().Fit(b.W - 1.5*pad)
	textHeight := 3*p.LinePitch(words) + 10
	t, color := p.Theme, p.Theme.Seats[0]
	if l.sends == "" && !l.basic {
		color = t.Seats[1]
	}
	p.Panel(b, color)
	p.Text(text.T(l.title), b.Right()-pad, b.Y+24, paint.Headline(16, color).Right())
	p.Paragraph(text.T(l.text), b.MidX(), b.Bottom()-textHeight+2, words, 3)

	area := paint.BoxAt(b.X+pad, b.Y+pad, b.W*0.56, b.H-textHeight-pad)
	if v.style.Flat {
		area.Y, area.H = area.Y+26, area.H-26
	}
	place := v.boards.Place(board.Size{Columns: pictureWidth, Rows: pictureHeight, Metered: true}, p.At(area.MidX(), area.MidY()), area.W*p.Unit, (area.H-6)*p.Unit)
	w := v.boards.NewWell(place, &l.space, pictureHeight, color)
	w.Metered = true
	w.DrawStill()
	if l.outline.Kind != engine.Empty {
		w.DrawOutline(l.outline, t.Legible(theme.Gold), p.Clock.Pulse(tipPulse))
	}
	for y := range pictureHeight {
		if l.glowing.Has(y) {
			p.Canvas.Fill(w.Front(0, float64(y), pictureWidth, float64(y+1)), theme.White.Fade(0.06+0.16*p.Clock.Pulse(tipPulse)))
		}
	}
	w.DrawMeterBlocks(0, l.waiting-l.cancelled, 0, theme.Red)
	w.DrawMeterBlocks(l.waiting-l.cancelled, l.waiting, 0.7*p.Clock.Pulse(tipPulse), theme.Green)

	x, y, room := (area.Right()+b.Right()-pad/2)/2, max(area.MidY()+8, b.Y+76), b.Right()-area.Right()-pad
	switch {
	case l.basic:
		v.drawTipKeys(p, l.buttons, keys, x, y, room)
	case l.sends != "":
		p.Text(text.T("SENDS"), x, y-29, paint.Arcade(9, t.Dim).Centred().Fit(room))
		p.Text(l.sends, x, y, paint.Headline(26, theme.Gold).Fit(room))
	case l.cancelled > 0:
		p.Text(text.T("BLOCK"), x, y, paint.Headline(16, theme.Green).Fit(room))
	default:
		for i := range 3 {
			p.Triangle(x, y+18-float64(i)*18, 12, paint.Upward, theme.Red.Fade(0.4+0.3*float64(i)))
		}
	}
}
