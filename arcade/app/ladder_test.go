package app

import (
	"testing"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
)

func (e *eye) Ladder(p *pages.Ladder) { look(e, &e.ladder, p, &p.List, true, ui.Painter.Ladder) }

func TestArcadeIsClimbedToItsEnding(t *testing.T) {
	c := boot(t, "rules.first_to=1").choose("Solo", "Arcade")
	for level := bot.MinLevel; level <= bot.MaxLevel; level++ {
		page := c.on("ladder").see().ladder
		want(t, "beaten and next", [2]int{page.Beaten, page.Speaker.Level}, [2]int{level - 1, level})
		if c.choose("Start"); level == 2 {
			c.until("results", c.lose(0)).wait(play.MashTicks).choose("Try again")
		}
		want(t, "opponent", c.see().play.Seats[1].Look.Character, level)
		c.beatComputer().on("results").wait(play.MashTicks).choose("Climb")
	}
	want(t, "note", c.tap("Return").on("ending").see().ladder.Note, "Matches lost: 1")
	spoke := map[string]bool{}
	for range play.EndingTicks / second {
		spoke[c.wait(second).see().ladder.Speaker.Says] = true
	}
	want(t, "farewells", len(spoke), bot.MaxLevel)
	want(t, "a new climb", c.choose("Title", "Solo", "Arcade").see().ladder.Beaten, 0)
	want(t, "changed settings", len(c.store.Menu()), 0)
}

func TestArcadeKeepsItsStageThroughARestartAndTheTitle(t *testing.T) {
	c := boot(t, "rules.first_to=1").choose("Solo", "Arcade", "Start").until("play").tap("Escape").wait(play.ReflexTicks).choose("Restart")
	c.beatComputer().wait(play.MashTicks).choose("Title", "Vs computer")
	want(t, "the usual opponent", c.see().ready.Cards[1].Name, cast.Name(3))
	want(t, "beaten", c.tap("Escape").choose("Solo", "Arcade").see().ladder.Beaten, 1)
	want(t, "after starting over", c.choose("Start over", "Start over").on("ladder").see().ladder.Beaten, 0)
}

func TestAKioskShowsTheClimbAndItsEndingBeforeTheInitials(t *testing.T) {
	c := bootKiosk(t).tap("1")
	for level := bot.MinLevel; level < bot.MaxLevel; level++ {
		want(t, "beaten", c.beatComputer().until("ladder").see().ladder.Beaten, level)
	}
	c.beatComputer().until("ending").until("initials")
}

func TestAChallengerBreaksInOnTheLadder(t *testing.T) {
	c := bootKiosk(t).tap("1").beatComputer().until("ladder").tap("2").on("ready").until("play")
	want(t, "humans", c.router.Human, [2]bool{true, true})
}

func TestAReplayStoresTheLevelAndShowsTheCharacter(t *testing.T) {
	c := boot(t, "rules.first_to=1").choose("Vs computer", "Start")
	fixture := c.venue.(play.House).Arrange()
	want(t, "stored", [2]string{fixture.Names[1], fixture.Seats[1].String()}, [2]string{"CPU 3", seat.CPU(3).String()})
	shown := c.beatComputer().wait(play.MashTicks).choose("Replay").see().play.Seats[1]
	want(t, "shown", shown, pages.Seat{Name: "Ripple", Badge: "CPU 3", Ghost: true, Look: pages.Look{Character: 3}})
}

func TestTheRecordsCallAComputerByItsCharacter(t *testing.T) {
	c := lostMatch(boot(t, "rules.first_to=1", "players.p1.name=Ana").withPlayers("Ana")).choose("Title").settle()
	c.choose("Records", "Players", "Ana")
	want(t, "head to head", c.value("Ripple"), "Won 0, lost 1")
	c.tap("Escape", "Escape").choose("Replays").await("the list", func() bool { return c.see().list.Rows[0].Value != "" })
	want(t, "the replay", c.see().list.Rows[0].Label, "Ana vs Ripple (0:1)")
	file := c.store.Replays()[0]
	want(t, "in the terminal", Summary(&file.Info, &file.Result), "Ana vs CPU 3 (0:1)")
}
