//go:build e2e && linux

package e2e

import (
	"fmt"
	"net"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The keys of a cabinet.
const (
	coin, start1, start2, service = "6", "1", "2", "F2"
	yes                           = "Control_L"
)

var cabinetDropKeys = map[int]string{1: "space", 2: "q"}

// setIdle writes the cabinet's config, which a running game reads again.
func (d *desktop) setIdle(seconds int) {
	d.t.Helper()
	text := fmt.Sprintf("isodrop: 1\nrules: {first_to: 1}\nkiosk: {controls: cabinet, idle_seconds: %d}\n", seconds)
	must(d.t, os.WriteFile(d.path("config.yaml"), []byte(text), 0o600))
}

func (d *desktop) startCabinet(args ...string) *game {
	d.t.Helper()
	d.setIdle(3600)
	g := d.start(append([]string{"--kiosk", "--set", "kiosk.pin=none"}, args...)...)
	g.waitUntil("the title", func() bool { return len(g.all(screen("title"))) > 0 })
	// The key also holds off the attract loop, which follows a start within seconds.
	g.tap("F9")
	return g
}

// press taps keys and waits for the screen that they lead to.
func (g *game) press(leadsTo string, keys ...string) {
	g.t.Helper()
	g.tap(keys...)
	g.await(screen(leadsTo))
}

// insertCoins pulses as a fast coin mechanism does. Plain taps come so quickly that they are a bounce.
func (g *game) insertCoins(n int) {
	g.t.Helper()
	g.xdotool("key", "--delay", "50", "--repeat", fmt.Sprint(n), coin)
}

func (g *game) loseAtTheCabinet(seat int) {
	g.t.Helper()
	g.loseRound(seat, func() { g.tap(cabinetDropKeys[seat]) })
	g.wantMatchWonBy(3 - seat)
}

func (g *game) wantCredits(credits int) {
	g.t.Helper()
	if got := g.await(event{Event: "credit"}).Credits; got != credits {
		g.t.Fatalf("%d credits, want %d", got, credits)
	}
}

func TestPlayersCannotLeaveTheKiosk(t *testing.T) {
	g := newDesktop(t).startCabinet("--set", "kiosk.pin=4711", "--set", "kiosk.coins_per_play=1")
	tryToLeave := func() {
		g.tap("alt+F4", "F11", "ctrl+alt+Right", "super+d", "alt+Tab", "Escape", "Escape")
		g.run("wmctrl", "-c", "Isodrop")
	}
	g.wantCredits(0)
	g.tap(coin)
	g.wantCredits(1)
	g.press("play", start1, start1)
	tryToLeave()
	g.await(screen("pause"))
	g.await(screen("play"))
	g.press("pause", "Escape")
	g.tapUntil(screen("countdown"), "Down", "Down", yes) // on a desktop this is the way to the options
	g.await(screen("play"))
	g.loseAtTheCabinet(1)
	g.await(screen("title"))
	tryToLeave()

	g.press("pin", service)
	g.press("title", "1", "2", "3", "4", "Return")
	if size, desktop := g.windowSize(), g.xdotool("get_desktop"); size != screenSize || desktop != "0" {
		t.Errorf("the window is %v, and desktop %s is shown", size, desktop)
	}
	for _, e := range g.all(screen("")) {
		if !slices.Contains([]string{"title", "ready", "countdown", "play", "pause", "round", "results", "continue", "pin"}, e.Name) {
			t.Errorf("a player reached the screen %q", e.Name)
		}
	}
}

func TestTheOperatorQuitsWithThePIN(t *testing.T) {
	for controls, test := range map[string]struct {
		pin  string
		keys []string
	}{
		"keyboard": {"4756", []string{"4", "7", "5", "6", "Return"}},
		"cabinet":  {"0100", []string{"Up", yes, "Up", "Up", yes, "Up", yes, "Up", yes, yes}},
	} {
		t.Run(controls, func(t *testing.T) {
			g := newDesktop(t).startCabinet("--set", "kiosk.controls="+controls, "--set", "kiosk.pin="+test.pin)
			g.press("pin", service)
			g.press("operator", test.keys...)
			g.choose("operator", "Quit", "Up", "Return")
			if status := g.exitStatus(); status != 0 {
				t.Errorf("status %d", status)
			}
		})
	}
}

func TestCoinsSurviveAKill(t *testing.T) {
	d := newDesktop(t)
	restart := func() *game { return d.startCabinet("--set", "kiosk.coins_per_play=2") }
	g := restart()
	g.tap(start1)
	g.insertCoins(5)
	g.waitUntil("five coins", func() bool { return len(g.all(event{Event: "credit"})) == 6 })
	g.stop(syscall.SIGKILL)
	if len(g.all(screen("ready"))) > 0 {
		t.Error("a game began without a credit")
	}

	g = restart()
	g.wantCredits(2)
	g.tap(coin) // with the odd coin from before, this makes a credit
	g.wantCredits(3)
	g.tap(start1)
	g.wantCredits(2)
	g.stop(syscall.SIGKILL) // before the game that it paid for

	g = restart()
	g.wantCredits(3)
	g.press("play", start1, start1)
	g.stop(syscall.SIGTERM)
	books := contents(d.path("data/books.json"))
	must(t, os.WriteFile(d.path("data/books.json"), []byte(books[:len(books)-3]), 0o600))

	g = restart()
	g.wantCredits(3)
	g.press("play", start1, start1)
	g.loseAtTheCabinet(1)
	g.waitUntil("the play to be closed", func() bool { return !strings.Contains(contents(d.path("data/books.json")), "open_plays") })
	g.stop(syscall.SIGKILL)

	restart().wantCredits(2)
}

func TestAChallengerBreaksInAndTheWinnerStaysOn(t *testing.T) {
	g := newDesktop(t).startCabinet("--set", "kiosk.coins_per_play=1")
	g.insertCoins(2)
	g.waitUntil("two credits", func() bool { return len(g.all(event{Event: "credit"})) == 3 })
	g.press("play", start1, start1)
	g.await(lock(2)) // the computer's

	g.press("ready", start2)
	g.wantCredits(0)
	g.press("play", start2)
	g.tap("Left", "space", "g", "g", "q")
	g.wantApart(3)
	g.loseAtTheCabinet(1)
	g.await(screen("results"))

	// The winner goes on without paying, and the computer has the loser's side.
	g.tapUntil(screen("countdown"), "a")
	g.await(lock(1))
	g.loseAtTheCabinet(2)
	g.await(screen("initials"))
	g.stop(syscall.SIGKILL)
	if scores := g.run(binary, "scores", "--data-dir", g.path("data")); !strings.Contains(scores, "1 win") {
		t.Errorf("the streak is not in the scores:\n%s", scores)
	}
}

// The idle time is shortened through the config file, which is read by the real clock. So the countdown and the
// round's verdict, which end by themselves in about the time that this takes, are tested on the kiosk package's simulated clock.
func TestEveryScreenFallsBackToTheAttractLoop(t *testing.T) {
	play := func(g *game) { g.press("play", start1, start2, start2) }
	lose := func(g *game) {
		play(g)
		g.loseAtTheCabinet(1)
	}
	operator := func(row string) func(*game) {
		return func(g *game) {
			g.tap(service)
			g.choose("operator", row, "Up", yes)
		}
	}
	for name, reach := range map[string]func(*game){
		"title":   func(*game) {},
		"ready":   func(g *game) { g.tap(start1) },
		"play":    play,
		"pause":   func(g *game) { play(g); g.tap("Escape") },
		"results": lose,
		"initials": func(g *game) {
			lose(g)
			g.await(screen("results"))
			g.press("play", start1, start1)
			g.loseAtTheCabinet(2)
		},
		"pin":       func(g *game) { g.tap(service) },
		"operator":  func(g *game) { g.tap(service) },
		"confirm":   operator("Reset scores"),
		"options":   operator("Options"),
		"books":     operator("Books"),
		"inputtest": operator("Input test"),
	} {
		t.Run(name, func(t *testing.T) {
			var flags []string
			if name == "pin" {
				flags = []string{"--set", "kiosk.pin=1234"}
			}
			g := newDesktop(t).startCabinet(flags...)
			reach(g)
			g.waitUntil("the screen "+name, func() bool { return len(g.all(screen(name))) > 0 })
			g.setIdle(1)
			g.await(screen("attract"))
			screens := g.all(screen(""))
			if left := screens[slices.IndexFunc(screens, func(e event) bool { return e.Name == "attract" })-1].Name; left != name {
				t.Errorf("the attract loop came after %q", left)
			}
			g.press("title", "Shift_L")
		})
	}
}

func TestAKioskRunsOnWithABadConfigAndDamagedSaves(t *testing.T) {
	d := newDesktop(t)
	g := d.startCabinet()
	g.press("ready", start1)
	g.stop(syscall.SIGTERM)
	for _, name := range []string{"config.yaml", "data/books.json", "data/scores.json"} {
		must(t, os.WriteFile(d.path(name), []byte("isodrop: [\n"), 0o600))
	}

	g = d.start("--kiosk")
	g.press("play", start1, start2, start2)
	g.loseAtTheCabinet(2) // by the cabinet's keys and in one round, as the last good config has it
	if said := g.stderr(); !strings.Contains(said, "last good config") || !strings.Contains(said, "books.json was damaged") {
		t.Errorf("the game said: %q", said)
	}
}

func TestTheFrameLoopFeedsTheWatchdog(t *testing.T) {
	d := newDesktop(t)
	address := fmt.Sprint("@isodrop-e2e-", os.Getpid())
	systemd, err := net.ListenPacket("unixgram", address)
	must(t, err)
	defer func() { must(t, systemd.Close()) }()
	d.gameEnv = append(d.gameEnv, "NOTIFY_SOCKET="+address)
	d.startCabinet()

	must(t, systemd.SetDeadline(time.Now().Add(patience)))
	message := make([]byte, 256)
	for _, want := range []string{"READY=1", "WATCHDOG=1", "WATCHDOG=1"} {
		n, _, err := systemd.ReadFrom(message)
		if err != nil || !strings.Contains(string(message[:n]), want) {
			t.Fatalf("got %q and %v, want %s", message[:n], err, want)
		}
	}
}
