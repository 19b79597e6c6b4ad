package online_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/players"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

func rated(f *apptest.Friends) *apptest.Friends {
	f.Host.WithPlayers("Ana").Choose("Online", "Player", "Ana").Tap("Escape")
	f.Guest.WithPlayers("Bo").Choose("Online", "Player", "Bo").Tap("Escape")
	return f
}

// wired are friends whose cable can be pulled.
func wired(t *testing.T) (*apptest.Friends, *apptest.Cable) {
	t.Helper()
	f := apptest.NewFriends(t)
	cable := apptest.NewCable(t, f.Address)
	f.All = f.All[:1]
	f.Guest = f.Add(app.Online{At: cable.Address}, "players.p1.name=Bo")
	return f, cable
}

// crash starts the visitor's game again on what it had saved, with no goodbye to anyone.
func crash(f *apptest.Friends, cable *apptest.Cable) {
	f.T.Helper()
	cable.Pull()
	dir := f.T.TempDir()
	if err := f.Guest.Store.Close(); err != nil {
		f.T.Fatal(err)
	}
	if err := os.CopyFS(dir, os.DirFS(f.Guest.Dir)); err != nil {
		f.T.Fatal(err)
	}
	f.Guest = apptest.BootIn(f.T, dir, app.Options{Online: &app.Online{At: cable.Address}})
	f.All[1] = f.Guest
}

func hear(f *apptest.Friends, c *apptest.Game, words string) {
	f.T.Helper()
	f.Until(words, func() bool {
		seen := c.See()
		return seen.Lobby != nil && seen.Lobby.Speech.Words == words || seen.Results != nil && seen.Results.Speech.Words == words
	})
}

// offered waits for a row of the results, which a visitor gets only when the host's word arrives.
func offered(f *apptest.Friends, c *apptest.Game, label string) *apptest.Game {
	f.T.Helper()
	f.Until("the row "+label, func() bool {
		results := c.See().Results
		return results != nil && slices.ContainsFunc(results.Rows, func(row pages.Row) bool { return row.Label == label })
	})
	return c
}

func winOneAndPlayOn(f *apptest.Friends) {
	f.T.Helper()
	f.Meet()
	f.Play("Ready")
	f.GiveUp(f.Host)
	f.UntilResults(f.All...)
	f.Play("Rematch")
	f.Run(ui.Second)
}

func lobbyTally(c *apptest.Game) [2]int {
	return [2]int{c.See().Lobby.Seats[0].Tally, c.See().Lobby.Seats[1].Tally}
}

func TestAfterACrashOnePressRejoinsAndTheMatchIsLost(t *testing.T) {
	t.Parallel()
	f, cable := wired(t)
	winOneAndPlayOn(rated(f))
	crash(f, cable)
	f.UntilOn("lobby", f.Guest.On("rejoin").Tap("Return"))
	hear(f, f.Guest, "The match that you left counts as your loss")
	apptest.Want(t, "the tally", lobbyTally(f.Guest), [2]int{1, 1})
	hear(f, f.Host, "Bo is back")
	for _, c := range f.All {
		met := players.Roster{Store: c.Store}.Summaries()[0].HeadToHead[0]
		apptest.Want(t, "won and lost", [2]int{met.Won, met.Lost}, [2]int{1, 1})
	}

	f.UntilOn("online", f.Guest.Choose("Leave", "Leave"))
	crash(f, cable)
	f.Guest.On("title")
}

func TestWhoQuitsInAnOutageAndRejoinsHasLost(t *testing.T) {
	t.Parallel()
	f, cable := wired(t)
	winOneAndPlayOn(rated(f))
	cable.Pull()
	f.Until("the silence", func() bool { return strings.HasPrefix(f.Guest.See().Play.Prompts[0].Text, "No answer") })
	f.Guest.PowerOff()
	f.Guest = apptest.BootIn(t, f.Guest.Dir, app.Options{Online: &app.Online{At: cable.Address}})
	f.All[1] = f.Guest
	f.UntilOn("lobby", f.Guest.On("rejoin").Tap("Return"))
	hear(f, f.Guest, "The match that you left counts as your loss")
	apptest.Want(t, "the tally", lobbyTally(f.Guest), [2]int{1, 1})
}

