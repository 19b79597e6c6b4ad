package apptest

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/data/store"
	"isodrop/arcade/match/session"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// Stir keeps a kiosk from thinking that its guest has gone.
func (c *Game) Stir() { c.Time.Idle = 0 }

// BootKiosk starts a free kiosk whose matches have one round.
func BootKiosk(t testing.TB, flags ...string) *Game {
	return Boot(t, append([]string{"kiosk.enabled=true", "rules.first_to=1"}, flags...)...)
}

// BeatComputer ends the round in favour of the left side.
func (c *Game) BeatComputer() *Game {
	c.Until("play").Match().Games[1].Phase = engine.ToppedOut
	c.Time.Idle = 0
	return c.Wait(session.VerdictTicks + 1)
}

// BootPolyglot is a kiosk that has found its fonts. Spanish needs none, so it always follows English.
func BootPolyglot(t *testing.T, flags ...string) *Game {
	t.Cleanup(text.Load(text.English).Use)
	c := BootKiosk(t, flags...)
	return c.Await("the languages", func() bool { return len(c.See().Attract.Languages.Names) > 1 })
}

// Speaks checks the language in use.
func (c *Game) Speaks(code string) *Game {
	c.T.Helper()
	Want(c.T, "language on the "+c.Screen()+" screen", text.InUse().Code, code)
	return c
}

// Paid is the flags of a kiosk that takes one coin for a match of one round.
var Paid = []string{"kiosk.enabled=true", "kiosk.coins_per_play=1", "rules.first_to=1"}

// WantBooks compares the credits, coins and plays on the disk, and the credits on the screen.
func (c *Game) WantBooks(credits, coins, plays int) *Game {
	c.T.Helper()
	got := store.OpenReadOnly(c.Settle().Dir).Books()
	Want(c.T, "credits, coins and plays", [3]int{got.Credits, got.TotalCoins, got.Plays}, [3]int{credits, coins, plays})
	Want(c.T, "status", c.Venue.Status(), "CREDITS "+strconv.Itoa(credits))
	return c
}

// Friday is a time on 25 December 2026.
func Friday(hour, minute int) time.Time { return time.Date(2026, 12, 25, hour, minute, 0, 0, time.UTC) }

// BootAt starts a paid kiosk under a clock that the test sets.
func BootAt(t *testing.T, now *time.Time, flags ...string) *Game {
	return BootIn(t, t.TempDir(), app.Options{WallClock: func() time.Time { return *now }}, slices.Concat(Paid, flags)...)
}
