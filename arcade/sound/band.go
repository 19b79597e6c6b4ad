package sound

import (
	"isodrop/assets/music"
	"isodrop/assets/synth"
)

const (
	musicLevel = 0.66
	duckDepth  = 0.72

	fadeStep    = synth.BlockTime / 0.15
	dipStep     = synth.BlockTime / 0.05
	recoverStep = synth.BlockTime / 0.6

	// dangerMemory is how long a danger lasts when no match is being observed any more.
	dangerMemory = SampleRate / synth.Block
)

// band plays the music. It belongs to the audio thread.
type band struct {
	player *music.Player
	bus    synth.Bus

	playing, wanted uint32 // selections
	danger          float32
	dangerLeft      int // blocks

	volume fader
	ducked bool
	fade   float32 // 1 until a track is on its way out
	dip    float32 // for pauses and effects
	gain   float32 // all of these, at the end of the last block
}

func (b *band) follow(c *controls) {
	b.volume.set(c.music.Load())
	b.wanted, b.ducked = c.selection.Load(), c.ducked.Load()
	if percent := c.danger.Swap(noReport); percent != noReport {
		b.danger, b.dangerLeft = float32(percent)/100, dangerMemory
	}
}

func (b *band) render(mix *synth.Stereo, hush float32) {
	if b.dangerLeft = max(b.dangerLeft-1, 0); b.dangerLeft == 0 {
		b.danger = 0
	}
	b.changeTrack()
	if b.ducked {
		hush = max(hush, duckDepth)
	}
	if hush > b.dip {
		b.dip = synth.Approach(b.dip, hush, dipStep)
	} else {
		b.dip = synth.Approach(b.dip, hush, recoverStep)
	}
	b.volume.step()

	from := b.gain
	b.gain = musicLevel * b.volume.gain * b.fade * (1 - b.dip)
	if from == 0 && b.volume.gain == 0 {
		return // muted music waits, and costs nothing
	}
	b.player.Render(&b.bus, b.danger)
	b.bus.Drain(mix, from, b.gain)
}

func (b *band) changeTrack() {
	switch {
	case b.playing == b.wanted:
	case b.gain > 0 && Track(b.playing) != Silence:
		b.fade = synth.Approach(b.fade, 0, fadeStep)
	default:
		b.playing, b.fade, b.bus = b.wanted, 1, synth.Bus{}
		b.player.Start(pieces[Track(b.playing)]())
	}
}
