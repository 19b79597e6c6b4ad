// Package session runs one match: its seats, its countdowns and pauses, its recording and its event log.
//
// [Session.Input] and [Session.Step] change the match and tell nobody, so they can be taken back with a [Snapshot].
// [Session.Publish] then tells the log, the picture and the sound.
package session

import (
	"time"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
	"isodrop/engine/heights"
	"isodrop/engine/replay"
)

// Options says who plays what.
type Options struct {
	Setup   engine.Setup
	Mode    engine.Mode
	Seats   [engine.MaxSeats]seat.Spec
	Names   [engine.MaxSeats]string
	Looks   [engine.MaxSeats]replay.Look
	Live    bool // computers think off the caller's goroutine
	Hasty   bool // see [bot.Options]
	Record  bool
	Log     *EventLog
	Observe func(*engine.Match, []engine.Event) // told of all that is published
}

// Session is a match with its players. It stands still whenever it is not stepped.
type Session struct {
	Match   engine.Match
	Flow    Flow
	Forfeit error // why a seat gave up, if one did. That ends a duel; a crowd plays on without it
	Played  int   // ticks of play, over all rounds
	progress

	options  Options
	drivers  [engine.MaxSeats]bot.Driver
	recorder *replay.Recorder
	events   []engine.Event // not yet published
	edges    []engine.Edge
}

// progress is the rest of what changes during a match. It is a plain value, so a snapshot misses none of it.
type progress struct {
	quitter  engine.Seat
	nextLook int // in ticks played
	held     [engine.MaxSeats][engine.Buttons]bool
	heights  heights.Graph
	skipping bool
}

// New starts the seats' players. One that cannot start forfeits.
func New(options Options) *Session {
	for i, spec := range options.Seats {
		if !spec.Human() {
			bot.TakeOver(&options.Setup.Players[i])
		}
	}
	s := &Session{
		Match: engine.NewMatch(options.Setup), options: options, progress: progress{heights: heights.New()},
		events: make([]engine.Event, 0, 256), edges: make([]engine.Edge, 0, 256),
	}
	if options.Record {
		info := replay.Info{Setup: options.Setup, Mode: options.Mode, Names: options.Names, Looks: options.Looks, Date: time.Now()}
		for i, spec := range options.Seats {
			info.Seats[i] = spec.String()
		}
		s.recorder = replay.NewRecorder(info)
	}
	s.openDrivers()
	s.Publish()
	return s
}

func (s *Session) openDrivers() {
	for i := range s.Match.Seats() {
		var err error
		s.drivers[i], err = s.options.Seats[i].Open(bot.Options{Seed: s.options.Setup.Seed + uint64(i), Live: s.options.Live, Hasty: s.options.Hasty})
		if err != nil {
			s.forfeit(i, err)
		}
		if s.Over() {
			break
		}
	}
}

// Input takes a person's press or release at once, and tells nobody. It ignores those for a computer's seat,
// and all while play is stopped.
func (s *Session) Input(seat engine.Seat, edge engine.Edge) {
	if seat >= 0 && seat < s.Match.Seats() && s.drivers[seat] == nil && s.Flow.Phase == Playing && !s.Flow.Paused &&
		(edge.Down || s.held[seat][edge.Button]) {
		s.apply(seat, edge)
	}
}

// Publish tells the log and the observer what has happened since the last call.
func (s *Session) Publish() {
	s.options.Log.Game(s.events)
	if s.options.Observe != nil {
		s.options.Observe(&s.Match, s.events)
	}
	s.events = s.events[:0]
}

// Apply is [Session.Input], published.
func (s *Session) Apply(seat engine.Seat, edge engine.Edge) {
	s.Input(seat, edge)
	s.Publish()
}

// Tick is [Session.Step], published.
func (s *Session) Tick() {
	s.Step()
	s.Publish()
}

// ReleaseAll lets go of every button that a person holds, and publishes that.
func (s *Session) ReleaseAll() {
	s.letGo()
	s.Publish()
}

func (s *Session) letGo() {
	for seat, driver := range engine.BySeat(s.drivers[:]) {
		if driver == nil {
			s.release(seat)
		}
	}
}

func (s *Session) release(seat engine.Seat) {
	for b, held := range s.held[seat] {
		if held {
			s.apply(seat, engine.Release(engine.Button(b)))
		}
	}
}

func (s *Session) apply(seat engine.Seat, edge engine.Edge) {
	s.held[seat][edge.Button] = edge.Down
	if s.Over() || s.Match.Stage != engine.Playing {
		return
	}
	if s.recorder != nil {
		s.recorder.Edge(&s.Match, seat, edge)
	}
	s.events = s.Match.Apply(seat, edge, s.events)
}

// advance lets the computers press their buttons, and runs one tick of the rules.
func (s *Session) advance() {
	for seat, driver := range engine.BySeat(s.drivers[:]) {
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
	s.events = s.Match.Advance(s.events)
	if s.recorder != nil {
		s.recorder.Advanced(&s.Match)
	}
	s.heights.Observe(&s.Match)
}

func (s *Session) forfeit(seat engine.Seat, why error) {
	s.Forfeit, s.quitter = why, seat
	if s.ended() {
		s.events = append(s.events, engine.Event{Kind: engine.EventMatch, Seat: s.Winner(), Winners: engine.SetOf(s.Winner()), Tick: s.Match.Tick})
		return
	}
	if s.drivers[seat] != nil {
		s.drivers[seat].Close()
	}
	s.drivers[seat] = bot.Resigned{}
}

// ended reports whether a forfeit has ended the match.
func (s *Session) ended() bool { return s.Forfeit != nil && s.Match.Boards() <= 2 }

// Over reports whether the match has ended, by the rules or by a forfeit.
func (s *Session) Over() bool { return s.ended() || s.Match.Stage == engine.MatchOver }

// Winner is the seat that won the round or the match that just ended, or [engine.NoSeat].
func (s *Session) Winner() engine.Seat {
	if s.ended() && !s.Match.Rules.Solo {
		return 1 - s.quitter
	}
	return s.Match.Winner
}

// Rounds returns how the stacks stood in the latest rounds.
func (s *Session) Rounds() []heights.Round { return s.heights.Rounds(&s.Match) }

// Heights returns a seat's stack height at even steps through the round.
func (s *Session) Heights(seat engine.Seat) []int { return s.heights.Of(seat) }

// Replay returns the recording so far. The session must have been started with Record.
func (s *Session) Replay() *replay.Replay {
	if s.ended() {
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
