package options_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/input"
)

func TestANameIsTypedAsInAnyTextField(t *testing.T) {
	for name, edit := range map[string]func(*apptest.Game){
		"Maria":      func(c *apptest.Game) { c.Write("Maria") },
		"deWitt":     func(c *apptest.Game) { c.Tap("Caps Lock", "Tab", "Left Ctrl").Write(" deWitt") },
		"Player 12":  func(c *apptest.Game) { c.Tap("End", "2") },
		"A Player 1": func(c *apptest.Game) { c.Tap("Left").Write("A ") },
		"Plyer":      func(c *apptest.Game) { c.Tap("Right", "Backspace", "Backspace", "Home", "Right", "Right", "Delete") },
		"Bo":         func(c *apptest.Game) { c.Write("wrong").Hold("Left Ctrl").Tap("A").Release("Left Ctrl").Write("Bo") },
		"x": func(c *apptest.Game) {
			c.Tap("End").Hold("Backspace").Wait(2 * ui.Second).Release("Backspace").Write("x")
		},
		"abcdefghijkl": func(c *apptest.Game) { c.Write("abcdefghijklmn") },
		"José %d":      func(c *apptest.Game) { c.Hold("Left Ctrl").Tap("V").Release("Left Ctrl") },
	} {
		c := apptest.Boot(t).Choose(apptest.Routes["name"]...)
		c.Host.Text = " Jos\x1bé %d\n"
		edit(c)
		apptest.Want(t, "name", c.Tap("Return").On("setup").Config().Players[0].Name, name)
	}
}

func TestTheHouseHandlingCanBeChosenAgain(t *testing.T) {
	c := apptest.BootKiosk(t, "players.p1.das_ms=50").Tap("1").Choose("Normal", "Gentle", "Brisk", "Expert").Until("play")
	apptest.Want(t, "repeat delay", c.Match().Players[0].DASMillis, 50)
}

func TestMenusTakeTheMouse(t *testing.T) {
	c := apptest.Boot(t)
	c.Host.Pixels = image.Pt(640, 480)
	c.Send(c.PointAt(c.Row("Options"), 0)).On("options").Send(c.PointAt(c.Row("Sound"), 0)).On("sound").Send(c.PointAt(c.Row("Effects"), -1))
	apptest.Want(t, "effects", c.Config().Audio.Effects, 75)
	c.Send(input.Event{Kind: input.PointerWheel, Value: 3})
	apptest.Want(t, "cursor", c.See().List.Cursor, 0)
	c.Send(input.Event{Kind: input.PointerClick, Value: 1}).On("options")
}

func TestANameCanBeDialledWithTheMouse(t *testing.T) {
	c := apptest.Boot(t).Choose(apptest.Routes["name"]...)
	c.Host.Pixels = image.Pt(640, 480)
	c.Send(c.PointAt(0, 1)).Send(c.PointAt(12, 0)).On("setup")
	apptest.Want(t, "name", c.Config().Players[0].Name, "Qlayer 1")
}

func TestOptionsApplyAtOnceAndSurviveARestart(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Picture", "Theme").Tap("Escape").Choose("Handling", "Player", "Preset").Tap("F11", "M")
	apptest.Want(t, "fullscreen", c.Host.Display.Fullscreen, true)
	cfg := c.Reboot("audio.mute=false").Config()
	apptest.Want(t, "theme", cfg.Video.Theme, "classic")
	apptest.Want(t, "pro handling for player 2", [2]int{cfg.Players[0].Handling.ARRMillis, cfg.Players[1].Handling.ARRMillis}, [2]int{33, 0})
	apptest.Want(t, "a flag beats the menu", cfg.Audio.Mute, false)
}

func TestSetUpIsRememberedAndSidesSwap(t *testing.T) {
	c := apptest.Boot(t).Choose("Vs computer", "Set-up", "First to", "Name").Write("Ann B").Tap("Return")
	c.Choose("More", "Attack").Tap("Escape").MoveTo("Name").Choose("Played by").Tap("Escape").Choose("Swap sides")
	c = c.Reboot().Tap("Return", "Return").On("countdown")
	apptest.Want(t, "names", c.Names(), [2]string{"Rivet", "Ann B"})
	apptest.Want(t, "handicap", c.Match().Players[1].AttackPercent, 125)
	apptest.Want(t, "first to", c.Match().Rules.FirstTo, 4)
}

func TestUpAndDownOnTheReadyScreenSetTheComputersLevel(t *testing.T) {
	c := apptest.Boot(t).Choose("Vs computer").Tap("Up", "Up", "Down")
	apptest.Want(t, "opponent", c.Names()[1], "Rivet")
}

func TestASecondPadOpensItsOwnControlsAndItsNewsReplacesOlder(t *testing.T) {
	c := apptest.Boot(t).Choose("Versus").MoveTo("Controls").Join(1, input.Gamepad).Join(2, input.Gamepad).TapOn(2, "Pad A")
	apptest.Want(t, "whose", c.On("controls").See().List.Rows[0].Value, "Player 2")
	apptest.Want(t, "message", c.Kit.Toasts.Shown(), "Pad joined as Player 2")
	apptest.Want(t, "the next message", c.Wait(2*ui.Second).Kit.Toasts.Shown(), "")
}

func TestHandlingCanBeTriedOnALiveBoard(t *testing.T) {
	c := apptest.Boot(t).Join(1, input.Joystick).Choose("Options", "Handling", "Preset", "Try it")
	c.Hold("Hat Left").Wait(6).Release("Hat Left")
	low, _ := c.See().Menu.Board.Games[0].Piece.Bounds()
	apptest.Want(t, "pro handling reaches the wall", low.X, 0)
	apptest.Want(t, "resting returns to the menu", c.Wait(4*ui.Second+1).See().List.Cursor, c.Row("Try it"))
}

