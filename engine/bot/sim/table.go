package sim

import (
	"context"
	"fmt"

	"isodrop/engine"
	"isodrop/engine/bot"
)

// maxTicks calls a game a draw after an hour of play, for rules under which nothing else would end it.
const maxTicks = 3600 * engine.TicksPerSecond

// table plays one game at a time. It knows no mode: the engine says when a game is over, and who has won.
type table struct {
	plan     *Plan
	progress func(*engine.Match)
	drivers  [engine.MaxSeats]bot.Driver
	last     *engine.Match

	// Of the game in play:
	number    int // from 1
	result    Result
	forfeited engine.SeatSet
	edges     []engine.Edge
	events    []engine.Event
}

func (t *table) play(ctx context.Context, game int) (Result, error) {
	setup := t.plan.Setup
	setup.Seed += uint64(game)
	t.number, t.result, t.forfeited = game+1, newResult(setup.Listed()), 0
	t.adjust(&setup)
	if err := t.seatPlayers(&setup); err != nil {
		return Result{}, err
	}
	m := engine.NewMatch(setup)
	for underWay(&m) && !enough(&m, t.plan.Pieces) && !t.walkover(&m) {
		if err := t.tick(ctx, &m); err != nil {
			return Result{}, err
		}
	}
	t.last, t.result.Games = &m, 1
	t.result.count(&m)
	winners := t.winners(&m)
	for _, seat := range winners.List() {
		t.result.Wins[seat] = 1
	}
	if winners == 0 && !m.Rules.Solo {
		t.result.Draws = 1
	}
	return t.result, nil
}

func (t *table) adjust(setup *engine.Setup) {
	if t.plan.Adjust == nil {
		return
	}
	t.plan.Adjust(setup, t.last)
	assist := make([]int, setup.Listed())
	for seat := range assist {
		assist[seat] = setup.Players[seat].Assist
	}
	t.result.Assist = [][]int{assist}
}

// seatPlayers starts each player that is not running: at first, and after a forfeit.
func (t *table) seatPlayers(setup *engine.Setup) error {
	for seat := range setup.Seats() {
		if t.drivers[seat] != nil {
			continue
		}
		driver, err := t.plan.Open(seat, setup.Seed)
		if err != nil {
			return fmt.Errorf("player %d: %w", seat+1, err)
		}
		t.drivers[seat] = driver
	}
	return nil
}

func (t *table) dismiss(seat engine.Seat) {
	if t.drivers[seat] != nil {
		t.drivers[seat].Close()
		t.drivers[seat] = nil
	}
}

func (t *table) dismissAll() {
	for seat := range engine.AllSeats {
		t.dismiss(seat)
	}
}

func (t *table) tick(ctx context.Context, m *engine.Match) error {
	for seat := range m.Seats() {
		driver := t.drivers[seat]
		if t.forfeited.Has(seat) {
			driver = bot.Resigned{}
		}
		var err error
		t.edges, err = driver.Edges(m, seat, t.edges[:0])
		if ctx.Err() != nil {
			return ctx.Err() // a player that was cut short has not forfeited
		}
		if err != nil {
			t.forfeited |= engine.SetOf(seat)
			t.result.Forfeits = append(t.result.Forfeits, fmt.Sprintf("game %d: player %d forfeits: %v", t.number, seat+1, err))
			t.dismiss(seat)
		}
		for _, edge := range t.edges {
			t.note(m, m.Apply(seat, edge, t.events[:0]))
		}
	}
	t.note(m, m.Advance(t.events[:0]))
	if t.plan.Progress != nil && m.Tick%engine.TicksPerSecond == 0 {
		t.progress(m)
	}
	return nil
}

func (t *table) note(m *engine.Match, events []engine.Event) {
	t.events = events
	for _, e := range events {
		if e.Kind == engine.EventTopOut {
			t.result.Players[e.Seat].TopOuts++
		}
		if t.plan.Watch != nil {
			t.plan.Watch(m, e)
		}
	}
}

// underWay is false after a drawn round that was to be the only one.
func underWay(m *engine.Match) bool {
	return m.Stage == engine.Playing || m.Stage == engine.RoundOver && m.Rules.FirstTo > 1
}

func enough(m *engine.Match, pieces int) bool {
	if pieces == 0 {
		return m.Tick >= maxTicks
	}
	for seat := range m.Seats() {
		if m.Games[seat].Stats.Pieces >= pieces {
			return true
		}
	}
	return false
}

// remaining returns the seats that have not forfeited.
func (t *table) remaining(m *engine.Match) engine.SeatSet {
	return (engine.SetOf(m.Seats()) - 1) &^ t.forfeited
}

// walkover reports whether forfeits have left one team at most.
func (t *table) walkover(m *engine.Match) bool {
	left := t.remaining(m)
	return t.forfeited != 0 && left&^m.Team(left.First()) == 0
}

func (t *table) winners(m *engine.Match) engine.SeatSet {
	switch {
	case t.walkover(m):
		return m.Team(t.remaining(m).First())
	case m.Stage == engine.MatchOver:
		return m.Winners()
	case m.Rules.Solo:
		return m.In()
	}
	return 0
}
