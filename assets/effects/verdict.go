package effects

import "isodrop/assets/synth"

// afterCollapse is when a verdict's tune starts, so that the loser's crash is heard first.
const afterCollapse = 0.55

// How a round ends. The tunes have keys of their own, so the music makes way.
var (
	TopOut = &Effect{Hush: 0.85, HushFor: 0.9, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: blast, Length: 0.8, Gain: 0.36})
		p.add(synth.Note{Patch: boom, Pitch: c2, Length: 0.5, Gain: 0.3})
		p.run(synth.Note{Patch: reed, Slide: -30, Length: 0.05, Gain: 0.2}, 0.065, a5, ef5, c5, a4, ef4, c4, a3, e3)
	}}
	RoundWin = &Effect{Hush: 1, HushFor: 1.8, write: func(p *Phrase, _ int) {
		const beat = 0.11
		p.run(synth.Note{Patch: reed, Delay: afterCollapse, Length: 0.08, Gain: 0.3}, beat, e5, g5, a5, g5, d6)
		p.run(synth.Note{Patch: horn, Delay: afterCollapse + 2*beat, Length: 0.25, Gain: 0.1}, 0, f4, a4, c5)
		finish(p, afterCollapse+6*beat, 0.5, c6)
	}}
	// MatchWin is a fanfare that climbs through three chords.
	MatchWin = &Effect{Hush: 1, HushFor: 3.6, write: func(p *Phrase, _ int) {
		const beat = 0.11
		for i, bar := range [...]struct {
			root float32
			tune [4]float32
		}{
			{c4, [4]float32{e5, g5, d6, c6}},
			{f3, [4]float32{f5, a5, e6, c6}},
			{g3, [4]float32{g5, b5, a5, d6}},
		} {
			start := afterCollapse + 6*beat*float32(i)
			p.run(synth.Note{Patch: reed, Delay: start, Length: 0.08, Gain: 0.3}, beat, bar.tune[:3]...)
			p.add(synth.Note{Patch: reed, Pitch: bar.tune[3], Delay: start + 3*beat, Length: 0.26, Gain: 0.32})
			p.run(synth.Note{Patch: horn, Delay: start, Length: 0.55, Gain: 0.1}, 0, bar.root, bar.root+7, bar.root+16)
			p.add(synth.Note{Patch: thump, Pitch: bar.root - 24, Delay: start, Length: 0.15, Gain: 0.3})
		}
		finish(p, afterCollapse+18*beat, 1, e6)
		p.run(synth.Note{Patch: chime, Delay: afterCollapse + 20*beat, Length: 0.2, Gain: 0.1}, 0.07, g5, c6, e6, g6, c7)
	}}
	// Draw ends on a chord that does not resolve.
	Draw = &Effect{Hush: 1, HushFor: 1.7, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: reed, Delay: afterCollapse, Length: 0.11, Gain: 0.3}, 0.16, d5, g5, d5)
		p.run(synth.Note{Patch: horn, Delay: afterCollapse + 0.5, Length: 0.55, Gain: 0.13}, 0, g3, d4, c5, f5)
	}}
	// GameOver is a lost solo game.
	GameOver = &Effect{Hush: 1, HushFor: 2.6, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: reed, Delay: afterCollapse, Length: 0.18, Gain: 0.28}, 0.24, g5, ef5, d5, b4)
		p.run(synth.Note{Patch: horn, Delay: afterCollapse + 0.48, Length: 0.4, Gain: 0.09}, 0, g3, d4, f4)
		p.run(synth.Note{Patch: horn, Delay: afterCollapse + 1, Length: 0.9, Gain: 0.13}, 0, c3, g3, ef4, c5)
	}}
)

// finish is a chord of C major under a top note, with a drum and a cymbal.
func finish(p *Phrase, delay, length, top float32) {
	p.add(synth.Note{Patch: reed, Pitch: top, Delay: delay, Length: length, Gain: 0.28})
	p.run(synth.Note{Patch: horn, Delay: delay, Length: length, Gain: 0.1}, 0, c3, g4, c5, e5)
	p.add(synth.Note{Patch: thump, Pitch: c2, Delay: delay, Length: 0.15, Gain: 0.25})
	p.add(synth.Note{Patch: cymbal, Delay: delay, Length: length, Gain: 0.2})
}
