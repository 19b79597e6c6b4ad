package sim

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot"
)

// quitter forfeits at once.
type quitter struct{ closed *int }

func (quitter) Edges(_ *engine.Match, _ engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	return edges, errors.New("had enough")
}
func (q quitter) Close() { *q.closed++ }

// plan seats some levels. One plays alone.
func plan(games int, levels ...int) Plan {
	setup := engine.NewSetup(engine.Modern(), 1)
	if setup.Seating = engine.NewSeating(len(levels), engine.Teams{}); len(levels) == 1 {
		setup.Rules = setup.Rules.ForMode(engine.Endless)
	}
	return Plan{Setup: setup, Games: games, Open: func(seat engine.Seat, seed uint64) (bot.Driver, error) {
		return bot.New(levels[seat], bot.Options{Seed: engine.MaxSeats*seed + uint64(seat)}), nil
	}}
}

func TestTheStrongerSeatWins(t *testing.T) {
	for want, p := range map[[2]int]Plan{{3, 0}: plan(3, 7, 1), {0, 3}: plan(3, 1, 7)} {
		r, err := Run(t.Context(), p)
		if err != nil || r.Games != 3 || [2]int(r.Wins) != want || r.Players[0].TopOuts != want[1] {
			t.Errorf("got %+v, %v", r, err)
		}
	}
}

func TestPiecesEndAGame(t *testing.T) {
	solo, versus := plan(1, 6), plan(2, 5, 5)
	versus.Pieces = 10
	if r, _ := Run(t.Context(), solo); r.Players[0].Pieces != SoloPieces || r.Wins[0] != 1 || r.Players[1] != (Totals{}) {
		t.Errorf("solo: %+v", r)
	}
	if r, _ := Run(t.Context(), versus); r.Players[0].Pieces != 20 || r.Draws != 2 {
		t.Errorf("versus: %+v", r)
	}
}

func TestEachGameHasTheNextSeed(t *testing.T) {
	var seeds []uint64
	p := plan(3)
	p.Open = func(engine.Seat, uint64) (bot.Driver, error) { return seedSpy{&seeds}, nil }
	if _, err := Run(t.Context(), p); err != nil || !slices.Equal(slices.Compact(seeds), []uint64{1, 2, 3}) {
		t.Errorf("seeds %v, %v", seeds, err)
	}
}

// seedSpy notes the seed, and forfeits.
type seedSpy struct{ seeds *[]uint64 }

func (s seedSpy) Edges(m *engine.Match, _ engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	*s.seeds = append(*s.seeds, m.Seed)
	return edges, errors.New("seen it")
}
func (seedSpy) Close() {}

func TestAForfeitLosesOneGameAndThePlayerIsStartedAgain(t *testing.T) {
	closed, p := 0, plan(2)
	p.Open = func(seat engine.Seat, _ uint64) (bot.Driver, error) {
		return []bot.Driver{quitter{&closed}, bot.New(1, bot.Options{})}[seat], nil
	}
	r, err := Run(t.Context(), p)
	want := []string{"game 1: player 1 forfeits: had enough", "game 2: player 1 forfeits: had enough"}
	if err != nil || [2]int(r.Wins) != [2]int{0, 2} || !slices.Equal(r.Forfeits, want) || closed != 2 {
		t.Errorf("got %+v, %v, closed %d times", r, err, closed)
	}
}

func TestCancellingKeepsTheFinishedGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := plan(5, 1, 5)
	p.Progress = func(r Result) {
		if r.Games == 2 {
			cancel()
		}
	}
	if r, err := Run(ctx, p); r.Games != 2 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", r, err)
	}
}

// cutShort fails because the run is cancelled while it thinks.
type cutShort struct{ cancel func() }

func (c cutShort) Edges(_ *engine.Match, _ engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	c.cancel()
	return edges, errors.New("stopped")
}
func (cutShort) Close() {}

func TestAPlayerThatIsCutShortDoesNotForfeit(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := plan(1)
	p.Open = func(engine.Seat, uint64) (bot.Driver, error) { return cutShort{cancel}, nil }
	if r, err := Run(ctx, p); r.Games != 0 || r.Forfeits != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestEqualPlayersDoNotMirrorEachOther(t *testing.T) {
	p := plan(1)
	p.Pieces, p.Open = 80, func(seat engine.Seat, _ uint64) (bot.Driver, error) {
		return bot.New(8, bot.Options{Seed: uint64(seat)}), nil
	}
	if r, err := Run(t.Context(), p); err != nil || r.Players[0] == r.Players[1] {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestARaceOfComputersThatKeepInStepEnds(t *testing.T) {
	p := plan(1, 8, 8)
	p.Setup.Rules, p.Pieces = p.Setup.Rules.ForMode(engine.Race), 200
	if r, _ := Run(t.Context(), p); r.Draws != 0 || r.Players[0].Lines != r.Players[1].Lines {
		t.Errorf("%+v, want a winner by lot", r)
	}
}

func TestATeamsWinCountsForEachOfItsSeats(t *testing.T) {
	p := plan(2, 1, 1, 1, 6)
	p.Setup.Seating = engine.NewSeating(4, engine.Teams{1, 1, 2, 2})
	if r, err := Run(t.Context(), p); err != nil || !slices.Equal(r.Wins, []int{0, 0, 2, 2}) || len(r.Players) != 4 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestOthersPlayOnAfterAForfeit(t *testing.T) {
	closed, p := 0, plan(1, 1, 1, 5)
	open := p.Open
	p.Open = func(seat engine.Seat, seed uint64) (bot.Driver, error) {
		if seat == 0 {
			return quitter{&closed}, nil
		}
		return open(seat, seed)
	}
	r, err := Run(t.Context(), p)
	if err != nil || !slices.Equal(r.Wins, []int{0, 0, 1}) || len(r.Forfeits) != 1 || r.Players[0].Pieces == 0 || r.Players[1].TopOuts != 1 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestTotalsDoNotDependOnTheNumberOfTables(t *testing.T) {
	one, many := plan(6, 1, 2, 2), plan(6, 1, 2, 2)
	one.Tables, many.Tables = 1, 4
	want, _ := Run(t.Context(), one)
	if got, err := Run(t.Context(), many); err != nil || want.Games != 6 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}
