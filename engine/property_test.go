package engine

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"isodrop/engine/testseed"
)

func drawSetup(t *rapid.T) Setup {
	number := func(name string, low, high int) int { return rapid.IntRange(low, high).Draw(t, name) }
	rules := rapid.SampledFrom([]Rules{Modern(), Classic()}).Draw(t, "rules")
	// Narrow wells, which rapid favours, are where random play clears lines.
	rules.Width, rules.Height = number("width", MinWidth, MaxWidth), number("height", MinHeight, MaxHeight)
	rules.DropZone, rules.StartLevel = number("drop zone", MinDropZone, MaxDropZone), number("level", 1, MaxStartLevel)
	rules.SuddenDeathAt, rules.FirstTo = number("sudden death", 0, 600), MaxFirstTo
	rules.Scoring.Rows[NoSpin][1], rules.TicksPerLevel = 2, 100
	setup := NewSetup(rules, rapid.Uint64().Draw(t, "seed"))
	for seat := range setup.Players {
		setup.Players[seat] = Player{
			DASMillis: number("das", 0, MaxDASMillis), ARRMillis: number("arr", 0, MaxARRMillis),
			SoftDrop:    rapid.SampledFrom([]int{20, InstantSoftDrop, 2}).Draw(t, "soft drop"),
			GuardMillis: number("guard", 0, MaxGuardMillis), AttackPercent: number("attack", MinAttackPercent, MaxAttackPercent),
			DASCutMillis: number("cut", 0, MaxDASMillis), SoftDropCut: number("soft drop cut", 0, 1) == 1,
			Assist: number("assist", 0, MaxAssist),
		}
	}
	return setup
}

// script holds each seat's edges for each tick.
type script [][2][]Edge

func newScript(seed uint64, ticks int) script {
	r, s := random(seed), make(script, ticks)
	for tick := range s {
		for seat := range s[tick] {
			for r.below(5) < 2 {
				s[tick][seat] = append(s[tick][seat], Edge{Button: Button(r.below(Buttons)), Down: r.below(2) == 0})
			}
		}
	}
	return s
}

func drawScript(t *rapid.T) script { return newScript(rapid.Uint64().Draw(t, "script"), 2000) }

func (s script) run(m *Match, events []Event) []Event {
	for _, tick := range s {
		for seat, edges := range tick {
			for _, e := range edges {
				events = m.Apply(Seat(seat), e, events)
			}
		}
		events = m.Advance(events)
	}
	return events
}

func TestBothSeatsGetTheSamePiecesHoweverTheyPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := NewMatch(drawSetup(t))
		var dealt [2][]Kind
		var held, fromHold [2]bool
		for _, e := range drawScript(t).run(&m, nil) {
			switch {
			case e.Kind == EventRoundStart:
				dealt, held, fromHold = [2][]Kind{}, [2]bool{}, [2]bool{}
			case e.Kind == EventHold:
				fromHold[e.Seat], held[e.Seat] = held[e.Seat], true
			case e.Kind == EventSpawn && fromHold[e.Seat]:
				fromHold[e.Seat] = false
			case e.Kind == EventSpawn:
				dealt[e.Seat] = append(dealt[e.Seat], e.Piece.Kind)
			}
			if n := min(len(dealt[0]), len(dealt[1])); !slices.Equal(dealt[0][:n], dealt[1][:n]) {
				t.Fatalf("the seats were dealt %v", dealt)
			}
		}
	})
}

func TestSwappingSeatsMirrorsTheMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup, edges := drawSetup(t), drawScript(t)
		straight := NewMatch(setup)
		edges.run(&straight, nil)

		slices.Reverse(setup.Players[:2])
		for tick := range edges {
			slices.Reverse(edges[tick][:])
		}
		swapped := NewMatch(setup)
		edges.run(&swapped, nil)
		swapped.SwapSeats()
		if straight != swapped {
			t.Fatalf("wins %v against %v, or the boards differ", straight.Wins, swapped.Wins)
		}
	})
}

func TestRollingBackAndReplayingGivesAnEqualState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, edges := NewMatch(drawSetup(t)), drawScript(t)
		cut := rapid.IntRange(0, len(edges)).Draw(t, "cut")
		edges[:cut].run(&m, nil)
		snapshot := m
		events := edges[cut:].run(&m, nil)
		final := m

		m = snapshot
		newScript(99, 50).run(&m, nil) // a wrong guess at the inputs
		m = snapshot
		if again := edges[cut:].run(&m, nil); m != final || !slices.Equal(events, again) {
			t.Fatal("the replayed match differs")
		}
	})
}

func TestApplyTouchesOnlyItsSeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := NewMatch(drawSetup(t))
		for _, tick := range drawScript(t) {
			for _, e := range tick[0] {
				before := m
				m.Apply(0, e, nil)
				if before.Games[0] = m.Games[0]; before != m {
					t.Fatalf("%+v reached beyond its seat", e)
				}
			}
			m.Advance(nil)
		}
	})
}

func TestCubesComeAndGoOnlyByLocksClearsAndGarbage(t *testing.T) {
	var seen [EventMatch + 1]int
	testseed.CheckWithFixed(t, 100, func(t *rapid.T) {
		m, edges := NewMatch(drawSetup(t)), drawScript(t)
		m.Players[0].EarlySave = true
		var cubes [2]int
		for tick := range edges {
			for _, e := range edges[tick:tick+1].run(&m, nil) {
				seen[e.Kind]++
				switch e.Kind {
				case EventRoundStart:
					cubes = [2]int{}
				case EventLock:
					cubes[e.Seat] += 4
				case EventVanish:
					cubes[e.Seat] -= e.Rows.Len() * m.Rules.Width
				case EventGarbage:
					cubes[e.Seat] += e.Count * (m.Rules.Width - 1)
				case EventSolid:
					cubes[e.Seat] += m.Rules.Width
				default:
				}
			}
			for seat := range m.Seats() {
				g := &m.Games[seat]
				if g.Phase != ToppedOut && g.Space.Cubes() != cubes[seat] {
					t.Fatalf("tick %d: seat %d has %d cubes, want %d", tick, seat, g.Space.Cubes(), cubes[seat])
				}
				if g.Phase == Falling && !g.Space.Fits(g.Piece) {
					t.Fatalf("tick %d: seat %d's piece overlaps the stack", tick, seat)
				}
			}
		}
	})
	for kind := EventOut; kind < EventRoundStart; kind++ {
		seen[kind] = 1 // a duel has none
	}
	if kind := slices.Index(seen[:EventMatch], 0); kind >= 0 {
		t.Errorf("the random play never caused an event of kind %d", kind)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	fresh, edges, events := NewMatch(NewSetup(Modern(), 1)), newScript(1, 300), make([]Event, 0, 4096)
	var m Match
	want(t, "allocations", testing.AllocsPerRun(5, func() {
		m = fresh
		edges.run(&m, events)
	}), 0)
}

// BenchmarkTick is one tick of two players who each make 40 edges a second.
func BenchmarkTick(b *testing.B) {
	for _, size := range []Cell{{10, 20}, {MaxWidth, MaxHeight}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			rules := Modern()
			rules.Width, rules.Height, rules.FirstTo = size.X, size.Y, MaxFirstTo
			m, edges, events := NewMatch(NewSetup(rules, 1)), newScript(1, 4096), make([]Event, 0, 256)
			b.ReportAllocs()
			for i := 0; b.Loop(); i = (i + 1) % len(edges) {
				if m.Stage == MatchOver {
					m = NewMatch(m.Setup)
				}
				edges[i:i+1].run(&m, events)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "ticks/s")
		})
	}
}
