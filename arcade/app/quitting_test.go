package app

import (
	"testing"

	"isodrop/arcade/data/players"
	"isodrop/engine"
)

// boARoundDown is a rated match at the start of its second round.
func boARoundDown(t *testing.T) *cabinet {
	c := boot(t, "rules.first_to=2").withPlayers("Ana", "Bo").choose("Versus").tap("S", "Down")
	return c.tap("Return").until("round", c.lose(1)).until("play")
}

func (c *cabinet) ratings() [2]int { return [2]int{c.player("Ana").Rating, c.player("Bo").Rating} }

func TestQuittingARatedMatchWhileBehindIsTheLoss(t *testing.T) {
	for _, row := range []string{"Restart", "Quit to title"} {
		c := boARoundDown(t).tap("Escape").wait(second).choose(row)
		want(t, "the warning", c.see().dialog.Message, "Bo is behind, so it counts as their loss.")
		want(t, row, c.choose(row).reboot().ratings(), [2]int{1040, 960})
	}
	want(t, "a closed window or a signal", boARoundDown(t).reboot().ratings(), [2]int{1040, 960})
}

func TestQuittingALevelMatchCountsForNobody(t *testing.T) {
	want(t, "ratings", anaAgainstBo(t).tap("Return").until("play").reboot().ratings(), [2]int{1000, 1000})
}

func TestOnlyASavedPlayerLosesByQuitting(t *testing.T) {
	c := boot(t).withPlayers("Ana").choose("Versus").tap("S", "Escape").choose("Vs computer", "Start").until("play")
	c.runner.Match().Wins[0] = 1
	want(t, "ahead of the computer", c.reboot().player("Ana").Rating, 1000)

	c = boot(t).withPlayers("Ana").choose("Versus").tap("S", "Escape").choose("Vs computer", "Start")
	c.until("round", c.lose(0)).until("play")
	want(t, "behind it", c.reboot().player("Ana").Rating, 960)
}

func TestQuittingAPartysRatedMatchWhileBehindIsTheLoss(t *testing.T) {
	c := boot(t).withPlayers("Ana", "Bo", "Cy")
	c.powerOff()
	c = bootParty(t, c.dir, "Ana,Bo,Cy", "league").tap("Space", "Return").until("play")
	loser := c.see().play.Seats[1].Name
	c.runner.Match().Wins[0] = 1
	want(t, "the loser's rating", c.reboot().player(loser).Rating, 960)
}

func TestTwoWhoGiveUpAtOnceKeepTheirRatings(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	for c, name := range map[*cabinet]string{f.host: "Ana", f.guest: "Bo"} {
		who := c.withPlayers(name).prefs.Seats.Named(name)
		c.prefs.Seat([2]players.Who{who})
	}
	f.meet()
	f.play("Ready")
	f.giveUp(f.host, f.guest)
	f.untilResults(f.all...)
	for c, name := range map[*cabinet]string{f.host: "Ana", f.guest: "Bo"} {
		f.until("the other's word", func() bool { return c.see().results.Winner == engine.NoSeat })
		want(t, "on screen", c.see().results.Players[0].Rating, "Rating 1000")
		want(t, "stored", c.player(name).Rating, 1000)
		want(t, "losses", len(c.player(name).Lost), 0)
	}
}
