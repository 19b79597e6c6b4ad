package app

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"isodrop/arcade/data/config"
	"isodrop/arcade/text"
	"isodrop/input"
)

// routes lead from the title to every menu.
var routes = map[string][]string{
	"ready": {"Versus"}, "setup": {"Vs computer", "Set-up"}, "name": {"Versus", "Set-up", "Name"}, "solo": {"Solo"},
	"howto": {"Solo", "How to play"}, "scores": {"Records", "High scores"}, "replays": {"Records", "Replays"}, "options": {"Options"},
	"players": {"Versus", "Players"}, "who": {"Solo", "Sprint", "Set-up", "Player"}, "roster": {"Records", "Players"},
	"online": {"Online"}, "join": {"Online", "Join"}, "code": {"Online", "Join", "Type the code"}, "relay": {"Online", "Relay"},
	"controls": {"Options", "Controls"}, "confirm": {"Options", "Controls", "Restore"}, "keytest": {"Options", "Controls", "Key test"},
	"handling": {"Options", "Handling"}, "picture": {"Options", "Picture"}, "display": {"Options", "Display"}, "sound": {"Options", "Sound"},
}

func TestEveryScreenWorksOnEachDeviceAlone(t *testing.T) {
	for family, back := range map[input.Family]string{input.Keyboard: "Escape", input.Gamepad: "Pad B", input.Joystick: "Button 2"} {
		c := boot(t)
		if family != input.Keyboard {
			c.join(1, family)
		}
		for name, route := range routes {
			c.choose(route...).on(name).wait(5)
			c.tap(slices.Repeat([]string{back}, len(route))...).on("title")
		}
		want(t, "prompt", c.choose("Options").see().menu.Prompts[1].Caps[0].Control.String(), back)
	}
}

func (c *cabinet) pointAt(row, arrow int) input.Event {
	c.t.Helper()
	c.wait(second)
	for y := range c.fake.size.Y {
		for x := range c.fake.size.X {
			if hit, ok := c.view.HitTest(x, y); ok && hit.Row == row && hit.Arrow == arrow {
				return input.Event{Kind: input.PointerClick, X: x, Y: y}
			}
		}
	}
	c.t.Fatalf("nothing to click for row %d, arrow %d", row, arrow)
	return input.Event{}
}

func TestMenusTakeTheMouse(t *testing.T) {
	c := boot(t)
	c.fake.size = image.Pt(640, 480)
	c.send(c.pointAt(c.row("Options"), 0)).on("options").send(c.pointAt(c.row("Sound"), 0)).on("sound").send(c.pointAt(c.row("Effects"), -1))
	want(t, "effects", c.cfg().Audio.Effects, 75)
	c.send(input.Event{Kind: input.PointerWheel, Value: 3})
	want(t, "cursor", c.see().list.Cursor, 0)
	c.send(input.Event{Kind: input.PointerClick, Value: 1}).on("options")
}

func TestANameCanBeDialledWithTheMouse(t *testing.T) {
	c := boot(t).choose(routes["name"]...)
	c.fake.size = image.Pt(640, 480)
	c.send(c.pointAt(0, 1)).send(c.pointAt(12, 0)).on("setup")
	want(t, "name", c.cfg().Players[0].Name, "Qlayer 1")
}

func TestOptionsApplyAtOnceAndSurviveARestart(t *testing.T) {
	c := boot(t).choose("Options", "Picture", "Theme").tap("Escape").choose("Handling", "Player", "Preset").tap("F11", "M")
	want(t, "fullscreen", c.fake.display.Fullscreen, true)
	cfg := c.reboot("audio.mute=false").cfg()
	want(t, "theme", cfg.Video.Theme, "classic")
	want(t, "pro handling for player 2", [2]int{cfg.Players[0].Handling.ARRMillis, cfg.Players[1].Handling.ARRMillis}, [2]int{33, 0})
	want(t, "a flag beats the menu", cfg.Audio.Mute, false)
}

func TestSetUpIsRememberedAndSidesSwap(t *testing.T) {
	c := boot(t).choose("Vs computer", "Set-up", "First to", "Name").write("Ann B").tap("Return")
	c.choose("Attack", "Played by").tap("Escape").choose("Swap sides")
	c = c.reboot().tap("Return", "Return").on("countdown")
	want(t, "names", c.names(), [2]string{"Rivet", "Ann B"})
	want(t, "handicap", c.match().Players[1].AttackPercent, 125)
	want(t, "first to", c.match().Rules.FirstTo, 4)
}

func TestUpAndDownOnTheReadyScreenSetTheComputersLevel(t *testing.T) {
	c := boot(t).choose("Vs computer").tap("Up", "Up", "Down")
	want(t, "opponent", c.names()[1], "Rivet")
}

func TestASecondPadOpensItsOwnControlsAndItsNewsReplacesOlder(t *testing.T) {
	c := boot(t).choose("Versus").moveTo("Controls").join(1, input.Gamepad).join(2, input.Gamepad).tapOn(2, "Pad A")
	want(t, "whose", c.on("controls").see().list.Rows[0].Value, "Player 2")
	want(t, "message", c.kit.Toasts.Shown(), "Pad joined as Player 2")
	want(t, "the next message", c.wait(2*second).kit.Toasts.Shown(), "")
}

