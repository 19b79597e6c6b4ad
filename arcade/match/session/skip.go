package session

import (
	"slices"

	"isodrop/engine"
	"isodrop/engine/bot"
)

// skipSpeed is the ticks of play in each tick of a skip. Three computers think through them in about a frame.
const skipSpeed = 30

// CanSkip reports whether the round is down to computers: every person is out, and none can come back.
func (s *Session) CanSkip() bool {
	m, people := &s.Match, 0
	for seat := range m.Seats() {
		if !s.options.Seats[seat].Human() {
			continue
		}
		if _, comesBack := m.LinesToComeBack(seat); !m.Games[seat].Out || comesBack {
			return false
		}
		people++
	}
	return people > 0 && m.Stage == engine.Playing && !s.skipping
}

// Skip plays the rest of the round at speed, if [Session.CanSkip].
func (s *Session) Skip() {
	if s.CanSkip() {
		s.letGo()
		s.skipping = true
		s.restartComputers(bot.Options{Hasty: true}) // a live one would fall behind
	}
}

// skipAhead logs all that happens, but shows only the verdict.
func (s *Session) skipAhead() {
	for i := 0; i < skipSpeed && s.Match.Stage == engine.Playing; i++ {
		s.advance()
	}
	verdict := slices.IndexFunc(s.events, func(e engine.Event) bool { return e.Kind == engine.EventRound })
	if verdict < 0 {
		verdict = len(s.events)
	}
	s.options.Log.Game(s.events[:verdict])
	s.events = slices.Delete(s.events, 0, verdict)
	if s.Match.Stage != engine.Playing {
		s.skipping = false
		s.restartComputers(bot.Options{Live: s.options.Live, Hasty: s.options.Hasty})
	}
}

func (s *Session) restartComputers(options bot.Options) {
	for seat := range s.Match.Seats() {
		if level := s.options.Seats[seat].Level(); level > 0 {
			options.Seed = s.options.Setup.Seed + uint64(seat) + uint64(s.Match.Tick)
			s.drivers[seat].Close()
			s.drivers[seat] = bot.New(level, options)
			s.release(seat)
		}
	}
}
