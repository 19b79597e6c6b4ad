package bot

import (
	"fmt"
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"

	"isodrop/engine"
	_ "isodrop/engine/testseed"
)

// table plays a match a tick at a time.
type table struct {
	engine.Match
	drivers []Driver
	edges   []engine.Edge
	events  []engine.Event
	busiest int // the most presses in one tick
}

func newTable(rules engine.Rules, seed uint64, drivers ...Driver) *table {
	if len(drivers) == 1 {
		rules = rules.ForMode(engine.Endless)
	}
	setup := engine.Setup{Rules: rules, Seed: seed, Players: [engine.MaxSeats]engine.Player{Handling(), Handling()}}
	return &table{Match: engine.NewMatch(setup), drivers: drivers}
}

func (t *table) tick() {
	t.events = t.events[:0]
	for seat, d := range engine.BySeat(t.drivers) {
		var err error
		if t.edges, err = d.Edges(&t.Match, seat, t.edges[:0]); err != nil {
			panic(err)
		}
		t.busiest = max(t.busiest, len(t.edges)/2)
		for _, e := range t.edges {
			t.events = t.Apply(seat, e, t.events)
		}
	}
	t.events = t.Advance(t.events)
}

// play goes on until seat 0 has placed so many pieces in all, or the match is over.
func (t *table) play(pieces int, afterTick ...func()) engine.Stats {
	for t.Stage != engine.MatchOver && t.Totals(0).Pieces < pieces {
		t.tick()
		for _, f := range afterTick {
			f()
		}
	}
	return t.Totals(0)
}

func (t *table) close() {
	for _, d := range t.drivers {
		d.Close()
	}
}

func TestAttacksWithSpinsAtAnyGravity(t *testing.T) {
	for _, level := range []int{1, 13, engine.MaxStartLevel} {
		rules := engine.Modern()
		rules.StartLevel = level
		if s := newTable(rules, 7, New(9, Options{})).play(200); s.Pieces < 200 || s.Attack < 120 || s.Spins < 12 {
			t.Errorf("from level %d: %+v", level, s)
		}
	}
}

func TestSurvivesOnAnyBoard(t *testing.T) {
	for _, preset := range []engine.Rules{engine.Modern(), engine.Classic()} {
		for _, size := range [][2]int{{4, 32}, {6, 20}, {7, 15}, {12, 10}, {16, 8}, {16, 32}} {
			rules := preset
			rules.Width, rules.Height = size[0], size[1]
			if s := newTable(rules, 3, New(8, Options{PPS: 10})).play(120); s.Pieces < 120 {
				t.Errorf("%s %v: %+v", rules.PresetName(), size, s)
			}
		}
	}
}

func TestKeepsItsPace(t *testing.T) {
	for _, c := range []struct {
		level     int
		pps, want float64
	}{{1, 0, 0.4}, {5, 0, 1.1}, {5, 3, 3}, {7, 0.5, 0.5}} {
		game := newTable(engine.Modern(), 1, New(c.level, Options{PPS: c.pps}))
		got := float64(game.play(40).Pieces) * engine.TicksPerSecond / float64(game.Tick)
		if got < c.want*0.95 || got > c.want*1.05 {
			t.Errorf("%+v: %.2f pieces a second", c, got)
		}
	}
}

func TestSpreadsItsPressesOverTicks(t *testing.T) {
	game := newTable(engine.Modern(), 1, New(2, Options{}))
	if game.play(25); game.busiest != 1 {
		t.Errorf("%d presses in one tick", game.busiest)
	}
}

func TestLevelOneHardlyAttacks(t *testing.T) {
	var total engine.Stats
	for seed := range uint64(10) {
		total = total.Plus(newTable(engine.Modern(), seed, New(1, Options{Seed: seed})).play(100))
	}
	if total.Attack*8 > total.Pieces || total.Lines*5 < total.Pieces {
		t.Errorf("%+v", total)
	}
}

func drawRules(t *rapid.T) engine.Rules {
	rules := rapid.SampledFrom([]engine.Rules{engine.Modern(), engine.Classic()}).Draw(t, "rules")
	rules.Width = rapid.IntRange(engine.MinWidth, engine.MaxWidth).Draw(t, "width")
	rules.Height = rapid.IntRange(engine.MinHeight, engine.MaxHeight).Draw(t, "height")
	rules.StartLevel = rapid.IntRange(1, engine.MaxStartLevel).Draw(t, "level")
	return rules
}

