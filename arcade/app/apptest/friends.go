package apptest

import (
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/screen/ui"
)

// Friends are games that talk over loopback, and share a clipboard.
type Friends struct {
	T           *testing.T
	Address     string
	Clipboard   Clipboard
	All         []*Game
	Host, Guest *Game
}

var portsTried atomic.Int64

// FreeAddress is a UDP port on loopback for one test. It is below those that the system hands out, which any other
// socket could be given before the game has opened it.
func FreeAddress(t *testing.T) string {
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

// NewFriends starts a host and a guest who can reach each other on loopback.
func NewFriends(t *testing.T) *Friends {
	t.Helper()
	f := &Friends{T: t, Address: FreeAddress(t)}
	f.Host = f.Add(app.Online{Listen: f.Address}, "players.p1.name=Ana", "rules.first_to=1")
	f.Guest = f.Add(app.Online{At: f.Address}, "players.p1.name=Bo", "players.p1.attack_percent=150")
	return f
}

// Add starts one more game, which shares the clipboard.
func (f *Friends) Add(online app.Online, flags ...string) *Game {
	c := BootIn(f.T, f.T.TempDir(), app.Options{Online: &online}, flags...)
	c.Kit.Clipboard = &f.Clipboard
	f.All = append(f.All, c)
	return c
}

// Until gives each game a tick in turn, slowly enough for real packets to keep up.
func (f *Friends) Until(what string, holds func() bool) {
	f.T.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			f.T.Fatalf("gave up waiting for %s, with the host on %s and the guest on %s", what, f.Host.Screen(), f.Guest.Screen())
		}
		for _, c := range f.All {
			c.Run(1)
		}
		if len(f.All) > 1 && slices.ContainsFunc(f.All, (*Game).awaitsPackets) {
			time.Sleep(ui.Duration(1)) // so that on a busy machine a game's patience lasts as long as it really does
		}
	}
}

func (c *Game) awaitsPackets() bool {
	page := c.See().Play
	return c.Screen() == "connecting" || page != nil && strings.HasPrefix(page.Banner.Title, "Waiting for")
}

// UntilOn runs everyone until each of the games shows a screen.
func (f *Friends) UntilOn(screen string, games ...*Game) {
	f.T.Helper()
	for _, c := range games {
		f.Until("the "+screen+" screen", func() bool { return c.Screen() == screen })
	}
}

// Run lets so many ticks pass in every game.
func (f *Friends) Run(ticks int) { f.Until("time", func() bool { ticks--; return ticks < 0 }) }

// OpenRoom takes the host from the title to the lobby.
func (f *Friends) OpenRoom() {
	f.T.Helper()
	f.UntilOn("lobby", f.Host.Choose("Online", "Host"))
}

// Meet opens a room, and has the guest join it by its code.
func (f *Friends) Meet() {
	f.T.Helper()
	f.OpenRoom()
	f.Host.Choose("Copy the code")
	f.Clipboard.Text = "Come and play! The code is " + strings.ToLower(f.Clipboard.Text) + ".\n"
	f.UntilOn("lobby", f.Guest.Choose("Online", "Join", "Paste the code"))
}

// Play has both choose a row that starts the match.
func (f *Friends) Play(row string) {
	f.T.Helper()
	f.Host.Choose(row)
	f.Guest.Choose(row)
	f.UntilOn("play", f.Host, f.Guest)
}

// UntilResults waits for the results, and until they take keys.
func (f *Friends) UntilResults(games ...*Game) {
	f.T.Helper()
	f.UntilOn("results", games...)
	f.Run(ui.Second)
}

// GiveUp lets no tick pass between one game's giving up and the next.
func (f *Friends) GiveUp(games ...*Game) {
	f.T.Helper()
	for _, c := range games {
		c.Tap("Escape").On("pause")
	}
	f.Run(ui.Second)
	f.Until("play to flow", func() bool { return !slices.ContainsFunc(games, (*Game).awaitsPackets) })
	for _, c := range games {
		c.Choose("Give up")
	}
	for _, c := range games {
		c.Choose("Give up")
	}
}

// Knock has the guest choose the host's room from the list.
func (f *Friends) Knock() {
	f.T.Helper()
	f.Until("the room to be listed", func() bool { return f.Guest.See().List.Rows[5].Label == "Ana" })
	f.Guest.Choose("Ana")
	f.UntilOn("knock", f.Host)
}
