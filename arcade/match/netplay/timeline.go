// Package netplay keeps a match the same on two players' machines and on their watchers'. It draws nothing,
// opens no socket and reads no clock: the caller steps it once a tick, and acts on what it then reports.
//
// How it works:
//
//  1. Two players agree on the terms in a [Room]. When both are ready, the host sends the setup and the seed.
//  2. From then on they send only presses. Each datagram repeats all that is not yet acknowledged, so a lost one costs a tick.
//  3. Each machine keeps a confirmed match, which advances by a frame once both seats' presses for it are known. The
//     opponent's board, the result, the replay and the watchers' feed all come from it.
//  4. A player's own board is a copy, run ahead on their own presses, so a key never waits for the network.
//  5. It runs ahead by at most the garbage delay, and otherwise waits. An attack that is not yet heard of can then only
//     add to the meter, so nothing on screen is ever taken back.
//  6. The machines compare checksums every second, and before a win counts. If they differ, nobody wins.
//  7. Every connection ends at the host. When two visitors play, it passes on what they say, and watches by reading it.
package netplay

import (
	"isodrop/engine"
	"isodrop/engine/replay"
)

// Phase is what the players are doing.
type Phase uint8

// The phases of a round.
const (
	Counting Phase = iota
	Playing
	Verdict
)

// These lengths, in frames, are part of the protocol.
const (
	CountFrames   = 42 // for each of 3, 2 and 1
	verdictFrames = 150
	// maxLead is under verdictFrames, so a player hears that a round is over before the next one is due.
	maxLead   = 90
	maxFrames = replay.MaxTicks
)

const bothSeats = engine.NoSeat

// timeline is a match with its countdowns and the time between its rounds. They are counted in the same frames
// as the ticks of play, so machines agree on them without a word. A copy is a snapshot.
type timeline struct {
	match       engine.Match
	frame       int // frames played
	phase       Phase
	phaseFrames int
}

func (t *timeline) over() bool { return t.match.Stage == engine.MatchOver }

// apply takes an edge of the frame that is open. The recorder may be nil.
func (t *timeline) apply(seat engine.Seat, edge engine.Edge, recorder *replay.Recorder, events []engine.Event) []engine.Event {
	if t.phase != Playing {
		return events
	}
	if recorder != nil {
		recorder.Edge(&t.match, seat, edge)
	}
	return t.match.Apply(seat, edge, events)
}

// advance closes the open frame for one seat, or for bothSeats.
func (t *timeline) advance(seat engine.Seat, recorder *replay.Recorder, events []engine.Event) []engine.Event {
	t.frame++
	t.phaseFrames++
	switch {
	case t.phase == Counting && t.phaseFrames == 3*CountFrames:
		t.phase, t.phaseFrames = Playing, 0
	case t.phase == Playing && seat != bothSeats:
		events = t.match.AdvanceSeat(seat, events)
	case t.phase == Playing, t.phase == Verdict && t.phaseFrames == verdictFrames:
		events = t.match.Advance(events)
		if recorder != nil {
			recorder.Advanced(&t.match)
		}
		if t.phase == Verdict {
			t.phase, t.phaseFrames = Counting, 0
		} else if t.match.Stage != engine.Playing {
			t.phase, t.phaseFrames = Verdict, 0
		}
	}
	return events
}

// play runs the next frame with both seats' presses.
func (t *timeline) play(both *[2]presses, recorder *replay.Recorder, events []engine.Event) []engine.Event {
	for seat := range engine.BySeat(both[:]) {
		for _, edge := range both[seat].at(t.frame) {
			events = t.apply(seat, edge, recorder, events)
		}
	}
	return t.advance(bothSeats, recorder, events)
}
