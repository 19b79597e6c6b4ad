package sound

import (
	"isodrop/assets/effects"
	"isodrop/assets/synth"
	"isodrop/engine"
)

const (
	effectsLevel = 0.62 // leaves room for a few at once before the limiter acts
	minorVoices  = 16
	majorVoices  = 96
)

// boardVoices is the voices of one board. Neither another player nor a run of minor effects can take a major one's voice.
type boardVoices struct {
	minor, major synth.Rack
	barred       [16]cooldown
}

// cooldown keeps an effect from repeating too soon.
type cooldown struct {
	effect *effects.Effect
	until  int64
}

// musicDip is a wish for quieter music.
type musicDip struct {
	depth float32
	until int64
}

// effectPlayer plays the effects. It belongs to the audio thread, and its clock counts blocks.
type effectPlayer struct {
	byBoard   [engine.MaxSeats + 1]boardVoices
	bus       synth.Bus
	volume    fader
	phrase    effects.Phrase
	musicDips [2]musicDip // the deepest, and the longest of the rest
	now       int64
}

func blocks(seconds float32) int64 { return int64(seconds / synth.BlockTime) }

func (s *effectPlayer) setUp() {
	for i := range s.byBoard {
		s.byBoard[i] = boardVoices{minor: synth.NewRack(minorVoices), major: synth.NewRack(majorVoices)}
	}
}

func (s *effectPlayer) follow(c *controls) {
	s.volume.set(c.effects.Load())
	for range queueSize {
		r, ok := c.requests.take()
		if !ok {
			return
		}
		if s.volume.target > 0 && s.byBoard[r.from.voices].admit(r.effect, s.now) {
			s.start(r)
		}
	}
}

func (w *boardVoices) admit(e *effects.Effect, now int64) bool {
	oldest := &w.barred[0]
	for i := range w.barred {
		b := &w.barred[i]
		if b.effect == e && now < b.until {
			return false
		}
		if b.until < oldest.until {
			oldest = b
		}
	}
	// Copies that start in the same block would only add up to one loud sound.
	*oldest = cooldown{e, now + max(blocks(e.Gap), 1)}
	return true
}

func (s *effectPlayer) start(r request) {
	rack := &s.byBoard[r.from.voices].major
	if r.effect.Minor {
		rack = &s.byBoard[r.from.voices].minor
	}
	for _, n := range r.effect.Notes(&s.phrase, r.size) {
		n.Pan, n.Gain = r.from.pan, n.Gain*r.from.gain
		rack.Play(n)
	}
	s.addMusicDip(musicDip{r.effect.Hush * r.from.gain, s.now + blocks(r.effect.HushFor)})
}

func (s *effectPlayer) addMusicDip(h musicDip) {
	deepest, longest := &s.musicDips[0], &s.musicDips[1]
	if deepest.until <= s.now || h.depth > deepest.depth {
		h, *deepest = *deepest, h
	}
	if h.until > longest.until {
		*longest = h
	}
}

// musicDip is the share by which the music should make way. Effects that can hardly be heard ask for little.
func (s *effectPlayer) musicDip() float32 {
	var depth float32
	for _, h := range s.musicDips {
		if s.now < h.until {
			depth = max(depth, h.depth)
		}
	}
	return depth * min(1, 8*s.volume.gain)
}

func (s *effectPlayer) render(mix *synth.Stereo) {
	for i := range s.byBoard {
		s.byBoard[i].minor.Render(&s.bus)
		s.byBoard[i].major.Render(&s.bus)
	}
	from := s.volume.gain
	s.volume.step()
	s.bus.Drain(mix, effectsLevel*from, effectsLevel*s.volume.gain)
	s.now++
}
