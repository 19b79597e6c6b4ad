package app

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func (e *eye) Party(p *pages.Party) { look(e, &e.party, p, nil, false, ui.Painter.Party) }
func (e *eye) Ceremony(p *pages.Ceremony) {
	look(e, &e.ceremony, p, &p.List, true, ui.Painter.Ceremony)
}

func bootParty(t *testing.T, dir, entrants, format string) *cabinet {
	t.Helper()
	party, err := ParseParty(entrants, format)
	if err != nil {
		t.Fatal(err)
	}
	return bootIn(t, dir, Options{Party: party}, "rules.first_to=1", "rules.board.height=8")
}

func (c *cabinet) plug(pads ...input.Device) *cabinet {
	for _, pad := range pads {
		c.send(input.Event{Kind: input.PadAdded, Device: pad, Pad: &input.Pad{Name: "Pad", Family: input.Gamepad, Path: fmt.Sprint("/pad/", pad)}})
	}
	return c.wait(1)
}

func (c *cabinet) upNext() string {
	c.t.Helper()
	next := c.on("party").see().party.Next
	return next[0].Name + " v " + next[1].Name
}

func (c *cabinet) partyControls() string {
	next := c.see().party.Next
	return next[0].Controls + " | " + next[1].Controls
}

// finish has a side lose the match that has been started, and presses nothing more.
func (c *cabinet) finish(loser engine.Seat) *cabinet {
	c.t.Helper()
	c.on("countdown").until("round", c.lose(loser))
	for range 10 * second {
		if c.screen() == "round" {
			c.run(1)
		}
	}
	return c.wait(1)
}

func (c *cabinet) playByKeys(loser engine.Seat) *cabinet {
	c.t.Helper()
	return c.on("party").tap("Space").on("party").tap("Return").finish(loser)
}

func TestAPartyTakesOnePressFromEachPlayerAMatch(t *testing.T) {
	for format, matches := range map[string]int{"knockout": 3, "league": 6, "king": 6} {
		c := bootParty(t, t.TempDir(), "Ana,Bo,Cy,Di", format)
		for c.screen() != "champion" {
			loser := 1
			if strings.HasSuffix(c.upNext(), "Cy") {
				loser = 0
			}
			c.playByKeys(engine.Seat(loser))
		}
		want(t, "champion", c.wait(5 * second).see().ceremony.Podium[0].Name, "Cy")
		c.choose("Standings").on("standings").tap("Escape").choose("Title").on("title")
		if fixtures := len(c.loggedLines("fixture")); fixtures != matches && format != "king" || fixtures < matches {
			t.Errorf("%s logs %d fixtures", format, fixtures)
		}
		want(t, "logged", fmt.Sprintf("%s", c.loggedLines("champion")), `[map[event:"champion" name:"Cy"]]`)
		c.reboot().on("title")
	}
}

func TestAPartyIsSetUpOnEachDeviceAlone(t *testing.T) {
	for family, keys := range map[input.Family][2]string{input.Keyboard: {"Return", "Escape"}, input.Gamepad: {"Pad A", "Pad B"}, input.Joystick: {"Button 1", "Button 2"}} {
		c := boot(t)
		if family != input.Keyboard {
			c.join(1, family)
		}
		c.choose("Party", "Start").on("party-setup")
		c.choose("Entrants", "Add a guest", "Add a computer", "Loam", "Add a computer", "Loam", "Guest 1", "Assist", "Assist").tap(keys[1], keys[1])
		c.choose("Format", "Start").wait(second)
		want(t, "next", c.upNext(), "Guest 1 v Loam")
		want(t, "twin", c.see().party.Table.Rows[2].Name, "Loam #2")
		want(t, "assist", c.tap(keys[0]).on("countdown").match().Players[0].Assist, 2)
	}
}

func TestPadsArePassedRoundAndThoseNotPlayingDisturbNothing(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").plug(1, 2, 3, 4)
	want(t, "suggested", c.partyControls(), "Pad 1: Pad | Pad 2: Pad")
	want(t, "crossed", c.tapOn(2, "Pad Left").partyControls(), "Pad 2: Pad | Pad 1: Pad")
	c.tapOn(4, "Pad A").on("party").tapOn(1, "Pad A").until("play").wait(second)
	c.tapOn(2, "Pad Start", "Pad Y").tapOn(3, "Pad Start", "Pad Y").send(input.Event{Kind: input.PadRemoved, Device: 2}).on("play")
	want(t, "pieces", c.match().Totals(0).Pieces+c.match().Totals(1).Pieces, 0)
	c.tapOn(4, "Pad Y")
	want(t, "the left's pieces", c.match().Totals(0).Pieces, 1)
	c.tapOn(1, "Pad Start").wait(second).tapOn(3, "Pad B", "Pad A").on("pause")

	c.tapOn(1, "Pad Start").until("play").send(input.Event{Kind: input.PadRemoved, Device: 4}).on("pause").wait(second)
	c.tapOn(3, "Pad A").on("pause").tapOn(3, "Pad A").until("play").wait(second).tapOn(3, "Pad Y")
	want(t, "on a spare pad", c.match().Totals(0).Pieces, 2)
}