func TestRebinding(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Controls", "Hold").On("rebind").Tap("M").On("controls")
	apptest.Want(t, "a free key", c.Prefs.Get("players.p1.keys.hold"), "M")

	c.Choose("Move left").Tap("Up").On("clash")
	apptest.WantText(t, c.See().Dialog.Message, `Up is Player 2's "Turn"`)
	c.Choose("Swap")
	apptest.Want(t, "swapped", [2]string{c.Prefs.Get("players.p1.keys.left"), c.Prefs.Get("players.p2.keys.rotate_cw")}, [2]string{"Up", "A"})

	c.Choose("Move right").Tap("Escape").On("controls").Choose("Move right").Wait(5 * ui.Second).On("controls")
	apptest.Want(t, "cancelled", c.Prefs.Get("players.p1.keys.right"), "D")

	c = c.Reboot()
	apptest.Want(t, "saved", c.Prefs.Get("players.p1.keys.left"), "Up")
	apptest.Want(t, "restored", c.Choose("Options", "Controls", "Restore defaults", "Restore").Value("Layout"), "Standard")
}

func TestRebindingOnAPadIgnoresDriftAndRestingTriggers(t *testing.T) {
	c := apptest.Boot(t).Join(1, input.Joystick).Choose("Options", "Controls", "Move left")
	axis := func(n, value int) input.Event {
		return input.Event{Kind: input.AxisMoved, Device: 1, Control: input.RawAxis(n), Value: value}
	}
	c.Send(axis(0, 9000), axis(2, -32768), axis(1, -7000)).On("rebind").Send(axis(2, 32767)).On("controls")
	apptest.Want(t, "bound beside the stick", c.Prefs.Get("players.p1.stick.left"), "Axis 3+, Axis 1-")
}

func TestKeysAreLabelledFromTheActiveLayout(t *testing.T) {
	c := apptest.Boot(t).Choose("Versus")
	c.Host.Layout = map[input.Control]string{input.KeyA: "Q"}
	c.Send(input.Event{Kind: input.LayoutChanged})
	apptest.Want(t, "left", c.See().Ready.Cards[0].Caps[0][0].Label, "Q")
}

func TestTheKeyTestBlamesTheKeyboardAndOffersAnotherLayout(t *testing.T) {
	c := apptest.Boot(t).Choose(apptest.Routes["keytest"]...).Hold("A").Hold("S").Wait(3 * ui.Second)
	page := c.See().KeyTest
	apptest.Want(t, "A is lit", page.Keys[input.KeyA].Held, true)
	apptest.WantText(t, page.Verdict, "W is not arriving. If you are holding it, the keyboard is the cause")
	c.Release("A").Release("S").Choose("Try Letters")
	apptest.Want(t, "the new layout's hard drop", c.Prefs.Get("players.p1.keys.hard_drop"), "C")

	for _, chord := range input.NewChordTest([2]input.Bindings{input.Layouts[1].Bindings(0), input.Layouts[1].Bindings(1)}).Chords {
		for _, kind := range []input.EventKind{input.Pressed, input.Released} {
			for _, key := range chord {
				c.Send(input.Event{Kind: kind, Control: key})
			}
		}
	}
	apptest.WantText(t, c.See().KeyTest.Verdict, "Every chord arrived")
	c.Choose("Done").On("controls")
}

func TestTheKeyTestAsksBeforeItReplacesOwnKeys(t *testing.T) {
	c := apptest.Boot(t)
	c.Prefs.Change(map[string]string{"players.p1.keys.hold": "F"})
	c.Choose(apptest.Routes["keytest"]...).Hold("A").Hold("S").Wait(3 * ui.Second).Release("A").Release("S")
	c.Choose("Try Standard").On("confirm").Choose("Cancel").On("keytest")
	apptest.Want(t, "hold after Cancel", c.Prefs.Get("players.p1.keys.hold"), "F")
	c.Choose("Try Standard", "Replace").On("keytest")
	apptest.Want(t, "hold after Replace", c.Prefs.Get("players.p1.keys.hold"), "E")
	apptest.Want(t, "the verdict of the new test", c.See().KeyTest.Verdict, "")
}

func TestAnEditOfTheConfigTakesEffectAndABadOneIsReported(t *testing.T) {
	dir := t.TempDir()
	save := func(text string) {
		if err := os.WriteFile(filepath.Join(dir, "config.yaml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("")
	c := apptest.BootIn(t, dir, app.Options{})
	c.Prefs.Watch(t.Context(), c.Inbox)

	save("video: {rotation: 90}")
	c.Await("the rotation", func() bool { return c.Host.Display.Rotation == 90 })
	save("video: {rotaton: 180}")
	apptest.WantText(t, c.AwaitProblem(), "rotaton")
	apptest.Want(t, "rotation", c.Host.Display.Rotation, 90)
}

func TestEveryChoiceInTheMenusHasWords(t *testing.T) {
	for _, key := range []string{"rules.preset", "video.theme", "video.view", "video.effects"} {
		for _, choice := range config.Describe(key).Choices {
			if text.Named(key, choice) == choice {
				t.Errorf("the catalogue lacks %s.%s", key, choice)
			}
		}
	}
}

func TestLargeTextIsDrawnAtOnceAndKept(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Picture").MoveTo("Text size").Tap("Right").WantSetting("video.text_size", "large")
	apptest.Want(t, "at once", c.View.Style().LargeText, true)
	apptest.Want(t, "after a restart", c.Reboot().View.Style().LargeText, true)
}
