package app

import (
	"testing"

	"isodrop/engine"
	"isodrop/input"
)

func TestTheHalfTurnIsUnboundUntilItIsGivenAControl(t *testing.T) {
	for family, control := range map[input.Family]string{input.Keyboard: "X", input.Gamepad: "Pad X", input.Joystick: "Button 6"} {
		c := boot(t)
		if family != input.Keyboard {
			c.join(1, family)
		}
		want(t, "at first", c.choose("Options", "Controls").value("Half turn"), "None")
		c = c.choose("Half turn").tap(control).on("controls").reboot()
		if family != input.Keyboard {
			c.join(1, family)
		}
		want(t, "on the ready card", len(c.choose("Versus").wait(1).see().ready.Cards[0].Caps[engine.Rotate180]), 1)
		c.tap(menuKeys[family][2]).until("play").wait(1).tap(control)
		want(t, control, c.match().Games[0].Piece.Facing, 2)
	}
}

func TestTheHalfTurnTakesNoButtonsLastKeyAndGivesWayToALayout(t *testing.T) {
	const key = "players.p1.keys.rotate_180"
	c := boot(t).choose("Options", "Controls", "Half turn").tap("E").on("clash").tap("Return")
	want(t, "hold", c.prefs.Get("players.p1.keys.hold"), "E")
	c.choose("Half turn").tap("X").choose("Unbind")
	want(t, "unbound", c.prefs.Get(key), "")
	c.choose("Half turn").tap("C").choose("Layout")
	want(t, "the layout's hard drop", c.prefs.Get("players.p1.keys.hard_drop"), "C")
	want(t, "half turn", c.prefs.Get(key), "")
}

func TestTheCutsAndTheEarlySaveReachTheMatch(t *testing.T) {
	c := boot(t).choose("Options", "Handling", "Cut repeat", "Cut soft drop", "Early save").reboot()
	players := c.choose("Versus").tap("Return").match().Players
	chosen := engine.DefaultPlayer()
	chosen.DASCutMillis, chosen.SoftDropCut, chosen.EarlySave = 33, true, true
	want(t, "players", players, [engine.MaxSeats]engine.Player{chosen, engine.DefaultPlayer()})
}

func TestLiveRatesAreAnOption(t *testing.T) {
	c := boot(t)
	want(t, "at first", c.view.Style().Rates, false)
	want(t, "chosen", c.choose("Options", "Picture", "Live rates").view.Style().Rates, true)
}
