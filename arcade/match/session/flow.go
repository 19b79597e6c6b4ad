package session

import "isodrop/engine"

// The pace of a match, in ticks.
const (
	Beat         = 42 // for each of 3, 2 and 1
	VerdictTicks = 5 * engine.TicksPerSecond / 2
)

// Phase is what a session is doing between and during rounds.
type Phase uint8

// The phases.
const (
	Playing Phase = iota
	Counting
	Verdict // a round or the match has just ended
)

// Flow is the countdown, the pause and the rest between rounds. A session that is never counted down has none of
// them, and goes straight from round to round.
type Flow struct {
	Phase  Phase
	Ticks  int // spent in the phase
	Beat   int // of the last countdown
	Paused bool
	Hidden bool // the boards must not be seen, since looking would cost nothing
}

// CountDown starts three beats of so many ticks, after which play goes on.
func (s *Session) CountDown(beat int) { s.Flow = Flow{Phase: Counting, Beat: beat} }

// Pause stops everything until [Session.Resume]. Buttons stay held, and so keep their charge.
func (s *Session) Pause() { s.Flow.Paused, s.Flow.Hidden = true, true }

// lookEvery is the play that earns another look at the boards during a countdown.
const lookEvery = 10 * engine.TicksPerSecond

// Resume counts down to a round that was interrupted. The boards are in sight meanwhile, unless that would be
// thinking time for nothing: in a game against the clock, or soon after the last look.
func (s *Session) Resume() {
	if s.Flow.Paused, s.Flow.Hidden = false, false; s.Flow.Phase == Verdict {
		return
	}
	s.CountDown(Beat)
	againstClock := s.Match.Rules.Timed() || s.Match.Rules.GoalTicks > 0
	if s.Flow.Hidden = againstClock || s.Played < s.nextLook; !s.Flow.Hidden {
		s.nextLook = s.Played + lookEvery
	}
}

// NextRound cuts the rest after a round short.
func (s *Session) NextRound() {
	if s.Flow.Phase == Verdict && !s.Over() {
		s.advance()
		s.CountDown(Beat)
	}
}

// Step runs one tick of the phase, and tells nobody: see [Session.Publish].
func (s *Session) Step() {
	f := &s.Flow
	if f.Paused {
		return
	}
	f.Ticks++
	switch f.Phase {
	case Counting:
		if f.Ticks >= 3*f.Beat {
			f.Phase, f.Ticks, f.Hidden = Playing, 0, false
		}
	case Playing:
		if s.skipping {
			s.skipAhead()
		} else {
			s.advance()
		}
		if f.Beat > 0 && (s.Over() || s.Match.Stage != engine.Playing) {
			s.letGo()
			f.Phase, f.Ticks = Verdict, 0
		}
	case Verdict:
		if f.Ticks >= VerdictTicks {
			s.NextRound()
		}
	}
}
