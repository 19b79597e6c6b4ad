package app

import (
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"isodrop/arcade/link"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

type sharedClipboard struct{ text string }

func (c *sharedClipboard) Paste() string { return c.text }

func (c *sharedClipboard) Copy(text string) error {
	c.text = text
	return nil
}

// friends are games that talk over loopback, and share a clipboard.
type friends struct {
	t           *testing.T
	address     string
	clipboard   sharedClipboard
	all         []*cabinet
	host, guest *cabinet
}

var portsTried atomic.Int64

// freeAddress is a UDP port on loopback for one test. It is below those that the system hands out, which any other
// socket could be given before the game has opened it.
func freeAddress(t *testing.T) string {
	t.Helper()
	for range 100 {
		address := "127.0.0.1:" + strconv.Itoa(10000+(os.Getpid()*100+int(portsTried.Add(1)))%8000)
		if socket, err := net.ListenPacket("udp4", address); err == nil && socket.Close() == nil {
			return address
		}
	}
	t.Fatal("no UDP port is free on loopback")
	return ""
}

func newFriends(t *testing.T) *friends {
	t.Helper()
	f := &friends{t: t, address: freeAddress(t)}
	f.host = f.add(Online{Listen: f.address}, "players.p1.name=Ana", "rules.first_to=1")
	f.guest = f.add(Online{At: f.address}, "players.p1.name=Bo", "players.p1.attack_percent=150")
	return f
}

func (f *friends) add(online Online, flags ...string) *cabinet {
	c := bootIn(f.t, f.t.TempDir(), Options{Online: &online}, flags...)
	c.kit.Clipboard = &f.clipboard
	f.all = append(f.all, c)
	return c
}

// until gives each game a tick in turn, slowly enough for real packets to keep up.
func (f *friends) until(what string, holds func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("gave up waiting for %s, with the host on %s and the guest on %s", what, f.host.screen(), f.guest.screen())
		}
		for _, c := range f.all {
			c.run(1)
		}
		if len(f.all) > 1 && slices.ContainsFunc(f.all, (*cabinet).awaitsPackets) {
			time.Sleep(ui.Duration(1)) // so that on a busy machine a game's patience lasts as long as it really does
		}
	}
}

func (c *cabinet) awaitsPackets() bool {
	page := c.see().play
	return c.screen() == "connecting" || page != nil && strings.HasPrefix(page.Banner.Title, "Waiting for")
}

func (f *friends) untilOn(screen string, games ...*cabinet) {
	f.t.Helper()
	for _, c := range games {
		f.until("the "+screen+" screen", func() bool { return c.screen() == screen })
	}
}

func (f *friends) run(ticks int) { f.until("time", func() bool { ticks--; return ticks < 0 }) }

func (f *friends) openRoom() {
	f.t.Helper()
	f.untilOn("lobby", f.host.choose("Online", "Host"))
}

func (f *friends) meet() {
	f.t.Helper()
	f.openRoom()
	f.host.choose("Copy the code")
	f.clipboard.text = "Come and play! The code is " + strings.ToLower(f.clipboard.text) + ".\n"
	f.untilOn("lobby", f.guest.choose("Online", "Join", "Paste the code"))
}

func (f *friends) play(row string) {
	f.t.Helper()
	f.host.choose(row)
	f.guest.choose(row)
	f.untilOn("play", f.host, f.guest)
}

func (f *friends) untilResults(games ...*cabinet) {
	f.t.Helper()
	f.untilOn("results", games...)
	f.run(second)
}

// giveUp lets no tick pass between one game's giving up and the next.
func (f *friends) giveUp(games ...*cabinet) {
	f.t.Helper()
	for _, c := range games {
		c.tap("Escape").on("pause")
	}
	f.run(second)
	f.until("play to flow", func() bool { return !slices.ContainsFunc(games, (*cabinet).awaitsPackets) })
	for _, c := range games {
		c.choose("Give up")
	}
	for _, c := range games {
		c.choose("Give up")
	}
}

func (f *friends) knock() {
	f.t.Helper()
	f.until("the room to be listed", func() bool { return f.guest.see().list.Rows[5].Label == "Ana" })
	f.guest.choose("Ana")
	f.untilOn("knock", f.host)
}

func TestAGuestKnocksAndPlaysOnEachDeviceAlone(t *testing.T) {
	for family, drop := range map[input.Family]string{input.Keyboard: "Space", input.Gamepad: "Pad Y", input.Joystick: "Button 3"} {
		t.Run(drop, func(t *testing.T) {
			t.Parallel()
			f := newFriends(t)
			if family != input.Keyboard {
				f.host.join(1, family)
				f.guest.join(1, family)
			}
			f.openRoom()
			f.guest.choose("Online", "Join")
			f.knock()
			wantText(t, f.host.see().dialog.Message, "Bo")
			f.host.choose("Let them in")
			f.untilOn("lobby", f.guest)
			f.play("Ready")

			want(t, "the guest's names", f.guest.names(), [2]string{"Bo", "Ana"})
			f.guest.run(1)
			want(t, "pieces on the left, at once", f.guest.tap(drop).match().Games[0].Stats.Pieces, 1)
			f.until("the guest's piece on the host's right", func() bool { return f.host.match().Games[1].Stats.Pieces == 1 })
			want(t, "pieces on the host's left", f.host.match().Games[0].Stats.Pieces, 0)
		})
	}
}

