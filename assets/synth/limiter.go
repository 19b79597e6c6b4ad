package synth

import "math"

// ceiling is the largest sample that a Limiter lets through: 1 dB under full scale.
const ceiling = 0.89

const (
	limiterHold    = Rate / 50 / Block // a cycle of the lowest bass, so that the gain does not ride the wave
	limiterRelease = BlockTime / 0.12
)

// Limiter keeps a mix under the ceiling by turning it down ahead of each peak, at the cost of one block's delay.
// The zero value is ready.
type Limiter struct {
	waiting Stereo
	cut     float32 // 1 less the gain
	hold    int
}

// Run takes a block and writes the one before it as interleaved 16-bit samples.
func (l *Limiter) Run(in *Stereo, out *[2 * Block]int16) {
	var loudest uint32 // magnitudes of floats order as their bits do
	for i := range Block {
		loudest = max(loudest, math.Float32bits(in.Left[i])<<1, math.Float32bits(in.Right[i])<<1)
	}
	needed := 1 - ceiling/max(math.Float32frombits(loudest>>1), ceiling)

	gain := 1 - l.cut
	if l.hold--; l.hold < 0 {
		l.cut, l.hold = flushed(l.cut*(1-limiterRelease)), 0
	}
	// Any block that needs a cut stops the release until it is out, so the glide is safe at both ends.
	if needed > 0 {
		l.cut, l.hold = max(l.cut, needed), max(l.hold, 1)
		if needed == l.cut {
			l.hold = limiterHold
		}
	}
	slope := (1 - l.cut - gain) / Block
	for i := range Block {
		gain += slope
		out[2*i] = int16(l.waiting.Left[i] * gain * math.MaxInt16)
		out[2*i+1] = int16(l.waiting.Right[i] * gain * math.MaxInt16)
	}
	l.waiting = *in
}
