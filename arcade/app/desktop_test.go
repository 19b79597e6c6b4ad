package app_test

import (
	"strings"
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/input"
)

func TestSelectWithStartQuitsExceptOnAKiosk(t *testing.T) {
	chord := func(c *apptest.Game, first, second input.Device, names ...string) bool {
		c.Plug(1, 2).Send(c.Edge(first, names[0], input.Pressed), c.Edge(second, names[1], input.Pressed))
		return c.Quitting()
	}
	apptest.Want(t, "from the title", chord(apptest.Boot(t), 1, 1, "Pad Back", "Pad Start"), true)
	apptest.Want(t, "from a match", chord(apptest.Playing2P(t), 2, 2, "Pad Start", "Pad Back"), true)
	apptest.Want(t, "on two pads", chord(apptest.Boot(t), 1, 2, "Pad Back", "Pad Start"), false)
	apptest.Want(t, "on a kiosk", chord(apptest.BootKiosk(t), 1, 1, "Pad Back", "Pad Start"), false)
}

func TestTheScreenSleepsOnlyWhenNobodyPlays(t *testing.T) {
	c := apptest.Boot(t).Wait(1)
	apptest.Want(t, "on the title", c.Host.Awake, false)
	apptest.Want(t, "after a pad's press", c.Join(1, input.Gamepad).TapOn(1, "Pad Down").Wait(1).Host.Awake, true)
	apptest.Want(t, "a while later", c.Wait(11*ui.Second).Host.Awake, false)
	c = apptest.Playing2P(t)
	apptest.Want(t, "in a match", c.Wait(11*ui.Second).Host.Awake, true)
	apptest.Want(t, "in its pause", c.Tap("Escape").Wait(11*ui.Second).Host.Awake, false)
	apptest.Want(t, "on a kiosk", apptest.BootKiosk(t).Wait(11*ui.Second).Host.Awake, true)
}

func TestWhatAnInputMethodComposesIsShownAndNotYetTyped(t *testing.T) {
	c := apptest.Boot(t)
	var entered string
	c.Kit.OpenEntry(ui.Entry{Name: "name", Length: 8, KeepCase: true, Seat: engine.NoSeat, Done: func(name string) { entered = name }})
	compose := func(letters string) string {
		for _, r := range "\x00" + letters {
			c.Send(input.Event{Kind: input.Composing, Value: int(r)})
		}
		return strings.TrimSpace(string(c.See().Entry.Slots))
	}
	c.Write("a")
	apptest.Want(t, "the field", compose("n"), "an")
	apptest.Want(t, "the field", compose("ni"), "ani")
	c.Send(input.Event{Kind: input.Typed, Value: '你'})
	apptest.Want(t, "the field", compose("h"), "a你h")
	c.Tap("Return")
	apptest.Want(t, "the name", entered, "a你")
}

func TestWithNoClipboardTheTextIsShown(t *testing.T) {
	c := apptest.Boot(t)
	c.Host.Missing = true
	c.Kit.Copy("v115@vhAAgH")
	apptest.Want(t, "the message", c.Wait(20*ui.Second).See().Dialog.Message, "v115@vhAAgH")
}