func TestAnOwnPadPlaysOnlyForItsOwnerAlsoAfterARestart(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").plug(1, 2)
	c.tap("Escape").choose("Entrants", "Cy", "Controls").on("own-pad").tapOn(1, "Pad X").on("entrant")
	c = c.reboot("rules.first_to=1").choose("Carry on").plug(2, 1).wait(second)
	want(t, "controls", c.partyControls(), "Pad 2: Pad | Keyboard")
	c.tapOn(1, "Pad A").tapOn(2, "Pad A").on("party").tap("Return").finish(1)
	want(t, "next", c.upNext()+": "+c.partyControls(), "Ana v Cy: Pad 2: Pad | Own pad (1)")
	c.tapOn(1, "Pad A").tapOn(2, "Pad A").on("countdown")
}

func TestPlayersWhoAreStillTappingDoNotStartTheNextPairsMatch(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy,Di", "").tap("Space").tap("Return").on("countdown")
	c.until("round", c.lose(1))
	for range 100 {
		c.tap("Space").tap("Return").wait(second / 6)
	}
	want(t, "next", c.upNext(), "Bo v Cy")
	c.wait(second).tap("Space").tap("Return").on("countdown")
}

func TestAPartyIsOfferedAgainUntilItIsDeclined(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy,Di", "").playByKeys(1)
	c = c.reboot().on("party-offer").choose("Not now").reboot().on("title").choose("Party", "Carry on")
	want(t, "next", c.upNext(), "Bo v Cy")
	c.powerOff()
	c = bootParty(t, c.dir, "ana,bo,cy,di", "")
	want(t, "by the same command", c.upNext(), "Bo v Cy")
	c.powerOff()
	c = bootParty(t, c.dir, "Ana,Bo,Cy,Dii", "").on("party-offer").tap("Return")
	want(t, "after a slip in the command", c.upNext(), "Bo v Cy")
	c.powerOff()
	want(t, "another", bootParty(t, c.dir, "Ed,Flo,Gus", "").on("party-offer").choose("Start the new").upNext(), "Flo v Gus")
}

func TestSavedPlayersBringTheirSettingsAndAnUndoGivesTheirRatingsBack(t *testing.T) {
	c := boot(t)
	roster := players.Roster{Store: c.store}
	for _, name := range []string{"Ana", "Bo"} {
		if _, err := roster.Add(name, map[string]string{"assist": fmt.Sprint(len(name)), "das_ms": "99"}); err != nil {
			t.Fatal(err)
		}
	}
	c.powerOff()
	c = bootParty(t, c.dir, "ana,BO,Cy", "king")
	roster.Store = c.store
	want(t, "colour", c.see().party.Next[1].Look.Colour, players.Colours[1])
	seated := c.tap("Space", "Return").match().Players
	want(t, "over the board", c.see().play.Seats[1], pages.Seat{Name: "Bo", Badge: "Assist 2", Ghost: true, Look: pages.Look{Colour: players.Colours[1], Emblem: players.Emblems[1]}})
	want(t, "settings", [3]int{seated[0].Assist, seated[1].Assist, seated[1].DASMillis}, [3]int{3, 2, 99})
	c.finish(0)
	ana, _ := roster.Find("Ana")
	bo, _ := roster.Find("Bo")
	if won, _ := bo.Against(ana.Who()); won != 1 || bo.Rating <= ana.Rating {
		t.Errorf("after a win: %+v and %+v", bo, ana)
	}
	c.tap("Escape").choose("Last results").on("results").wait(2 * second).choose("Back to the party").wait(second)
	want(t, "again", c.tap("Escape").choose("Undo", "Undo").upNext(), "Ana v Bo")
	if bo, _ = roster.Find("Bo"); bo.Rating != players.FirstRating || len(bo.Won) > 0 {
		t.Errorf("after the undo: %+v", bo)
	}
	c.wait(second).tap("Escape").choose("Quit to title", "Versus")
	want(t, "afterwards", c.names(), [2]string{"Player 1", "Player 2"})
}