// The route is for the engine to confirm: every piece must lock exactly where the search put it.
func TestLocksWhereItPlanned(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		p := New(5, Options{PPS: rapid.Float64Range(0.3, 20).Draw(t, "pps")}).(*player)
		p.skill.Slips = 0
		game := newTable(rules, rapid.Uint64().Draw(t, "seed"), p)
		game.play(15, func() {
			for _, e := range game.events {
				if e.Kind != engine.EventLock {
					continue
				}
				if want := p.question.answer(&p.searcher).move; e.Piece.Cells() != want.Piece.Cells() || e.Clear.Spin < want.Spin {
					t.Fatalf("locked %+v as %v, and planned %+v", e.Piece, e.Clear.Spin, want)
				}
			}
		})
	})
}

func TestFinishesAnyMatchTheSameWayTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		rules.Previews, rules.Hold = rapid.IntRange(0, engine.MaxPreviews).Draw(t, "previews"), rapid.Bool().Draw(t, "hold")
		rules.SuddenDeathAt, rules.SuddenDeathEvery, rules.FirstTo = 60, rapid.IntRange(1, 15).Draw(t, "every"), 2
		handling := engine.DefaultPlayer()
		handling.SoftDrop = rapid.SampledFrom([]int{engine.InstantSoftDrop, 2}).Draw(t, "soft drop")
		seed, level := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 6).Draw(t, "cpu")
		var ends [2]engine.Match
		for i := range ends {
			game := newTable(rules, seed, New(level, Options{Seed: seed, PPS: 5}), New(4, Options{PPS: 4}))
			game.Players[0] = handling
			for game.Stage != engine.MatchOver && game.Round < 3 {
				game.tick()
			}
			ends[i] = game.Match
		}
		if ends[0] != ends[1] {
			t.Fatal("the matches differ")
		}
	})
}

// Time is simulated here: after each tick the thinker is left to finish.
func TestLivePlayIsStrongAtAnyGravity(t *testing.T) {
	for _, level := range []int{1, 12, engine.MaxStartLevel} {
		t.Run(fmt.Sprint("level ", level), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				rules := engine.Modern()
				rules.StartLevel, rules.FirstTo = level, engine.MaxFirstTo
				game := newTable(rules, 5, New(9, Options{Live: true}), New(5, Options{Live: true}))
				defer game.close()
				if s := game.play(250, synctest.Wait); s.Attack < 140 || game.Wins[0] <= game.Wins[1] {
					t.Errorf("wins %v, %+v", game.Wins, s)
				}
			})
		})
	}
}

func TestLivePlayGoesOnWithoutItsThinker(t *testing.T) {
	p := New(10, Options{}).(*player)
	p.thinker = &thinker{questions: make(chan question, 1), answers: make(chan answer, 1)}
	game := newTable(engine.Modern(), 1, p)
	if s := game.play(60); s.Pieces < 60 || game.Tick > 60*engine.TicksPerSecond {
		t.Errorf("after %d ticks: %+v", game.Tick, s)
	}
}

func TestLiveTicksAllocateNothing(t *testing.T) {
	// Each tick waits for the thinker, or on a busy machine its first search, which makes its buffers, would be counted.
	synctest.Test(t, func(t *testing.T) {
		game := newTable(engine.Modern(), 1, New(7, Options{Live: true, PPS: 4}))
		defer game.close()
		game.edges, game.events = make([]engine.Edge, 0, 256), make([]engine.Event, 0, 256)
		game.play(40, synctest.Wait)
		if n := testing.AllocsPerRun(10, func() { game.play(game.Totals(0).Pieces+5, synctest.Wait) }); n != 0 {
			t.Errorf("%v allocations in five pieces", n)
		}
	})
}

func BenchmarkMove(b *testing.B) {
	for level := MinLevel; level <= MaxLevel; level++ {
		b.Run(fmt.Sprint("level", level), func(b *testing.B) {
			b.ReportAllocs()
			rules := engine.Modern()
			rules.LinesPerLevel = 0
			driver := New(level, Options{})
			game := newTable(rules, 1, driver)
			for b.Loop() {
				if game.play(game.Totals(0).Pieces + 1); game.Stage == engine.MatchOver {
					game = newTable(rules, game.Seed+1, driver)
				}
			}
		})
	}
}
