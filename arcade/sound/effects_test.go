package sound_test

import (
	"math"
	"slices"
	"testing"

	"isodrop/arcade/sound"
	"isodrop/arcade/sound/internal/scene"
	"isodrop/engine"
)

func TestEverySoundIsAudibleDistinctAndEnds(t *testing.T) {
	heard := map[string][]int16{}
	for _, s := range slices.Concat(scene.OfSeat(0), scene.Centred(), scene.OfCrowd(0), scene.OfContest(), scene.OfPair(), scene.OfBoss()) {
		samples := record(s, 5.5)
		if got := loudest(samples); got < -30 {
			t.Errorf("%s reaches only %.1f dB", s.Name, got)
		}
		if got := peak(samples[5*samplesPerSecond:]); got > 2 {
			t.Errorf("%s still reaches %d after 5 s", s.Name, got)
		}
		samples = samples[:samplesPerSecond]
		for name, other := range heard {
			if slices.Equal(samples, other) {
				t.Errorf("%s sounds like %s", s.Name, name)
			}
		}
		heard[s.Name] = slices.Clone(samples)
	}
}

func TestSoundsComeFromTheirSide(t *testing.T) {
	for seat, sign := range engine.BySeat([]float64{1, -1}) {
		for _, s := range scene.OfSeat(seat) {
			if got := sign * leftness(record(s, 1)); got < 6 {
				t.Errorf("%s of seat %d leans %.1f dB to its side", s.Name, seat, got)
			}
		}
	}
	centred := scene.Centred()
	for _, s := range scene.OfSeat(0) {
		centred = append(centred, scene.Scene{Name: "solo " + s.Name, Act: func(x *sound.Mixer, m *engine.Match, tick int) {
			m.Rules.Solo = true
			s.Act(x, m, tick)
		}})
	}
	for _, s := range centred {
		if got := leftness(record(s, 1)); math.Abs(got) > 2.5 {
			t.Errorf("%s is %.1f dB off centre", s.Name, got)
		}
	}
}

func TestCombosClimbInPitch(t *testing.T) {
	last := 0
	for combo := 1; combo <= 16; combo++ {
		samples := record(scene.Event("", 0, engine.Event{Kind: engine.EventLock, Clear: engine.Clear{Lines: 1, Combo: combo}}), 0.3)
		pitch := strongestPitch(samples)
		if pitch <= last {
			t.Errorf("combo %d is at note %d, after %d", combo, pitch, last)
		}
		last = pitch
	}
}

func TestMoreSoundsBigger(t *testing.T) {
	rows := func(kind engine.EventKind) func(int) engine.Event {
		return func(n int) engine.Event { return engine.Event{Kind: kind, Count: n} }
	}
	lines := func(spin engine.Spin) func(int) engine.Event {
		return func(n int) engine.Event {
			return engine.Event{Kind: engine.EventLock, Clear: engine.Clear{Lines: n, Spin: spin}}
		}
	}
	for _, c := range []struct {
		name  string
		most  int
		event func(int) engine.Event
	}{
		{"attack", 12, rows(engine.EventAttack)},
		{"cancel", 12, rows(engine.EventCancel)},
		{"incoming", 8, rows(engine.EventIncoming)},
		{"garbage", 8, rows(engine.EventGarbage)},
		{"clear", 4, lines(engine.NoSpin)},
		{"spin", 3, lines(engine.FullSpin)},
	} {
		last := 0.0
		for n := 1; n <= c.most; n++ {
			got := energy(record(scene.Event("", 0, c.event(n)), 1.5))
			if got <= last {
				t.Errorf("%s of %d has energy %.0f, after %.0f", c.name, n, got, last)
			}
			last = got
		}
		if peak(record(scene.Event("", 0, c.event(1000)), 0.5)) == 0 {
			t.Errorf("a huge %s is silent", c.name)
		}
	}
}

