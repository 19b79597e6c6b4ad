package apptest

import (
	"slices"

	"isodrop/arcade/screen/ui"
	"isodrop/input"
)

// Routes lead from the title to every menu.
var Routes = map[string][]string{
	"ready": {"Versus"}, "setup": {"Vs computer", "Set-up"}, "name": {"Versus", "Set-up", "Name"}, "solo": {"Solo"},
	"help": {"Versus", "Set-up", "Who needs help?"}, "moresetup": {"Vs computer", "Set-up", "More settings"},
	"more": {"Solo", "More"}, "daily": {"Solo", "Daily"},
	"coop":  {"Co-op"},
	"howto": {"Solo", "More", "How to play"}, "scores": {"Records", "High scores"}, "replays": {"Records", "Replays"}, "options": {"Options"},
	"players": {"Versus", "Players"}, "who": {"Solo", "Sprint", "Set-up", "Player"}, "roster": {"Records", "Players"},
	"online": {"Online"}, "join": {"Online", "Join"}, "code": {"Online", "Join", "Type the code"}, "relay": {"Online", "Relay"},
	"controls": {"Options", "Controls"}, "confirm": {"Options", "Controls", "Restore"}, "keytest": {"Options", "Controls", "Key test"},
	"handling": {"Options", "Handling"}, "picture": {"Options", "Picture"}, "display": {"Options", "Display"}, "sound": {"Options", "Sound"},
	"jukebox": {"Options", "Sound", "Jukebox"},
}

// PointAt finds where the mouse is over a row of the menu, or over one of its arrows.
func (c *Game) PointAt(row, arrow int) input.Event {
	c.T.Helper()
	c.Wait(ui.Second)
	for y := range c.Host.Pixels.Y {
		for x := range c.Host.Pixels.X {
			if hit, ok := c.View.HitTest(x, y); ok && hit.Row == row && hit.Arrow == arrow {
				return input.Event{Kind: input.PointerClick, X: x, Y: y}
			}
		}
	}
	c.T.Fatalf("nothing to click for row %d, arrow %d", row, arrow)
	return input.Event{}
}

// WarnsOf waits until a problem is listed.
func (c *Game) WarnsOf(problem string) *Game {
	c.T.Helper()
	return c.Await(problem, func() bool { return slices.Contains(c.Kit.Toasts.Problems(), problem) })
}

// WantSetting checks the value in force for a config key.
func (c *Game) WantSetting(key, value string) *Game {
	c.T.Helper()
	Want(c.T, key, c.Prefs.Get(key), value)
	return c
}

// AwaitToast waits for a message, and checks a part of it.
func (c *Game) AwaitToast(part string) {
	c.T.Helper()
	c.Await("a message", func() bool { return c.Kit.Toasts.Shown() != "" })
	WantText(c.T, c.Kit.Toasts.Shown(), part)
}
