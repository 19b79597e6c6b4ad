package replay

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"isodrop/engine"
	_ "isodrop/engine/testseed"
)

// recording is a match with its recorder, driven as the game drives them.
type recording struct {
	match    engine.Match
	recorder *Recorder
	events   []engine.Event
}

func record(rules engine.Rules, mode engine.Mode, seed uint64) *recording {
	info := Info{
		Setup: engine.NewSetup(rules.ForMode(mode), seed), Mode: mode,
		Names: [engine.MaxSeats]string{"Begoña", "山田"}, Seats: [engine.MaxSeats]string{"human", "cpu:3"}, Date: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC),
	}
	if mode == engine.Boss {
		info.Setup.SeatBoss(1, 1+int(seed%10))
	}
	return &recording{match: engine.NewMatch(info.Setup), recorder: NewRecorder(info)}
}

func (r *recording) apply(seat engine.Seat, edge engine.Edge) {
	r.recorder.Edge(&r.match, seat, edge)
	r.events = r.match.Apply(seat, edge, r.events[:0])
}

func (r *recording) advance() {
	r.events = r.match.Advance(r.events[:0])
	r.recorder.Advanced(&r.match)
}

// mash plays random edges, one in every so many ticks on average, and returns the state that each tick left.
func (r *recording) mash(seed uint64, ticks, every int) []engine.Match {
	random := rand.New(rand.NewPCG(seed, 0))
	states := []engine.Match{r.match}
	for range ticks {
		for random.IntN(every+1) == 0 {
			r.apply(engine.Seat(random.IntN(2)), engine.Edge{Button: engine.Button(random.IntN(int(engine.Rotate180))), Down: random.IntN(2) == 0})
		}
		r.advance()
		states = append(states, r.match)
	}
	return states
}

func mustEncode(t rapid.TB, r *Replay) []byte {
	t.Helper()
	file, err := r.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// reread passes a replay through a file, and verifies it.
func reread(t rapid.TB, r *Replay) *Replay {
	t.Helper()
	read, err := Decode(mustEncode(t, r))
	if err != nil {
		t.Fatal(err)
	}
	if result, err := read.Verify(); err != nil || result != r.Result || read.Info != r.Info {
		t.Fatalf("%+v, %v; want %+v", result, err, r.Result)
	}
	return read
}

func TestAnyMatchPlaysBackToTheSameState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom([]engine.Rules{engine.Modern(), engine.Classic()}).Draw(t, "rules")
		rules.Width = rapid.IntRange(engine.MinWidth, engine.MaxWidth).Draw(t, "width")
		seed := rapid.Uint64().Draw(t, "seed")
		r := record(rules, rapid.SampledFrom(engine.Modes()).Draw(t, "mode"), seed)
		r.mash(seed, rapid.IntRange(0, 1500).Draw(t, "ticks"), rapid.SampledFrom([]int{1, 5, 200}).Draw(t, "every"))
		if rapid.Bool().Draw(t, "a press after the last tick") {
			r.apply(0, engine.Press(engine.HardDrop))
		}
		p := NewPlayer(reread(t, r.recorder.Forfeit(&r.match, engine.Seat(rapid.IntRange(-1, 1).Draw(t, "loser")))))
		for !p.Done() {
			p.Step(nil)
		}
		if *p.Match() != r.match {
			t.Fatal("the states differ")
		}
	})
}

func TestTheResultSaysHowItEnded(t *testing.T) {
	r := record(engine.Modern(), engine.Versus, 1)
	r.mash(1, 100, 1)
	if got := r.recorder.Finish(&r.match).Result; got.Ending != Stopped || got.Winner != engine.NoSeat || got.Ticks != 100 {
		t.Errorf("left early: %+v", got)
	}
	if got := r.recorder.Forfeit(&r.match, 0).Result; got.Ending != Forfeited || got.Winner != 1 {
		t.Errorf("forfeited: %+v", got)
	}
	r.mash(2, 5000, 1)
	got := reread(t, r.recorder.Finish(&r.match)).Result
	if got.Ending != Finished || got.Wins[got.Winner] != 3 || got.Players[0].Pieces <= r.match.Games[0].Stats.Pieces {
		t.Errorf("played out: %+v", got)
	}
}

