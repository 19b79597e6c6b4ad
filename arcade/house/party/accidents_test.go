package party_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party"
	"isodrop/arcade/screen/ui"
	"isodrop/input"
)

func pieces(c *apptest.Game) [2]int {
	return [2]int{c.Match().Totals(0).Pieces, c.Match().Totals(1).Pieces}
}

func TestKeysDisturbNobodyWhoPlaysOnAPad(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").Plug(1, 2)
	c.TapOn(1, "Pad A").TapOn(2, "Pad A").Until("play").Wait(ui.Second).Tap("Space", "Return", "P", "Q").On("play")
	apptest.Want(t, "on two pads", pieces(c), [2]int{})
	c.Tap("Escape").On("pause").Wait(ui.Second).Tap("Return").Until("play").Wait(ui.Second)

	c.Send(input.Event{Kind: input.PadRemoved, Device: 2}).On("pause").Wait(ui.Second).Tap("Return").Until("play").Wait(ui.Second)
	apptest.Want(t, "on a pad and the keys", pieces(c.Tap("Space", "Q", "Return").On("play")), [2]int{0, 1})
	c.Tap("P").On("pause")
}

func TestTwoWhoPressInTheSameInstantBothPlay(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").Plug(1, 2).Wait(ui.Second).Together("Pad A", 1, 2).On("party")
	apptest.Want(t, "while they pass for one pad", partyControls(c), "Pad 1: Pad | Keyboard")
	c.Together("Pad A", 2).Finish(0).Wait(3*ui.Second).Together("Pad A", 1, 2).Until("play").Wait(ui.Second)
	apptest.Want(t, "pieces in the next match", pieces(c.Together("Pad Y", 1, 2)), [2]int{1, 1})
}

func TestAPowerCutBetweenTwoFilesRatesAMatchOnce(t *testing.T) {
	for stale, matches := range map[string]int{"party.json": 0, "players.json": 1} {
		c := apptest.Boot(t)
		for _, name := range []string{"Ana", "Bo"} {
			if _, err := (players.Roster{Store: c.Store}).Add(name, nil); err != nil {
				t.Fatal(err)
			}
		}
		c.PowerOff()
		apptest.BootParty(t, c.Dir, "Ana,Bo,Cy", "league").PowerOff()
		path := filepath.Join(c.Dir, stale)
		old, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		apptest.BootIn(t, c.Dir, app.Options{}, "rules.first_to=1").Choose("Carry on").Wait(ui.Second).PlayByKeys(1).PowerOff()
		for _, name := range []string{path, path + ".bak"} {
			if err := os.WriteFile(name, old, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		c = apptest.BootIn(t, c.Dir, app.Options{}).Reboot()
		ana, _ := players.Roster{Store: c.Store}.Find("Ana")
		won, _ := ana.Matches()
		apptest.Want(t, "with an old "+stale, [3]int{len(c.Store.Party().Steps), won, ana.Rating}, [3]int{matches, matches, players.FirstRating + 40*matches})
	}
}

func TestUndoAfterAGuestIsSavedTakesBackTheWinOverTheGuest(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "league")
	save := func(name string) {
		c.Tap("Escape").Choose("Entrants", name, "Save as").Tap("Escape", "Escape", "Escape")
	}
	save("Ana")
	c.Wait(ui.Second).PlayByKeys(1).Wait(3 * ui.Second)
	save("Bo")
	c.Tap("Escape").Choose("Undo", "Undo")
	ana, found := players.Roster{Store: c.Store}.Find("Ana")
	apptest.Want(t, "her wins", fmt.Sprint(found, ana.Won), "true map[]")
}

func TestEvenItUpFollowsTheEveningOfGuests(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "king").Tap("Escape").Choose("Entrants", "Bo", "Assist", "Assist", "Assist").Tap("Escape", "Escape")
	c.Choose("Rules", "Even it up").Tap("Escape", "Escape")
	shown := func() string {
		next := c.See().Party.Next
		return upNext(c) + ": " + next[0].Handicap + "|" + next[1].Handicap
	}
	apptest.Want(t, "at first", shown(), "Ana v Bo: |Assist 3")
	c.Wait(ui.Second).PlayByKeys(1).Wait(3 * ui.Second).PlayByKeys(1)
	apptest.Want(t, "after two wins", shown(), "Ana v Bo: |Assist 5")
}

func TestAPartyIsKeptFromItsFirstChange(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ed,Flo,Gus", "league")
	c.PowerOff()
	c = apptest.BootParty(t, c.Dir, "Ana,Bo,Cy", "league").On("party").Tap("Escape").Choose("Entrants", "Bo", "Assist")
	c.PowerOff()
	c = apptest.BootParty(t, c.Dir, "Ana,Bo,Cy", "league")
	apptest.Want(t, "Bo's help", c.See().Party.Next[1].Handicap, "Assist 1")
	c.PowerOff()
	apptest.BootParty(t, c.Dir, "Ed,Flo,Gus", "league").On("party-offer")
}

