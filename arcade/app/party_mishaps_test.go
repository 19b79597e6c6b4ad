package app

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/input"
)

func (c *cabinet) pieces() [2]int {
	return [2]int{c.match().Totals(0).Pieces, c.match().Totals(1).Pieces}
}

func TestKeysDisturbNobodyWhoPlaysOnAPad(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").plug(1, 2)
	c.tapOn(1, "Pad A").tapOn(2, "Pad A").until("play").wait(second).tap("Space", "Return", "P", "Q").on("play")
	want(t, "on two pads", c.pieces(), [2]int{})
	c.tap("Escape").on("pause").wait(second).tap("Return").until("play").wait(second)

	c.send(input.Event{Kind: input.PadRemoved, Device: 2}).on("pause").wait(second).tap("Return").until("play").wait(second)
	want(t, "on a pad and the keys", c.tap("Space", "Q", "Return").on("play").pieces(), [2]int{0, 1})
	c.tap("P").on("pause")
}

// together taps pads in one instant. Unlike tapOn it stamps the time, by which twins are known.
func (c *cabinet) together(name string, pads ...input.Device) *cabinet {
	var events []input.Event
	for _, kind := range []input.EventKind{input.Pressed, input.Released} {
		for _, pad := range pads {
			events = append(events, input.Event{Kind: kind, Device: pad, Control: c.control(name), At: c.fake.now})
		}
	}
	return c.send(events...).wait(second / 4)
}

func TestTwoWhoPressInTheSameInstantBothPlay(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").plug(1, 2).wait(second).together("Pad A", 1, 2).on("party")
	want(t, "while they pass for one pad", c.partyControls(), "Pad 1: Pad | Keyboard")
	c.together("Pad A", 2).finish(0).wait(3*second).together("Pad A", 1, 2).until("play").wait(second)
	want(t, "pieces in the next match", c.together("Pad Y", 1, 2).pieces(), [2]int{1, 1})
}

func TestAPowerCutBetweenTwoFilesRatesAMatchOnce(t *testing.T) {
	for stale, matches := range map[string]int{"party.json": 0, "players.json": 1} {
		c := boot(t)
		for _, name := range []string{"Ana", "Bo"} {
			if _, err := (players.Roster{Store: c.store}).Add(name, nil); err != nil {
				t.Fatal(err)
			}
		}
		c.powerOff()
		bootParty(t, c.dir, "Ana,Bo,Cy", "league").powerOff()
		path := filepath.Join(c.dir, stale)
		old, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		bootIn(t, c.dir, Options{}, "rules.first_to=1").choose("Carry on").wait(second).playByKeys(1).powerOff()
		for _, name := range []string{path, path + ".bak"} {
			if err := os.WriteFile(name, old, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		c = bootIn(t, c.dir, Options{}).reboot()
		ana, _ := players.Roster{Store: c.store}.Find("Ana")
		won, _ := ana.Matches()
		want(t, "with an old "+stale, [3]int{len(c.store.Party().Steps), won, ana.Rating}, [3]int{matches, matches, players.FirstRating + 40*matches})
	}
}

func TestUndoAfterAGuestIsSavedTakesBackTheWinOverTheGuest(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "league")
	save := func(name string) {
		c.tap("Escape").choose("Entrants", name, "Save as").tap("Escape", "Escape", "Escape")
	}
	save("Ana")
	c.wait(second).playByKeys(1).wait(3 * second)
	save("Bo")
	c.tap("Escape").choose("Undo", "Undo")
	ana, found := players.Roster{Store: c.store}.Find("Ana")
	want(t, "her wins", fmt.Sprint(found, ana.Won), "true map[]")
}

func TestEvenItUpFollowsTheEveningOfGuests(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "king").tap("Escape").choose("Entrants", "Bo", "Assist", "Assist", "Assist").tap("Escape", "Escape")
	c.choose("Rules", "Even it up").tap("Escape", "Escape")
	shown := func() string {
		next := c.see().party.Next
		return c.upNext() + ": " + next[0].Handicap + "|" + next[1].Handicap
	}
	want(t, "at first", shown(), "Ana v Bo: |Assist 3")
	c.wait(second).playByKeys(1).wait(3 * second).playByKeys(1)
	want(t, "after two wins", shown(), "Ana v Bo: |Assist 5")
}

func TestAPartyIsKeptFromItsFirstChange(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ed,Flo,Gus", "league")
	c.powerOff()
	c = bootParty(t, c.dir, "Ana,Bo,Cy", "league").on("party").tap("Escape").choose("Entrants", "Bo", "Assist")
	c.powerOff()
	c = bootParty(t, c.dir, "Ana,Bo,Cy", "league")
	want(t, "Bo's help", c.see().party.Next[1].Handicap, "Assist 1")
	c.powerOff()
	bootParty(t, c.dir, "Ed,Flo,Gus", "league").on("party-offer")
}