func TestTheLobbyShowsTheTermsAndPassesGreetings(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.meet()
	lobby := f.guest.see().lobby
	wantText(t, lobby.Subtitle, "First to 1")
	wantText(t, lobby.Seats[0].Note, "150%")
	wantText(t, lobby.Status, "Direct")
	wantText(t, f.host.see().lobby.Seats[1].Note, "150%")

	f.guest.choose("Ready")
	f.until("the guest to be ready", func() bool { return f.host.see().lobby.Seats[1].Ready })
	f.host.choose("Set-up", "First to").tap("Escape")
	f.until("the new rules", func() bool { return strings.Contains(f.guest.see().lobby.Subtitle, "First to 2") })
	want(t, "ready for rules that the guest has not seen", f.guest.see().lobby.Seats[0].Ready, false)

	f.guest.choose("Say", "Good luck")
	f.until("the greeting", func() bool { return f.host.kit.Toasts.Shown() == "Bo: Good luck!" })
	f.host.choose("Leave", "Close it").on("online")
	f.untilOn("problem", f.guest)
	want(t, "news", f.guest.see().dialog.Title, "The host closed the room")
}

func TestNothingStopsAnOnlineMatchAndARematchKeepsTheTally(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.meet()
	f.host.choose("Copy the watching code")
	f.play("Ready")
	watcher := f.add(Online{At: f.address})
	f.untilOn("play", watcher.choose("Online", "Join", "Paste the code"))
	want(t, "the watcher's names", watcher.names(), [2]string{"Ana", "Bo"})
	if footer := f.host.see().play.Prompts; len(footer) != 1 || !strings.HasSuffix(footer[0].Text, "1 watching") {
		t.Errorf("under the boards: %+v", footer)
	}

	f.host.send(input.Event{Kind: input.FocusLost}).on("play")
	want(t, "hidden under the menu", f.guest.tap("Escape").on("pause").see().play.Hidden, false)
	from := f.host.match().Tick
	f.until("play to go on", func() bool { return min(f.host.match().Tick, f.guest.match().Tick) > from+2*second })
	f.guest.choose("Give up", "Give up")
	f.untilResults(f.all...)
	for _, c := range f.all {
		want(t, "headline", c.see().results.Headline, "Ana wins")
		wantText(t, c.see().results.Note, "Bo gave up")
	}

	f.play("Rematch")
	f.guest.tap("Escape") // and the verdict closes the menu
	f.until("the host to top out", func() bool { return f.host.tap("Space").screen() != "play" })
	f.untilOn("round", f.guest, watcher)
	f.untilResults(f.all...)
	for _, c := range f.all {
		want(t, "tally", c.tally(), [2]int{1, 1})
	}
	want(t, "the winner's side", f.guest.see().results.Winner, 0)
	for _, c := range f.all {
		matches := c.loggedLines("match")
		if len(matches) != 2 || string(matches[0]["winner"]) != "1" || string(matches[1]["winner"]) != "2" {
			t.Errorf("logged matches: %s", matches)
		}
	}
}

func TestAnOutageSaysWhoIsWaitedForAndEndsWithNoWinner(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.meet()
	f.play("Ready")
	f.all = f.all[:1] // the guest's game stands still, though its last packets may come at any time
	f.until("the banner", func() bool { return f.host.see().play.Banner.Title == "Waiting for Bo" })
	f.host.wait(28 * second).on("play")
	f.untilOn("results", f.host)
	f.all = append(f.all, f.guest)
	f.untilResults(f.host, f.guest)
	for _, c := range f.all {
		want(t, "headline", c.see().results.Headline, "Connection lost")
		want(t, "winner", c.see().results.Winner, engine.NoSeat)
	}
	want(t, "a place for the next guest", f.host.choose("Lobby").see().lobby.Seats[1].Empty, true)
	want(t, "logged matches", len(f.guest.choose("Leave").on("online").loggedLines("match")), 0)
}

func TestAPlayerCanStopWaitingWithoutLosing(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.meet()
	f.play("Ready")
	f.host.tap("Escape").on("pause")
	f.all = f.all[:1] // the guest's game stands still
	f.until("the way out", func() bool { return f.host.see().list.Rows[1].Label == "Stop waiting" })
	f.host.choose("Stop waiting", "Stop waiting")
	f.all = append(f.all, f.guest)
	f.untilResults(f.host, f.guest)
	for _, c := range f.all {
		want(t, "winner", c.see().results.Winner, engine.NoSeat)
	}
}

