package hud

import (
	"strings"
	"unicode/utf8"

	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

var clearNames = [...]text.Message{"", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"}

// drawCallouts names the last clear. Its lines land one after another, then fade together.
// In a booth they are all of one size, and those that find no room are left out.
func drawCallouts(p paint.Pen, b *board.Board, align float64, inBooth bool) {
	y, lines, gap, ribbonText := 4.0, 0.0, 7.0, 0.82
	if inBooth {
		y, gap, ribbonText = 3, calloutPitch-paint.SofaText, 1
	}
	say := func(words string, size float64, c canvas.Color, t float64) {
		if inBooth {
			size = paint.SofaText
		}
		size = max(size, p.Least())
		if inBooth && y+size > p.H {
			return
		}
		f := paint.Headline(size, c).Aligned(align).Fit(p.W)
		x := p.W * align
		if p.Clock.Animated {
			landed := t*12 - lines*0.3
			f.Opacity, x = motion.Clamp(3*landed)*motion.Clamp(5*(1-t)), x-14*(1-motion.EaseOut(landed))
			if p.Clock.Lively {
				f = f.Zoomed(motion.Pop(landed))
			}
		}
		if p.Theme.Light {
			drawRibbon(p, words, x, y+size/2, align, ribbonText, f)
		} else {
			p.Text(words, x, y+size/2, f)
		}
		y, lines = y+size+gap, lines+1
	}
	if b.WarnsOfSuddenDeath() { // a tall stack hides the sign in the well
		for line := range strings.SplitSeq(text.T(board.SuddenDeath), "\n") {
			say(line, 18, theme.Red, 0.5)
		}
		return
	}
	if rows, t, ok := b.LastRescueGiven(); ok {
		say(p.Format("RESCUE %d", rows), 14, theme.Green, t)
	}
	if rows, t, ok := b.LastRescueTaken(); ok {
		say(p.Format("SAVED %d", rows), 14, theme.Green, t)
	}
	callOutClear(p, b, inBooth, say)
	if points, t, ok := b.LastTeamwork(); ok {
		say(p.Format("TEAM +%d", points), 13, theme.Gold, t)
	}
	if points, t, ok := b.LastRelay(); ok {
		say(p.Format("RELAY +%d", points), 14, theme.Green, t)
	}
	if rows, t, ok := b.LastCancel(); ok && y < p.H-12 {
		say(p.Format("BLOCK %d", rows), 12, p.Theme.Seat(b.Seat), t)
	}
	if t, ok := b.LastLevelUp(); ok && y < p.H-12 && !b.Match.Rules.Timed() {
		say(p.Format("LEVEL %d", b.Game.Level), 14, p.Theme.Seat(b.Seat), t)
	}
}

func callOutClear(p paint.Pen, b *board.Board, inBooth bool, say func(words string, size float64, c canvas.Color, t float64)) {
	chain := b.Game.BackToBacks
	if c, t, ok := b.LastClear(); ok {
		if c.Spin != engine.NoSpin {
			say(text.T([...]text.Message{engine.MiniSpin: "MINI SPIN", engine.FullSpin: "T-SPIN"}[c.Spin]), 18, 0xffc870ff, t)
		}
		switch {
		case c.Lines == 4:
			say(text.T(clearNames[4]), 25, 0xff28dcf5, t)
		case c.Lines > 0:
			say(text.T(clearNames[c.Lines]), 15, theme.DarkPalette.Dim, t)
		}
		if inFull := text.T("BACK-TO-BACK"); c.BackToBack && !inBooth && chain <= 1 && p.Reads(inFull, paint.Headline(10, theme.Gold).Fit(p.W)) {
			say(inFull, 10, theme.Gold, t)
		} else if c.BackToBack {
			say(p.Format("B2B ×%d", max(chain, 1)), 12, theme.Gold, t)
		}
		if c.Combo > 0 {
			say(p.Format("COMBO %d", c.Combo), 14, theme.Green, t)
		}
		if c.Perfect {
			say(text.T("PERFECT"), 14, theme.Gold, t)
		}
	} else if chain > 0 {
		say(p.Format("B2B ×%d", chain), 12, theme.Gold, 0.5) // it stands for as long as the chain lasts
	}
}

// drawRibbon is a call-out on a light ground, where outlined letters turn muddy: dark words on a bar of its colour.
func drawRibbon(p paint.Pen, words string, x, y, align, scale float64, headline paint.Font) {
	const pad = 2
	f := paint.Arcade(headline.Size*scale, theme.Night).Centred().Fit(p.W + pad).Faded(headline.Opacity)
	f.Size = min(f.Size, 1.5*f.Room/float64(utf8.RuneCountInString(words)))
	width, c := min(p.Measure(words, f)+4*pad, p.W+2*pad), headline.Color
	bar := paint.BoxAt(x-width*align, y-headline.Size/2-2.5, width, headline.Size+5)
	p.Bar(bar, c.Lighten(0.4).Fade(f.Opacity), c.Fade(f.Opacity))
	p.Text(words, bar.MidX(), y, f)
}
