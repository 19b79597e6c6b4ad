package sound_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"isodrop/arcade/sound"
	"isodrop/arcade/sound/internal/scene"
	"isodrop/engine"
)

var tracks = map[string]sound.Track{"menu": sound.Menu, "match-a": sound.Overhang, "match-b": sound.Hairline}

func playing(track sound.Track) *sound.Mixer {
	x := sound.New()
	x.SetMusic(track)
	return x
}

func TestMusicIsLevelCentredAndUnderTheEffects(t *testing.T) {
	quad := loudest(record(scene.Event("", 0, engine.Event{Kind: engine.EventLock, Clear: engine.Clear{Lines: 4}}), 1))
	for name, track := range tracks {
		samples := pull(playing(track), 16)
		if got := level(samples); got < -28 || got > quad-8 {
			t.Errorf("%s is at %.1f dB, and a quad at %.1f", name, got, quad)
		}
		if got := leftness(samples); math.Abs(got) > 1 {
			t.Errorf("%s is %.1f dB off centre", name, got)
		}
		sum := 0
		for _, s := range samples {
			sum += int(s)
		}
		if offset := float64(sum) / float64(len(samples)); math.Abs(offset) > 1 {
			t.Errorf("%s has an offset of %.1f", name, offset)
		}
	}
}

func TestVolumeZeroIsDigitalSilence(t *testing.T) {
	if got := peak(scene.FullTilt().Record(mixerAt(0, -5), 1)); got != 0 {
		t.Errorf("muted from the start, the peak is %d", got)
	}
	x := sound.New()
	scene.FullTilt().Record(x, 1)
	x.SetVolumes(0, 0)
	pull(x, 0.04)
	if got := peak(scene.FullTilt().Record(x, 1)); got != 0 {
		t.Errorf("muted in play, the peak is %d", got)
	}
	if got := peak(pull(sound.New(), 1)); got != 0 {
		t.Errorf("with nothing to play, the peak is %d", got)
	}
}

func TestVolumesAreSeparate(t *testing.T) {
	for _, c := range []struct {
		music, effects int
		track          sound.Track
	}{{0, 100, sound.Silence}, {100, 0, sound.Menu}} {
		both, one := mixerAt(c.music, c.effects), mixerAt(c.music, c.effects)
		both.SetMusic(sound.Menu)
		both.Play(sound.Challenger)
		if one.SetMusic(c.track); c.track == sound.Silence {
			one.Play(sound.Challenger)
		}
		if got, want := pull(both, 1), pull(one, 1); peak(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("at volumes %d and %d the muted half changes the other", c.music, c.effects)
		}
	}
}

func TestChangesGlide(t *testing.T) {
	for _, c := range []struct {
		name      string
		change    func(*sound.Mixer)
		low, high float64 // dB, once settled
	}{
		{"mute", func(x *sound.Mixer) { x.SetVolumes(0, 0) }, -999, -100},
		{"louder", func(x *sound.Mixer) { x.SetVolumes(100, 100) }, 6, 7},
		{"duck", func(x *sound.Mixer) { x.Duck(true) }, -12, -10},
		{"stop", func(x *sound.Mixer) { x.SetMusic(sound.Silence) }, -999, -100},
		{"same track", func(x *sound.Mixer) { x.SetMusic(sound.Overhang) }, 0, 0},
		{"unknown track and cue", func(x *sound.Mixer) { x.SetMusic(99); x.Play(99) }, 0, 0},
	} {
		x, steady := playing(sound.Overhang), playing(sound.Overhang)
		pull(x, 0.85)
		pull(steady, 0.85)
		c.change(x)
		got, want := pull(x, 0.002), pull(steady, 0.002)
		if jump := peak(minus(got, want)); jump > peak(want)/8 {
			t.Errorf("%s jumps by %d of %d", c.name, jump, peak(want))
		}
		pull(x, 0.2)
		pull(steady, 0.2)
		if change := level(pull(x, 0.5)) - level(pull(steady, 0.5)); change < c.low || change > c.high {
			t.Errorf("%s changes the level by %.1f dB", c.name, change)
		}
	}
}

func TestANewTrackStartsCalmFromItsBeginning(t *testing.T) {
	x := mixerAt(60, 0)
	scene.Music("", sound.Overhang, 19).Record(x, 2)
	x.SetMusic(sound.Hairline)
	got, fresh := pull(x, 2), pull(playing(sound.Hairline), 1.5)
	want := fresh[samplesPerSecond/2:]
	for at := 0; at+len(want) <= len(got); at += 2 {
		if slices.Equal(got[at:at+len(want)], want) {
			return
		}
	}
	t.Error("the opening of the new track was not played")
}

