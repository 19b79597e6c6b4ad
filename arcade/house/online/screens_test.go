package online_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/players"
	"isodrop/arcade/link"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

func TestOnlineBothSeeTheHintAndCanReview(t *testing.T) {
	f := apptest.NewFriends(t)
	f.Guest.Choose("Options", "Handling", "Hint").Tap("Escape", "Escape")
	f.Meet()
	f.Play("Ready")
	f.Until("both pieces", func() bool {
		return f.Host.Match().Games[1].Phase == engine.Falling && f.Guest.Match().Games[0].Phase == engine.Falling
	})
	apptest.Want(t, "the guest's hint, at the host", f.Host.AwaitHint(1), f.Guest.AwaitHint(0))
	apptest.WantText(t, f.Host.See().Play.Boards[1].Badge, "Hint")
	apptest.Want(t, "the host's board", f.Guest.See().Play.Boards[1].Hint, engine.Piece{})

	drop := f.Host.Lose(0)
	f.Until("the end", func() bool { drop(); return f.Guest.Screen() == "results" })
	f.Run(2 * ui.Second)
	page := f.Guest.Choose("Review").AwaitReview()
	apptest.Want(t, "who erred", page.Players[page.Moves.Seat].Name, "Ana")
}

func TestAGuestKnocksAndPlaysOnEachDeviceAlone(t *testing.T) {
	for family, drop := range map[input.Family]string{input.Keyboard: "Space", input.Gamepad: "Pad Y", input.Joystick: "Button 3"} {
		t.Run(drop, func(t *testing.T) {
			t.Parallel()
			f := apptest.NewFriends(t)
			if family != input.Keyboard {
				f.Host.Join(1, family)
				f.Guest.Join(1, family)
			}
			f.OpenRoom()
			f.Guest.Choose("Online", "Join")
			f.Knock()
			apptest.WantText(t, f.Host.See().Dialog.Message, "Bo")
			f.Host.Choose("Let them in")
			f.UntilOn("lobby", f.Guest)
			f.Play("Ready")

			apptest.Want(t, "the guest's names", f.Guest.Names(), [2]string{"You", "Ana"})
			f.Guest.Run(1)
			apptest.Want(t, "pieces on the left, at once", f.Guest.Tap(drop).Match().Games[0].Stats.Pieces, 1)
			f.Until("the guest's piece on the host's right", func() bool { return f.Host.Match().Games[1].Stats.Pieces == 1 })
			apptest.Want(t, "pieces on the host's left", f.Host.Match().Games[0].Stats.Pieces, 0)
		})
	}
}

func TestTheLobbyShowsTheTermsAndPassesGreetings(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.Meet()
	lobby := f.Guest.See().Lobby
	apptest.WantText(t, lobby.Subtitle, "First to 1")
	apptest.WantText(t, lobby.Seats[0].Note, "150%")
	apptest.WantText(t, lobby.Status, "Direct")
	apptest.WantText(t, f.Host.See().Lobby.Seats[1].Note, "150%")

	f.Guest.Choose("Ready")
	f.Until("the guest to be ready", func() bool { return f.Host.See().Lobby.Seats[1].Ready })
	f.Host.Choose("Set-up", "First to").Tap("Escape")
	f.Until("the new rules", func() bool { return strings.Contains(f.Guest.See().Lobby.Subtitle, "First to 2") })
	apptest.Want(t, "ready for rules that the guest has not seen", f.Guest.See().Lobby.Seats[0].Ready, false)

	f.Guest.Choose("Say", "Good luck")
	f.Until("the greeting", func() bool { return f.Host.See().Lobby.Speech == pages.Speech{Words: "Bo: Good luck!", Side: 1} })
	f.Host.Choose("Leave", "Close it").On("online")
	f.UntilOn("problem", f.Guest)
	apptest.Want(t, "news", f.Guest.See().Dialog.Title, "The host closed the room")
}

