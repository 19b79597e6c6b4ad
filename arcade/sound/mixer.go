// Package sound turns what happens in a match and on the screens into one stereo mix.
package sound

import (
	"math"
	"sync/atomic"

	"isodrop/assets/music"
	"isodrop/assets/synth"
	"isodrop/engine"
)

// SampleRate is the frames a second that Fill produces.
const SampleRate = synth.Rate

const defaultMusicVolume, defaultEffectsVolume = 60, 80

// controls is all that the frame loop and the audio thread share.
type controls struct {
	requests       queue
	selection      atomic.Uint32 // the track and fromTheTop, under a count of changes
	danger         atomic.Int32  // percent, or noReport once it has been read
	ducked, mono   atomic.Bool
	music, effects atomic.Int32 // volumes

	// The audio thread writes these.
	cameRound atomic.Uint32 // the last selection that was played whole
	hearsSong atomic.Bool
}

const (
	noReport = -1

	fromTheTop = 1 << 8
	oneChange  = 1 << 9
)

// Mixer makes all sound. Fill belongs to the audio thread and every other method to the frame loop.
// Neither waits for the other or allocates, and nothing piles up if Fill is never called.
type Mixer struct {
	stakes   int // see [Mixer.SetStakes]
	controls controls
	warnings warnings             // the frame loop's
	wells    [engine.MaxSeats]int // the frame loop's too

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

// SetMusic fades to a track and ends any danger. A tune goes on from the section in which it was left, so that
// short rounds do not hear only its opening. Setting the current track does nothing.
func (x *Mixer) SetMusic(track Track) {
	if track != x.Music() {
		x.choose(track, 0)
	}
}

// StartMusic is [Mixer.SetMusic] from the track's beginning, even if it is playing.
func (x *Mixer) StartMusic(track Track) { x.choose(track, fromTheTop) }

func (x *Mixer) choose(track Track, how uint32) {
	if track <= OwnSong {
		x.controls.danger.Store(0)
		x.controls.selection.Store(x.controls.selection.Load()&^(oneChange-1) + oneChange | how | uint32(track))
	}
}

// Music is the track that was set last.
func (x *Mixer) Music() Track { return Track(x.controls.selection.Load()) }

// CameRound reports whether all of the tune has been heard since it was set.
func (x *Mixer) CameRound() bool {
	return x.Music() != Silence && x.controls.cameRound.Load() == x.controls.selection.Load()
}

// HearsSong reports whether [OwnSong] is audible, so that its decoder should run.
func (x *Mixer) HearsSong() bool { return x.controls.hearsSong.Load() }

// SetMono puts the whole mix on both speakers.
func (x *Mixer) SetMono(on bool) { x.controls.mono.Store(on) }

// Duck turns the music down, as behind a pause screen, or back up.
func (x *Mixer) Duck(on bool) { x.controls.ducked.Store(on) }

// SetStakes makes a big match's music faster and fuller from its start, by a percent of what danger does. Danger adds the rest.
func (x *Mixer) SetStakes(percent int) { x.stakes = percent }

// Ducked reports whether the music is turned down.
func (x *Mixer) Ducked() bool { return x.controls.ducked.Load() }

// SetVolumes sets both volumes, from 0 (digital silence) to 100.
func (x *Mixer) SetVolumes(musicVolume, effectsVolume int) {
	x.controls.music.Store(int32(min(max(musicVolume, 0), 100)))
	x.controls.effects.Store(int32(min(max(effectsVolume, 0), 100)))
}

// Fill writes the next frames of the mix, left and right interleaved, over those of the player's own song.
func (x *Mixer) Fill(samples []int16) {
	x.musicPlayer.follow(&x.controls)
	x.effectPlayer.follow(&x.controls)
	mono := x.controls.mono.Load()
	for len(samples) > 0 {
		if len(x.unsent) == 0 {
			var mix synth.Stereo
			x.effectPlayer.render(&mix)
			x.musicPlayer.render(&mix, x.effectPlayer.musicDip())
			if mono {
				for i := range synth.Block {
					mix.Left[i] = (mix.Left[i] + mix.Right[i]) / 2
				}
				mix.Right = mix.Left
			}
			x.limiter.Run(&mix, &x.block)
			x.unsent = x.block[:]
		}
		copy(x.musicPlayer.song.block[len(x.block)-len(x.unsent):], samples)
		sent := copy(samples, x.unsent)
		samples, x.unsent = samples[sent:], x.unsent[sent:]
	}
	x.musicPlayer.report(&x.controls)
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
