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

// musicPlayer plays the music. It belongs to the audio thread.
type musicPlayer struct {
	player *music.Player
	bus    synth.Bus
	song   ownSong
	left   [OwnSong + 1]int // the section in which each tune was left

	playing, wanted uint32 // selections
	danger          float32
	dangerLeft      int // blocks

	volume fader
	ducked bool
	fade   float32 // 1 until a track is on its way out
	dip    float32 // for pauses and effects
	gain   float32 // all of these, at the end of the last block
}

func (p *musicPlayer) follow(c *controls) {
	p.volume.set(c.music.Load())
	p.wanted, p.ducked = c.selection.Load(), c.ducked.Load()
	if percent := c.danger.Swap(noReport); percent != noReport {
		p.danger, p.dangerLeft = float32(percent)/100, dangerMemory
	}
}

func (p *musicPlayer) report(c *controls) {
	c.hearsSong.Store(Track(p.playing) == OwnSong && p.gain > 0)
	if p.player.CameRound() {
		c.cameRound.Store(p.playing)
	}
}

func (p *musicPlayer) render(mix *synth.Stereo, musicDip float32) {
	if p.dangerLeft = max(p.dangerLeft-1, 0); p.dangerLeft == 0 {
		p.danger = 0
	}
	p.changeTrack()
	if p.ducked {
		musicDip = max(musicDip, duckDepth)
	}
	if musicDip > p.dip {
		p.dip = synth.Approach(p.dip, musicDip, dipStep)
	} else {
		p.dip = synth.Approach(p.dip, musicDip, recoverStep)
	}
	p.volume.step()

	from := p.gain
	p.gain = musicLevel * p.volume.gain * p.fade * (1 - p.dip)
	if from == 0 && p.volume.gain == 0 {
		return // muted music waits, and costs nothing
	}
	if Track(p.playing) == OwnSong {
		p.song.render(mix, from, p.gain)
		return
	}
	p.player.Render(&p.bus, p.danger)
	p.bus.Drain(mix, from, p.gain)
}

func (p *musicPlayer) changeTrack() {
	switch {
	case p.playing == p.wanted:
	case p.gain > 0 && Track(p.playing) != Silence:
		p.fade = synth.Approach(p.fade, 0, fadeStep)
	default:
		p.left[Track(p.playing)] = p.player.Section()
		p.playing, p.fade, p.bus = p.wanted, 1, synth.Bus{}
		track := Track(p.playing)
		if p.playing&fromTheTop != 0 {
			p.left[track], p.song = 0, ownSong{}
		}
		p.player.Start(track.piece(), p.left[track])
	}
}