func TestAfterALostConnectionOnePressRejoinsAndNobodyHasLost(t *testing.T) {
	t.Parallel()
	f, cable := wired(t)
	winOneAndPlayOn(f)
	cable.Pull()
	for _, c := range f.All {
		c.Wait(31 * ui.Second)
	}
	f.UntilResults(f.All...)
	f.UntilOn("lobby", f.Guest.Tap("Return"), f.Host)
	hear(f, f.Host, "Bo is back")
	apptest.Want(t, "the tally", lobbyTally(f.Guest), [2]int{1, 0})
	f.Play("Ready")
}

func TestAHostSeesTheCodeBesideADeadVisitorAndRemovesThem(t *testing.T) {
	t.Parallel()
	f, cable := wired(t)
	f.Meet()
	f.Until("the card", func() bool { return !f.Host.See().Lobby.Seats[1].Empty })
	cable.Pull()
	f.Until("the silence", func() bool { return f.Host.See().Lobby.Seats[1].State == "No answer" })
	code := f.Host.Value("Copy the code")
	f.Host.Choose("Remove Bo")
	f.Until("a free seat", func() bool { return f.Host.See().Lobby.Seats[1].State == code })
}

func TestWhoFindsTheRoomFullWatchesAndThenPlaysTheWinner(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.Meet()
	f.Host.Choose("People", "Offer watching")
	third := f.Add(app.Online{At: f.Address})
	f.UntilOn("problem", third.Choose("Online", "Join", "Paste the code"))
	f.Host.Choose("Offer watching").Tap("Escape")
	f.Play("Ready")
	f.UntilOn("full", third.Choose("OK", "Paste the code"))
	f.UntilOn("play", third.Choose("Watch"))
	apptest.Want(t, "under the boards", third.See().Play.Caption, "You are watching")
	apptest.Want(t, "a watcher's keys", len(third.Tap("Escape").On("pause").See().Dialog.Keys), 0)
	f.Run(ui.Second)
	third.Choose("Ask to play", "Resume")
	f.Run(ui.Second)
	f.Host.On("play")

	f.GiveUp(f.Host)
	f.UntilOn("turn", f.Host)
	apptest.Want(t, "the question", f.Host.See().Dialog.Title, "Player 3 asks to play")
	f.Host.Choose("Let them play")
	f.UntilResults(f.All...)
	apptest.WantText(t, f.Host.See().Results.Note, "Next: Player 3 against Bo")
	offered(f, f.Guest, "Ready").Choose("Ready")
	apptest.WantText(t, offered(f, third, "Ready").Choose("Ready").See().Dialog.Message, "Bo: Attack 150%")
	f.UntilOn("play", third.Choose("Agree"), f.Guest, f.Host)
	apptest.Want(t, "the players, to the host", f.Host.Names(), [2]string{"Player 3", "Bo"})
	third.Tap("Space")
	f.Until("the newcomer's piece", func() bool { return f.Guest.Match().Games[1].Stats.Pieces == 1 })

	f.Guest.PowerOff()
	f.All = slices.Delete(f.All, 1, 2)
	f.UntilResults(f.All...)
	apptest.WantText(t, f.Host.See().Results.Note, "Bo has left")
	apptest.Want(t, "the newcomer's verdict", third.See().Results.Headline, "You win")
}

