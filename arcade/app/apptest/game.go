// Package apptest runs the whole game on a fake host, for the tests of any screen or house. A test presses keys and
// reads pages, as a player does:
//
//	c := apptest.Boot(t, "rules.first_to=1").Choose("Versus", "Start").Until("play").Tap("Escape").On("pause")
//
// It imports every screen, so a test that uses it belongs to an external package, such as play_test.
package apptest

import (
	"bytes"
	"encoding/json"
	"image"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/engine"
	"isodrop/input"
)

type logBuffer struct{ bytes.Buffer }

func (*logBuffer) Close() error { return nil }

// Game is the whole game on a fake host.
type Game struct {
	app.Probe
	T      testing.TB
	Host   *Host
	Dir    string
	events *logBuffer
	eye    *eye
}

// Boot starts the game with KEY=VALUE flags.
func Boot(t testing.TB, flags ...string) *Game {
	return BootIn(t, t.TempDir(), app.Options{}, flags...)
}

// BootIn has computers think within the tick, so that a test plays the same every time.
func BootIn(t testing.TB, dir string, options app.Options, flags ...string) *Game {
	t.Helper()
	options.Lockstep = true
	return BootWith(t, dir, options, flags...)
}

// ConfigIn names the folder's config.yaml, if a test has written one.
func ConfigIn(dir string) string {
	path := filepath.Join(dir, "config.yaml")
	if _, err := os.Stat(path); err != nil {
		return ""
	}
	return path
}

// BootWith starts a game on a data folder, with flags as for --set.
func BootWith(t testing.TB, dir string, options app.Options, flags ...string) *Game {
	t.Helper()
	flags = append(Proofreading.flags(), flags...)
	if ConfigIn(dir) == "" { // or a price would put a random PIN before the operator's menu
		flags = append([]string{"kiosk.pin=none"}, flags...)
	}
	startup, err := app.Start(config.Options{File: ConfigIn(dir), DataDir: dir, Flags: flags})
	if err != nil {
		t.Fatal(err)
	}
	c := &Game{T: t, Dir: dir, Host: &Host{Pixels: image.Pt(320, 240)}, events: &logBuffer{}}
	options.Host, options.Sound, options.Settings, options.Store = c.Host, sound.New(), startup.Settings, startup.Store
	options.Log, options.EventLog = slog.New(slog.DiscardHandler), session.NewEventLog(c.events)
	c.Probe = app.NewProbe(app.New(options))
	c.eye = &eye{Painter: c.Kit.View}
	c.Kit.View = c.eye
	for _, problem := range startup.Problems {
		c.Report(problem)
	}
	t.Cleanup(c.PowerOff)
	Proofreading.start(c)
	return c
}

// PowerOff ends the game and closes its files, so that another may start on them.
func (c *Game) PowerOff() {
	c.ShutDown()
	c.EventLog.Close()
	if err := c.Store.Close(); err != nil {
		c.T.Error(err)
	}
}

// Reboot starts afresh on the same data folder.
func (c *Game) Reboot(flags ...string) *Game {
	c.PowerOff()
	return BootIn(c.T, c.Dir, app.Options{}, flags...)
}

// LoggedLines ends the game, and returns the fields of each logged event of a kind.
func (c *Game) LoggedLines(event string) (lines []map[string]json.RawMessage) {
	c.PowerOff()
	for text := range strings.Lines(c.events.String()) {
		var line map[string]json.RawMessage
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			c.T.Fatal(err)
		}
		if string(line["event"]) == `"`+event+`"` {
			lines = append(lines, line)
		}
	}
	return lines
}

// Send runs one step of the loop with these events.
func (c *Game) Send(events ...input.Event) *Game {
	c.Host.Queue = append(c.Host.Queue, events...)
	c.Step()
	Proofreading.read(c)
	return c
}

// Control finds a key or a button by its name in the config file.
func (c *Game) Control(name string) input.Control {
	control, ok := input.ParseAnyControl(name)
	if !ok {
		c.T.Fatalf("no control is called %q", name)
	}
	return control
}

// Edge makes the event of a control: a key, or else a button or hat of the given pad.
func (c *Game) Edge(pad input.Device, name string, kind input.EventKind) input.Event {
	control := c.Control(name)
	if control.Family() == input.Keyboard {
		pad = input.TheKeyboard
	}
	return input.Event{Kind: kind, Device: pad, Control: control}
}