func TestTwoWhoGiveUpAtOnceAreToldTheSame(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.meet()
	f.play("Ready")
	f.giveUp(f.host, f.guest)
	f.untilResults(f.all...)
	for _, c := range f.all {
		f.until("the other's word", func() bool { return c.see().results.Headline == "You both gave up" })
		want(t, "winner", c.see().results.Winner, engine.NoSeat)
		want(t, "note", c.see().results.Note, "Nobody wins")
		want(t, "tally", c.tally(), [2]int{})
	}
	f.guest.choose("Lobby")
	f.until("no tally in the lobby", func() bool { return !f.guest.see().lobby.Tallied })
}

func TestAHintThatIsSwitchedOnIsToldBeforeARematch(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.meet()
	f.play("Ready")
	f.giveUp(f.guest)
	f.untilResults(f.all...)
	f.guest.choose("Lobby", "Set-up", "Hint")
	f.until("the host to be told", func() bool { return strings.Contains(f.host.see().results.Note, "set-up has changed") })
}

func TestAStickDialsOnlyWhatACodeCanHold(t *testing.T) {
	c := newFriends(t).guest.join(1, input.Gamepad).choose("Online", "Join", "Type the code")
	var dialled []rune
	for range link.CodeAlphabet {
		dialled = append(dialled, c.tap("Pad Up").see().entry.Slots[0])
	}
	want(t, "the wheel", string(dialled), link.CodeAlphabet)
}

func TestTheGuestIsShownWhatTheHostChangedInThePreset(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.host = f.add(Online{Listen: f.address}, "rules.hold=false", "rules.garbage_delay_ms=2000", "rules.board.width=8")
	f.meet()
	var facts []string
	for _, row := range f.guest.choose("House rules").see().list.Rows {
		facts = append(facts, row.Label+" "+row.Value)
	}
	want(t, "rows", strings.Join(facts, ", "), "Hold Off, Garbage delay 2,000 ms, Back ")
}

func TestAKnockCanBeTurnedAwayOrTakenBack(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.openRoom()
	f.guest.choose("Online", "Join")
	f.knock()
	f.host.tap("Escape")
	f.untilOn("problem", f.guest)
	want(t, "answer", f.guest.see().dialog.Title, "The host did not let you in")
	f.guest.choose("OK")
	f.knock()
	f.guest.choose("Cancel").on("join")
	f.untilOn("lobby", f.host)
	want(t, "an empty seat", f.host.see().lobby.Seats[1].Empty, true)
}

func TestAGameWithNoNetworkSaysSo(t *testing.T) {
	c := boot(t)
	c.choose("Online", "Host").await("the refusal", func() bool { return c.screen() == "problem" })
	wantText(t, c.see().dialog.Title, "cannot use the network")
	c.choose("OK").on("online")
}

func TestACodeIsFoundInAMessageThatIsPastedIntoItsBoxes(t *testing.T) {
	f := newFriends(t)
	f.openRoom()
	f.host.choose("Copy the code")
	f.clipboard.text = "Hey, the code is " + f.clipboard.text + "."
	f.untilOn("lobby", f.guest.choose("Online", "Join", "Type the code").hold("Left Ctrl").tap("V").release("Left Ctrl").tap("Return"))
}

func TestAnAddressIsTypedPastedOrDialled(t *testing.T) {
	f := newFriends(t)
	c := f.host.choose("Online", "Relay")
	for _, r := range "127.0.0.1:4000" {
		c.send(input.Event{Kind: input.Typed, Value: int(r)})
	}
	want(t, "the typed relay", c.tap("Return").cfg().Online.Relay, "127.0.0.1:4000")

	f.clipboard.text = " [::1]:4000\n"
	c.choose("Relay").hold("Left Ctrl").tap("V").release("Left Ctrl").tap("Return")
	want(t, "the pasted relay", c.cfg().Online.Relay, "[::1]:4000")

	c = f.guest.join(1, input.Gamepad).choose("Online", "Relay")
	for _, turns := range []int{12, 12, 2} { // from a blank, through the digits and the dot
		for range turns {
			c.tap("Pad Up")
		}
		c.tap("Pad A")
	}
	want(t, "the dialled relay", c.tap("Pad A", "Pad A").cfg().Online.Relay, "::1")
}

func TestAComputerGoesByItsCharacterOnline(t *testing.T) {
	f := &friends{t: t, address: freeAddress(t)}
	f.host = f.add(Online{Listen: f.address})
	f.guest = bootIn(t, t.TempDir(), Options{Online: &Online{At: f.address}, Seats: [2]*seat.Spec{new(seat.CPU(3))}})
	f.guest.kit.Clipboard, f.all = &f.clipboard, append(f.all, f.guest)
	f.meet()
	f.until("the guest's card", func() bool { return !f.host.see().lobby.Seats[1].Empty })
	want(t, "in the lobby", f.host.see().lobby.Seats[1].Name, "Ripple")
}
