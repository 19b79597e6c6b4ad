package sound

import (
	"math"

	"isodrop/assets/synth"
)

const (
	songLevel  = 0.17 // the RMS of the game's own tunes at their loudest
	songMemory = synth.BlockTime / 1.5
	songRise   = synth.BlockTime / 0.03
)

// ownSong brings the player's own music into the mix, one block late. A recording that is louder than the game's
// tunes is turned down, and stays so, lest it bury the effects or pump.
type ownSong struct {
	block          [2 * synth.Block]int16
	power, loudest float32
	gain           float32
}

func (s *ownSong) render(mix *synth.Stereo, from, to float32) {
	const fullScale = 1 << 15
	var sum float32
	for _, x := range &s.block {
		sum += float32(x) * float32(x)
	}
	if sum == 0 {
		s.gain = 0 // the decoder may go on in the middle of a wave, which would click
		return
	}
	s.power += songMemory * (sum/(2*synth.Block*fullScale*fullScale) - s.power)
	s.loudest = max(s.loudest, s.power, songLevel*songLevel)

	gain := from * s.gain / fullScale
	s.gain = synth.Approach(s.gain, songLevel/float32(math.Sqrt(float64(s.loudest))), songRise)
	slope := (to*s.gain/fullScale - gain) / synth.Block
	for i := range synth.Block {
		gain += slope
		mix.Left[i] += float32(s.block[2*i]) * gain
		mix.Right[i] += float32(s.block[2*i+1]) * gain
	}
}
