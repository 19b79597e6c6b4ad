// Package session runs one match: its seats, its recording and its event log.
package session

import (
	"time"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
	"isodrop/engine/replay"
)

// Options says who plays what.
type Options struct {
	Setup   engine.Setup
	Mode    engine.Mode
	Seats   [2]seat.Spec
	Names   [2]string
	Live    bool // computers think off the caller's goroutine
	Record  bool
	Log     *EventLog
	Observe func(*engine.Match, []engine.Event) // told of all that happens, as it happens
}

// Session is a match with its players. It stands still whenever Tick is not called.
type Session struct {
	Match   engine.Match
	Forfeit error // why a seat gave up, if one did
	Played  int   // ticks of play, over all rounds

	options  Options
	drivers  [2]bot.Driver
	recorder *replay.Recorder
	quitter  int
	held     [2][engine.Buttons]bool
	heights  heightGraph
	events   []engine.Event
	edges    []engine.Edge
}

// New starts the seats' players. One that cannot start forfeits.
func New(options Options) *Session {
	for i, spec := range options.Seats {
		if !spec.Human() {
			bot.TakeOver(&options.Setup.Players[i])
		}
	}
	s := &Session{
		Match: engine.NewMatch(options.Setup), options: options, heights: newHeightGraph(),
		events: make([]engine.Event, 0, 256), edges: make([]engine.Edge, 0, 256),
	}
	if options.Record {
		s.recorder = replay.NewRecorder(replay.Info{
			Setup: options.Setup, Mode: options.Mode, Names: options.Names, Date: time.Now(),
			Seats: [2]string{options.Seats[0].String(), options.Seats[1].String()},
		})
	}
	for i := range s.Match.Seats() {
		var err error
		s.drivers[i], err = options.Seats[i].Open(bot.Options{Seed: options.Setup.Seed + uint64(i), Live: options.Live})
		if err != nil {
			s.forfeit(i, err)
			break
		}
	}
	return s
}

// Apply takes a person's press or release at once. It ignores those for a computer's seat.
func (s *Session) Apply(seat int, edge engine.Edge) {
	if seat < 0 || seat >= s.Match.Seats() || s.drivers[seat] != nil || !edge.Down && !s.held[seat][edge.Button] {
		return
	}
	s.held[seat][edge.Button] = edge.Down
	s.apply(seat, edge)
}

// ReleaseAll lets go of every button that a person holds.
func (s *Session) ReleaseAll() {
	for seat := range s.held {
		for b := range engine.Button(engine.Buttons) {
			s.Apply(seat, engine.Release(b))
		}
	}
}

func (s *Session) apply(seat int, edge engine.Edge) {
	if s.Over() || s.Match.Stage != engine.Playing {
		return
	}
	if s.recorder != nil {
		s.recorder.Edge(&s.Match, seat, edge)
	}
	s.publish(s.Match.Apply(seat, edge, s.events[:0]))
}

// Tick lets the computers press their buttons, and runs one tick.
func (s *Session) Tick() {
	for seat, driver := range s.drivers {
		if driver == nil || s.Over() {
			continue
		}
		edges, err := driver.Edges(&s.Match, seat, s.edges[:0])
		if err != nil {
			s.forfeit(seat, err)
		}
		for _, edge := range edges {
			s.apply(seat, edge)
		}
	}
	if s.Over() {
		return
	}
	if s.Match.Stage == engine.Playing {
		s.Played++
	}
	events := s.Match.Advance(s.events[:0])
	if s.recorder != nil {
		s.recorder.Advanced(&s.Match)
	}
	s.heights.observe(&s.Match)
	s.publish(events)
}

func (s *Session) publish(events []engine.Event) {
	s.options.Log.game(events)
	if s.options.Observe != nil {
		s.options.Observe(&s.Match, events)
	}
}

func (s *Session) forfeit(seat int, why error) {
	s.Forfeit, s.quitter = why, seat
	s.publish(append(s.events[:0], engine.Event{Kind: engine.EventMatch, Seat: s.Winner(), Tick: s.Match.Tick}))
}

// Over reports whether the match has ended, by the rules or by a forfeit.
func (s *Session) Over() bool { return s.Forfeit != nil || s.Match.Stage == engine.MatchOver }

// Winner is the seat that won the round or the match that just ended, or [engine.NoSeat].
func (s *Session) Winner() int {
	if s.Forfeit != nil && !s.Match.Rules.Solo {
		return 1 - s.quitter
	}
	return s.Match.Winner
}

// Heights returns a seat's stack height at even steps through the round.
func (s *Session) Heights(seat int) []int { return s.heights.samples[seat] }

// Replay returns the recording so far. The session must have been started with Record.
func (s *Session) Replay() *replay.Replay {
	if s.Forfeit != nil {
		return s.recorder.Forfeit(&s.Match, s.quitter)
	}
	return s.recorder.Finish(&s.Match)
}

// Close stops the computers.
func (s *Session) Close() {
	for _, driver := range s.drivers {
		if driver != nil {
			driver.Close()
		}
	}
}
