package party

import (
	"context"
	"slices"

	"isodrop/arcade/data/records"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
)

// Times in ticks.
const (
	watchOfferTicks = 5 * ui.Second / 2
	// A run of computers' matches goes by faster, once people have had the offer.
	laterOfferTicks = ui.Second

	// Two flawless computers might never finish, where the rules have no sudden death.
	longestRound = 5 * 60 * ui.Second
)

// offScreen is a match between computers that is being played on another goroutine. Its fields belong to the frame loop.
type offScreen struct {
	rounds [engine.MaxSeats]int
	result *saved.Step // once it is over
	stop   func()
}

func (p *Party) chanceToWatch() int {
	if last := len(p.t.Steps) - 1; last >= 0 && p.t.Steps[last].Kind == saved.OffScreen {
		return laterOfferTicks
	}
	return watchOfferTicks
}

func (p *Party) playOffScreen() *offScreen {
	ctx, stop := context.WithCancel(context.Background())
	o, fixture, sides, inbox := &offScreen{stop: stop}, p.Arrange(), p.sides, p.parts.Inbox
	fixture.Setup.Seed = p.parts.Runner.NextSeed()
	go func() {
		s := offScreenSession(fixture)
		defer s.Close()
		winner := playOut(ctx, s, func(rounds [engine.MaxSeats]int) {
			inbox.Post(func() {
				o.rounds = rounds
				p.parts.Kit.Stack.Changed()
			})
		})
		result := resultOf(saved.OffScreen, sides, &records.Result{Mode: fixture.Mode, Match: &s.Match, Winner: winner, Ticks: s.Played})
		inbox.Post(func() { o.result = &result })
	}()
	return o
}

// offScreenSession is a match that is soon over, since a whole party waits for it.
func offScreenSession(fixture play.Fixture) *session.Session {
	if rules := &fixture.Setup.Rules; rules.SuddenDeathAt == 0 && fixture.Mode == engine.Versus {
		rules.SuddenDeathAt, rules.SuddenDeathEvery = longestRound, ui.Second
	}
	return session.New(session.Options{Setup: fixture.Setup, Mode: fixture.Mode, Seats: fixture.Seats, Hasty: true})
}

// playOut returns the winning side. After too many drawn rounds that is the one ahead, or else the leftmost.
func playOut(ctx context.Context, s *session.Session, scored func(rounds [engine.MaxSeats]int)) engine.Seat {
	const mostDraws = 5
	m := &s.Match
	for !s.Over() && ctx.Err() == nil && draws(m) < mostDraws {
		before := m.Wins
		s.Tick()
		if m.Wins != before {
			scored(m.Wins)
		}
	}
	if s.Over() && s.Winner() != engine.NoSeat {
		return s.Winner()
	}
	return engine.Seat(slices.Index(m.Wins[:], slices.Max(m.Wins[:])))
}

func draws(m *engine.Match) int {
	rounds := m.Round - 1
	for _, wins := range m.Wins {
		rounds -= wins
	}
	return rounds
}