func TestHandlingCanBeTriedOnALiveBoard(t *testing.T) {
	c := boot(t).join(1, input.Joystick).choose("Options", "Handling", "Preset", "Try it")
	c.hold("Hat Left").wait(6).release("Hat Left")
	low, _ := c.see().menu.Board.Games[0].Piece.Bounds()
	want(t, "pro handling reaches the wall", low.X, 0)
	want(t, "resting returns to the menu", c.wait(4*second+1).see().list.Cursor, c.row("Try it"))
}

func TestRebinding(t *testing.T) {
	c := boot(t).choose("Options", "Controls", "Hold").on("rebind").tap("M").on("controls")
	want(t, "a free key", c.prefs.Get("players.p1.keys.hold"), "M")

	c.choose("Move left").tap("Up").on("clash")
	wantText(t, c.see().dialog.Message, `Up is Player 2's "Turn"`)
	c.choose("Swap")
	want(t, "swapped", [2]string{c.prefs.Get("players.p1.keys.left"), c.prefs.Get("players.p2.keys.rotate_cw")}, [2]string{"Up", "A"})

	c.choose("Move right").tap("Escape").on("controls").choose("Move right").wait(5 * second).on("controls")
	want(t, "cancelled", c.prefs.Get("players.p1.keys.right"), "D")

	c = c.reboot()
	want(t, "saved", c.prefs.Get("players.p1.keys.left"), "Up")
	want(t, "restored", c.choose("Options", "Controls", "Restore defaults", "Restore").value("Layout"), "Standard")
}

func TestRebindingOnAPadIgnoresDriftAndRestingTriggers(t *testing.T) {
	c := boot(t).join(1, input.Joystick).choose("Options", "Controls", "Move left")
	axis := func(n, value int) input.Event {
		return input.Event{Kind: input.AxisMoved, Device: 1, Control: input.RawAxis(n), Value: value}
	}
	c.send(axis(0, 9000), axis(2, -32768), axis(1, -7000)).on("rebind").send(axis(2, 32767)).on("controls")
	want(t, "bound beside the stick", c.prefs.Get("players.p1.stick.left"), "Axis 3+, Axis 1-")
}

func TestKeysAreLabelledFromTheActiveLayout(t *testing.T) {
	c := boot(t).choose("Versus")
	c.fake.layout = map[input.Control]string{input.KeyA: "Q"}
	c.send(input.Event{Kind: input.LayoutChanged})
	want(t, "left", c.see().ready.Cards[0].Caps[0][0].Label, "Q")
}

func TestTheKeyTestBlamesTheKeyboardAndOffersAnotherLayout(t *testing.T) {
	c := boot(t).choose(routes["keytest"]...).hold("A").hold("S").wait(3 * second)
	page := c.see().keyTest
	want(t, "A is lit", page.Keys[input.KeyA].Held, true)
	wantText(t, page.Verdict, "W is not arriving. If you are holding it, the keyboard is the cause")
	c.release("A").release("S").choose("Try Letters")
	want(t, "the new layout's hard drop", c.prefs.Get("players.p1.keys.hard_drop"), "C")

	for _, chord := range input.NewChordTest([2]input.Bindings{input.Layouts[1].Bindings(0), input.Layouts[1].Bindings(1)}).Chords {
		for _, kind := range []input.EventKind{input.Pressed, input.Released} {
			for _, key := range chord {
				c.send(input.Event{Kind: kind, Control: key})
			}
		}
	}
	wantText(t, c.see().keyTest.Verdict, "Every chord arrived")
	c.choose("Done").on("controls")
}

func TestTheKeyTestAsksBeforeItReplacesOwnKeys(t *testing.T) {
	c := boot(t)
	c.prefs.Change(map[string]string{"players.p1.keys.hold": "F"})
	c.choose(routes["keytest"]...).hold("A").hold("S").wait(3 * second).release("A").release("S")
	c.choose("Try Standard").on("confirm").choose("Cancel").on("keytest")
	want(t, "hold after Cancel", c.prefs.Get("players.p1.keys.hold"), "F")
	c.choose("Try Standard", "Replace").on("keytest")
	want(t, "hold after Replace", c.prefs.Get("players.p1.keys.hold"), "E")
	want(t, "the verdict of the new test", c.see().keyTest.Verdict, "")
}

func TestAnEditOfTheConfigTakesEffectAndABadOneIsReported(t *testing.T) {
	dir := t.TempDir()
	save := func(text string) {
		if err := os.WriteFile(filepath.Join(dir, "config.yaml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("")
	c := bootIn(t, dir, Options{})
	c.prefs.Watch(t.Context(), &c.inbox)

	save("video: {rotation: 90}")
	c.await("the rotation", func() bool { return c.fake.display.Rotation == 90 })
	save("video: {rotaton: 180}")
	wantText(t, c.awaitProblem(), "rotaton")
	want(t, "rotation", c.fake.display.Rotation, 90)
}

func TestABadSkinGetsAMessageAndTheDefault(t *testing.T) {
	c := boot(t, "video.skin=/no/such/skin.png")
	wantText(t, c.awaitProblem(), "skin.png")
	wantText(t, c.kit.Toasts.Shown(), "skin.png")
	want(t, "skin", c.skin.cubes, nil)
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
