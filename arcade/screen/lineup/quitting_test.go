package lineup_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/players"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
)

// boARoundDown is a rated match at the start of its second round.
func boARoundDown(t *testing.T) *apptest.Game {
	c := apptest.Boot(t, "rules.first_to=2").WithPlayers("Ana", "Bo").Choose("Versus").PickPlayer(0, 1).PickPlayer(1, 1)
	return c.Tap("Return").Until("round", c.Lose(1)).Until("play")
}

func ratings(c *apptest.Game) [2]int { return [2]int{c.Player("Ana").Rating, c.Player("Bo").Rating} }

func TestQuittingARatedMatchWhileBehindIsTheLoss(t *testing.T) {
	for _, row := range []string{"Restart", "Quit to title"} {
		c := boARoundDown(t).Tap("Escape").Wait(ui.Second).Choose(row)
		apptest.Want(t, "the warning", c.See().Dialog.Message, "Bo is behind, so it counts as their loss.")
		apptest.Want(t, row, ratings(c.Choose(row).Reboot()), [2]int{1040, 960})
	}
	apptest.Want(t, "a closed window or a signal", ratings(boARoundDown(t).Reboot()), [2]int{1040, 960})
}

func TestQuittingALevelMatchCountsForNobody(t *testing.T) {
	apptest.Want(t, "ratings", ratings(apptest.AnaAgainstBo(t).Tap("Return").Until("play").Reboot()), [2]int{1000, 1000})
}

func TestOnlyASavedPlayerLosesByQuitting(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana").Choose("Versus").PickPlayer(0, 1).Tap("Escape").Choose("Vs computer", "Start").Until("play")
	c.Runner.Match().Wins[0] = 1
	apptest.Want(t, "ahead of the computer", c.Reboot().Player("Ana").Rating, 1000)

	c = apptest.Boot(t).WithPlayers("Ana").Choose("Versus").PickPlayer(0, 1).Tap("Escape").Choose("Vs computer", "Start")
	c.Until("round", c.Lose(0)).Until("play")
	apptest.Want(t, "behind it", c.Reboot().Player("Ana").Rating, 960)
}

func TestQuittingAPartysRatedMatchWhileBehindIsTheLoss(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana", "Bo", "Cy")
	c.PowerOff()
	c = apptest.BootParty(t, c.Dir, "Ana,Bo,Cy", "league").Tap("Space", "Return").Until("play")
	loser := c.See().Play.Boards[1].Name
	c.Runner.Match().Wins[0] = 1
	apptest.Want(t, "the loser's rating", c.Reboot().Player(loser).Rating, 960)
}

func TestTwoWhoGiveUpAtOnceKeepTheirRatings(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	for c, name := range map[*apptest.Game]string{f.Host: "Ana", f.Guest: "Bo"} {
		who := c.WithPlayers(name).ShowRatings().Prefs.Seats.Named(name)
		c.Prefs.Seat([engine.MaxSeats]players.Who{who})
	}
	f.Meet()
	f.Play("Ready")
	f.Guest.Tap("Escape")
	f.GiveUp(f.Host)
	f.Host.Run(2)
	apptest.Want(t, "before the other's word", f.Host.Player("Ana").Rating, 966) // Bo has extra attack
	f.Guest.Choose("Give up", "Give up")                                         // its game has had no tick in which to hear of that
	f.UntilResults(f.All...)
	for c, name := range map[*apptest.Game]string{f.Host: "Ana", f.Guest: "Bo"} {
		f.Until("the other's word", func() bool { return c.See().Results.Winner == engine.NoSeat })
		apptest.Want(t, "on screen", c.See().Results.Players[0].Rating, "Rating 1000")
		apptest.Want(t, "stored", c.Player(name).Rating, 1000)
		apptest.Want(t, "losses", len(c.Player(name).Lost), 0)
	}
}
