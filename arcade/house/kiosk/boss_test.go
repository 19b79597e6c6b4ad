package kiosk_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/engine"
)

func TestGuestsFightOnUntilTheyLoseAndContinueAtThatBoss(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("1", "2").Choose("Boss fight").On("primer").BeatBoss()
	apptest.WantText(t, c.See().Results.Note, "LOAM IS NEXT")
	m := c.Until("play", c.Stir).Match()
	apptest.Want(t, "the second fight", [2]int{m.Boss.Level, m.Boards()}, [2]int{2, 3})
	m = c.Until("continue", c.Lose(0), c.Lose(1), c.Stir).Tap("1").Until("play").Match()
	apptest.Want(t, "one continues", [2]int{m.Boss.Level, m.Boards()}, [2]int{2, 2})
	apptest.Want(t, "nobody breaks in", c.Tap("2").On("play").Match(), m)
	c.Until("title", c.Lose(0), c.Stir).Tap("1").Until("play")
	apptest.Want(t, "the next guest has a boss", c.Match().HasBoss(), false)
}

func TestGuestsWhoContinueMayChooseAnotherGame(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("1").Choose("Boss fight")
	c.Until("continue", c.Lose(0), c.Stir).Tap("1").Choose("Vs computer")
	apptest.Want(t, "a boss", c.Match().HasBoss(), false)
}

func TestTheLastBossEndsAVisit(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("2").Choose("Boss fight")
	for range engine.Bosses {
		c.BeatBoss()
	}
	apptest.WantText(t, c.See().Results.Note, "CHAMPION")
	c.Until("title", c.Stir)
}
