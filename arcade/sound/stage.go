package sound

import (
	"isodrop/assets/effects"
	"isodrop/assets/synth"
)

const (
	effectsLevel = 0.62 // leaves room for a few at once before the limiter acts
	minorVoices  = 16
	majorVoices  = 96
	seatPan      = 0.62 // 10 dB between the speakers: plain to place, and still heard if one is broken
)

// wing is the voices of one side. Neither the other player nor a run of minor effects can take a major one's voice.
type wing struct {
	minor, major synth.Rack
	barred       [16]bar
}

// bar keeps an effect from repeating too soon.
type bar struct {
	effect *effects.Effect
	until  int64
}

// hush is a wish for quieter music.
type hush struct {
	depth float32
	until int64
}

// stage plays the effects. It belongs to the audio thread, and its clock counts blocks.
type stage struct {
	wings  [sides]wing
	bus    synth.Bus
	volume fader
	phrase effects.Phrase
	hushes [2]hush // the deepest, and the longest of the rest
	now    int64
}

func blocks(seconds float32) int64 { return int64(seconds / synth.BlockTime) }

func (s *stage) setUp() {
	for i := range s.wings {
		s.wings[i] = wing{minor: synth.NewRack(minorVoices), major: synth.NewRack(majorVoices)}
	}
}

func (s *stage) follow(c *controls) {
	s.volume.set(c.effects.Load())
	for range queueSize {
		r, ok := c.requests.take()
		if !ok {
			return
		}
		if s.volume.target > 0 && s.wings[r.side].admit(r.effect, s.now) {
			s.start(r)
		}
	}
}

func (w *wing) admit(e *effects.Effect, now int64) bool {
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
	*oldest = bar{e, now + max(blocks(e.Gap), 1)}
	return true
}

func (s *stage) start(r request) {
	rack := &s.wings[r.side].major
	if r.effect.Minor {
		rack = &s.wings[r.side].minor
	}
	for _, n := range r.effect.Notes(&s.phrase, r.size) {
		n.Pan = [sides]float32{left: -seatPan, right: seatPan}[r.side]
		rack.Play(n)
	}
	s.addHush(hush{r.effect.Hush, s.now + blocks(r.effect.HushFor)})
}

func (s *stage) addHush(h hush) {
	deepest, longest := &s.hushes[0], &s.hushes[1]
	if deepest.until <= s.now || h.depth > deepest.depth {
		h, *deepest = *deepest, h
	}
	if h.until > longest.until {
		*longest = h
	}
}

// hush is the share by which the music should make way. Effects that can hardly be heard ask for little.
func (s *stage) hush() float32 {
	var depth float32
	for _, h := range s.hushes {
		if s.now < h.until {
			depth = max(depth, h.depth)
		}
	}
	return depth * min(1, 8*s.volume.gain)
}

func (s *stage) render(mix *synth.Stereo) {
	for i := range s.wings {
		s.wings[i].minor.Render(&s.bus)
		s.wings[i].major.Render(&s.bus)
	}
	from := s.volume.gain
	s.volume.step()
	s.bus.Drain(mix, effectsLevel*from, effectsLevel*s.volume.gain)
	s.now++
}
