// Package scene stages every sound through the mixer's own API, for the tests and the WAV renderer.
package scene

import (
	"fmt"

	"isodrop/arcade/sound"
	"isodrop/engine"
)

// Scene is something done to a mixer, once a tick, with a match that is not advanced.
type Scene struct {
	Name string
	Act  func(x *sound.Mixer, m *engine.Match, tick int)
}

const samplesPerTick = 2 * sound.SampleRate / engine.TicksPerSecond

// Everyone seats a person at every board.
const Everyone engine.SeatSet = 1<<engine.MaxSeats - 1

// NewMatch returns a fresh versus match.
func NewMatch() *engine.Match {
	m := engine.NewMatch(engine.NewSetup(engine.Modern(), 1))
	return &m
}

// Record plays the scene and returns the interleaved mix.
func (s Scene) Record(x *sound.Mixer, seconds float64) []int16 {
	m := NewMatch()
	ticks := int(seconds * engine.TicksPerSecond)
	samples := make([]int16, ticks*samplesPerTick)
	for tick := range ticks {
		s.Act(x, m, tick)
		x.Fill(samples[tick*samplesPerTick:][:samplesPerTick])
	}
	return samples
}

// once is a scene that acts only at its start.
func once(name string, act func(x *sound.Mixer, m *engine.Match)) Scene {
	return Scene{name, func(x *sound.Mixer, m *engine.Match, tick int) {
		if tick == 0 {
			act(x, m)
		}
	}}
}

// Event is one event of a seat.
func Event(name string, seat engine.Seat, e engine.Event) Scene {
	e.Seat = seat
	return once(name, func(x *sound.Mixer, m *engine.Match) { x.Observe(m, []engine.Event{e}, Everyone) })
}

// Pile builds a seat's stack up to a height.
func Pile(m *engine.Match, seat engine.Seat, rows int) {
	space := &m.Games[seat].Space
	space.Rows = [engine.MaxRows]uint16{}
	for y := range rows {
		space.Rows[y] = 1
	}
}

// Music is a track played over a stack of the given height.
func Music(name string, track sound.Track, stack int) Scene {
	return Scene{name, func(x *sound.Mixer, m *engine.Match, _ int) {
		x.SetMusic(track)
		Pile(m, 0, stack)
		x.Observe(m, nil, Everyone)
	}}
}

// OfSeat lists the sounds that come from a seat's side.
func OfSeat(seat engine.Seat) []Scene {
	event := func(name string, kind engine.EventKind, count int) Scene {
		return Event(name, seat, engine.Event{Kind: kind, Count: count})
	}
	lock := func(name string, c engine.Clear) Scene {
		return Event(name, seat, engine.Event{Kind: engine.EventLock, Clear: c})
	}
	scenes := []Scene{
		event("move", engine.EventMove, 0),
		event("turn", engine.EventTurn, 0),
		Event("spin-turn", seat, engine.Event{Kind: engine.EventTurn, Clear: engine.Clear{Spin: engine.FullSpin}}),
		event("soft-drop", engine.EventSoftDrop, 1),
		event("hard-drop", engine.EventHardDrop, 10),
		event("hold", engine.EventHold, 0),
		lock("lock", engine.Clear{}),
		lock("mini-spin", engine.Clear{Spin: engine.MiniSpin}),
		lock("back-to-back", engine.Clear{Lines: 4, BackToBack: true}),
		lock("perfect", engine.Clear{Lines: 4, Perfect: true}),
		once("danger", func(x *sound.Mixer, m *engine.Match) {
			Pile(m, seat, m.Rules.Height-1)
			x.Observe(m, nil, Everyone)
		}),
		event("top-out", engine.EventTopOut, 0),
		event("round-win", engine.EventRound, 0),
		once("match-win", func(x *sound.Mixer, m *engine.Match) {
			m.Stage = engine.MatchOver
			x.Observe(m, []engine.Event{{Kind: engine.EventRound, Seat: seat}, {Kind: engine.EventMatch, Seat: seat}}, Everyone)
		}),
	}
	for i, rows := range []int{1, 3, 6, 10} {
		scenes = append(scenes,
			lock(fmt.Sprint("clear-", i+1), engine.Clear{Lines: i + 1}),
			lock(fmt.Sprint("spin-", i), engine.Clear{Lines: i, Spin: engine.FullSpin}),
			lock(fmt.Sprint("combo-", rows), engine.Clear{Lines: 1, Combo: rows}),
			event(fmt.Sprint("attack-", rows), engine.EventAttack, rows),
			event(fmt.Sprint("incoming-", rows), engine.EventIncoming, rows),
			event(fmt.Sprint("garbage-", rows), engine.EventGarbage, rows),
		)
	}
	return append(scenes, event("cancel", engine.EventCancel, 4))
}

