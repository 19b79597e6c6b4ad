package app_test

import (
	"flag"
	"image"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/fonts"
	"isodrop/arcade/view/typeface"
	"isodrop/engine"
	"isodrop/input"
)

var (
	monkeyTime = flag.Duration("monkey.time", 30*time.Minute, "simulated time for the kiosk; the desktop gets a quarter")
	monkeySeed = flag.Uint64("monkey.seed", 1, "seed of the monkey")
)

var monkeyControls = []string{
	"Up", "Down", "Down", "Down", "Left", "Right", "Right", "Return", "Return", "Space", "Space", "Escape", "Backspace",
	"W", "A", "S", "D", "Q", "E", "R", "P", "M", "F3", "F11", "Period", "Left Ctrl", "1", "2", "5",
	"Pad A", "Pad B", "Pad Y", "Pad Up", "Pad Down", "Pad Left", "Pad Start", "Pad Back", "Button 1", "Button 2", "Button 3", "Button 10",
}

type monkey struct {
	*apptest.Game
	*rand.Rand
	pads    map[input.Device]input.Family
	visited map[string]int
}

func (m *monkey) event() input.Event {
	pad := input.Device(1 + m.IntN(3))
	switch n := m.IntN(1000); {
	case n < 850:
		e := m.Edge(pad, monkeyControls[m.IntN(len(monkeyControls))], input.Pressed)
		if e.Device != input.TheKeyboard && m.pads[pad] != e.Control.Family() {
			return m.event()
		}
		return e
	case n < 854:
		return m.Edge(pad, "F2", input.Pressed)
	case n < 864:
		return input.Event{Kind: input.Typed, Value: int([]rune("aZ5 %é中")[m.IntN(7)])}
	case n < 880:
		return input.Event{Kind: input.AxisMoved, Device: pad, Control: []input.Control{input.PadAxis(m.IntN(6)), input.RawAxis(m.IntN(4))}[m.IntN(2)], Value: m.IntN(65536) - 32768}
	case n < 900 && m.pads[pad] == input.Joystick:
		return input.Event{Kind: input.HatMoved, Device: pad, Control: input.RawHat(0), Value: m.IntN(16)}
	case n < 970:
		kind := []input.EventKind{input.PointerMoved, input.PointerClick, input.PointerWheel}[m.IntN(3)]
		return input.Event{Kind: kind, X: m.IntN(m.Host.Pixels.X), Y: m.IntN(m.Host.Pixels.Y), Value: m.IntN(5) / 4}
	case n < 985:
		return m.replug(pad)
	case n < 987:
		m.Host.Pixels = image.Pt(1+m.IntN(500), 1+m.IntN(400))
		return input.Event{Kind: input.Exposed}
	}
	return input.Event{Kind: []input.EventKind{input.FocusLost, input.FocusGained, input.LayoutChanged, input.CloseRequested}[m.IntN(4)]}
}

func (m *monkey) replug(pad input.Device) input.Event {
	if _, plugged := m.pads[pad]; plugged {
		delete(m.pads, pad)
		return input.Event{Kind: input.PadRemoved, Device: pad}
	}
	m.pads[pad] = input.Gamepad + input.Family(m.IntN(2))
	return input.Event{Kind: input.PadAdded, Device: pad, Pad: &input.Pad{Name: "Pad", Family: m.pads[pad]}}
}

// visit mashes for a while, drawing each new screen and some of the frames between.
func (m *monkey) visit() {
	for range m.IntN(600) {
		events := []input.Event{m.event()}
		if release := events[0]; release.Kind == input.Pressed && m.IntN(10) > 0 {
			release.Kind = input.Released
			events = append(events, release)
		}
		before := m.Kit.Stack.Top()
		m.Route(events)
		m.Run(m.IntN(12))
		if !m.Kit.Stack.Showing(before) || m.IntN(20) == 0 {
			m.Present()
		}
		if m.Screen() == "play" && m.IntN(20) == 0 {
			m.visited["play"]++
			m.finishRound()
		}
		if m.Screen() == "continue" && m.IntN(2) == 0 { // mashing alone would always pay before the count runs out
			m.visited["continue"]++
			m.Stir()
			m.Wait(10 * ui.Second)
		}
		m.visited[m.Screen()]++
	}
}

// finishRound gets to the screens after a game, which mashing alone would always pause its way out of.
func (m *monkey) finishRound() {
	if m.See().Play.Lesson.Title != "" { // a lesson cannot be lost
		return
	}
	for drop := m.Lose(engine.Seat(m.IntN(m.Match().Boards()))); m.Screen() == "play"; m.Run(1) {
		drop()
	}
	if m.visited[m.Screen()]++; m.IntN(2) == 0 {
		m.Wait(session.VerdictTicks)
	}
}

// leave checks that there is a way out: time alone in a kiosk, and on a desktop the keys that nobody can rebind.
func (m *monkey) leave() {
	m.Send(input.Event{Kind: input.FocusLost})
	if m.Host.Display.Locked {
		m.waitForAttract()
		m.visited[m.Screen()]++
		for range m.IntN(20) {
			m.Wait(ui.Second)
		}
		return
	}
	for range 12 {
		if m.Wait(session.VerdictTicks); m.Screen() == "pause" || m.Screen() == "party-menu" {
			rows := m.Wait(play.ReflexTicks).Tap("Z").See().List.Rows                // a pause may only just have opened
			if out := rows[len(rows)-1].Label; m.Choose(out).Screen() == "confirm" { // in whichever language it has chosen
				m.Choose(out)
			}
		}
		if m.Screen() == "title" {
			m.Tap("Z")
			return
		}
		m.Tap("Escape")
	}
	m.T.Fatalf("no way out of the %s screen", m.Screen())
}