func TestTheTimeLeftFollowsThePaceOfTheParty(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy,Di,Ed", "league")
	wantText(t, c.see().party.Progress, "About 16 minutes left")
	wantText(t, c.playByKeys(0).playByKeys(0).see().party.Progress, "About 6 minutes left")
}

func TestEvenItUpHelpsTheLowerRatedInAParty(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,cpu:6,Bo", "king").tap("Escape").choose("Rules", "Even it up").tap("Escape", "Escape")
	shown := c.see().party.Next[0].Handicap
	if assist := c.tap("Space").match().Players[0].Assist; assist == 0 || shown != fmt.Sprint("Assist ", assist) {
		t.Errorf("%q is shown, and %d is played", shown, assist)
	}
}

func TestEntrantsComeLateAndLeave(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "").tap("Escape").choose("Entrants", "Add a name").write("Di").tap("Return", "Escape", "Escape")
	want(t, "the bye is taken", c.upNext(), "Ana v Di")
	c.tap("Escape").choose("Give the match", "Di").wait(second).tap("Escape").choose("Entrants", "Bo", "Leave").tap("Escape", "Escape")
	want(t, "after a walkover", c.upNext(), "Cy v Di")
	c.tap("Escape").choose("Entrants", "Di", "Leave").on("champion").wait(2 * second)
	want(t, "back", c.choose("Undo", "Undo").upNext(), "Cy v Di")
}

func TestComputersPlayOffScreenUnlessWatched(t *testing.T) {
	c := bootParty(t, t.TempDir(), "cpu:1,cpu:1,cpu:2", "league")
	c.tap("Return").on("countdown").tap("Escape").wait(second).choose("Stop watching")
	eventually(t, "a champion", func() bool {
		if c.run(30); c.runner.InMatch() {
			t.Fatal("a match is on screen")
		}
		return c.screen() == "champion"
	})
	for _, step := range c.store.Party().Steps {
		if step.Kind != saved.OffScreen || step.Ticks < engine.TicksPerSecond || step.Scores[0].Rounds+step.Scores[1].Rounds != 1 {
			t.Errorf("%+v was not played out", step)
		}
	}
	fixtures := c.loggedLines("fixture")
	want(t, "fixtures", len(fixtures), 3)
	want(t, "names", string(fixtures[0]["names"]), `["CPU 1","CPU 1 #2"]`)
}

func TestAPartysPagesAllocateNothingWhileTheyWait(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy,Di,Ed", "").plug(1).settle().wait(3 * second).wait(1)
	want(t, "allocations", c.allocations(20, func() { c.wait(1) }), 0)
}

func TestMashingThroughAPartyLeavesOneThatOpens(t *testing.T) {
	m := &monkey{
		cabinet: bootParty(t, t.TempDir(), "Ana,Bo,Cy,Di,Ed,cpu:1,cpu:2", "league"),
		Rand:    rand.New(rand.NewPCG(*monkeySeed, 0)), pads: map[input.Device]input.Family{}, visited: map[string]int{},
	}
	played := func() bool { return m.visited["party"] > 0 && m.visited["play"] > 0 }
	for m.time.Now < *monkeyTime/4 || !played() && m.time.Now < 4**monkeyTime {
		m.visit()
		m.leave()
		if _, err := tournament.Open(m.store.Party()); err != nil {
			t.Fatal(err)
		}
		if m.choose(text.T("Party")).screen() == "party-offer" {
			m.choose(text.T("Carry on")) // the monkey may have changed the language
		}
	}
	t.Log(m.visited)
	want(t, "it played", played(), true)
}

func TestAnyPadPlaysATrialBoardBetweenMatches(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").plug(1, 2, 3).playByKeys(1).wait(second)
	c.tap("Escape").choose("Options", "Handling").moveTo("Try it")
	column := func() int { return int(c.wait(1).see().menu.Board.Games[0].Piece.X) }
	start := column()
	c.tapOn(3, "Pad A", "Pad Left")
	want(t, "by pad", column(), start-1)
	c.wait(5*second).tap("Return", "A")
	want(t, "by keyboard", column(), start-2)

	c.wait(5*second).tapOn(3, "Pad B", "Pad B", "Pad B").on("party").wait(second)
	c.tap("Space").on("party").tap("Return").on("countdown")
	want(t, "a pad is left in a seat", c.router.Paths(), [2]string{})
}