// Centred lists the sounds that belong to neither side.
func Centred() []Scene {
	late := func(name string, ticks int, events ...engine.Event) Scene {
		return once(name, func(x *sound.Mixer, m *engine.Match) {
			m.RoundTick = m.Rules.SuddenDeathAt + ticks
			x.Observe(m, events, Everyone)
		})
	}
	solid := []engine.Event{{Kind: engine.EventSolid}, {Kind: engine.EventSolid, Seat: 1}}
	scenes := []Scene{
		Event("level", 0, engine.Event{Kind: engine.EventLevel, Count: 2}),
		late("siren", -5*engine.TicksPerSecond),
		late("sudden-death", 0, solid...),
		late("solid-row", engine.Modern().SuddenDeathEvery, solid...),
		Event("draw", engine.NoSeat, engine.Event{Kind: engine.EventRound}),
		once("game-over", func(x *sound.Mixer, m *engine.Match) {
			m.Rules.Solo = true
			x.Observe(m, []engine.Event{{Kind: engine.EventRound, Seat: engine.NoSeat}}, Everyone)
		}),
	}
	for cue, name := range [...]string{
		sound.MenuMove: "menu-move", sound.MenuChange: "menu-change", sound.MenuConfirm: "menu-confirm",
		sound.MenuBack: "menu-back", sound.Refuse: "refuse", sound.Count: "count", sound.Go: "go",
		sound.Pause: "pause", sound.Coin: "coin", sound.Join: "join", sound.Lost: "lost",
		sound.Challenger: "challenger", sound.Record: "record",
	} {
		scenes = append(scenes, once(name, func(x *sound.Mixer, _ *engine.Match) { x.Play(sound.Cue(cue)) }))
	}
	return scenes
}

var (
	everyTick = []engine.Event{{Kind: engine.EventMove}, {Kind: engine.EventTurn}, {Kind: engine.EventSoftDrop, Count: 1}}
	bigClear  = []engine.Event{
		{Kind: engine.EventHardDrop, Count: 18},
		{Kind: engine.EventLock, Clear: engine.Clear{Lines: 4, BackToBack: true, Combo: 9}},
		{Kind: engine.EventCancel, Count: 4},
		{Kind: engine.EventAttack, Count: 10},
		{Kind: engine.EventIncoming, Count: 10},
		{Kind: engine.EventGarbage, Count: 8},
	}
)

// FullTilt is more than any players can do: over music in danger, each presses keys on every tick,
// and all make a back-to-back quad at the same moment, three times a second.
func FullTilt() Scene {
	backing := Music("", sound.Overhang, 19)
	events := make([]engine.Event, 0, len(everyTick)+len(bigClear))
	return Scene{"full-tilt", func(x *sound.Mixer, m *engine.Match, tick int) {
		backing.Act(x, m, tick)
		events = append(events[:0], everyTick...)
		if tick%20 == 0 {
			events = append(events, bigClear...)
		}
		for seat := range m.Seats() {
			for i := range events {
				events[i].Seat = seat
			}
			x.Observe(m, events, Everyone)
		}
	}}
}
