package kiosk_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
)

func TestTwoWhoHavePaidPlayAFrenzyAndTheWinnerStaysOn(t *testing.T) {
	c := paidFor(t, "1", "2").Choose("Frenzy").On("primer").Until("play")
	m := c.Match()
	m.RoundTick, m.Games[1].Stats.Score = m.Rules.Contest.Ticks-ui.Second, 700
	c.Until("continue", c.Stir).WantBooks(0, 2, 2).Until("play", c.Stir)
	apptest.Want(t, "the next game is a party game", c.Match().Rules.Contest.On(), false)
	apptest.Want(t, "who plays it", c.Router.Humans, engine.SetOf(1))
}
