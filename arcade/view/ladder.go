package view

import (
	"math"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

const (
	hopWaits = 350 * time.Millisecond
	hopTakes = pages.LandingAt - hopWaits

	summit = character.Count + 1 // the step with the cup; the ground is step 0
)

func atSummit(l *pages.Ladder) bool { return l.Beaten >= character.Count }

// stair is the place of a ladder's steps.
type stair struct{ paint.Box }

func (s stair) step(i int) paint.Box {
	width, height := s.W/(summit+1), 22.0
	if i > 0 {
		height = motion.Mix(0.8*width+28, s.H, float64(i-1)/(summit-1))
	}
	return paint.BoxAt(s.X+float64(i)*width, s.Bottom()-height, width, height)
}

// on is the square of whoever stands on a step.
func (s stair) on(i int) paint.Box {
	b := s.step(i)
	return paint.BoxAt(b.X+3, b.Y-b.W-1, b.W, b.W)
}

// Ladder draws the page between the matches of a climb.
func (v *View) Ladder(page *pages.Ladder) {
	const buttonsHeight, cupRoom = 52, 146
	v.footer.prompts = page.Prompts
	v.setStage(&company{stage: page.Beaten + 1})
	var looks [2]pages.Look
	looks[page.Seat&1] = page.Look
	v.wear(looks[0], looks[1])
	p := v.page(880*v.screen.Widen(13), max(575, min(v.screen.H-80, 960)))
	s := stair{paint.BoxAt(0, cupRoom, p.W-10, p.H-cupRoom-buttonsHeight)}
	hop := 1.0
	if page.Climbed && p.Clock.Animated {
		hop = motion.Clamp(float64(page.Age-hopWaits) / float64(hopTakes))
	}
	top := s.on(summit)
	if atSummit(page) && hop == 1 {
		drawRays(p, top.MidX(), top.Y, p.H, theme.Gold)
	}
	for i := range summit + 1 {
		v.drawStairStep(p, page, s, i)
	}
	v.drawClimber(p, page, s, hop)
	if atSummit(page) && hop == 1 {
		scenery.Confetti(v.screen, paint.BoxAt(0, 0, v.screen.W, v.screen.H), theme.Gold, v.clock.Ambient(), 110)
	}
	room := p.W * 0.8
	taken := p.Text(page.Title, 4, 28, paint.Headline(28, theme.Gold).Aligned(0).Fit(room*0.6))
	note := paint.Bold(12, p.Theme.Ink)
	width := min(p.Measure(page.Note, note)+2*hintPad+1, room-taken-18)
	drawHint(p.Within(paint.BoxAt(taken+18, 0, width, p.H), 1), page.Note, 30, note)
	panel := paint.BoxAt(0, 58, max(p.W*0.48, 340), 160)
	if p.H > 1.3*p.W {
		panel.W, panel.H = p.W*0.7, 200
	}
	v.drawSpeaker(p.Dense(), page, panel)
	v.drawButtons(p, &page.List, paint.BoxAt(0, p.H-buttonsHeight+14, p.W, 34))
}

func (v *View) drawStairStep(p paint.Pen, page *pages.Ladder, s stair, i int) {
	b, color := s.step(i), theme.DarkPalette.Dim
	switch {
	case i == summit:
		color = theme.Gold
	case i > page.Beaten+1:
		color = character.Accent(i).Mix(theme.Night, 0.62)
	case i > 0:
		color = character.Accent(i)
	}
	drawCubeColumn(p, b, color)
	if !character.Known(i) {
		return
	}
	p.Print(p.Figure().Number(i), b.MidX(), b.Y+14, paint.Headline(14, theme.White))
	switch on := s.on(i); {
	case atSummit(page):
		v.characters.Figure(p, i, character.Pose{Mood: character.Won}, on)
	case i <= page.Beaten:
		plaque := paint.BoxAt(b.X+b.W*0.1, b.Y+26, b.W*0.8, b.W*0.8)
		p.Plate(plaque, 5, theme.Night)
		v.characters.Icon(p, i, character.Lost, plaque.Inset(2, 2))
	case i == page.Beaten+1:
		v.characters.Figure(p, i, character.Pose{Mood: character.Attacking, Through: 1}, on)
		p.Triangle(on.MidX(), on.Y-6-4*p.Clock.Pulse(time.Second), 7, paint.Downward, p.Theme.Legible(theme.Gold))
	default:
		v.characters.Figure(p, i, character.Pose{}, on)
	}
}

// drawCubeColumn fills a box with cubes, two across, and gives it a top and a side.
func drawCubeColumn(p paint.Pen, b paint.Box, c canvas.Color) {
	const dx, dy = 10, -8
	corner, foot := p.At(b.Right(), b.Y), p.At(b.Right(), b.Bottom())
	back := corner.Add(dx*p.Unit, dy*p.Unit)
	p.Canvas.Fill(canvas.Quad{p.At(b.X, b.Y), p.At(b.X+dx, b.Y+dy), back, corner}, c.Lighten(0.35))
	p.Canvas.Fill(canvas.Quad{corner, back, foot.Add(dx*p.Unit, dy*p.Unit), foot}, c.Mix(theme.Night, 0.6))
	p.Rect(b, c.Mix(theme.Night, 0.7))
	size := b.W / 2
	for row := 0.0; row*size < b.H-2; row++ {
		for column := range 2 {
			cube := paint.BoxAt(b.X+float64(column)*size, b.Y+row*size, size-1.2, min(size-1.2, b.H-row*size))
			p.Rect(cube, c.Mix(theme.Night, min(0.12+0.05*row, 0.55)+0.06*float64((int(row)+column)%2)))
		}
	}
}

// drawClimber stands the player on the step of the last character beaten, or at the top with the cup held high.
func (v *View) drawClimber(p paint.Pen, page *pages.Ladder, s stair, hop float64) {
	to, from, pose := s.on(page.Beaten), s.on(max(page.Beaten-1, 0)), character.Pose{}
	cup := s.on(summit)
	if atSummit(page) {
		to, from = cup, s.on(character.Count)
	}
	at := paint.BoxAt(motion.Mix(from.X, to.X, hop), motion.Mix(from.Y, to.Y, hop)-to.H*0.7*math.Sin(math.Pi*hop), to.W, to.H)
	if atSummit(page) {
		cup.Y -= (cup.H - 8) * hop
	}
	if atSummit(page) || page.Climbed && page.Age < 2*pages.LandingAt {
		pose.Mood = character.Won
	}
	v.characters.Icon(p, character.Cup, character.Calm, cup)
	v.characters.Climber(p, p.Theme.Seat(page.Seat), pose, at)
}

func (v *View) drawSpeaker(p paint.Pen, page *pages.Ladder, b paint.Box) {
	const pad = 12
	who, pose := &page.Speaker, character.Pose{}
	if !character.Known(who.Level) {
		return
	}
	if atSummit(page) {
		pose.Mood = character.Won
	}
	color, size := character.Accent(who.Level), min(b.H-2*pad, b.W*0.29)
	p.Panel(b, color)
	v.characters.Figure(p, who.Level, pose, paint.BoxAt(b.X+pad, b.MidY()-size/2, size, size))
	x := b.X + size + 2*pad
	room := b.Right() - pad - x
	about, says := paint.Body(11, p.Theme.Dim).Fit(room), paint.Bold(12, p.Theme.Ink).Fit(room)
	_, aboutHeight := p.MeasureParagraph(who.About, about, 2)
	_, saysHeight := p.MeasureParagraph(who.Says, says, 3)
	y := b.MidY() - (34+aboutHeight+saysHeight)/2
	p.Text(who.Name, x, y+14, paint.Arcade(22, p.Theme.Legible(color)).Fit(room))
	p.Paragraph(who.About, x, y+30, about, 2)
	p.Paragraph(who.Says, x, y+34+aboutHeight, says, 3)
}
