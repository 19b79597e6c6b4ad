package view

import (
	"sync"

	"isodrop/engine"
)

const pictureWidth, pictureHeight = 6, 5

// lesson is one picture of the how-to page.
type lesson struct {
	title, text string
	sends       string
	rows        []string
	glowing     engine.RowSet
	waiting     int // rows in the meter
	cancelled   int // rows being knocked out of it

	space engine.Space
}

func prepared(lessons []lesson) []lesson {
	rules := engine.Modern()
	rules.Width = pictureWidth
	for i := range lessons {
		space, err := engine.ParseSpace(&rules, lessons[i].rows)
		if err != nil {
			panic(err) // the pictures are compiled in
		}
		lessons[i].space = space
	}
	return lessons
}

var (
	quadLesson = lesson{
		title: "QUAD", text: "Clear four lines at once with the long piece.", sends: "4",
		rows: []string{"XXXXXI", "XXXXXI", "XXXXXI", "XXXXXI"}, glowing: 0b1111,
	}
	garbageLesson = lesson{
		title: "GARBAGE", text: "Rows sent to you wait in the meter, then rise under your stack.",
		rows: []string{".SS...", "SSOOL.", "XXXX.X", "XXXX.X"}, waiting: 3,
	}
	cancelLesson = lesson{
		title: "CANCEL", text: "Attack before they rise: your rows wipe out the waiting ones first.",
		rows: []string{"X.....", "XXXOOX", "XXXOOX"}, glowing: 0b11, waiting: 2, cancelled: 1,
	}

	modernLessons = sync.OnceValue(func() []lesson {
		return prepared([]lesson{
			{title: "LINES", text: "Fill rows to clear them. Two at once send 1 row, three send 2.", sends: "1-2",
				rows: []string{"X.....", "XXXOOX", "XXXOOX"}, glowing: 0b11},
			quadLesson,
			{title: "T-SPIN", text: "Turn a T into a tight slot: 2 rows for each line it clears.", sends: "2-6",
				rows: []string{"XX....", "XTTTXX", "XXTXXX"}, glowing: 0b11},
			{title: "CHAINS", text: "Clear with piece after piece, or link quads and spins, for more.", sends: "+1-5",
				rows: []string{"X...XX", "X...XX", "XZZ.XX", "XXZZXX"}, glowing: 0b1},
			garbageLesson, cancelLesson,
		})
	})
	classicLessons = sync.OnceValue(func() []lesson {
		return prepared([]lesson{
			{title: "DOUBLE", text: "Fill rows to clear them. One sends nothing, two at once send 1.", sends: "1",
				rows: []string{"X.....", "XXXOOX", "XXXOOX"}, glowing: 0b11},
			{title: "TRIPLE", text: "Three lines at once send 2 rows.", sends: "2",
				rows: []string{"XXXJJX", "XXXJXX", "XXXJXX"}, glowing: 0b111},
			quadLesson, garbageLesson, cancelLesson,
			{title: "SURVIVE", text: "A piece that rests above the well loses the round.",
				rows: []string{"..OO..", ".LOO..", ".LSS..", "XXX.XX", "XXX.XX"}},
		})
	})
)

// HowTo draws the rules in pictures.
func (v *View) HowTo(page *HowTo) {
	const gap = 10
	v.footer.prompts = page.Prompts
	v.rain(12, 960, 0.35)
	p := v.page(900, 900)
	p.header("HOW TO PLAY", "Clear lines to send garbage. Whoever reaches the top first loses.")
	lessons := modernLessons()
	if page.Classic {
		lessons = classicLessons()
	}
	columns := 3
	if p.h > p.w {
		columns = 2
	}
	width := (p.w + gap) / float64(columns)
	height := min((p.h-headerHeight)/float64(len(lessons)/columns), 280)
	for i := range lessons {
		p.lesson(&lessons[i], box{float64(i%columns) * width, headerHeight + float64(i/columns)*height, width - gap, height - gap})
	}
}

func (p pen) lesson(l *lesson, b box) {
	const pad, textHeight = 14, 62
	t, color := &p.theme, p.theme.seats[0]
	if l.sends == "" {
		color = t.seats[1]
	}
	p.panel(b, color)
	p.text(l.title, b.right()-pad, b.y+24, headline(16, color).right())
	p.paragraph(l.text, b.midX(), b.bottom()-textHeight+4, body(10, t.ink).centred().fit(b.w-2*pad), 3)

	area := box{b.x + pad, b.y + pad, b.w * 0.56, b.h - textHeight - pad}
	if p.style.Flat {
		area.y, area.h = area.y+26, area.h-26
	}
	rules := engine.Rules{Width: pictureWidth, Height: pictureHeight}
	shape := p.largestBoard(&rules, func(s boardShape) bool { return s.w <= area.w*p.unit && s.h <= (area.h-6)*p.unit })
	w := p.newWell(shape.placed(p.at(area.midX(), area.midY()).Add(-shape.w/2, -shape.h/2)), &l.space, pictureHeight, color)
	w.metered = true
	w.drawStill()
	for y := range pictureHeight {
		if l.glowing.Has(y) {
			p.canvas.Fill(w.front(0, float64(y), pictureWidth, float64(y+1)), white.Fade(0.06+0.16*p.pulse(signTime)))
		}
	}
	w.drawMeterBlocks(0, l.waiting-l.cancelled, 0, red)
	w.drawMeterBlocks(l.waiting-l.cancelled, l.waiting, 0.7*p.pulse(signTime), green)

	x, y, room := (area.right()+b.right()-pad/2)/2, area.midY()+8, b.right()-area.right()-pad
	switch {
	case l.sends != "":
		p.text("SENDS", x, y-26, arcade(9, t.dim).centred())
		p.text(l.sends, x, y, headline(26, gold).fit(room))
	case l.cancelled > 0:
		p.text("BLOCK", x, y, headline(16, green).fit(room))
	default:
		for i := range 3 {
			p.triangle(x, y+18-float64(i)*18, 12, upward, red.Fade(0.4+0.3*float64(i)))
		}
	}
}
