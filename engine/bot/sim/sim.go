// Package sim plays computer players against each other, or alone, with no window and no clock.
package sim

import (
	"context"
	"fmt"

	"isodrop/engine"
	"isodrop/engine/bot"
)

// SoloPieces is where a solo game stops if the plan does not say: a good player would never top out.
const SoloPieces = 1000

// maxTicks calls a game a draw after an hour of play, for rules under which nothing else would end it.
const maxTicks = 3600 * engine.TicksPerSecond

// Plan says what to play. A game is one round, unless FirstTo makes it a match.
type Plan struct {
	Setup  engine.Setup // game n, from 0, has its seed plus n
	Games  int
	Pieces int // a game ends when a player has placed this many; 0 is no limit
	// Open starts the player of a seat. A second seat with no driver makes the games solo.
	Open func(seat engine.Seat) (bot.Driver, error)
	// FirstTo is the rounds that win a duel. 0 is 1.
	FirstTo int
	// Adjust, if set, may change each duel's setup, given the last one as it ended or at first nil.
	Adjust func(next *engine.Setup, last *engine.Match)
	// Progress, if set, is called with the totals so far once a second of play.
	Progress func(Result)
	// Watch, if set, is told of every event.
	Watch func(m *engine.Match, e engine.Event)
}

// Result is the totals of all games.
type Result struct {
	Games    int       `json:"games"`
	Wins     [2]int    `json:"wins"`  // a solo game is won by lasting to its last piece
	Draws    int       `json:"draws"` // both topped out at once, or neither did
	Ticks    int       `json:"ticks"`
	Players  [2]Totals `json:"players"`
	Forfeits []string  `json:"forfeits,omitempty"`
	Assist   [][2]int  `json:"assist,omitempty"` // in each game, if the plan adjusts it
}

// Totals is what one seat did.
type Totals struct {
	Pieces  int `json:"pieces"`
	Lines   int `json:"lines"`
	Attack  int `json:"attack"`
	TopOuts int `json:"top_outs"`
}

// AttackPerPiece is the rows sent a piece.
func (t Totals) AttackPerPiece() float64 { return float64(t.Attack) / float64(max(1, t.Pieces)) }

// Run plays the plan. If it is cancelled, or a player cannot be started, it returns the games finished so far.
func Run(ctx context.Context, plan Plan) (Result, error) {
	t := table{plan: plan}
	defer t.dismiss(0)
	defer t.dismiss(1)
	for t.result.Games < plan.Games {
		if err := t.seatPlayers(); err != nil {
			return t.result, err
		}
		if err := t.play(ctx); err != nil {
			return t.result, err
		}
	}
	return t.result, nil
}

type table struct {
	plan    Plan
	drivers [2]bot.Driver
	result  Result
	last    *engine.Match
}

// seatPlayers starts each player that is not running: at first, and after a forfeit.
func (t *table) seatPlayers() error {
	for seat, driver := range engine.BySeat(t.drivers[:]) {
		if driver != nil {
			continue
		}
		driver, err := t.plan.Open(seat)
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

func (t *table) play(ctx context.Context) error {
	setup, pieces := t.plan.Setup, t.plan.Pieces
	setup.Seed += uint64(t.result.Games)
	setup.Rules.FirstTo = max(t.plan.FirstTo, 1)
	setup.Rules = setup.Rules.ForMode(engine.Versus)
	if t.drivers[1] == nil {
		setup.Rules = setup.Rules.ForMode(engine.Endless)
		if pieces == 0 {
			pieces = SoloPieces
		}
	}
	adjusted := t.plan.Adjust != nil && !setup.Rules.Solo
	if adjusted {
		t.plan.Adjust(&setup, t.last)
	}
	m := engine.NewMatch(setup)
	var earlierTopOuts [2]int
	var edges []engine.Edge
	var events []engine.Event
	var forfeited [2]bool
	for underWay(&m) && forfeited == [2]bool{} && !enough(&m, pieces) {
		if err := ctx.Err(); err != nil {
			return err
		}
		for seat := range m.Seats() {
			if m.Stage == engine.RoundOver && m.Games[seat].Phase == engine.ToppedOut {
				earlierTopOuts[seat]++
			}
			var err error
			if edges, err = t.drivers[seat].Edges(&m, seat, edges[:0]); err != nil && ctx.Err() != nil {
				return ctx.Err() // the player was cut short, and has not forfeited
			} else if err != nil {
				forfeited[seat] = true
				t.result.Forfeits = append(t.result.Forfeits, fmt.Sprintf("game %d: player %d forfeits: %v", t.result.Games+1, seat+1, err))
				t.dismiss(seat)
			}
			for _, edge := range edges {
				events = m.Apply(seat, edge, events[:0])
				t.tell(&m, events)
			}
		}
		events = m.Advance(events[:0])
		t.tell(&m, events)
		if t.plan.Progress != nil && m.Tick%engine.TicksPerSecond == 0 {
			t.plan.Progress(t.result.plus(&m))
		}
	}
	t.result = t.result.plus(&m)
	t.result.judge(&m, forfeited)
	for seat, n := range earlierTopOuts {
		t.result.Players[seat].TopOuts += n
	}
	if t.last = &m; adjusted {
		t.result.Assist = append(t.result.Assist, [2]int{setup.Players[0].Assist, setup.Players[1].Assist})
	}
	return nil
}

func (t *table) tell(m *engine.Match, events []engine.Event) {
	if t.plan.Watch == nil {
		return
	}
	for _, e := range events {
		t.plan.Watch(m, e)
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
	return max(m.Games[0].Stats.Pieces, m.Games[1].Stats.Pieces) >= pieces
}

func (r Result) plus(m *engine.Match) Result {
	r.Ticks += m.Tick
	for seat := range m.Seats() {
		stats, totals := m.Totals(seat), &r.Players[seat]
		totals.Pieces += stats.Pieces
		totals.Lines += stats.Lines
		totals.Attack += stats.Attack
	}
	return r
}

func (r *Result) judge(m *engine.Match, lost [2]bool) {
	r.Games++
	for seat := range m.Seats() {
		if m.Games[seat].Phase == engine.ToppedOut {
			lost[seat] = true
			r.Players[seat].TopOuts++
		}
	}
	switch {
	case m.Rules.Solo && lost[0]:
	case m.Rules.Solo, lost[1] && !lost[0]:
		r.Wins[0]++
	case lost[0] && !lost[1]:
		r.Wins[1]++
	default:
		r.Draws++
	}
}