func TestAKnockToWatchWaitsForTheMatchToEnd(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.Meet()
	f.Play("Ready")
	third := f.Add(app.Online{At: f.Address}).Choose("Online", "Join")
	f.Until("the room to be listed", func() bool { return third.See().List.Rows[5].Label == "Ana" })
	f.UntilOn("full", third.Choose("Ana"))
	third.Choose("Watch")
	f.Run(ui.Second)
	f.Host.On("play")
	f.GiveUp(f.Guest)
	f.UntilOn("knock", f.Host)
	f.Host.Choose("Let them in")
	f.UntilOn("lobby", third)
	f.Guest.PowerOff()
	f.All = slices.Delete(f.All, 1, 2)
	hear(f, third, "Bo has left")
}

func TestAKeyThatWentDownInAnOutageWorksAfterTheCountdown(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.Meet()
	f.Play("Ready")
	f.Run(ui.Second)
	f.Guest.Wait(ui.Second) // while the host is frozen
	apptest.Want(t, "the menu's title", f.Guest.Tap("Escape").See().Dialog.Title, "Waiting for Ana")
	f.Guest.Wait(ui.Second).Choose("Resume").Hold("A")
	from := f.Guest.Match().Games[0].Piece.X
	f.UntilOn("countdown", f.Guest)
	f.UntilOn("play", f.Guest)
	if to := f.Guest.Match().Games[0].Piece.X; to >= from {
		t.Errorf("the piece went from column %d to %d", from, to)
	}
}

func TestAnUnpluggedPadIsNamedAsTheRoomNamesItsPlayer(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.All = f.All[:1]
	f.Guest = f.Add(app.Online{At: f.Address}).Join(1, input.Gamepad)
	f.Meet()
	f.Guest.Choose("Say", "Hello!") // by the answer, both have the visitor's number
	hear(f, f.Host, "Player 2: Hello!")
	f.Host.Choose("Say", "Hello!")
	hear(f, f.Guest, "Ana: Hello!")
	f.Play("Ready")
	f.Guest.Tap("Escape").Send(input.Event{Kind: input.PadRemoved, Device: 1})
	apptest.Want(t, "in the menu", f.Guest.On("pause").See().Dialog.Message, "")
	f.Until("the news", func() bool { return f.Guest.Kit.Toasts.Shown() == "Player 2's pad was unplugged" })
}

// withWatcher returns friends on the results of a match that the host gave up, and one who watched it.
func withWatcher(t *testing.T) (f *apptest.Friends, watcher *apptest.Game) {
	t.Helper()
	f = apptest.NewFriends(t)
	f.Meet()
	f.Host.Choose("Copy the watching code")
	watcher = f.Add(app.Online{At: f.Address})
	f.UntilOn("lobby", watcher.Choose("Online", "Join", "Paste the code"))
	f.Play("Ready")
	f.GiveUp(f.Host)
	f.UntilResults(f.All...)
	return f, watcher
}

func TestAWatcherWhoIsGivenASeatFindsTheCursorOnReady(t *testing.T) {
	t.Parallel()
	f, watcher := withWatcher(t)
	watcher.Choose("Ask to play")
	f.UntilOn("turn", f.Host)
	f.Host.Choose("Let them play")
	f.Until("the seat", func() bool { return watcher.See().Results.Rows[0].Label == "Ready" })
	apptest.Want(t, "the cursor", watcher.See().Results.Cursor, 0)
}

func TestAQuestionClosesWhenItNoLongerStands(t *testing.T) {
	t.Parallel()
	f, watcher := withWatcher(t)
	watcher.Choose("Ask to play")
	f.UntilOn("turn", f.Host)
	offered(f, watcher, "Only watch").Choose("Only watch")
	f.UntilOn("results", f.Host)

	f.Host.Choose("Lobby", "Set-up", "First to").Tap("Escape")
	f.Until("the new rules", func() bool { return strings.Contains(f.Guest.See().Results.Note, "The terms have changed") })
	f.Guest.Choose("Rematch").On("changes")
	f.Host.Choose("People", "Player 3").On("person")
	watcher.Choose("Leave")
	f.UntilOn("people", f.Host)
	f.Host.Tap("Escape").Choose("Leave", "Close it")
	f.UntilOn("results", f.Guest)
}