func TestWhatCountsAsDanger(t *testing.T) {
	play := func(arrange func(*engine.Match)) []int16 {
		return scene.Scene{Act: func(x *sound.Mixer, m *engine.Match, _ int) {
			x.SetMusic(sound.Overhang)
			arrange(m)
			x.Observe(m, nil, scene.Everyone)
		}}.Record(mixerAt(60, 0), 1)
	}
	calm := play(func(*engine.Match) {})
	for _, c := range []struct {
		name    string
		arrange func(*engine.Match)
		urgent  bool
	}{
		{"half a well", func(m *engine.Match) { scene.Pile(m, 0, 10) }, false},
		{"a high left stack", func(m *engine.Match) { scene.Pile(m, 0, 14) }, true},
		{"a high right stack", func(m *engine.Match) { scene.Pile(m, 1, 14) }, true},
		{"half a well and waiting garbage", func(m *engine.Match) {
			m.Games[1].Incoming = queueAfterAPerfectClear(t)
			scene.Pile(m, 1, 10)
		}, true},
		{"sudden death", func(m *engine.Match) { m.RoundTick = m.Rules.SuddenDeathAt + 1 }, true},
		{"a long solo game", func(m *engine.Match) { m.Rules.Solo, m.RoundTick = true, m.Rules.SuddenDeathAt+1 }, false},
		{"a finished round", func(m *engine.Match) { scene.Pile(m, 0, 20); m.Stage = engine.RoundOver }, false},
	} {
		if urgent := !slices.Equal(play(c.arrange), calm); urgent != c.urgent {
			t.Errorf("%s: urgent is %v", c.name, urgent)
		}
	}
}

func queueAfterAPerfectClear(t *testing.T) engine.GarbageQueue {
	t.Helper()
	m := scene.NewMatch()
	for range 30 {
		m.Advance(nil)
	}
	space, err := engine.ParseSpace(&m.Rules, []string{"XXX....XXX"})
	if err != nil {
		t.Fatal(err)
	}
	m.Games[0].Space, m.Games[0].Piece = space, m.Rules.Entry(engine.I)
	m.Advance(m.Apply(0, engine.Press(engine.HardDrop), nil))
	return m.Games[1].Incoming
}

func TestTheSizeOfBuffersDoesNotMatter(t *testing.T) {
	want := pull(playing(sound.Hairline), 0.5)
	for _, frames := range []int{1, 100, 441, 512} {
		x, got := playing(sound.Hairline), make([]int16, len(want))
		for buffer := range slices.Chunk(got, 2*frames) {
			x.Fill(buffer)
		}
		if !slices.Equal(got, want) {
			t.Errorf("buffers of %d frames change the mix", frames)
		}
	}
}

func TestNothingAllocatesWithOrWithoutADevice(t *testing.T) {
	for _, frames := range []int{800, 0} {
		x, m, tilt, buffer := sound.New(), scene.NewMatch(), scene.FullTilt(), make([]int16, 2*frames)
		// Each run does everything, so one allocation of ours shows, and a stray one of the runtime's does not.
		allocations := testing.AllocsPerRun(4, func() {
			for tick := range 120 {
				tilt.Act(x, m, tick)
				x.SetMusic(sound.Track(tick / 30))
				x.Play(sound.Cue(tick % 13))
				x.Duck(tick%2 == 0)
				x.SetVolumes(tick, 80)
				if frames > 0 {
					x.Fill(buffer)
				}
			}
		})
		if allocations != 0 {
			t.Errorf("with %d frames a tick: %v allocations", frames, allocations)
		}
	}
}

// The race detector is the main judge of this test.
func TestTheAudioThreadRunsBesideTheFrameLoop(t *testing.T) {
	x, m, tilt := sound.New(), scene.NewMatch(), scene.FullTilt()
	done := make(chan struct{})
	var loop sync.WaitGroup
	loop.Go(func() {
		for tick := 0; ; tick++ {
			select {
			case <-done:
				return
			default:
				tilt.Act(x, m, tick)
				x.SetMusic(sound.Track(tick) % (sound.OwnSong + 1))
				x.SetVolumes(tick%101, 100)
				x.Duck(tick%2 == 0)
			}
		}
	})
	for heard := 0; heard < 30; {
		if top := peak(pull(x, 0.01)); top > 29300 {
			t.Errorf("peak is %d", top)
		} else if top > 0 {
			heard++
		}
	}
	close(done)
	loop.Wait()
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		sound.New()
	}
}

// BenchmarkFill plays 100 seconds for each operation, and reports the share of a core that real time would take.
func BenchmarkFill(b *testing.B) {
	const seconds = 100
	for _, s := range []scene.Scene{
		scene.Music("silence", sound.Silence, 0),
		scene.Music("menu", sound.Menu, 0),
		scene.Music("match-a", sound.Overhang, 0),
		scene.Music("match-b", sound.Hairline, 0),
		scene.Music("match-a-danger", sound.Overhang, 19),
		scene.FullTilt(),
	} {
		b.Run(s.Name, func(b *testing.B) {
			x, m, buffer := sound.New(), scene.NewMatch(), make([]int16, samplesPerSecond/engine.TicksPerSecond)
			for b.Loop() {
				for tick := range seconds * engine.TicksPerSecond {
					s.Act(x, m, tick)
					x.Fill(buffer)
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N*seconds), "%core")
		})
	}
}
