package sound_test

import (
	"math"
	"slices"
	"testing"

	"isodrop/arcade/sound"
	"isodrop/arcade/sound/internal/scene"
	"isodrop/assets/music"
	"isodrop/engine"
)

func TestTracksAreNamedAfterTheirTunes(t *testing.T) {
	for track, name := range map[sound.Track]string{
		sound.Silence: "", sound.Menu: "free-play", sound.OfCharacter(1): "sunrise-farm", sound.OfCharacter(10): "the-last-star",
		sound.RaceTune: "photo-finish", sound.CoopTune: "side-by-side", sound.CeremonyTune: "laurels", sound.OwnSong: "",
	} {
		if track.Name() != name {
			t.Errorf("track %d is %q, not %q", track, track.Name(), name)
		}
	}
	if got := len(slices.Collect(sound.Tunes)); got != len(music.Names) {
		t.Errorf("there are %d tunes", got)
	}
}

func TestATuneGoesOnWhereItWasLeftUnlessItIsStarted(t *testing.T) {
	again := func(set func(*sound.Mixer, sound.Track)) []int16 {
		x := playing(sound.Overhang)
		pull(x, 7) // into its second section
		x.SetMusic(sound.Silence)
		pull(x, 1)
		set(x, sound.Overhang)
		return pull(x, 1)
	}
	opening := pull(playing(sound.Overhang), 1)
	if got := level(minus(again((*sound.Mixer).StartMusic), opening)); got > -50 {
		t.Errorf("started, it differs from its opening by %.0f dB", got)
	}
	if got := level(minus(again((*sound.Mixer).SetMusic), opening)); got < -35 {
		t.Errorf("set again, it plays its opening, to within %.0f dB", got)
	}
}

// overSong is the mix over a song of two tones, A on the left and E on the right, at a share of full scale.
func overSong(x *sound.Mixer, amplitude, seconds float64) []int16 {
	samples := make([]int16, 2*int(seconds*sound.SampleRate))
	for i := range samples {
		samples[i] = int16(amplitude * math.MaxInt16 * math.Sin(2*math.Pi*[2]float64{440, 660}[i%2]*float64(i/2)/sound.SampleRate))
	}
	for buffer := range slices.Chunk(samples, 2*100) {
		x.Fill(buffer)
	}
	return samples
}

func TestAnOwnSongObeysVolumeMuteAndDucking(t *testing.T) {
	steady := overSong(playing(sound.OwnSong), 0.2, 1)[samplesPerSecond/2:]
	if got := strongestPitch(steady); got != 69 {
		t.Errorf("the left side plays note %d", got)
	}
	for _, c := range []struct {
		name      string
		change    func(*sound.Mixer)
		low, high float64 // dB
		heard     bool
	}{
		{"mute", func(x *sound.Mixer) { x.SetVolumes(0, 0) }, -999, -100, false},
		{"louder", func(x *sound.Mixer) { x.SetVolumes(100, 100) }, 6, 7, true},
		{"duck", func(x *sound.Mixer) { x.Duck(true) }, -12, -10, true},
		{"stop", func(x *sound.Mixer) { x.SetMusic(sound.Silence) }, -999, -100, false},
	} {
		x := playing(sound.OwnSong)
		overSong(x, 0.2, 0.1)
		c.change(x)
		change := level(overSong(x, 0.2, 1)[samplesPerSecond/2:]) - level(steady)
		if change < c.low || change > c.high || x.HearsSong() != c.heard {
			t.Errorf("%s changes the level by %.1f dB, and heard is %v", c.name, change, x.HearsSong())
		}
	}
}

func TestALoudSongIsBroughtDownToTheTunesAndNeverClips(t *testing.T) {
	loud := overSong(playing(sound.OwnSong), 1, 5)[4*samplesPerSecond:]
	if over := level(loud) - level(pull(playing(sound.Overhang), 5)); math.Abs(over) > 3 {
		t.Errorf("it is %.1f dB over a tune", over)
	}
	x := mixerAt(100, 100)
	x.SetMusic(sound.OwnSong)
	for seat := range engine.Seat(2) {
		x.Observe(scene.NewMatch(), []engine.Event{{Kind: engine.EventLock, Seat: seat, Clear: engine.Clear{Lines: 4}}}, scene.Everyone)
	}
	if top := peak(overSong(x, 1, 1)); top > 29300 || top < 20000 {
		t.Errorf("with two quads the peak is %d", top)
	}
}

func TestMonoPutsEverythingOnBothSpeakers(t *testing.T) {
	x := playing(sound.OwnSong)
	x.SetMono(true)
	x.Observe(scene.NewMatch(), []engine.Event{{Kind: engine.EventHardDrop, Seat: 1}}, scene.Everyone)
	samples := overSong(x, 0.2, 0.5)
	for i := 0; i < len(samples); i += 2 {
		if samples[i] != samples[i+1] {
			t.Fatalf("frame %d differs between the sides", i/2)
		}
	}
	right := sound.New()
	right.SetMono(true)
	drop := scene.Event("", 1, engine.Event{Kind: engine.EventHardDrop})
	if loss := level(record(drop, 0.3)) - level(drop.Record(right, 0.3)); loss > 2 {
		t.Errorf("the right board loses %.1f dB", loss)
	}
}