func TestSeekingGivesTheStateOfThatTick(t *testing.T) {
	r := record(engine.Modern(), engine.Versus, 3)
	states := r.mash(3, 2000, 3)[:r.match.Tick+1]
	p, last := NewPlayer(r.recorder.Finish(&r.match)), len(states)-1
	for _, tick := range []int{700, 699, 0, 1, last + 50, 300, 299, last, -5, 1234, 1235, 601} {
		p.Seek(tick)
		if want := min(max(tick, 0), last); *p.Match() != states[want] || p.Done() != (want == last) || p.Err() != nil {
			t.Errorf("seeking %d reached tick %d (%v)", tick, p.Match().Tick, p.Err())
		}
	}
}

func TestRecordingATickAllocatesNothing(t *testing.T) {
	rules := engine.Modern()
	rules.FirstTo = engine.MaxFirstTo
	r := record(rules, engine.Versus, 1)
	r.events = make([]engine.Event, 0, 64)
	r.match.Players[1].GuardMillis = engine.MaxGuardMillis // or the rounds would run out
	// One run of many ticks, because AllocsPerRun rounds its average down.
	allocations := testing.AllocsPerRun(1, func() {
		for range 5000 {
			r.apply(0, engine.Press(engine.Left))
			r.apply(1, engine.Press(engine.HardDrop))
			r.advance()
		}
	})
	if allocations > 0 || r.match.Tick < 5000 {
		t.Errorf("%v allocations in %d ticks", allocations, r.match.Tick)
	}
}

func TestAFullRecorderKeepsTheStartOfTheMatch(t *testing.T) {
	for _, ticks := range []int{10, 130} {
		r := record(engine.Modern(), engine.Versus, 1)
		r.mash(1, ticks, 1)
		for range maxEdgeBytes {
			r.apply(0, engine.Release(engine.Hold))
		}
		r.mash(2, 200, 1)
		if got := reread(t, r.recorder.Forfeit(&r.match, 0)); got.Ticks != ticks/60*60 || got.Ending != Stopped {
			t.Errorf("after %d ticks: %+v", ticks, got.Result)
		}
	}

	slow := engine.Modern()
	slow.FirstTo = engine.MaxFirstTo // two idle players draw every round
	r := record(slow, engine.Versus, 1)
	for range MaxTicks + 100 {
		r.advance()
	}
	if got := reread(t, r.recorder.Finish(&r.match)); got.Ticks != MaxTicks || cap(r.recorder.replay.checksums) != MaxTicks/checksumEvery {
		t.Errorf("a match with no end: %+v", got.Result)
	}
}

func TestThreeMinutesOfTwoFranticPlayersAreSmall(t *testing.T) {
	rules := engine.Modern()
	rules.FirstTo = engine.MaxFirstTo
	r := record(rules, engine.Versus, 1)
	r.mash(1, 180*engine.TicksPerSecond, 1) // 60 edges a second
	size := len(mustEncode(t, r.recorder.Finish(&r.match)))
	t.Logf("%d bytes for %d ticks", size, r.match.Tick)
	if size > 50_000 || r.match.Tick != 180*engine.TicksPerSecond {
		t.Error("that is too large, or not three minutes")
	}
}

func TestLabelsAreMadeSafe(t *testing.T) {
	info := Info{Setup: engine.NewSetup(engine.Modern(), 1), Mode: engine.Versus}
	info.Names[0], info.Seats[1] = "a\x1b[2J\n\xff", "tbp:"+strings.Repeat("<", 9000)
	m := engine.NewMatch(info.Setup)
	if got := reread(t, NewRecorder(info).Finish(&m)); got.Names[0] != "a[2J\ufffd" || len(got.Seats[1]) != maxLabel {
		t.Errorf("%q, %q", got.Names, got.Seats)
	}
}
