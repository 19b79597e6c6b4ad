package apptest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/data/players"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// AwaitReview waits until the coach has finished, and returns the page.
func (c *Game) AwaitReview() *pages.Review {
	c.T.Helper()
	c.On("review").Await("the review", func() bool {
		c.Run(1)
		return !c.See().Review.Working
	})
	return c.Wait(0).See().Review
}

// AwaitHint waits for a board's hint, and returns it.
func (c *Game) AwaitHint(side engine.Seat) engine.Piece {
	c.T.Helper()
	return c.Await("a hint", func() bool { return c.See().Play.Boards[side].Hint.Kind != engine.Empty }).See().Play.Boards[side].Hint
}

// LostMatch is on the results of one round, in which the left player dropped every piece in the middle.
func LostMatch(c *Game) *Game {
	return c.Choose("Vs computer", "Start").Until("results", c.Lose(0)).Wait(2 * ui.Second)
}

// Playing2P starts a duel and runs through its countdown.
func Playing2P(t testing.TB, flags ...string) *Game {
	return BootIn(t, t.TempDir(), app.Options{Mode: engine.Versus, Seed: 1}, flags...).Until("play")
}

// ShowRatings shows those of all the saved players, which are hidden for beginners.
func (c *Game) ShowRatings() *Game {
	for _, p := range c.Prefs.Seats.All() {
		c.Prefs.Seats.ShowRating(p.ID, true)
	}
	c.Prefs.Refresh()
	return c
}

// WithPlayers saves some players, and seats none.
func (c *Game) WithPlayers(names ...string) *Game {
	c.T.Helper()
	for _, name := range names {
		if _, err := c.Prefs.Seats.Add(name, nil); err != nil {
			c.T.Fatal(err)
		}
	}
	return c
}

// Player is the saved player of that name. The test fails if there is none.
func (c *Game) Player(name string) players.Player {
	c.T.Helper()
	p, found := c.Prefs.Seats.Find(name)
	if !found {
		c.T.Fatalf("nobody is called %s", name)
	}
	return p
}

// AnaAgainstBo is the ready screen of a match of one round, which Cy sits out.
func AnaAgainstBo(t *testing.T, flags ...string) *Game {
	c := Boot(t, append([]string{"rules.first_to=1"}, flags...)...).WithPlayers("Ana", "Bo", "Cy").Choose("Versus").PickPlayer(0, 1).PickPlayer(1, 1)
	Want(t, "after one press each", c.Names(), [2]string{"Ana", "Bo"})
	return c
}

// PlayOut starts the match on offer, has a seat lose it, and waits until the results take keys.
func (c *Game) PlayOut(loser engine.Seat) *Game {
	return c.Tap("Return").Until("results", c.Lose(loser)).Wait(play.MashTicks)
}

// Practising starts a game in practice.
func Practising(t *testing.T, flags ...string) *Game {
	return BootIn(t, t.TempDir(), app.Options{Mode: engine.Practice}, flags...).On("play")
}

// Place taps keys, and waits for the next piece.
func (c *Game) Place(keys ...string) *Game { return c.Tap(keys...).Wait(ui.Second / 4) }

// FinishedBy has a computer play a mode to its end, and returns the path of the replay.
func FinishedBy(t *testing.T, level int, mode engine.Mode, flags ...string) string {
	c := BootIn(t, t.TempDir(), app.Options{Mode: mode, Seed: 99, Seats: [engine.MaxSeats]*seat.Spec{new(seat.CPU(level))}}, flags...).Until("results").Settle()
	return c.Store.ReplayPath(c.Store.Replays()[0].Name)
}

// Watching is paused at the start of the showcase, with its marks on the timeline.
func Watching(t *testing.T) *Game {
	c := Boot(t).Drop(Showcase)
	return c.Await("the marks", func() bool { return c.Screen() == "replay" && len(c.Timeline().Marks) > 0 }).Tap("Return")
}

// Timeline is that of the replay on screen.
func (c *Game) Timeline() *pages.Timeline { return c.See().Play.Replay.Timeline }

// AwaitNews waits for a message that says so, whichever is showing now.
func (c *Game) AwaitNews(says string) {
	c.T.Helper()
	c.Await(says, func() bool { return strings.Contains(c.Kit.Toasts.Shown(), says) })
}

// Showcase is the path of a whole duel's replay, from the folder of any package.
var Showcase = func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return filepath.Join(dir, "scripts", "showcase.replay")
}()

// PickPlayer steps one of the keyboard's two sides through the saved players, on the ready screen.
func (c *Game) PickPlayer(side engine.Seat, step int) *Game {
	keys := [2][4]string{{"E", "A", "D", "Space"}, {"Slash", "Left", "Right", "Return"}}[side]
	return c.Tap(keys[0], keys[1+max(step, 0)], keys[3])
}

// BeatBoss takes all of the boss's health, and waits on the results until they take presses.
func (c *Game) BeatBoss() *Game {
	c.Until("play", c.Stir).Match().Fight.Health = 0
	return c.Until("results", c.Stir).Wait(play.MashTicks)
}
