package arcade

import (
	"bytes"
	"encoding/json"
	"image"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/config"
	"isodrop/arcade/session"
	"isodrop/arcade/sound"
	"isodrop/arcade/store"
	"isodrop/engine"
	"isodrop/input"
)

// fakeHost has a simulated clock, which moves only while the game sleeps or waits for a refresh.
type fakeHost struct {
	now, refresh time.Duration
	size         image.Point
	queue        []input.Event
	display      Display
	layout       map[input.Control]string
	frames       int
	rumbles      []input.Device
}

func (h *fakeHost) Now() time.Duration                { return h.now }
func (h *fakeHost) Size() image.Point                 { return h.size }
func (h *fakeHost) Refresh() time.Duration            { return h.refresh }
func (h *fakeHost) SetDisplay(d Display)              { h.display = d }
func (h *fakeHost) KeyLabel(key input.Control) string { return h.layout[key] }

func (h *fakeHost) Events(events []input.Event, timeout time.Duration) []input.Event {
	if len(h.queue) == 0 {
		h.now += timeout
	}
	events = append(events, h.queue...)
	h.queue = h.queue[:0]
	return events
}

func (h *fakeHost) Present([]uint32, image.Point, []image.Rectangle) {
	h.frames++
	if h.refresh > 0 {
		h.now += h.refresh - h.now%h.refresh
	}
}

func (h *fakeHost) Rumble(pad input.Device, _ float64, _ time.Duration) {
	if !slices.Contains(h.rumbles, pad) {
		h.rumbles = append(h.rumbles, pad)
	}
}

type logBuffer struct{ bytes.Buffer }

func (*logBuffer) Close() error { return nil }

// cabinet is the whole game on a fake host.
type cabinet struct {
	*App
	t      testing.TB
	fake   *fakeHost
	dir    string
	logged *logBuffer
}

// boot starts the game with KEY=VALUE flags.
func boot(t testing.TB, flags ...string) *cabinet { return bootIn(t, t.TempDir(), Options{}, flags...) }

func bootIn(t testing.TB, dir string, options Options, flags ...string) *cabinet {
	t.Helper()
	settings, err := config.Load(config.Options{DataDir: dir, Flags: flags})
	if err != nil {
		t.Fatal(err)
	}
	c := &cabinet{t: t, dir: dir, fake: &fakeHost{size: image.Pt(320, 240)}, logged: &logBuffer{}}
	options.Host, options.Sound, options.Settings, options.Store = c.fake, sound.New(), settings, store.Open(dir)
	options.Log, options.EventLog, options.Lockstep = slog.New(slog.DiscardHandler), session.NewEventLog(c.logged), true
	settings.SetMenu(options.Store.Menu())
	c.App = New(options)
	t.Cleanup(c.powerOff)
	c.logScreen()
	return c
}

func (c *cabinet) powerOff() {
	c.popAll()
	c.eventLog.Close()
	c.eventLog = nil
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
	for text := range strings.Lines(c.logged.String()) {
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
		c.fake.now += tickTime(1)
		c.now = c.fake.now
		c.tick()
	}
	c.clock = clock{origin: c.now}
}

// wait runs ticks, and draws after the last.
func (c *cabinet) wait(ticks int) *cabinet {
	c.run(ticks)
	c.present()
	return c
}

// until runs until a screen shows, calling each before every tick.
func (c *cabinet) until(name string, each ...func()) *cabinet {
	c.t.Helper()
	for ticks := 0; c.top().name() != name; ticks++ {
		if ticks > 20*60*second {
			c.t.Fatalf("stuck on %s, waiting for %s", c.top().name(), name)
		}
		for _, do := range each {
			do()
		}
		if c.top().name() != name {
			c.run(1)
		}
	}
	return c.wait(0)
}

// settle waits for the disk and for work on other goroutines.
func (c *cabinet) settle() *cabinet {
	if err := c.store.Flush(); err != nil {
		c.t.Fatal(err)
	}
	return c.wait(1)
}

func (c *cabinet) awaitInbox() *cabinet {
	(<-c.inbox)()
	return c
}

// lose drops every piece of a seat straight down, for as long as a round is on.
func (c *cabinet) lose(seat int) func() {
	return func() {
		if g, ok := c.top().(*gameScreen); ok && g.phase == playing {
			c.idleTicks = 0
			g.session.Apply(seat, engine.Press(engine.HardDrop))
			g.session.Apply(seat, engine.Release(engine.HardDrop))
		}
	}
}

func (c *cabinet) on(name string) *cabinet {
	c.t.Helper()
	if got := c.top().name(); got != name {
		c.t.Fatalf("on the %s screen, want %s", got, name)
	}
	return c
}

func (c *cabinet) match() *engine.Match {
	c.t.Helper()
	g, ok := c.stack[0].(*gameScreen)
	if !ok {
		c.t.Fatalf("no game under the %s screen", c.top().name())
	}
	return &g.session.Match
}

func (c *cabinet) menu() *menu {
	c.t.Helper()
	switch s := c.top().(type) {
	case *menuScreen:
		return &s.menu
	case *titleScreen:
		return &s.menu
	case *readyScreen:
		return &s.menu
	case *lobbyScreen:
		return &s.menu
	case *pauseScreen:
		return &s.menu
	case *resultsScreen:
		return &s.menu
	case *keyTestScreen:
		return &s.menu
	case *dialog:
		return &s.menu
	}
	c.t.Fatalf("the %s screen has no menu", c.top().name())
	return nil
}

// menuKeys are down, right and confirm on each sort of device.
var menuKeys = [input.Families][3]string{{"Down", "Right", "Return"}, {"Pad Down", "Pad Right", "Pad A"}, {"Hat Down", "Hat Right", "Button 1"}}

// moveTo walks the cursor to the next row whose label starts so, on the device that was used last.
func (c *cabinet) moveTo(label string) *cabinet {
	c.t.Helper()
	for range len(c.menu().items) {
		m := c.menu()
		if strings.HasPrefix(m.items[m.cursor].Label, label) {
			return c
		}
		if m.horizontal {
			c.tap(menuKeys[c.family][1])
		} else {
			c.tap(menuKeys[c.family][0])
		}
	}
	c.t.Fatalf("the %s screen has no row %q", c.top().name(), label)
	return c
}

func (c *cabinet) choose(labels ...string) *cabinet {
	c.t.Helper()
	for _, label := range labels {
		c.moveTo(label).tap(menuKeys[c.family][2])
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
