package options_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/input"
)

func TestOneHandTakesTheKeyboardAndGivesItBack(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Controls").MoveTo("One hand")
	c.Tap("Right").WantSetting("players.p1.keys.left", "S").WantSetting("players.p1.keys.hold", "A").WantSetting("players.p2.keys.left", "Left")
	c.Tap("Right").WantSetting("players.p1.keys.left", "J").WantSetting("players.p1.keys.hard_drop", "Space").WantSetting("players.p2.keys.left", "A")
	c.Tap("Right").WantSetting("players.p1.keys.left", "A").WantSetting("players.p2.keys.left", "Left")
}

func TestOneHandAsksBeforeItReplacesKeysOfYourOwn(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Controls", "Hold").Tap("X").MoveTo("One hand").Tap("Right").On("confirm")
	c.WantSetting("players.p1.keys.hold", "X").Choose("Replace").WantSetting("players.p1.keys.hold", "A")
}

func TestTheRightHalfOfAPadWorksMenusAndPlays(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Controls").MoveTo("Device").Tap("Right").MoveTo("One hand").Tap("Left", "Escape", "Escape")
	right := c.Config().Players[0].Controls(input.Gamepad, engine.Right)[1].String()
	down := c.Config().Players[0].Controls(input.Gamepad, engine.SoftDrop)[1].String()
	before := c.Join(1, input.Gamepad).MoveTo("Versus").See().List.Cursor
	apptest.Want(t, "the cursor", c.Tap(down).See().List.Cursor, before+1)
	game := &c.MoveTo("Versus").Tap("Pad A").Wait(ui.Second).Tap("Pad A").Until("play").Match().Games[0]
	start := game.Piece.X
	c.Tap(right, "Pad B", "Pad X")
	apptest.Want(t, "columns moved", game.Piece.X-start, 1)
	c.Tap("Pad Y")
	apptest.Want(t, "pieces dropped", game.Stats.Pieces, 1)
}

func TestOneHandKeepsToItsHalfOfAPad(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Controls").MoveTo("Device").Tap("Right").MoveTo("One hand")
	c.Tap("Right").WantSetting("players.p1.pad.rotate_cw", "Pad LB").WantSetting("players.p1.pad.rotate_ccw", "Pad LT")
	c.Tap("Right").WantSetting("players.p1.pad.rotate_ccw", "Pad RT").WantSetting("players.p2.pad.rotate_cw", "Pad A")
	apptest.Want(t, "the right hand's left", c.Config().Players[0].Controls(input.Gamepad, engine.Left)[0].String(), "Pad X")
}

func TestTheRowsNameAOneHandedLayoutEvenWithAHalfTurn(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Controls").MoveTo("One hand").Tap("Right")
	apptest.Want(t, "the layout", c.Value("Layout"), "Left hand")
	c.Choose("Half turn").Tap("G").WantSetting("players.p1.keys.rotate_180", "G")
	apptest.Want(t, "with a half turn", [2]string{c.Value("Layout"), c.Value("One hand")}, [2]string{"Left hand", "Left hand"})
	c.MoveTo("One hand").Tap("Right").On("confirm")
}

func TestASavedPlayersLayoutKeepsItsNameInAGameForOne(t *testing.T) {
	c := apptest.AnaAgainstBo(t).Choose("Controls").MoveTo("Layout").Tap("Left").Reboot().Choose("Solo", "Sprint", "Controls")
	apptest.Want(t, "the layout", c.Value("Layout"), "Arrows and Z X C")
	apptest.Want(t, "the one before", c.MoveTo("Layout").Tap("Left").On("controls").Value("Layout"), "Two-handed")

	c = apptest.Boot(t)
	c.Prefs.Set("players.p2.keys.hold", "G")
	c.Choose("Solo", "Sprint", "Controls").MoveTo("Layout").Tap("Right").On("confirm")
}

func TestTheLeftHalfOfAPadWorksMenusAndPlays(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Controls").MoveTo("Device").Tap("Right").MoveTo("One hand").Tap("Right", "Escape", "Escape")
	c.Join(1, input.Gamepad).MoveTo("Versus").Tap("Pad LB").On("ready").Tap("Pad LT").On("title")
	apptest.Want(t, "the prompt", c.Kit.Keys.Confirm("").Caps[0].Control.String(), "Pad LB")
	game := &c.Tap("Pad LB").Wait(ui.Second).Tap("Pad LB").Until("play").Match().Games[0]
	c.Tap("Pad LT", "Pad LB", "Pad Up").On("play")
	apptest.Want(t, "pieces dropped", game.Stats.Pieces, 1)
}
