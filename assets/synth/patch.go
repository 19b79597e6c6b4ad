// Package synth is the subtractive and FM synthesiser behind the music and the effects.
//
// It works in blocks of [Block] frames: envelopes move once a block and waves once a frame.
// Nothing allocates after it is made. Times are seconds, and pitches are MIDI notes (60 is middle C).
package synth

import "math"

// The size of the synthesiser's steps.
const (
	Rate      = 48000 // frames a second
	Block     = 32    // frames
	BlockTime = float32(Block) / Rate
)

// Wave is what a patch starts from.
type Wave uint8

// The waves.
const (
	Sine Wave = iota // with FM, if the patch has any
	Triangle
	Saws  // two, Detune apart
	Pulse // high for Width of each cycle
	Noise
)

// Filter is the part of the spectrum that a patch keeps.
type Filter uint8

// The filters, each of two poles.
const (
	Open Filter = iota
	LowPass
	BandPass
	HighPass
)

// Fall is a quantity that starts at Depth and dies away with the time constant Time.
type Fall struct{ Depth, Time float32 }

// Patch is a timbre.
type Patch struct {
	Wave   Wave
	Detune float32 // semitones
	Width  float32
	Ratio  float32 // of the FM modulator's frequency to the note's
	FM     Fall    // in cycles of phase

	// Attack is a straight rise. Decay and Release are time constants; a Decay of 0 holds the peak.
	Attack, Decay, Sustain, Release float32

	Bend    Fall    // semitones off the note
	Vibrato float32 // semitones; it sets in as a note is held

	Filter    Filter
	Cutoff    float32 // Hz
	Resonance float32 // 0 to 1
	Sweep     Fall    // octaves off the cutoff

	Drive float32 // gain into a soft clipper; 0 is clean
	Room  float32 // share sent to the reverberation
}

// Note is one sounding of a patch.
type Note struct {
	Patch  *Patch
	Pitch  float32
	Slide  float32 // semitones a second
	Delay  float32 // before it starts
	Length float32 // from its start to its release
	Gain   float32
	Pan    float32 // -1 is left and 1 is right
}

// Approach moves a value towards a target by at most step, and ends exactly on it.
func Approach(value, target, step float32) float32 {
	return min(max(target, value-step), value+step)
}

// exp2 is true to a hundredth of a cent, in a fraction of the library's time.
func exp2(x float32) float32 {
	biased := uint32(x + 127.5)
	y := (x - float32(int32(biased)-127)) * math.Ln2
	return math.Float32frombits(biased<<23) * (1 + y + y*y*(1.0/2+y*(1.0/6)+y*y*(1.0/24+y*(1.0/120))))
}

// perBlock is the factor that gives a decay the time constant.
func perBlock(time float32) float32 {
	if time == 0 {
		return 1
	}
	return float32(math.Exp(float64(-BlockTime / time)))
}

// flushed keeps decaying values out of the subnormal range, where processors are slow.
func flushed(x float32) float32 {
	if x > -1e-9 && x < 1e-9 {
		return 0
	}
	return x
}
