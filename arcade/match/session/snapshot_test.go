package session

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// watched is a session, and all that it has published.
type watched struct {
	*Session
	published []engine.Event
}

func watch(seats [engine.MaxSeats]seat.Spec, seed uint64) *watched {
	rules := engine.Modern()
	rules.FirstTo = 2
	w := &watched{}
	w.Session = New(Options{
		Setup: engine.NewSetup(rules, seed), Mode: engine.Versus, Seats: seats, Record: true,
		Observe: func(_ *engine.Match, events []engine.Event) { w.published = append(w.published, events...) },
	})
	w.CountDown(3)
	return w
}

// mash does one tick of anything that people can.
func mash(s *Session, random *rand.Rand) {
	switch n := random.IntN(400); {
	case s.Flow.Paused && n < 100:
		s.Resume()
	case n == 0:
		s.Pause()
	case n < 5:
		s.NextRound()
	case n < 200:
		s.Input(engine.Seat(random.IntN(2)), engine.Edge{Button: engine.Button(random.IntN(int(engine.Rotate180))), Down: random.IntN(2) == 0})
	}
	s.Step()
}

func TestASessionRestoredAtEveryTickPlaysLikeOneThatNeverWas(t *testing.T) {
	for seed := range uint64(4) {
		plain, rewound := watch([engine.MaxSeats]seat.Spec{}, seed), watch([engine.MaxSeats]seat.Spec{}, seed)
		one, same, other := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 1))
		for !plain.Over() {
			mash(plain.Session, one)
			plain.Publish()

			before := rewound.Snapshot()
			mash(rewound.Session, same)
			rewound.Publish()
			after := rewound.Snapshot()
			rewound.Restore(&before)
			for range other.IntN(30) {
				mash(rewound.Session, other)
			}
			rewound.Restore(&after)

			if rewound.Match != plain.Match || rewound.Flow != plain.Flow || rewound.progress != plain.progress || rewound.Played != plain.Played {
				t.Fatalf("seed %d: they differ at tick %d", seed, plain.Match.Tick)
			}
		}
		got, want := rewound.Replay(), plain.Replay()
		got.Date, want.Date = time.Time{}, time.Time{}
		if _, err := got.Verify(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d: the replays differ (%v)", seed, err)
		}
		if !slices.Equal(rewound.published, plain.published) {
			t.Errorf("seed %d: %d events were published, want %d", seed, len(rewound.published), len(plain.published))
		}
	}
}

func TestAComputerPlaysOnFromARestoredBoard(t *testing.T) {
	w := watch([engine.MaxSeats]seat.Spec{seat.CPU(6), seat.CPU(6)}, 1)
	defer w.Close()
	for range 20 {
		snapshot := w.Snapshot()
		for range 50 {
			w.Step()
		}
		w.Restore(&snapshot)
		for range 97 {
			w.Step()
		}
	}
	if _, err := w.Replay().Verify(); err != nil || w.Match.Totals(0).Lines < 5 || len(w.published) > 0 {
		t.Errorf("%d lines, %d events published, replay: %v", w.Match.Totals(0).Lines, len(w.published), err)
	}
}