// Hold presses a control and keeps it down.
func (c *Game) Hold(name string) *Game { return c.Send(c.Edge(1, name, input.Pressed)) }

// Release lets go of a control.
func (c *Game) Release(name string) *Game { return c.Send(c.Edge(1, name, input.Released)) }

// Tap presses and releases each control, on the keyboard or the first pad.
func (c *Game) Tap(names ...string) *Game { return c.TapOn(1, names...) }

// TapOn is [Game.Tap] on a given pad.
func (c *Game) TapOn(pad input.Device, names ...string) *Game {
	for _, name := range names {
		c.Send(c.Edge(pad, name, input.Pressed), c.Edge(pad, name, input.Released))
	}
	return c
}

// Join plugs in a pad and seats it.
func (c *Game) Join(pad input.Device, family input.Family) *Game {
	c.Send(input.Event{Kind: input.PadAdded, Device: pad, Pad: &input.Pad{Name: "Pad", Family: family, Path: "/pad/" + string(rune('0'+pad))}})
	return c.TapOn(pad, map[input.Family]string{input.Gamepad: "Pad Guide", input.Joystick: "Button 12"}[family])
}

// Run runs ticks without drawing.
func (c *Game) Run(ticks int) {
	for range ticks {
		c.Host.Time += ui.Duration(1)
		c.TickAt(c.Host.Time)
		Proofreading.glance(c)
	}
	c.RestartClock()
}

// Wait runs ticks, and draws after the last.
func (c *Game) Wait(ticks int) *Game {
	c.Run(ticks)
	c.Present()
	Proofreading.read(c)
	return c
}

// Until runs until a screen shows, calling each before every tick.
func (c *Game) Until(name string, each ...func()) *Game {
	c.T.Helper()
	for ticks := 0; c.Screen() != name; ticks++ {
		if ticks > 20*60*ui.Second {
			c.T.Fatalf("stuck on %s, waiting for %s", c.Screen(), name)
		}
		for _, do := range each {
			do()
		}
		if c.Screen() != name {
			c.Run(1)
		}
	}
	return c.Wait(0)
}

// Allocations stops the store first. Go counts those of every goroutine, and the store's looks at the disk by the real clock.
func (c *Game) Allocations(runs int, frame func()) float64 {
	if err := c.Store.Close(); err != nil {
		c.T.Fatal(err)
	}
	return testing.AllocsPerRun(runs, frame)
}

// Settle waits for the disk and for work on other goroutines.
func (c *Game) Settle() *Game {
	if err := c.Store.Flush(); err != nil {
		c.T.Fatal(err)
	}
	return c.Wait(1)
}

// Await runs the game until something that another goroutine does has happened.
func (c *Game) Await(what string, happened func() bool) *Game {
	c.T.Helper()
	Eventually(c.T, what, func() bool {
		c.TakeBackgroundWork()
		return happened()
	})
	return c
}

// Eventually waits in real time for the work of another goroutine.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

// Lose drops every piece of a seat straight down, for as long as a round is on.
func (c *Game) Lose(seat engine.Seat) func() {
	return func() {
		for _, kind := range []input.SignalKind{input.ControlDown, input.ControlUp} {
			if c.Screen() == "play" {
				c.Time.Idle = 0
				c.Kit.Stack.Top().Handle(&input.Signal{Kind: kind, Seat: seat, Plays: true, Button: engine.HardDrop})
			}
		}
	}
}

// Screen names the top screen, as the event log does.
func (c *Game) Screen() string { return c.Kit.Stack.Top().Name() }

// Config is the settings in force.
func (c *Game) Config() *config.Config { return c.Prefs.Config() }

// Scores is a mode's table under the settings in force.
func (c *Game) Scores(mode engine.Mode) []store.Entry {
	return c.Store.Scores(records.TableFor(c.Config(), mode))
}

// On fails the test unless that screen is on top.
func (c *Game) On(name string) *Game {
	c.T.Helper()
	if got := c.Screen(); got != name {
		c.T.Fatalf("on the %s screen, want %s", got, name)
	}
	return c
}

// Want marks the test as failed unless two values are equal.
func Want[T comparable](t testing.TB, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s: got %+v, want %+v", what, got, expected)
	}
}

// WantText marks the test as failed unless a text contains a part.
func WantText(t testing.TB, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q does not say %q", text, part)
	}
}
