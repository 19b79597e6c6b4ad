package kiosk_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/input"
)

func bootPaid(t *testing.T, flags ...string) *apptest.Game {
	return apptest.BootKiosk(t, append([]string{"kiosk.coins_per_play=1", "kiosk.pin=none"}, flags...)...)
}

func TestABouncingCoinSwitchGivesOneCredit(t *testing.T) {
	c := bootPaid(t)
	for i, ms := range []time.Duration{0, 1, 2, 30, 31, 32, 60, 90} {
		edge := c.Edge(1, "6", []input.EventKind{input.Pressed, input.Released}[i%2])
		edge.At = time.Second + ms*time.Millisecond
		c.Send(edge)
	}
	c.WantBooks(2, 2, 0)
}

func TestCoinsAtThePINPromptCountHoweverItEnds(t *testing.T) {
	for name, end := range map[string]func(*apptest.Game) *apptest.Game{
		"cancelled": func(c *apptest.Game) *apptest.Game { return c.Tap("Escape") },
		"wrong":     func(c *apptest.Game) *apptest.Game { return c.Tap("Return") },
		"reopened": func(c *apptest.Game) *apptest.Game {
			return c.Tap("F2", "F2", "4", "7", "5", "1", "Return").On("operator")
		},
		"idle": func(c *apptest.Game) *apptest.Game { return c.Until("attract") },
		"right": func(c *apptest.Game) *apptest.Game {
			return c.Tap("Backspace", "Backspace", "4", "7", "5", "1", "Return").On("operator")
		},
		"stopped": func(c *apptest.Game) *apptest.Game { return c.Reboot("kiosk.enabled=true", "kiosk.coins_per_play=1") },
	} {
		t.Run(name, func(t *testing.T) {
			end(bootPaid(t, "kiosk.pin=4751", "kiosk.idle_seconds=9").Tap("F2", "5", "6").On("pin")).Wait(1).WantBooks(2, 2, 0)
		})
	}
}

func TestCoinsCountOnEveryScreenOfTheOperators(t *testing.T) {
	for _, controls := range []string{"keyboard", "cabinet"} {
		for _, rows := range [][]string{{"Input test"}, {"Set up coin"}, {"Venue", "Name"}, {"Books", "Day by day"}, {"Options"}} {
			bootPaid(t, "kiosk.controls="+controls).Tap("F2").Choose(rows...).Tap("6", "F2").Wait(1).WantBooks(1, 1, 0)
		}
	}
}

func TestTheSetUpLearnsTheKeysAndKeepsThem(t *testing.T) {
	c := bootPaid(t, "kiosk.controls=cabinet").Tap("F2").Choose("Set up coin").Tap("Space")
	apptest.WantText(t, c.See().Dialog.Message, "is for playing")
	c.Tap("7", "7", "2", "2")
	apptest.Want(t, "step", c.See().Dialog.Title, "Press player 2's Start")
	c.Tap("1").On("setupdone").WantSetting("kiosk.coin", "7").WantSetting("kiosk.start1", "2").WantSetting("kiosk.start2", "1")
	c = c.Reboot("kiosk.enabled=true", "kiosk.controls=cabinet", "kiosk.coins_per_play=1")
	c.Tap("5", "6", "7").WantBooks(2, 2, 0).Tap("1").On("ready")
}

func TestASetUpThatIsLeftChangesNothing(t *testing.T) {
	c := bootPaid(t).Tap("F2").Choose("Set up coin").Tap("7", "8", "Escape").On("operator")
	apptest.Want(t, "changed settings", len(c.Prefs.Settings.Choices().Menu), 0)
}

func TestTheSetUpTakesAwayTheCoinKeyThatButtonsCanSend(t *testing.T) {
	c := bootPaid(t, "kiosk.controls=cabinet", "kiosk.coin=5, 6").Tap("F2").Choose("Set up coin")
	c.Tap("6", "1", "2").WantSetting("kiosk.coin", "6").Tap("Return").Choose("Set up coin").Tap("5", "1", "2")
	apptest.WantText(t, c.See().Dialog.Message, "COIN 2")
}

func TestTheSetUpLearnsTwoEncodersAndTheirSides(t *testing.T) {
	const left, right = 1, 2
	c := bootPaid(t, "kiosk.controls=cabinet").Tap("F2").Choose("Set up coin")
	for _, pad := range []input.Device{left, right} {
		c.Send(input.Event{Kind: input.PadAdded, Device: pad, Pad: &input.Pad{Name: "Encoder", Family: input.Joystick}})
	}
	c.TapOn(right, "Button 9").TapOn(left, "Button 10").TapOn(right, "Button 10").On("setupdone")
	c.Tap("F2").TapOn(right, "Button 9").Wait(ui.Second).WantBooks(2, 2, 0).TapOn(left, "Button 10").On("ready")
	apptest.Want(t, "the left side plays", c.Router.Humans, engine.SetOf(0))
}

func TestOnlyAKeyboardTakesTheKey5AsACoinByDefault(t *testing.T) {
	bootPaid(t, "kiosk.controls=cabinet").Tap("5", "6").WantBooks(1, 1, 0)
	bootPaid(t).Tap("5", "6").WantBooks(2, 2, 0)
}

func TestACoinInAKioskThatIsOutOfOrderIsACreditOnceItIsMended(t *testing.T) {
	const paid = "isodrop: 1\nkiosk:\n  enabled: true\n  coins_per_play: 1\n"
	dir := t.TempDir()
	write := func(config string) {
		apptest.Want(t, "error", os.WriteFile(filepath.Join(dir, "config.yaml"), []byte(config), 0o600), nil)
	}
	write(paid + "  hours: 9-5\n")
	c := apptest.BootIn(t, dir, app.Options{}).On("outoforder").Tap("6").Settle()
	write(paid)
	c.Reboot().WantBooks(1, 1, 0)
}

func TestACoinAtThePINPromptOutlastsAPowerCut(t *testing.T) {
	c := bootPaid(t, "kiosk.pin=4751").Tap("F2", "6").On("pin").Settle()
	disk := t.TempDir() // as it is at that moment
	apptest.Want(t, "error", os.CopyFS(disk, os.DirFS(c.Dir)), nil)
	apptest.BootIn(t, disk, app.Options{}, "kiosk.enabled=true", "kiosk.coins_per_play=1").WantBooks(1, 1, 0)
}