// setOut goes a few rows deep from the title, since mashing alone mostly backs out of a menu at once.
func (m *monkey) setOut() {
	rows := m.See().List.Rows
	m.Choose(rows[m.IntN(len(rows))].Label) // in whichever language it has chosen
	for range m.IntN(3) {
		m.visited[m.Screen()]++
		for range m.IntN(2) * m.IntN(8) {
			m.Tap([]string{"Down", "Right"}[m.IntN(2)])
		}
		m.Tap("Return")
	}
}

// waitForAttract allows the idle time. A record is first shown, offered a continue and asked for initials, whereupon it starts again.
func (m *monkey) waitForAttract() {
	idle, owed := m.Config().Kiosk.IdleSeconds, []string{"results", "continue", "ending", "initials"}
	for left, spare := idle, 60; left > 0; left-- {
		if slices.Contains(owed, m.Screen()) && spare > 0 {
			left, spare = idle, spare-1
		}
		m.Wait(ui.Second)
	}
	m.On("attract")
}

// readEveryLanguage loads the system's letters, which the game does once and at a moment of its own, so that they do not pass for growth.
func readEveryLanguage() {
	for _, code := range text.Codes() {
		for _, r := range typeface.NotBuiltIn(text.Load(code).Letters) {
			fonts.System.Outline(fonts.Request{Text: string(r), Bold: true})
			fonts.System.Outline(fonts.Request{Text: string(r)})
		}
	}
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// roam visits and leaves for a while, and checks that the game does not grow.
func (m *monkey) roam(length time.Duration) {
	m.EventLog.Close()
	var heaps []uint64
	goroutines := runtime.NumGoroutine()
	for m.Time.Now < length {
		m.visit()
		if m.leave(); !m.Host.Display.Locked {
			m.setOut()
		}
		if m.Time.Now >= length*time.Duration(len(heaps)+1)/4 {
			m.Host.Pixels = image.Pt(320, 240)
			m.Settle()
			heaps = append(heaps, liveHeap())
		}
	}
	m.T.Logf("%v simulated; live heap at each quarter %v; screens %v", m.Time.Now.Round(time.Second), heaps, slices.Sorted(maps.Keys(m.visited)))
	// A demo match, which may or may not be on at a sample, holds a few megabytes.
	if grown := int64(heaps[len(heaps)-1]) - int64(heaps[0]); grown > 8<<20 {
		m.T.Errorf("the heap grew by %d bytes", grown)
	}
	apptest.Eventually(m.T, "its goroutines to end", func() bool { return runtime.NumGoroutine() <= goroutines+4 })
}

// Work on other goroutines ends when it will, so one seed can take many paths. Every check must hold on all of them.
func TestMonkey(t *testing.T) {
	// A setting that it changes can put a screen out of reach, so it gets new machines until it has been everywhere.
	const mostMachines = 20
	readEveryLanguage()
	for name, run := range map[string]struct {
		flags []string
		time  time.Duration
		must  string // the screens that it has to reach
	}{
		"kiosk":   {[]string{"kiosk.enabled=true", "kiosk.coins_per_play=1", "kiosk.idle_seconds=15", "rules.first_to=1"}, *monkeyTime, "attract title ready countdown play pause round results continue initials operator"},
		"desktop": {[]string{"rules.first_to=1"}, *monkeyTime / 4, "title ready countdown play pause round results options setup controls"},
	} {
		t.Run(name, func(t *testing.T) {
			unseen, visited := strings.Fields(run.must), map[string]int{}
			for machine := uint64(0); len(unseen) > 0 && !t.Failed(); machine++ {
				if machine == mostMachines {
					t.Fatalf("it never reached the screens %v", unseen)
				}
				t.Run("machine", func(t *testing.T) {
					m := &monkey{Game: apptest.Boot(t, run.flags...), Rand: rand.New(rand.NewPCG(*monkeySeed, machine)), pads: map[input.Device]input.Family{}, visited: visited}
					m.roam(run.time)
				})
				unseen = slices.DeleteFunc(unseen, func(screen string) bool { return visited[screen] > 0 })
			}
		})
	}
}

func TestMashingThroughAPartyLeavesOneThatOpens(t *testing.T) {
	m := &monkey{
		Game: apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy,Di,Ed,cpu:1,cpu:2", "league"),
		Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), pads: map[input.Device]input.Family{}, visited: map[string]int{},
	}
	played := func() bool { return m.visited["party"] > 0 && m.visited["play"] > 0 }
	for m.Time.Now < *monkeyTime/4 || !played() && m.Time.Now < 4**monkeyTime {
		m.visit()
		m.leave()
		if _, err := tournament.Open(m.Store.Party()); err != nil {
			t.Fatal(err)
		}
		if m.Choose(text.T("Party")).Screen() == "party-offer" {
			m.Choose(text.T("Carry on")) // the monkey may have changed the language
		}
	}
	t.Log(m.visited)
	apptest.Want(t, "it played", played(), true)
}