func TestAPressIsHeardWithinTwoMilliseconds(t *testing.T) {
	for _, kind := range []engine.EventKind{engine.EventMove, engine.EventTurn, engine.EventHardDrop, engine.EventHold} {
		samples := record(scene.Event("", 0, engine.Event{Kind: kind}), 0.1)
		if got := peak(samples[:samplesPerSecond/500]); got < 1000 {
			t.Errorf("event %d reaches only %d", kind, got)
		}
	}
}

func TestFullTiltNeverClips(t *testing.T) {
	samples := scene.FullTilt().Record(mixerAt(100, 100), 6)
	if got := peak(samples); got > 29300 || got < 25000 {
		t.Errorf("peak is %d, want just under -1 dB", got)
	}
	atPeak := 0
	for _, s := range samples {
		if s > 29000 || s < -29000 {
			atPeak++
		}
	}
	if atPeak > len(samples)/2000 {
		t.Errorf("%d of %d samples are flattened against the ceiling", atPeak, len(samples))
	}
}

// Under the limiter's threshold the mix is a sum, so taking the crowd away must leave the sound whole.
func TestImportantSoundsSurviveACrowd(t *testing.T) {
	const volume = 15
	crowd := func(x *sound.Mixer, m *engine.Match, _ int) {
		for _, kind := range []engine.EventKind{engine.EventMove, engine.EventTurn, engine.EventHold, engine.EventHardDrop} {
			for range 100 {
				x.Observe(m, []engine.Event{{Kind: kind, Seat: 0}}, scene.Everyone)
			}
		}
		x.Observe(m, []engine.Event{{Kind: engine.EventLock, Seat: 1, Clear: engine.Clear{Lines: 4, Perfect: true}}}, scene.Everyone)
	}
	background := scene.Scene{Act: crowd}.Record(mixerAt(0, volume), 3)
	for _, s := range scene.OfSeat(0) {
		if !slices.Contains([]string{"attack-10", "incoming-10", "match-win"}, s.Name) {
			continue
		}
		alone := s.Record(mixerAt(0, volume), 3)
		together := scene.Scene{Act: func(x *sound.Mixer, m *engine.Match, tick int) {
			crowd(x, m, tick)
			s.Act(x, m, tick)
		}}.Record(mixerAt(0, volume), 3)
		if got := peak(minus(minus(together, background), alone)); got > 3 {
			t.Errorf("%s is changed by up to %d", s.Name, got)
		}
	}
}

func TestWarningsSoundOnce(t *testing.T) {
	for name, arrange := range map[string]func(*engine.Match){
		"sudden death": func(m *engine.Match) { m.RoundTick = m.Rules.SuddenDeathAt - 5*engine.TicksPerSecond },
		"danger":       func(m *engine.Match) { scene.Pile(m, 1, 18) },
	} {
		samples := record(scene.Scene{Act: func(x *sound.Mixer, m *engine.Match, _ int) {
			arrange(m)
			x.Observe(m, nil, scene.Everyone)
		}}, 7)
		if first, later := peak(samples[:samplesPerSecond]), peak(samples[4*samplesPerSecond:]); first < 3000 || later > 2 {
			t.Errorf("%s peaks at %d, and later at %d", name, first, later)
		}
	}
}

func TestARealMatchIsHeardToItsEnd(t *testing.T) {
	var events []engine.Event
	over := 0
	samples := record(scene.Scene{Act: func(x *sound.Mixer, m *engine.Match, tick int) {
		m.Rules.FirstTo = 1
		events = m.Apply(0, engine.Edge{Button: engine.HardDrop, Down: tick%10 == 0}, events[:0])
		events = m.Advance(events)
		x.Observe(m, events, scene.Everyone)
		if m.Stage == engine.Playing {
			over = tick * samplesPerSecond / engine.TicksPerSecond
		}
	}}, 8)
	if got := leftness(samples[:over]); got < 6 {
		t.Errorf("the left player's drops lean %.1f dB to the left", got)
	}
	if got := leftness(samples[over+samplesPerSecond:]); got > -6 {
		t.Errorf("the right player's fanfare leans %.1f dB to the left", got)
	}
}
