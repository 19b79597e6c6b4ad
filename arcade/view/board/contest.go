package board

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

var lastSeconds = [engine.LastSeconds / engine.TicksPerSecond]string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}

// passingSign grows and then fades, as t goes from 0 to 1.
func (b *Board) passingSign(t float64, words string, c canvas.Color) wallSign {
	if !b.clock.Animated {
		return wallSign{words, c, 1, 1}
	}
	return wallSign{words, c, motion.Clamp(3 * (1 - t)), motion.Mix(0.6, 1, motion.EaseOut(6*t))}
}

// contestSign is what a party game has to say in a well, where the player's eyes are. It has no words if there is nothing.
func (b *Board) contestSign() wallSign {
	const second, finaleSign = engine.TicksPerSecond, 3 * engine.TicksPerSecond
	m, c := b.Match, &b.Match.Rules.Contest
	item := b.itemSign()
	if !c.On() {
		return item
	}
	left, toGo, color := m.TicksLeft(), c.Lines-m.Tally(b.Seat), theme.DarkPalette.Dim
	if m.Team(m.Leader()).Has(b.Seat) {
		color = theme.Gold
	}
	lost, isLost := b.fx.setback.Phase(b.clock.Now, 2*signTime)
	switch {
	case m.AtTheFinish():
		return wallSign{text.T("TIE\nBREAK"), theme.Red, 0.5 + 0.25*b.clock.Pulse(time.Second), 1}
	case left <= engine.LastSeconds:
		return b.passingSign(float64((second-left%second)%second)/second, lastSeconds[(left-1)/second], color)
	case item.words != "":
		return item
	case isLost && b.fx.setback.rows > 0 && c.Lines > 0:
		return b.passingSign(lost, b.screen.Format("%d LINES\nLOST", b.fx.setback.rows), theme.Red)
	case isLost && b.fx.setback.rows > 0:
		return b.passingSign(lost, b.screen.Format("%d POINTS\nLOST", b.fx.setback.rows), theme.Red)
	case m.InFinale() && left > c.FinaleTicks-finaleSign:
		return b.passingSign(float64(c.FinaleTicks-left)/finaleSign, text.T("DOUBLE\nPOINTS"), theme.Gold)
	case c.Lines > 0 && m.NearTheEnd():
		return wallSign{b.screen.Format("%d\nTO GO", toGo), color, 0.8, 1}
	}
	return wallSign{}
}

// drawContestVerdict stamps a top-out while a party game goes on, and at its end the board's place.
func (b *Board) drawContestVerdict() {
	switch m := b.Match; {
	case b.won():
		b.stamp("WIN!", theme.Gold, 0, b.roundOver, victoryAt)
		b.drawCrown()
	case m.Stage != engine.Playing:
		b.stamp(widget.Place(m.Places[b.Seat]), theme.DarkPalette.Dim, 0, b.roundOver, knockOutAt)
	case b.Game.Phase == engine.ToppedOut:
		b.stamp("K.O.", theme.Gold, theme.Red, b.fx.toppedOut, knockOutAt)
	}
}
