// Package sound turns what happens in a match and on the screens into one stereo mix.
package sound

import (
	"math"
	"sync/atomic"

	"isodrop/assets/music"
	"isodrop/assets/synth"
)

// SampleRate is the frames a second that Fill produces.
const SampleRate = synth.Rate

const defaultMusicVolume, defaultEffectsVolume = 60, 80

// controls is all that the frame loop and the audio thread share.
type controls struct {
	requests       queue
	selection      atomic.Uint32 // the track, under a count of changes
	danger         atomic.Int32  // percent, or noReport once it has been read
	ducked         atomic.Bool
	music, effects atomic.Int32 // volumes
}

const noReport = -1

// Mixer makes all sound. Fill belongs to the audio thread and every other method to the frame loop.
// Neither waits for the other or allocates, and nothing piles up if Fill is never called.
type Mixer struct {
	stakes   int // see [Mixer.SetStakes]
	controls controls
	warnings warnings // the frame loop's

	musicPlayer  musicPlayer
	effectPlayer effectPlayer
	limiter      synth.Limiter
	block        [2 * synth.Block]int16
	unsent       []int16 // the end of block
}

// New returns a silent mixer with the music at volume 60 and the effects at 80.
func New() *Mixer {
	go readScores()
	x := &Mixer{}
	x.musicPlayer.player = music.NewPlayer()
	x.effectPlayer.setUp()
	x.SetVolumes(defaultMusicVolume, defaultEffectsVolume)
	return x
}

// Play starts a cue, centred.
func (x *Mixer) Play(cue Cue) {
	if int(cue) < len(cueEffects) {
		x.controls.requests.push(request{effect: cueEffects[cue], from: centre})
	}
}

// SetMusic fades to the start of a track and ends any danger. Setting the current track does nothing.
func (x *Mixer) SetMusic(track Track) {
	selection := x.controls.selection.Load()
	if track >= tracks || track == Track(selection) {
		return
	}
	x.controls.danger.Store(0)
	x.controls.selection.Store((selection>>8+1)<<8 | uint32(track))
}

// Duck turns the music down, as behind a pause screen, or back up.
func (x *Mixer) Duck(on bool) { x.controls.ducked.Store(on) }

// SetStakes makes a big match's music faster and fuller from its start, by a percent of what danger does. Danger adds the rest.
func (x *Mixer) SetStakes(percent int) { x.stakes = percent }

// SetVolumes sets both volumes, from 0 (digital silence) to 100.
func (x *Mixer) SetVolumes(musicVolume, effectsVolume int) {
	x.controls.music.Store(int32(min(max(musicVolume, 0), 100)))
	x.controls.effects.Store(int32(min(max(effectsVolume, 0), 100)))
}

// Fill writes the next frames of the mix, left and right interleaved.
func (x *Mixer) Fill(samples []int16) {
	x.musicPlayer.follow(&x.controls)
	x.effectPlayer.follow(&x.controls)
	for len(samples) > 0 {
		if len(x.unsent) == 0 {
			var mix synth.Stereo
			x.effectPlayer.render(&mix)
			x.musicPlayer.render(&mix, x.effectPlayer.musicDip())
			x.limiter.Run(&mix, &x.block)
			x.unsent = x.block[:]
		}
		sent := copy(samples, x.unsent)
		samples, x.unsent = samples[sent:], x.unsent[sent:]
	}
}

// fader is a volume that moves without a click.
type fader struct {
	gain, target float32
	live         bool // before the first block there is nothing to glide from
}

const faderStep = synth.BlockTime / 0.03

// set bends the scale so that equal steps sound about equal.
func (f *fader) set(volume int32) {
	share := float64(volume) / 100
	f.target = float32(share * math.Sqrt(share))
	if !f.live {
		f.gain, f.live = f.target, true
	}
}

func (f *fader) step() { f.gain = synth.Approach(f.gain, f.target, faderStep) }
