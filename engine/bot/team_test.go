package bot

import (
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
	"isodrop/engine/bot/internal/skill"
)

// idle presses nothing.
type idle struct{ Resigned }

func (idle) Edges(_ *engine.Match, _ engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	return edges, nil
}

func newCrowd(seed uint64, teams engine.Teams, drivers ...Driver) *table {
	setup := engine.NewSetup(engine.Modern(), seed)
	setup.Seating, setup.Rules.FirstTo = engine.NewSeating(len(drivers), teams), 1
	for seat := range setup.Players {
		setup.Players[seat] = Handling()
	}
	return &table{Match: engine.NewMatch(setup), drivers: drivers}
}

// quitsOnce drops pieces until it is out, and then lets a player take over.
type quitsOnce struct {
	Driver
	out bool
}

func (q *quitsOnce) Edges(m *engine.Match, seat engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	if q.out = q.out || m.Games[seat].Out; !q.out {
		return Resigned{}.Edges(m, seat, edges)
	}
	return q.Driver.Edges(m, seat, edges)
}

// Level 8 likes to stack for quads, which would keep it out for longer. Ten pieces fill four lines.
func TestAPlayerWhoIsOutClearsLinesToComeBack(t *testing.T) {
	const games, spareLines = 8, 2
	pieces, least := 0, 0
	for seed := range uint64(games) {
		game := newCrowd(seed, engine.Teams{1, 1, 2, 2}, &quitsOnce{Driver: New(8, Options{PPS: 10})}, idle{}, idle{}, idle{})
		own := &game.Games[0]
		for !own.Out {
			game.tick()
		}
		before := own.Stats.Pieces
		for own.Out && game.Stage == engine.Playing {
			game.tick()
		}
		if own.Out {
			t.Fatalf("seed %d: it never came back", seed)
		}
		pieces, least = pieces+own.Stats.Pieces-before, least+game.ComebackLines*10/4
	}
	if pieces > least+games*spareLines*10/4 {
		t.Errorf("it took %d pieces, where %d could do", pieces, least)
	}
}

func TestASpoilerPlaysOnAndAttacks(t *testing.T) {
	game := newCrowd(1, engine.Teams{}, &quitsOnce{Driver: New(7, Options{PPS: 10})}, New(7, Options{}), New(7, Options{Seed: 1}))
	if s := game.play(60); !game.Games[0].Out || s.Pieces < 60 || s.Lines < 12 || s.Attack == 0 {
		t.Errorf("got %+v", s)
	}
}

func TestItAttacksSoonerToCoverATeamMateInPeril(t *testing.T) {
	game := newCrowd(3, engine.Teams{1, 1, 2}, idle{}, idle{}, New(8, Options{PPS: 10}))
	for game.Games[0].Incoming.Rows() == 0 {
		game.tick()
	}
	if rows := rowsToCover(&game.Match, 1); rows != 0 {
		t.Errorf("%d rows to cover on a low stack", rows)
	}
	for y := range 12 {
		game.Games[0].Space.Rows[y] = 1
	}
	if rows := rowsToCover(&game.Match, 1); rows != game.Games[0].Incoming.Rows() || rowsToCover(&game.Match, 2) != 0 {
		t.Errorf("%d rows to cover on a high stack", rows)
	}

	covering := forTheTeam(&game.Match, 1, search.Taste{})
	solo, attacks := newTable(engine.Modern(), 1, New(8, Options{PPS: 10})), map[search.Taste]int{}
	var searcher search.Searcher
	solo.play(100, func() {
		if len(solo.events) == 0 || solo.events[len(solo.events)-1].Kind != engine.EventSpawn {
			return
		}
		seen, style := search.See(&solo.Rules, &solo.Games[0]), skill.Of(6).Style(&solo.Rules, 0)
		for _, style.Taste = range []search.Taste{{}, covering} {
			move, _ := searcher.Choose(&solo.Rules, &seen, style)
			if board := seen.Board; board.Put(move.Piece, solo.Rules.Width).Len() >= 2 {
				attacks[style.Taste]++
			}
		}
	})
	if attacks[covering] <= attacks[search.Taste{}] {
		t.Errorf("it attacks at once %d times to cover, and %d times anyway", attacks[covering], attacks[search.Taste{}])
	}
}
