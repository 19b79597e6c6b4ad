package view

import (
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

const (
	trayLabel = 20 // the height of a tray's label
	trayPitch = 43 // of the pieces in it
)

func nextHeight(previews int) float64 { return trayLabel + 10 + trayPitch*float64(max(previews, 1)) }

// glass is a panel that the backdrop shows through.
func (p pen) glass(b box) { p.plate(b, 7, p.theme.ground(0.22).Fade(0.8)) }

// tray draws the ground of the hold or the previews over the whole of the pen.
func (p pen) tray(label string, color canvas.Color) {
	p.glass(box{0, 0, p.w, p.h})
	p.rect(box{7, 0, p.w - 14, 2}, color)
	p.text(label, p.w/2, trayLabel/2+2, arcade(10, p.theme.legible(color.Lighten(0.4))).centred())
}

func (p pen) trayPiece(r *engine.Rules, kind, look engine.Kind, x, y, width float64) {
	if kind != engine.Empty {
		size := width / (4 + p.project(1).depth) * p.unit
		p.loosePiece(p.project(size), r.Entry(kind), look, p.at(x, y), 1)
	}
}

func (p pen) hold(b *board) {
	p.tray("HOLD", b.theme.seat(b.seat))
	if g := b.game; g != nil {
		look := g.Held
		if g.HoldUsed {
			look = engine.Garbage
		}
		p.trayPiece(&b.match.Rules, g.Held, look, p.w/2, (p.h+trayLabel)/2-1, p.w-14)
	}
}

func (p pen) next(b *board, across bool) {
	p.tray("NEXT", b.theme.seat(b.seat))
	if b.game == nil {
		return
	}
	r := &b.match.Rules
	for i, kind := range b.game.Next[:r.Previews] {
		x, y, width := p.w/2, trayLabel+5+(float64(i)+0.5)*trayPitch, p.w-3
		if across {
			width = min((p.w-8)/float64(r.Previews), 56)
			x, y = p.w/2+(float64(i)+0.5-float64(r.Previews)/2)*width, (p.h+trayLabel)/2
		}
		if i > 0 {
			width *= 0.86
		}
		p.trayPiece(r, kind, kind, x, y, width)
	}
}

func (p pen) namePlate(seat *Seat, color canvas.Color, b box) {
	p.glossy(b, color)
	p.text(seat.Name, b.midX(), b.midY(), arcade(15, night).centred().fit(b.w-18))
	if seat.Badge != "" {
		f := arcade(9, p.theme.legible(gold)).centred().fit(badgeWidth - 14)
		width := p.measure(seat.Badge, f) + 14
		tab := box{b.right() - width - 3, b.bottom() + 4, width, badgeHeight - 4}
		p.bar(tab, p.theme.panel.Mix(color, 0.2), p.theme.panel.Mix(color, 0.2))
		p.text(seat.Badge, tab.midX(), tab.midY(), f)
	}
}

// stats draws three figures down the right of the pen, or across it.
func (p pen) stats(m *engine.Match, seat int, across bool) {
	g, r := &m.Games[seat], &m.Rules
	for i, label := range [...]string{"SCORE", "LINES", "LEVEL"} {
		value := p.figure().number([...]int{g.Stats.Score, g.Stats.Lines, g.Level}[i])
		if i == 2 && racing(r) {
			label, value = "LINES LEFT", p.figure().number(max(r.GoalLines-g.Stats.Lines, 0))
		}
		x, y, align, room := p.w, float64(i)*statHeight, 1.0, p.w
		if across {
			x, y, align, room = p.w*[...]float64{0.22, 0.58, 0.86}[i], 0, 0.5, p.w*[...]float64{0.42, 0.26, 0.26}[i]
		}
		p.text(label, x, y+9, arcade(9, p.theme.dim).aligned(align).fit(room))
		p.print(value, x, y+28, arcade(18, p.theme.ink).aligned(align).fit(room))
	}
}

// racing reports whether the time to a goal is what counts, as in a sprint.
func racing(r *engine.Rules) bool {
	return r.Solo && r.GoalLines > 0 && r.GoalLines == r.ForMode(engine.Sprint).GoalLines
}

var clearNames = [...]string{"", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"}

// calls names the last clear. Its lines land one after another, then fade together.
func (p pen) calls(b *board, align float64) {
	y, lines := 4.0, 0.0
	say := func(text figure, size float64, c canvas.Color, t float64) {
		f := headline(size, c).aligned(align).fit(p.w)
		x := p.w * align
		if p.animated() {
			landed := t*12 - lines*0.3
			f.opacity, x = clamp(3*landed)*clamp(5*(1-t)), x-14*(1-easeOut(landed))
			if p.lively() {
				f = f.zoomed(pop(landed))
			}
		}
		p.print(text, x, y+size/2, f)
		y, lines = y+size+7, lines+1
	}
	if b.warnsOfSuddenDeath() { // a tall stack hides the sign in the well
		say(p.figure().word("SUDDEN"), 18, red, 0.5)
		say(p.figure().word("DEATH"), 18, red, 0.5)
		return
	}
	if t, ok := b.fx.callout.phase(p.now, calloutTime); ok {
		c := b.fx.callout.clear
		if c.Spin != engine.NoSpin {
			say(p.figure().word([...]string{engine.MiniSpin: "MINI SPIN", engine.FullSpin: "T-SPIN"}[c.Spin]), 18, 0xffc870ff, t)
		}
		switch {
		case c.Lines == 4:
			say(p.figure().word(clearNames[4]), 25, 0xff28dcf5, t)
		case c.Lines > 0:
			say(p.figure().word(clearNames[c.Lines]), 15, darkPalette.dim, t)
		}
		if c.BackToBack {
			say(p.figure().word("BACK-TO-BACK"), 10, gold, t)
		}
		if c.Combo > 0 {
			say(p.figure().word("COMBO ").number(c.Combo), 14, green, t)
		}
		if c.Perfect {
			say(p.figure().word("PERFECT"), 14, gold, t)
		}
	}
	if t, ok := b.fx.cancel.phase(p.now, calloutTime); ok && y < p.h-12 {
		say(p.figure().word("BLOCK ").number(b.fx.cancel.rows), 12, p.theme.seat(b.seat), t)
	}
}

// tally draws the rounds won and the clock.
func (p pen) tally(m *engine.Match) {
	const mostPips = 5
	t, middle := &p.theme, p.w/2
	p.glass(box{4, 0, p.w - 8, p.h - 2})
	p.text(":", middle, 20, arcade(16, t.dim).centred())
	for seat, d := range [2]direction{leftward, rightward} {
		p.print(p.figure().number(m.Wins[seat]), middle+d.x*28, 20, headline(26, t.seats[seat]).fit(42))
		if m.Rules.FirstTo > mostPips {
			continue
		}
		pitch := min(44/float64(m.Rules.FirstTo), 14)
		for i := range m.Rules.FirstTo {
			c := t.edge
			if i < m.Wins[seat] {
				c = t.seats[seat]
			}
			p.bar(centredBox(middle+d.x*(28+(float64(i)+0.5-float64(m.Rules.FirstTo)/2)*pitch), 43, pitch-3, 5), c, c)
		}
	}
	if m.Rules.FirstTo > mostPips {
		p.print(p.figure().word("FIRST TO ").number(m.Rules.FirstTo), middle, 43, arcade(8, t.dim).centred())
	}
	const warning = 10 * engine.TicksPerSecond
	clock := arcade(11, t.ink).centred()
	if at := m.Rules.SuddenDeathAt; at > 0 && m.RoundTick > at-warning {
		clock.color = t.legible(red.Lighten(0.4 * (1 - p.pulse(time.Second))))
	}
	p.print(p.figure().clock(m.RoundTick), middle, 57, clock)
}

var modeNames = map[engine.Mode]string{
	engine.Marathon: "MARATHON", engine.Endless: "ENDLESS", engine.Sprint: "SPRINT", engine.Ultra: "ULTRA",
}

// goal draws a solo game's clock, and how near its end is.
func (p pen) goal(m *engine.Match, mode engine.Mode) {
	const lastSeconds = 10 * engine.TicksPerSecond
	r, t := &m.Rules, &p.theme
	p.glass(box{0, 0, p.w, p.h - 2})
	p.text(modeNames[mode], p.w/2, 14, arcade(10, t.legible(gold)).centred().fit(p.w-12))
	clock, f := p.figure().clock(m.RoundTick), arcade(20, t.ink).centred().fit(p.w-12)
	done := float64(m.Games[0].Stats.Lines) / float64(max(r.GoalLines, 1))
	switch left := r.GoalTicks - m.RoundTick; {
	case r.GoalTicks > 0:
		clock, done = p.figure().clock(left+engine.TicksPerSecond-1), float64(m.RoundTick)/float64(r.GoalTicks)
		if left <= lastSeconds {
			f.color = t.legible(red)
		}
	case racing(r):
		clock = p.figure().stopwatch(m.RoundTick)
	}
	p.print(clock, p.w/2, 37, f)
	if r.GoalLines > 0 || r.GoalTicks > 0 {
		p.segments(box{10, 55, p.w - 18, 6}, 10, done, arcade(0, t.legible(t.seats[0])))
	}
}