func TestNothingStopsAnOnlineMatchAndARematchKeepsTheTally(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.Meet()
	f.Host.Choose("Copy the watching code")
	f.Play("Ready")
	watcher := f.Add(app.Online{At: f.Address})
	f.UntilOn("play", watcher.Choose("Online", "Join", "Paste the code"))
	apptest.Want(t, "the watcher's names", watcher.Names(), [2]string{"Ana", "Bo"})
	if footer := f.Host.See().Play.Prompts; len(footer) != 1 || !strings.HasSuffix(footer[0].Text, "1 watching") {
		t.Errorf("under the boards: %+v", footer)
	}

	f.Host.Send(input.Event{Kind: input.FocusLost}).On("play")
	apptest.Want(t, "hidden under the menu", f.Guest.Tap("Escape").On("pause").See().Play.Hidden, false)
	from := f.Host.Match().Tick
	f.Until("play to go on", func() bool { return min(f.Host.Match().Tick, f.Guest.Match().Tick) > from+2*ui.Second })
	f.Guest.Choose("Give up", "Give up")
	f.UntilResults(f.All...)
	for c, want := range map[*apptest.Game][2]string{f.Host: {"You win", "Bo gave up"}, f.Guest: {"You lose", "You gave up"}, watcher: {"Ana wins", "Bo gave up"}} {
		apptest.Want(t, "headline", c.See().Results.Headline, want[0])
		apptest.WantText(t, c.See().Results.Note, want[1])
		apptest.Want(t, "no confetti", c.See().Results.Defeat, c == f.Guest)
	}

	f.Play("Rematch")
	f.Guest.Tap("Escape") // and the verdict closes the menu
	f.Until("the host to top out", func() bool { return f.Host.Tap("Space").Screen() != "play" })
	f.UntilOn("round", f.Guest, watcher)
	f.UntilResults(f.All...)
	for _, c := range f.All {
		apptest.Want(t, "tally", c.Tally(), [2]int{1, 1})
	}
	apptest.Want(t, "the winner's side", f.Guest.See().Results.Winner, 0)
	for _, c := range f.All {
		matches := c.LoggedLines("match")
		if len(matches) != 2 || string(matches[0]["winner"]) != "1" || string(matches[1]["winner"]) != "2" {
			t.Errorf("logged matches: %s", matches)
		}
	}
}

func TestAnOutageSaysWhoIsWaitedForAndEndsWithNoWinner(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.Meet()
	f.Play("Ready")
	f.All = f.All[:1] // the guest's game stands still, though its last packets may come at any time
	f.Until("the banner", func() bool { return f.Host.See().Play.Banner.Title == "Waiting for Bo" })
	f.Host.Wait(28 * ui.Second).On("play")
	f.UntilOn("results", f.Host)
	f.All = append(f.All, f.Guest)
	f.UntilResults(f.Host, f.Guest)
	for _, c := range f.All {
		apptest.Want(t, "headline", c.See().Results.Headline, "Connection lost")
		apptest.Want(t, "winner", c.See().Results.Winner, engine.NoSeat)
	}
	apptest.Want(t, "a place for the next guest", f.Host.Choose("Lobby").See().Lobby.Seats[1].Empty, true)
	apptest.Want(t, "logged matches", len(f.Guest.Choose("Leave").On("online").LoggedLines("match")), 0)
}

func TestAPlayerCanStopWaitingWithoutLosing(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.Meet()
	f.Play("Ready")
	f.Host.Tap("Escape").On("pause")
	f.All = f.All[:1] // the guest's game stands still
	f.Until("the way out", func() bool { return f.Host.See().List.Rows[1].Label == "Stop waiting" })
	apptest.Want(t, "too soon to call it off", f.Host.See().List.Rows[1].Disabled, true)
	f.Host.Wait(9 * ui.Second)
	f.Host.Choose("Stop waiting", "Stop waiting")
	f.All = append(f.All, f.Guest)
	f.UntilResults(f.Host, f.Guest)
	for _, c := range f.All {
		apptest.Want(t, "winner", c.See().Results.Winner, engine.NoSeat)
	}
}

func TestTwoWhoGiveUpAtOnceAreToldTheSameAndNobodyIsRated(t *testing.T) {
	t.Parallel()
	f := rated(apptest.NewFriends(t))
	f.Meet()
	f.Play("Ready")
	f.GiveUp(f.Host, f.Guest)
	f.UntilResults(f.All...)
	for _, c := range f.All {
		f.Until("the other's word", func() bool { return c.See().Results.Headline == "You both gave up" })
		apptest.Want(t, "winner", c.See().Results.Winner, engine.NoSeat)
		apptest.Want(t, "note", c.See().Results.Note, "Nobody wins")
		apptest.Want(t, "tally", c.Tally(), [2]int{})
	}
	f.Guest.Choose("Lobby")
	f.Until("no tally in the lobby", func() bool { return !f.Guest.See().Lobby.Tallied })
	for _, c := range f.All {
		apptest.Want(t, "logged matches and endings", [2]int{len(c.LoggedLines("match")), len(c.LoggedLines("ending"))}, [2]int{0, 1})
		apptest.Want(t, "the replay's winner", c.Store.Replays()[0].Winner, engine.NoSeat)
		apptest.Want(t, "rating", players.Roster{Store: c.Store}.Summaries()[0].Rating, players.FirstRating)
	}
}

