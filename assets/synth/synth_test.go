package synth

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"
)

func play(size int, seconds float64, notes ...Note) []float32 {
	rack, bus := NewRack(size), &Bus{}
	for _, n := range notes {
		rack.Play(n)
	}
	var left []float32
	for range int(seconds * Rate / Block) {
		var out Stereo
		rack.Render(bus)
		bus.Drain(&out, 1, 1)
		left = append(left, out.Left[:]...)
	}
	return left
}

// strength is the amplitude at a frequency in dB, through a Hann window.
func strength(wave []float32, hertz float64) float64 {
	var sum complex128
	for i, x := range wave {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(wave)))
		sum += cmplx.Rect(float64(x)*window, 2*math.Pi*hertz*float64(i)/Rate)
	}
	return 20 * math.Log10(2*cmplx.Abs(sum)/float64(len(wave)))
}

func TestWavesAreInTuneAndFreeOfAliases(t *testing.T) {
	const pitch, hertz = 93, 1760
	for _, wave := range []Wave{Sine, Triangle, Saws, Pulse} {
		sound := play(1, 0.2, Note{Patch: &Patch{Wave: wave, Width: 0.3}, Pitch: pitch, Length: 1, Gain: 1})
		fundamental := strength(sound, hertz)
		if off := max(strength(sound, hertz*1.003), strength(sound, hertz/1.003)); fundamental < -4 || off > fundamental {
			t.Errorf("wave %d: %.1f dB in tune, %.1f dB five cents off", wave, fundamental, off)
		}
		// These harmonics lie above half the rate, and would fold to under 4 kHz.
		for _, harmonic := range []float64{25, 26, 27} {
			if alias := strength(sound, Rate-harmonic*hertz) - fundamental; alias > -54 {
				t.Errorf("wave %d: harmonic %v folds back at %.1f dB", wave, harmonic, alias)
			}
		}
	}
}

func TestFiltersKeepTheirBand(t *testing.T) {
	for filter, passes := range map[Filter]float32{LowPass: 45, BandPass: 81, HighPass: 117} {
		for _, pitch := range []float32{45, 81, 117} {
			sound := play(1, 0.2, Note{Patch: &Patch{Filter: filter, Cutoff: 880}, Pitch: pitch, Length: 1, Gain: 1})
			got := strength(sound, 440*math.Exp2(float64(pitch-69)/12))
			if pitch == passes && got < -4 || pitch != passes && pitch != 81 && got > -17 {
				t.Errorf("filter %d passes note %v at %.1f dB", filter, pitch, got)
			}
		}
	}
}

func TestANoteStartsOnTimeAndEndsWithoutAClick(t *testing.T) {
	sound := play(1, 0.5, Note{Patch: &Patch{}, Pitch: 57, Delay: 0.1, Length: 0.1, Gain: 1})
	if start := slices.IndexFunc(sound, func(x float32) bool { return x > 1e-6 }); math.Abs(float64(start-Rate/10)) > 2*Block {
		t.Errorf("it starts at frame %d", start)
	}
	for i := 1; i < len(sound); i++ {
		if step := math.Abs(float64(sound[i] - sound[i-1])); step > 0.05 {
			t.Fatalf("it steps by %.3f at frame %d", step, i)
		}
	}
	if tail := slices.Max(sound[Rate*3/10:]); tail > 1e-5 {
		t.Errorf("it still sounds at %v", tail)
	}
}

func TestAFullRackLosesItsFaintestNote(t *testing.T) {
	note := func(pitch, gain float32) Note { return Note{Patch: &Patch{}, Pitch: pitch, Length: 1, Gain: gain} }
	got := play(2, 0.1, note(60, 0.5), note(62, 0.1), note(64, 0.3), note(65, 0.2))
	if !slices.Equal(got, play(2, 0.1, note(60, 0.5), note(64, 0.3))) {
		t.Error("it kept other notes than the two loudest")
	}
}

func TestTheLimiterHoldsAnyInputAndThenLetsGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var limiter Limiter
	var in Stereo
	var out [2 * Block]int16
	for range 20000 {
		before, size := in, float32(math.Pow(random.Float64(), 12)*30)
		for i := range Block {
			in.Left[i], in.Right[i] = size*(random.Float32()-0.5), size*(random.Float32()-0.5)
		}
		limiter.Run(&in, &out)
		for i, x := range before.Left {
			if got := float32(out[2*i]) / math.MaxInt16; got*x < 0 || max(got, -got) > ceiling+0.001 {
				t.Fatalf("%v came out as %v", x, got)
			}
		}
	}
	in = Stereo{Left: [Block]float32{0.5}}
	for range Rate / Block {
		limiter.Run(&in, &out)
	}
	if out[0] < 16370 {
		t.Errorf("a second later, half of full scale comes out as %d", out[0])
	}
}
