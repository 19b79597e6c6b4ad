package sound_test

import (
	"math"

	"isodrop/arcade/sound"
	"isodrop/arcade/sound/internal/scene"
)

const samplesPerSecond = 2 * sound.SampleRate

func mixerAt(music, effects int) *sound.Mixer {
	x := sound.New()
	x.SetVolumes(music, effects)
	return x
}

func pull(x *sound.Mixer, seconds float64) []int16 {
	samples := make([]int16, 2*int(seconds*sound.SampleRate))
	x.Fill(samples)
	return samples
}

func record(s scene.Scene, seconds float64) []int16 { return s.Record(sound.New(), seconds) }

func decibels(power float64) float64 { return 10 * math.Log10(power+1e-20) }

// energies returns the left and right sums of squares, with full scale at 1.
func energies(samples []int16) (sums [2]float64) {
	for i, s := range samples {
		sums[i%2] += float64(s) * float64(s) / (1 << 30)
	}
	return sums
}

func energy(samples []int16) float64 {
	sums := energies(samples)
	return sums[0] + sums[1]
}

// level is the RMS in dB of full scale.
func level(samples []int16) float64 { return decibels(energy(samples) / float64(len(samples))) }

// loudest is the level of the loudest 25 ms.
func loudest(samples []int16) float64 {
	const window = samplesPerSecond / 40
	top := math.Inf(-1)
	for at := 0; at+window <= len(samples); at += window / 4 {
		top = max(top, level(samples[at:at+window]))
	}
	return top
}

// leftness is how many dB louder the left is than the right.
func leftness(samples []int16) float64 {
	sums := energies(samples)
	return decibels(sums[0]) - decibels(sums[1])
}

func peak(samples []int16) int {
	top := 0
	for _, s := range samples {
		top = max(top, int(s), -int(s))
	}
	return top
}

// strongestPitch returns the MIDI note with the most power in the left channel, by Goertzel's method.
func strongestPitch(samples []int16) int {
	best, most := 0, 0.0
	for pitch := 48; pitch < 112; pitch++ {
		k := 2 * math.Cos(2*math.Pi*440*math.Exp2(float64(pitch-69)/12)/sound.SampleRate)
		var a, b float64
		for i := 0; i < len(samples); i += 2 {
			a, b = float64(samples[i])+k*a-b, a
		}
		if power := a*a + b*b - k*a*b; power > most {
			best, most = pitch, power
		}
	}
	return best
}

func minus(a, b []int16) []int16 {
	difference := make([]int16, len(a))
	for i := range a {
		difference[i] = a[i] - b[i]
	}
	return difference
}
