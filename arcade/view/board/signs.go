package board

import (
	"strings"
	"time"
	"unicode/utf8"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/typeface"
	"isodrop/engine"
)

// Countdown is the count before a round.
type Countdown struct {
	Active   bool
	Number   int     // 0 is GO
	Progress float64 // through this number, 0 to 1
}

// DrawCountdown shows the number in a diamond whose outline runs out with it.
func (b *Board) DrawCountdown(c Countdown) {
	if !c.Active || c.Number <= 0 {
		return
	}
	p := b.screen.InPixels()
	at := b.At(b.width()/2, float64(b.Height)*0.6)
	reach := min(b.width()*float64(b.Step)*0.42, 110*b.screen.Unit)
	color := [...]canvas.Color{theme.Green, theme.Gold, 0xffff8a34}[min(c.Number, 3)-1]
	corners := canvas.Quad{at.Add(0, -reach), at.Add(reach, 0), at.Add(0, reach), at.Add(-reach, 0)}
	b.canvas.Fill(corners, theme.Night.Fade(0.85))
	left, f := 4.0, paint.Headline(reach*0.8, color)
	if b.clock.Animated {
		left, f = 4*(1-motion.Clamp(c.Progress)), f.Zoomed(motion.Pop(c.Progress*4))
	}
	for i, from := range corners {
		to, part := corners[(i+1)%4], motion.Clamp(left-float64(i))
		b.canvas.Fill(canvas.Line(from, to, reach*0.03), color.Fade(0.3))
		b.canvas.Fill(canvas.Line(from, canvas.Point{X: motion.Mix(from.X, to.X, part), Y: motion.Mix(from.Y, to.Y, part)}, reach*0.07), color)
	}
	p.Print(p.Figure().Number(c.Number), at.X+reach*0.04, at.Y, f)
}

// wallSign is words painted on the back of a well, behind every cube.
type wallSign struct {
	words          string // a newline starts a new line
	color          canvas.Color
	opacity, scale float64
}

// SuddenDeath is the warning, in the lines in which it is shown.
const SuddenDeath text.Message = "SUDDEN\nDEATH"

// WarnsOfSuddenDeath is true from a little before the first solid row until just after it.
func (b *Board) WarnsOfSuddenDeath() bool {
	const lingering = 2 * engine.TicksPerSecond
	left, ok := b.Match.UntilSuddenDeath()
	return ok && b.Match.Stage == engine.Playing && !b.Game.Out && left < engine.SuddenDeathWarning && left > -lingering
}

// ChooseSign picks the most pressing words for the back of the well.
func (b *Board) ChooseSign(countdown Countdown) {
	passing := func(t float64, words text.Message, c canvas.Color) { b.sign = b.passingSign(t, text.T(words), c) }
	contest := b.contestSign()
	perfect, isPerfect := b.fx.perfect.Phase(b.clock.Now, signTime)
	back, isBack := b.fx.back.Phase(b.clock.Now, signTime)
	switch {
	case b.Match.Stage != engine.Playing, b.Game.Phase == engine.ToppedOut:
	case b.Spoiling():
		b.sign = wallSign{b.SpoilerWords(), theme.DarkPalette.Dim, 1, 1}
	case isBack:
		passing(back, "BACK\nIN!", theme.Green)
	case countdown.Active && countdown.Number == 0:
		passing(countdown.Progress, "GO!", theme.Green)
	case contest.words != "":
		b.sign = contest
	case isPerfect:
		passing(perfect, "PERFECT\nCLEAR", theme.Gold)
	case b.WarnsOfSuddenDeath():
		b.sign = wallSign{text.T(SuddenDeath), theme.Red, 0.5 + 0.25*b.clock.Pulse(time.Second), 1}
	}
}

func (b *Board) drawSign() {
	s := &b.sign
	if s.opacity <= 0 {
		return
	}
	p := b.screen.InPixels()
	room := (b.width() - 1) * float64(b.Step)
	f := paint.Headline(room/7, s.color).Fine().Fit(room).Faded(s.opacity).Zoomed(s.scale)
	if utf8.RuneCountInString(s.words) <= 4 {
		f.Size = room / 3.6
	}
	f.Family, f.Warp.Shear = typeface.Upright, float64(b.Slope)/float64(b.Step)
	at := b.At(b.width()/2, float64(b.Height)*0.62)
	for line := range strings.SplitSeq(s.words, "\n") {
		p.Text(line, at.X, at.Y, f)
		at.Y += f.Size * 1.4 * s.scale
	}
}