func TestARematchAsksAboutEachChangeOfTheTerms(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.Meet()
	f.Play("Ready")
	f.GiveUp(f.Guest)
	f.UntilResults(f.All...)
	f.Host.Choose("Lobby", "Set-up", "First to", "More", "Assist", "Hint").Tap("Escape", "Escape").Choose("Ready").On("lobby")
	f.Run(ui.Second)
	apptest.WantText(t, f.Guest.See().Results.Note, "The terms have changed")
	const changes = "First to: 2 (was 1)\nAna: Assist 1  ·  Hint (was No handicap)"
	apptest.Want(t, "the question", f.Guest.Tap("Return").On("changes").See().Dialog.Message, changes)
	f.Guest.Tap("Return")
	f.Run(ui.Second)

	f.Guest.On("results").Choose("Rematch")
	f.Host.Choose("Set-up", "First to").Tap("Escape").Choose("Ready")
	f.Run(ui.Second)
	apptest.Want(t, "a change behind the question", f.Guest.Choose("Agree").See().Dialog.Message, "First to: 3 (was 2)")
	f.UntilOn("play", f.Guest.Choose("Agree"))
}

func TestAComputerHasNoSavedPlayersAssist(t *testing.T) {
	t.Parallel()
	f := &apptest.Friends{T: t, Address: apptest.FreeAddress(t)}
	f.Host = apptest.BootIn(t, t.TempDir(), app.Options{Online: &app.Online{Listen: f.Address}, Seats: [engine.MaxSeats]*seat.Spec{new(seat.CPU(9))}})
	f.All = append(f.All, f.Host)
	f.Host.WithPlayers("Ana").Choose("Online", "Player", "Ana").Tap("Escape")
	f.Host.Prefs.SetHelp(0, players.Help{Assist: 4})
	f.OpenRoom()
	apptest.Want(t, "its card", f.Host.See().Lobby.Seats[0].Note, "No handicap")
}

func TestAStickDialsOnlyWhatACodeCanHold(t *testing.T) {
	c := apptest.NewFriends(t).Guest.Join(1, input.Gamepad).Choose("Online", "Join", "Type the code")
	var dialled []rune
	for range link.CodeAlphabet {
		dialled = append(dialled, c.Tap("Pad Up").See().Entry.Slots[0])
	}
	apptest.Want(t, "the wheel", string(dialled), link.CodeAlphabet)
}

func TestTheGuestIsShownWhatTheHostChangedInThePreset(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.Host = f.Add(app.Online{Listen: f.Address}, "rules.hold=false", "rules.garbage_delay_ms=2000", "rules.board.width=8")
	f.Meet()
	var facts []string
	for _, row := range f.Guest.Choose("House rules").See().List.Rows {
		facts = append(facts, row.Label+" "+row.Value)
	}
	apptest.Want(t, "rows", strings.Join(facts, ", "), "Hold Off, Garbage delay 2,000 ms, Back ")
}

func TestAKnockCanBeTurnedAwayOrTakenBack(t *testing.T) {
	t.Parallel()
	f := apptest.NewFriends(t)
	f.OpenRoom()
	f.Guest.Choose("Online", "Join")
	f.Knock()
	f.Host.Tap("Escape")
	f.UntilOn("problem", f.Guest)
	apptest.Want(t, "answer", f.Guest.See().Dialog.Title, "The host did not let you in")
	f.Guest.Choose("OK")
	f.Knock()
	f.Guest.Choose("Cancel").On("join")
	f.UntilOn("lobby", f.Host)
	apptest.Want(t, "an empty seat", f.Host.See().Lobby.Seats[1].Empty, true)
}

func TestAGameWithNoNetworkSaysSo(t *testing.T) {
	c := apptest.Boot(t)
	c.Choose("Online", "Host").Await("the refusal", func() bool { return c.Screen() == "problem" })
	apptest.WantText(t, c.See().Dialog.Title, "cannot use the network")
	c.Choose("OK").On("online")
}

