package app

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

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/engine"
	"isodrop/input"
)

const second = ui.Second

type logBuffer struct{ bytes.Buffer }

func (*logBuffer) Close() error { return nil }

// cabinet is the whole game on a fake host.
type cabinet struct {
	*App
	t      testing.TB
	fake   *fakeHost
	dir    string
	events *logBuffer
	eye    *eye
}

// boot starts the game with KEY=VALUE flags.
func boot(t testing.TB, flags ...string) *cabinet { return bootIn(t, t.TempDir(), Options{}, flags...) }

// bootIn has computers think within the tick, so that a test plays the same every time.
func bootIn(t testing.TB, dir string, options Options, flags ...string) *cabinet {
	t.Helper()
	options.Lockstep = true
	return bootWith(t, dir, options, flags...)
}

// configIn names the folder's config.yaml, if a test has written one.
func configIn(dir string) string {
	path := filepath.Join(dir, "config.yaml")
	if _, err := os.Stat(path); err != nil {
		return ""
	}
	return path
}

func bootWith(t testing.TB, dir string, options Options, flags ...string) *cabinet {
	t.Helper()
	flags = append(proofreading.flags(), flags...)
	startup, err := Start(config.Options{File: configIn(dir), DataDir: dir, Flags: flags})
	if err != nil {
		t.Fatal(err)
	}
	c := &cabinet{t: t, dir: dir, fake: &fakeHost{size: image.Pt(320, 240)}, events: &logBuffer{}}
	options.Host, options.Sound, options.Settings, options.Store = c.fake, sound.New(), startup.Settings, startup.Store
	options.Log, options.EventLog = slog.New(slog.DiscardHandler), session.NewEventLog(c.events)
	c.App = New(options)
	c.eye = &eye{Painter: c.kit.View}
	c.kit.View = c.eye
	for _, problem := range startup.Problems {
		c.Warn(problem)
	}
	t.Cleanup(c.powerOff)
	c.logScreen()
	proofreading.start(c)
	return c
}

func (c *cabinet) powerOff() {
	c.shutDown()
	c.eventLog.Close()
	if err := c.store.Close(); err != nil {
		c.t.Error(err)
	}
}

// reboot starts afresh on the same data folder.
func (c *cabinet) reboot(flags ...string) *cabinet {
	c.powerOff()
	return bootIn(c.t, c.dir, Options{}, flags...)
}

// loggedLines ends the game, and returns the fields of each logged event of a kind.
func (c *cabinet) loggedLines(event string) (lines []map[string]json.RawMessage) {
	c.powerOff()
	for text := range strings.Lines(c.events.String()) {
		var line map[string]json.RawMessage
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			c.t.Fatal(err)
		}
		if string(line["event"]) == `"`+event+`"` {
			lines = append(lines, line)
		}
	}
	return lines
}

func (c *cabinet) send(events ...input.Event) *cabinet {
	c.fake.queue = append(c.fake.queue, events...)
	c.step()
	proofreading.read(c)
	return c
}

func (c *cabinet) control(name string) input.Control {
	control, ok := input.ParseAnyControl(name)
	if !ok {
		c.t.Fatalf("no control is called %q", name)
	}
	return control
}

// edge makes the event of a control: a key, or else a button or hat of the given pad.
func (c *cabinet) edge(pad input.Device, name string, kind input.EventKind) input.Event {
	control := c.control(name)
	if control.Family() == input.Keyboard {
		pad = input.TheKeyboard
	}
	return input.Event{Kind: kind, Device: pad, Control: control}
}

func (c *cabinet) hold(name string) *cabinet    { return c.send(c.edge(1, name, input.Pressed)) }
func (c *cabinet) release(name string) *cabinet { return c.send(c.edge(1, name, input.Released)) }
func (c *cabinet) tap(names ...string) *cabinet { return c.tapOn(1, names...) }

func (c *cabinet) tapOn(pad input.Device, names ...string) *cabinet {
	for _, name := range names {
		c.send(c.edge(pad, name, input.Pressed), c.edge(pad, name, input.Released))
	}
	return c
}

// join plugs in a pad and seats it.
func (c *cabinet) join(pad input.Device, family input.Family) *cabinet {
	c.send(input.Event{Kind: input.PadAdded, Device: pad, Pad: &input.Pad{Name: "Pad", Family: family, Path: "/pad/" + string(rune('0'+pad))}})
	return c.tapOn(pad, map[input.Family]string{input.Gamepad: "Pad Guide", input.Joystick: "Button 12"}[family])
}

// run runs ticks without drawing.
func (c *cabinet) run(ticks int) {
	for range ticks {
		c.fake.now += ui.Duration(1)
		c.time.Now = c.fake.now
		c.tick()
		proofreading.glance(c)
	}
	c.clock = clock{origin: c.time.Now}
}

// wait runs ticks, and draws after the last.
func (c *cabinet) wait(ticks int) *cabinet {
	c.run(ticks)
	c.present()
	proofreading.read(c)
	return c
}

// until runs until a screen shows, calling each before every tick.
func (c *cabinet) until(name string, each ...func()) *cabinet {
	c.t.Helper()
	for ticks := 0; c.screen() != name; ticks++ {
		if ticks > 20*60*second {
			c.t.Fatalf("stuck on %s, waiting for %s", c.screen(), name)
		}
		for _, do := range each {
			do()
		}
		if c.screen() != name {
			c.run(1)
		}
	}
	return c.wait(0)
}

// allocations stops the store first. Go counts those of every goroutine, and the store's looks at the disk by the real clock.
func (c *cabinet) allocations(runs int, frame func()) float64 {
	if err := c.store.Close(); err != nil {
		c.t.Fatal(err)
	}
	return testing.AllocsPerRun(runs, frame)
}

// settle waits for the disk and for work on other goroutines.
func (c *cabinet) settle() *cabinet {
	if err := c.store.Flush(); err != nil {
		c.t.Fatal(err)
	}
	return c.wait(1)
}

// await runs the game until something that another goroutine does has happened.
func (c *cabinet) await(what string, happened func() bool) *cabinet {
	c.t.Helper()
	eventually(c.t, what, func() bool {
		c.takeBackgroundWork()
		return happened()
	})
	return c
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

// lose drops every piece of a seat straight down, for as long as a round is on.
func (c *cabinet) lose(seat engine.Seat) func() {
	return func() {
		for _, kind := range []input.SignalKind{input.ControlDown, input.ControlUp} {
			if c.screen() == "play" {
				c.time.Idle = 0
				c.kit.Stack.Top().Handle(&input.Signal{Kind: kind, Seat: seat, Plays: true, Button: engine.HardDrop})
			}
		}
	}
}

func (c *cabinet) screen() string { return c.kit.Stack.Top().Name() }

func (c *cabinet) cfg() *config.Config { return c.prefs.Config() }

// scores is a mode's table under the settings in force.
func (c *cabinet) scores(mode engine.Mode) []store.Entry {
	return c.store.Scores(records.TableFor(c.cfg(), mode))
}

func (c *cabinet) on(name string) *cabinet {
	c.t.Helper()
	if got := c.screen(); got != name {
		c.t.Fatalf("on the %s screen, want %s", got, name)
	}
	return c
}

func want[T comparable](t testing.TB, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s: got %+v, want %+v", what, got, expected)
	}
}

func wantText(t testing.TB, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q does not say %q", text, part)
	}
}
