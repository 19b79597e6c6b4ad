package options_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/engine"
	"isodrop/input"
)

func TestTheHalfTurnIsUnboundUntilItIsGivenAControl(t *testing.T) {
	for family, control := range map[input.Family]string{input.Keyboard: "X", input.Gamepad: "Pad X", input.Joystick: "Button 6"} {
		c := apptest.Boot(t)
		if family != input.Keyboard {
			c.Join(1, family)
		}
		apptest.Want(t, "at first", c.Choose("Options", "Controls").Value("Half turn"), "None")
		c = c.Choose("Half turn").Tap(control).On("controls").Reboot()
		if family != input.Keyboard {
			c.Join(1, family)
		}
		apptest.Want(t, "on the ready card", len(c.Choose("Versus").Wait(1).See().Ready.Cards[0].Caps[engine.Rotate180]), 1)
		c.Tap(apptest.MenuKeys[family][2]).Until("play").Wait(1).Tap(control)
		apptest.Want(t, control, c.Match().Games[0].Piece.Facing, 2)
	}
}

func TestTheHalfTurnTakesNoButtonsLastKeyAndGivesWayToALayout(t *testing.T) {
	const key = "players.p1.keys.rotate_180"
	c := apptest.Boot(t).Choose("Options", "Controls", "Half turn").Tap("E").On("clash").Tap("Return")
	apptest.Want(t, "hold", c.Prefs.Get("players.p1.keys.hold"), "E")
	c.Choose("Half turn").Tap("X").Choose("Unbind")
	apptest.Want(t, "unbound", c.Prefs.Get(key), "")
	c.Choose("Half turn").Tap("C").Choose("Layout")
	apptest.Want(t, "the layout's hard drop", c.Prefs.Get("players.p1.keys.hard_drop"), "C")
	apptest.Want(t, "half turn", c.Prefs.Get(key), "")
}

func TestTheCutsAndTheEarlySaveReachTheMatch(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Handling", "Cut repeat", "Cut soft drop", "Early save").Reboot()
	players := c.Choose("Versus").Tap("Return").Match().Players
	chosen := engine.DefaultPlayer()
	chosen.DASCutMillis, chosen.SoftDropCut, chosen.EarlySave = 33, true, true
	apptest.Want(t, "players", players, [engine.MaxSeats]engine.Player{chosen, engine.DefaultPlayer()})
}

func TestLiveRatesAreAnOption(t *testing.T) {
	c := apptest.Boot(t)
	apptest.Want(t, "at first", c.View.Style().Rates, false)
	apptest.Want(t, "chosen", c.Choose("Options", "Picture", "Live rates").View.Style().Rates, true)
}