func TestACodeIsFoundInAMessageThatIsPastedIntoItsBoxes(t *testing.T) {
	f := apptest.NewFriends(t)
	f.OpenRoom()
	f.Host.Choose("Copy the code")
	f.Clipboard.Text = "Hey, the code is " + f.Clipboard.Text + "."
	f.UntilOn("lobby", f.Guest.Choose("Online", "Join", "Type the code").Hold("Left Ctrl").Tap("V").Release("Left Ctrl").Tap("Return"))
}

func TestAnAddressIsTypedPastedOrDialled(t *testing.T) {
	f := apptest.NewFriends(t)
	c := f.Host.Choose("Online", "Relay")
	for _, r := range "127.0.0.1:4000" {
		c.Send(input.Event{Kind: input.Typed, Value: int(r)})
	}
	apptest.Want(t, "the typed relay", c.Tap("Return").Config().Online.Relay, "127.0.0.1:4000")

	f.Clipboard.Text = " [::1]:4000\n"
	c.Choose("Relay").Hold("Left Ctrl").Tap("V").Release("Left Ctrl").Tap("Return")
	apptest.Want(t, "the pasted relay", c.Config().Online.Relay, "[::1]:4000")

	c = f.Guest.Join(1, input.Gamepad).Choose("Online", "Relay")
	for _, turns := range []int{12, 12, 2} { // from a blank, through the digits and the dot
		for range turns {
			c.Tap("Pad Up")
		}
		c.Tap("Pad A")
	}
	apptest.Want(t, "the dialled relay", c.Tap("Pad A", "Pad A").Config().Online.Relay, "::1")
}

func TestAComputerGoesByItsCharacterOnline(t *testing.T) {
	f := &apptest.Friends{T: t, Address: apptest.FreeAddress(t)}
	f.Host = f.Add(app.Online{Listen: f.Address})
	f.Guest = apptest.BootIn(t, t.TempDir(), app.Options{Online: &app.Online{At: f.Address}, Seats: [engine.MaxSeats]*seat.Spec{new(seat.CPU(3))}})
	f.Guest.Kit.Clipboard, f.All = &f.Clipboard, append(f.All, f.Guest)
	f.Meet()
	f.Until("the guest's card", func() bool { return !f.Host.See().Lobby.Seats[1].Empty })
	apptest.Want(t, "in the lobby", f.Host.See().Lobby.Seats[1].Name, "Ripple")
}

func TestSavedPlayersAreRatedOnline(t *testing.T) {
	f := apptest.NewFriends(t)
	f.Host.WithPlayers("Ana").Choose("Online", "Player", "Ana").Tap("Escape")
	f.Guest.WithPlayers("Bo").ShowRatings().Choose("Online", "Player", "Bo").Tap("Escape")
	f.Meet()
	f.Guest.Choose("Set-up", "More", "Assist").Tap("Escape", "Escape")
	const terms = "Rating 1000  ·  Assist 1  ·  Attack 150%"
	f.Until("both to see it", func() bool {
		return f.Host.See().Lobby.Seats[1].Note == terms && f.Guest.See().Lobby.Seats[0].Note == terms
	})
	apptest.Want(t, "a beginner's card, to the other", f.Guest.See().Lobby.Seats[1].Note, "No handicap")
	f.Host.Choose("Ready", "Agree")
	f.UntilOn("play", f.Guest.Choose("Ready"), f.Host)
	apptest.Want(t, "the guest's look", f.Host.See().Play.Boards[1].Look, pages.Look{Colour: "sky", Emblem: "star"})
	f.Until("the verdict", func() bool { f.Host.Lose(0)(); return f.Host.Screen() == "round" })
	f.UntilResults(f.Host, f.Guest)
	ana, bo := players.Roster{Store: f.Host.Store}.Summaries()[0], players.Roster{Store: f.Guest.Store}.Summaries()[0]
	apptest.Want(t, "her results", ana.HeadToHead[0], players.Opponent{Name: "Bo (online)", Kind: "online", Lost: 1})
	apptest.Want(t, "ratings", [2]int{ana.Rating, bo.Rating}, [2]int{988, 1012})
	apptest.Want(t, "the winner on his graph", f.Guest.See().Results.Rounds[0].Winner, 0)
	f.Play("Rematch")
}

func TestSpanishHasAWordOfItsOwnForARelay(t *testing.T) {
	words, err := os.ReadFile("../../text/languages/es/online.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range regexp.MustCompile(`(?i)": ".*[^-]relay|": "relay`).FindAll(words, -1) {
		t.Errorf("%s", line)
	}
}
