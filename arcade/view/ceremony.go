package view

import (
	"math"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Ceremony draws a party's last page.
func (v *View) Ceremony(page *pages.Ceremony) {
	const awardsHeight, buttonsHeight, headHeight, rise = 104, 48, 112, 400 * time.Millisecond
	v.footer.prompts = page.Prompts
	p := v.page(800*v.screen.Widen(11.5), max(575, min(v.screen.H-120, 760)))
	champion, crowned := &page.Podium[0], progressOf(p, page.Age, pages.CrowningAt, rise)
	color, floor := entrantColour(champion, theme.Gold), p.H-awardsHeight-buttonsHeight-14
	stage := paint.BoxAt(0, headHeight, p.W, floor-headHeight)
	drawRays(p, stage.MidX(), stage.Y+stage.H*0.33, stage.H*0.95*crowned, color)
	if crowned > 0 {
		scenery.Confetti(v.screen, paint.BoxAt(0, 0, v.screen.W, v.screen.H), color, (page.Age - pages.CrowningAt).Seconds(), 110)
	}
	for place := range page.Podium {
		v.drawStep(p, page, place, stage, progressOf(p, page.Age, time.Duration(2-place)*rise, rise))
	}
	p.Streak(paint.BoxAt(0, floor, p.W/2, 3), 0, p.Theme.Legible(theme.Gold))
	p.Streak(paint.BoxAt(p.W/2, floor, p.W/2, 3), p.Theme.Legible(theme.Gold), 0)
	if crowned > 0 {
		p.Text(champion.Name, p.W/2, 60, paint.Headline(42, color).Fit(p.W).Faded(crowned).Zoomed(1+0.6*(1-crowned)))
		drawHint(p.Dense(), page.Subtitle, 101, paint.Bold(11, p.Theme.Ink).Faded(crowned))
	}
	drawHint(p, text.T("CHAMPION"), 18, paint.Arcade(15, p.Theme.Ink))

	width := min((p.W+8)/float64(max(len(page.Awards), 1)), 270)
	for i := range page.Awards {
		if shown := progressOf(p, page.Age, pages.CrowningAt+time.Duration(i+2)*rise, rise); shown > 0 {
			x := p.W/2 + (float64(i)-float64(len(page.Awards))/2)*width + 4
			drawAward(p.Dense(), &page.Awards[i], paint.BoxAt(x, floor+14+24*(1-shown), width-8, awardsHeight), p.Theme.Cubes[int(engine.I)+i%4])
		}
	}
	if crowned > 0 {
		v.drawButtons(p, &page.List, paint.BoxAt(0, p.H-buttonsHeight+10, p.W, 32))
	}
}

// drawRays turns in steps, so that most frames have nothing to repaint.
func drawRays(p paint.Pen, x, y, length float64, c canvas.Color) {
	const rays, stepsASecond = 12, 10
	if length <= 0 || p.Theme.Patterned {
		return
	}
	turned := math.Floor(p.Clock.Ambient()*stepsASecond) / stepsASecond / 12
	at := func(ray, reach float64) canvas.Point {
		sin, cos := math.Sincos(turned + 2*math.Pi*ray/rays)
		return p.At(x+reach*cos, y+reach*sin)
	}
	for i := range rays {
		from, to := float64(i), float64(i)+0.45
		p.Canvas.Shade(canvas.Quad{at(from, length/12), at(to, length/12), at(to, length), at(from, length)}, c.Fade(0.5), 0)
	}
}

func (v *View) drawStep(p paint.Pen, page *pages.Ceremony, place int, stage paint.Box, risen float64) {
	const depth = 14
	if risen == 0 || page.Podium[place].Name == "" {
		return
	}
	width, height := min(stage.W/3.2, 210), stage.H*[...]float64{0.36, 0.27, 0.2}[place]*risen
	b, c := paint.BoxAt(stage.MidX()+([...]float64{0, -1, 1}[place]-0.5)*width, stage.Bottom()-height, width, height), medals[place]
	p.Canvas.Shade(canvas.Quad{p.At(b.X+depth, b.Y-depth*0.7), p.At(b.Right()-depth, b.Y-depth*0.7), p.At(b.Right(), b.Y), p.At(b.X, b.Y)}, c.Lighten(0.2), c.Lighten(0.7))
	p.Canvas.Shade(canvas.Quad{p.At(b.X, b.Y), p.At(b.Right(), b.Y), p.At(b.Right(), b.Bottom()), p.At(b.X, b.Bottom())}, c, c.Mix(theme.Night, 0.45))
	if risen < 1 {
		return
	}
	if level := page.Podium[place].Look.Face(); character.Known(level) {
		v.characters.Portrait(p, level, character.Pose{Mood: character.Won}, paint.CentredBox(b.MidX(), b.MidY(), b.H*0.86, b.H*0.86), c.Lighten(0.5))
	} else if place > 0 || !widget.Emblem(p, page.Podium[0].Look.Emblem, b.MidX(), b.MidY(), b.H*0.55, c.Mix(theme.Night, 0.8)) {
		p.Print(p.Figure().Number(place+1), b.MidX(), b.MidY(), paint.Headline(b.H*0.45, c.Lighten(0.5)))
	}
	if place == 0 {
		built := progressOf(p, page.Age, pages.CrowningAt, 500*time.Millisecond)
		scenery.Cup(p, &v.cubes, paint.BoxAt(b.X, stage.Y+4, b.W, b.Y-stage.Y-4), built)
		return
	}
	who, plate := &page.Podium[place], paint.BoxAt(b.X+12, b.Y-50, b.W-24, 30)
	p.Glossy(plate, entrantColour(who, c))
	widget.Name(p, who.Name, who.Look.Emblem, plate, paint.Arcade(15, theme.Night))
}

func drawAward(p paint.Pen, a *pages.Award, b paint.Box, c canvas.Color) {
	p.Panel(b, c)
	p.Text(a.Title, b.MidX(), b.Y+19, paint.Arcade(11, p.Theme.Legible(c.Lighten(0.25))).Centred().Fit(b.W-14))
	widget.Name(p, a.Name, a.Look.Emblem, paint.BoxAt(b.X, b.Y+31, b.W, 26), paint.Bold(15, p.Theme.Ink))
	detail := paint.Body(10, p.Theme.Dim).Centred().Fit(b.W - 14)
	_, height := p.MeasureParagraph(a.Detail, detail, 2)
	p.Paragraph(a.Detail, b.MidX(), b.Y+78-height/2, detail, 2)
}

// drawCrown reaches size up and down from its middle.
func drawCrown(p paint.Pen, x, y, size float64, c canvas.Color) {
	at := func(dx, dy float64) canvas.Point { return p.At(x+dx*size, y+dy*size) }
	p.Canvas.Fill(canvas.Quad{at(-1.3, -0.7), at(0.4, 0.5), at(0.4, 0.9), at(-1, 0.9)}, c)
	p.Canvas.Fill(canvas.Quad{at(1.3, -0.7), at(1, 0.9), at(-0.4, 0.9), at(-0.4, 0.5)}, c)
	p.Canvas.Fill(canvas.Quad{at(0, -1), at(0, -1), at(0.8, 0.6), at(-0.8, 0.6)}, c)
}