func TestAFinishedPartyOpensAgainAndItsFinalCanBeUndone(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "").PlayByKeys(1).Wait(3 * ui.Second)
	final := upNext(c)
	c = c.PlayByKeys(1).On("champion").Reboot().Choose("Party", "Last party").On("champion").Wait(10 * ui.Second)
	apptest.Want(t, "up next", upNext(c.Choose("Undo", "Undo")), final)
	apptest.Want(t, "champions crowned again", len(c.LoggedLines("champion")), 0)
}

func TestAPlayerWhoTakesAGuestsNameKeepsTheOldOneInTheParty(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Bo")
	c.PowerOff()
	c = apptest.BootParty(t, c.Dir, "Bo,Cy,Di", "league").Tap("Escape").Choose("Quit to title")
	if err := c.Prefs.Seats.Rename(c.Player("Bo").ID, "cy"); err != nil {
		t.Fatal(err)
	}
	apptest.Want(t, "up next", upNext(c.Choose("Party", "Carry on")), "Bo v Cy")
}

func TestNobodyInAPartyInheritsASidesHint(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "config.yaml"), []byte("players.p1.hint: true\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	apptest.Want(t, "the guest's help", apptest.BootParty(t, dir, "Ana,Bo,Cy", "league").See().Party.Next[0].Handicap, "")
}

// seeOtherWindow waits until this window has read what the other has saved.
func seeOtherWindow(c *apptest.Game, other *apptest.Game) *apptest.Game {
	latest := other.Settle().Store.Party()
	return c.Await("the other window's party", func() bool {
		c.Store.ChangePlayers(func(all *saved.Players) { all.Seats[1] += "x" }) // any change makes the store look at once
		return c.Store.PartyIs(&latest)
	}).Settle()
}

func TestASecondWindowErasesNoResultAndNoRating(t *testing.T) {
	for name, steps := range map[string]struct{ before, after func(c *apptest.Game) }{
		"carry on": {after: func(c *apptest.Game) { c.Choose("Carry on") }},
		"not now":  {after: func(c *apptest.Game) { c.Choose("Not now") }},
		"a menu": {
			func(c *apptest.Game) { c.Choose("Carry on").Wait(ui.Second).Tap("Escape").Choose("Rules") },
			func(c *apptest.Game) { c.Choose("Computer against") },
		},
		"giving the match": {
			func(c *apptest.Game) { c.Choose("Carry on").Wait(ui.Second).Tap("Escape").Choose("Give the match") },
			func(c *apptest.Game) { c.Choose("Bo") },
		},
	} {
		for _, seen := range []bool{false, true} {
			first := apptest.Boot(t).WithPlayers("Ana", "Bo")
			first.PowerOff()
			first = apptest.BootParty(t, first.Dir, "Ana,Bo,Cy", "league").Settle()
			other := apptest.BootIn(t, first.Dir, app.Options{})
			if steps.before != nil {
				steps.before(other)
			}
			other.Settle()
			first.PlayByKeys(1).Settle()
			if seen {
				seeOtherWindow(other, first)
			}
			steps.after(other)
			other.Settle().PowerOff()
			again := first.Reboot()
			stored := again.Store.Party().Steps
			if len(stored) != 1 || stored[0].Kind != saved.Played || again.Player("Ana").Rating != players.FirstRating+40 {
				t.Errorf("%s, seen %v: steps %+v, and Ana has %d", name, seen, stored, again.Player("Ana").Rating)
			}
		}
	}
}

func TestAMatchThatAnotherWindowHasDecidedDoesNotReplaceItsResult(t *testing.T) {
	first := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").Settle()
	other := apptest.BootIn(t, first.Dir, app.Options{}).Choose("Carry on").Wait(ui.Second).Tap("Space", "Return").Settle()
	seeOtherWindow(other, first.PlayByKeys(1)).Finish(0)
	apptest.Want(t, "up next", upNext(other), upNext(first))
	apptest.Want(t, "the winner", other.Store.Party().Steps[0].Entrant, 0)
}

func TestAPartyKeepsItsFlagsUntilTheyAreOverruled(t *testing.T) {
	request, _ := party.ParseRequest("Ana,Bo,Cy", party.Terms{Format: "league"})
	c := apptest.BootIn(t, t.TempDir(), app.Options{Party: &request, Seed: 7, Seeded: true}, "rules.first_to=1", "rules.board.height=8", "rules.preset=classic")
	c = c.PlayByKeys(1).Reboot("rules.board.height=10").Choose("Carry on").Wait(ui.Second)
	rules := c.Config().Rules.Engine()
	apptest.Want(t, "resumed", fmt.Sprint(rules.FirstTo, rules.Height, c.Prefs.Get("rules.preset"), c.Runner.Seed), "1 10classic8")
	c.Tap("Escape").Choose("Quit to title")
	apptest.Want(t, "after the party", c.Prefs.Get("rules.preset"), "modern")
	c.Choose("Party", "Carry on").Prefs.Set("rules.first_to", "4")
	apptest.Want(t, "changed in a menu", c.Wait(1).Reboot().Choose("Carry on").Config().Rules.FirstTo, 4)
}