func TestAFinishedPartyOpensAgainAndItsFinalCanBeUndone(t *testing.T) {
	c := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "").playByKeys(1).wait(3 * second)
	final := c.upNext()
	c = c.playByKeys(1).on("champion").reboot().choose("Party", "Last party").on("champion").wait(10 * second)
	want(t, "up next", c.choose("Undo", "Undo").upNext(), final)
	want(t, "champions crowned again", len(c.loggedLines("champion")), 0)
}

func TestAPlayerWhoTakesAGuestsNameKeepsTheOldOneInTheParty(t *testing.T) {
	c := boot(t).withPlayers("Bo")
	c.powerOff()
	c = bootParty(t, c.dir, "Bo,Cy,Di", "league").tap("Escape").choose("Quit to title")
	if err := c.prefs.Seats.Rename(c.player("Bo").ID, "cy"); err != nil {
		t.Fatal(err)
	}
	want(t, "up next", c.choose("Party", "Carry on").upNext(), "Bo v Cy")
}

func TestNobodyInAPartyInheritsASidesHint(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "config.yaml"), []byte("players.p1.hint: true\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	want(t, "the guest's help", bootParty(t, dir, "Ana,Bo,Cy", "league").see().party.Next[0].Handicap, "")
}

// seeOtherWindow waits until this window has read what the other has saved.
func (c *cabinet) seeOtherWindow(other *cabinet) *cabinet {
	latest := other.settle().store.Party()
	return c.await("the other window's party", func() bool {
		c.store.ChangePlayers(func(all *saved.Players) { all.Seats[1] += "x" }) // any change makes the store look at once
		return c.store.PartyIs(&latest)
	}).settle()
}

func TestASecondWindowErasesNoResultAndNoRating(t *testing.T) {
	for name, steps := range map[string]struct{ before, after func(c *cabinet) }{
		"carry on": {after: func(c *cabinet) { c.choose("Carry on") }},
		"not now":  {after: func(c *cabinet) { c.choose("Not now") }},
		"a menu": {
			func(c *cabinet) { c.choose("Carry on").wait(second).tap("Escape") },
			func(c *cabinet) { c.choose("Computer against") },
		},
		"giving the match": {
			func(c *cabinet) { c.choose("Carry on").wait(second).tap("Escape").choose("Give the match") },
			func(c *cabinet) { c.choose("Bo") },
		},
	} {
		for _, seen := range []bool{false, true} {
			first := boot(t).withPlayers("Ana", "Bo")
			first.powerOff()
			first = bootParty(t, first.dir, "Ana,Bo,Cy", "league").settle()
			other := bootIn(t, first.dir, Options{})
			if steps.before != nil {
				steps.before(other)
			}
			other.settle()
			first.playByKeys(1).settle()
			if seen {
				other.seeOtherWindow(first)
			}
			steps.after(other)
			other.settle().powerOff()
			again := first.reboot()
			stored := again.store.Party().Steps
			if len(stored) != 1 || stored[0].Kind != saved.Played || again.player("Ana").Rating != players.FirstRating+40 {
				t.Errorf("%s, seen %v: steps %+v, and Ana has %d", name, seen, stored, again.player("Ana").Rating)
			}
		}
	}
}

func TestAMatchThatAnotherWindowHasDecidedDoesNotReplaceItsResult(t *testing.T) {
	first := bootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").settle()
	other := bootIn(t, first.dir, Options{}).choose("Carry on").wait(second).tap("Space", "Return").settle()
	other.seeOtherWindow(first.playByKeys(1)).finish(0)
	want(t, "up next", other.upNext(), first.upNext())
	want(t, "the winner", other.store.Party().Steps[0].Entrant, 0)
}

func TestAPartyKeepsItsFlagsUntilTheyAreOverruled(t *testing.T) {
	request, _ := ParseParty("Ana,Bo,Cy", "league")
	c := bootIn(t, t.TempDir(), Options{Party: request, Seed: 7, Seeded: true}, "rules.first_to=1", "rules.board.height=8", "rules.preset=classic")
	c = c.playByKeys(1).reboot("rules.board.height=10").choose("Carry on").wait(second)
	rules := c.cfg().Rules.Engine()
	want(t, "resumed", fmt.Sprint(rules.FirstTo, rules.Height, c.prefs.Get("rules.preset"), c.runner.Seed), "1 10classic8")
	c.tap("Escape").choose("Quit to title")
	want(t, "after the party", c.prefs.Get("rules.preset"), "modern")
	c.choose("Party", "Carry on").prefs.Set("rules.first_to", "4")
	want(t, "changed in a menu", c.wait(1).reboot().choose("Carry on").cfg().Rules.FirstTo, 4)
}
