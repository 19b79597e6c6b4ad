package party

import (
	"context"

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
	rounds [2]int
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
		winner := playOut(ctx, s, func(rounds [2]int) {
			inbox.Post(func() {
				o.rounds = rounds
				p.parts.Kit.Stack.Changed()
			})
		})
		result := resultOf(saved.OffScreen, sides, winner, &s.Match, s.Played)
		inbox.Post(func() { o.result = &result })
	}()
	return o
}

// offScreenSession is a match that is soon over, since a whole party waits for it.
func offScreenSession(fixture play.Fixture) *session.Session {
	if rules := &fixture.Setup.Rules; rules.SuddenDeathAt == 0 {
		rules.SuddenDeathAt, rules.SuddenDeathEvery = longestRound, ui.Second
	}
	return session.New(session.Options{Setup: fixture.Setup, Mode: fixture.Mode, Seats: fixture.Seats, Hasty: true})
}

// playOut returns the winning side. After too many drawn rounds that is the one ahead, or else the left.
func playOut(ctx context.Context, s *session.Session, scored func(rounds [2]int)) engine.Seat {
	const mostDraws = 5
	m := &s.Match
	for !s.Over() && ctx.Err() == nil && m.Round-1-[2]int(m.Wins[:])[0]-[2]int(m.Wins[:])[1] < mostDraws {
		before := [2]int(m.Wins[:])
		if s.Tick(); [2]int(m.Wins[:]) != before {
			scored([2]int(m.Wins[:]))
		}
	}
	if s.Over() && s.Winner() != engine.NoSeat {
		return s.Winner()
	}
	if [2]int(m.Wins[:])[1] > [2]int(m.Wins[:])[0] {
		return 1
	}
	return 0
}
