package view

import (
	"math"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

const replayBarHeight = 30

// Play draws a match.
func (v *View) Play(page *Play) {
	v.footer.prompts, v.footer.caption = page.Prompts, page.Caption
	m, s := page.Match, v.screen
	if m == nil {
		return
	}
	height := s.h - footerHeight
	if page.Replay.Active {
		height -= replayBarHeight
	}
	layout := v.layOut(m, height)
	if m.Rules.Solo {
		s.within(layout.tally, 1).goal(m, page.Mode)
	} else {
		s.within(layout.tally, 1).tally(m)
	}

	var seats [2]board
	boards := seats[:m.Seats()]
	for seat := range boards {
		b := &boards[seat]
		*b = v.newBoard(m, seat, layout.seats[seat].plane)
		if b.ghost = page.Seats[seat].Ghost; page.Hidden {
			b.hide()
		} else {
			b.chooseSign(&page.Countdown)
		}
		v.drawPanels(b, &page.Seats[seat], &layout)
		b.drawStack()
	}
	for seat := range boards {
		b := &boards[seat]
		b.drawBursts()
		b.celebrate()
		if len(boards) == 2 && !page.Hidden {
			b.drawShots(&boards[1-seat])
		}
	}
	for seat := range boards {
		boards[seat].drawFocus()
		boards[seat].drawCountdown(&page.Countdown)
	}
	v.drawBanner(&page.Banner, layout.tally.bottom()+4)
	if page.Replay.Active {
		s.within(box{0, height, s.w, replayBarHeight}, 1).replayBar(&page.Replay)
	}
}

func (v *View) drawPanels(b *board, seat *Seat, layout *matchLayout) {
	s, at, align := v.screen, &layout.seats[b.seat], 1.0
	if layout.stacked {
		align = 0.5
	}
	s.namePlate(seat, v.theme.seat(b.seat), at.name)
	if b.match.Rules.Hold {
		s.within(at.hold, layout.zoom).hold(b)
	}
	if b.match.Rules.Previews > 0 {
		s.within(at.next, layout.zoom).next(b, layout.stacked)
	}
	s.within(at.stats, layout.zoom).stats(b.match, b.seat, layout.stacked)
	s.within(at.calls, layout.zoom).calls(b, align)
}

// drawCountdown shows the number in a diamond whose outline runs out with it.
func (b *board) drawCountdown(c *Countdown) {
	if !c.Active || c.Number <= 0 {
		return
	}
	p := pen{View: b.View, unit: 1}
	at := b.at(b.width()/2, float64(b.height)*0.6)
	reach := min(b.width()*float64(b.step)*0.42, 110*b.screen.unit)
	color := [...]canvas.Color{green, gold, 0xffff8a34}[min(c.Number, 3)-1]
	corners := canvas.Quad{at.Add(0, -reach), at.Add(reach, 0), at.Add(0, reach), at.Add(-reach, 0)}
	b.canvas.Fill(corners, night.Fade(0.85))
	left, f := 4.0, headline(reach*0.8, color)
	if b.animated() {
		left, f = 4*(1-clamp(c.Progress)), f.zoomed(pop(c.Progress*4))
	}
	for i, from := range corners {
		to, part := corners[(i+1)%4], clamp(left-float64(i))
		b.canvas.Fill(canvas.Line(from, to, reach*0.03), color.Fade(0.3))
		b.canvas.Fill(canvas.Line(from, canvas.Point{X: mix(from.X, to.X, part), Y: mix(from.Y, to.Y, part)}, reach*0.07), color)
	}
	p.print(p.figure().number(c.Number), at.X+reach*0.04, at.Y, f)
}

// drawBanner is a ribbon across the top of the wells, clear of what happens lower down.
func (v *View) drawBanner(b *Banner, top float64) {
	if b.Title == "" {
		return
	}
	s, color := v.screen, v.theme.seat(b.Seat)
	t, _ := v.effects.roundOver.phase(v.now, 350*time.Millisecond)
	width, height := min(s.w, 900), 70.0
	if b.Subtitle != "" {
		height += 22
	}
	ribbon := centredBox(s.w/2, top+height/2, (s.w+height)*mix(0.5, 1, easeOut(t)), height)
	s.bar(ribbon, night.Mix(color, 0.25), night)
	s.bar(box{ribbon.x + height*0.1, ribbon.y - 2, ribbon.w, 4}, color.Lighten(0.5), color)
	s.bar(box{ribbon.x - height*0.1, ribbon.bottom() - 2, ribbon.w, 4}, color.Lighten(0.5), color)
	s.text(b.Title, s.w/2, top+34, headline(38, color).fit(width-50).zoomed(mix(0.5, 1, easeOut(t))))
	s.text(b.Subtitle, s.w/2, top+74, bold(13, darkPalette.ink).centred().fit(width-50).faded(t))
}

func (p pen) replayBar(r *ReplayBar) {
	t, y := &p.theme, p.h/2
	p.rect(box{-2 * driftReach, 0, p.w + 4*driftReach, p.h}, t.panel.Fade(0.85))
	if ink := t.legible(gold); r.Paused {
		p.rect(box{20, y - 7, 4, 14}, ink)
		p.rect(box{28, y - 7, 4, 14}, ink)
	} else {
		p.triangle(26, y, 8, rightward, ink)
	}
	p.print(p.figure().decimal(math.Round(r.Speed*1000)/1000, -1).word("×"), 44, y, arcade(11, t.ink).fit(52))
	ticks := func(d time.Duration) int { return int(d * engine.TicksPerSecond / time.Second) }
	p.print(p.figure().stopwatch(ticks(r.Time)).word(" / ").stopwatch(ticks(r.Length)), p.w-16, y, arcade(11, t.ink).right().fit(130))
	track := box{104, y - 3, p.w - 104 - 158, 6}
	p.rect(track, t.edge)
	track.w *= clamp(r.Position)
	p.rect(track, t.seats[0])
	p.spark(p.at(track.right(), y), 8*p.unit, t.ink)
}
