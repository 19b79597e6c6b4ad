package effects

import "isodrop/assets/synth"

// The calls to a party's big matches.
var (
	SemiFinal = &Effect{Gap: 1, Hush: 0.8, HushFor: 1.3, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: horn, Length: 0.1, Gain: 0.2}, 0.16, g4, g4, c5)
		p.run(synth.Note{Patch: horn, Delay: 0.55, Length: 0.55, Gain: 0.14}, 0, g4, b5-12, d5)
		p.add(synth.Note{Patch: cymbal, Delay: 0.55, Length: 0.6, Gain: 0.2})
	}}
	Final = &Effect{Gap: 1, Hush: 1, HushFor: 2.4, write: func(p *Phrase, _ int) {
		for beat := range 8 { // a roll on the kettledrum, growing
			p.run(synth.Note{Patch: boom, Delay: 0.09 * float32(beat), Length: 0.07, Gain: 0.07 + 0.02*float32(beat)}, 0, g4-24)
		}
		p.run(synth.Note{Patch: horn, Delay: 0.75, Length: 0.1, Gain: 0.2}, 0.15, g4, c5, e5, d5)
		p.run(synth.Note{Patch: horn, Delay: 1.4, Length: 0.9, Gain: 0.12}, 0, c5-12, g4, e5, g5)
		p.run(synth.Note{Patch: boom, Delay: 1.4, Length: 0.4, Gain: 0.24}, 0, c5-36)
		p.add(synth.Note{Patch: cymbal, Delay: 1.4, Length: 0.9, Gain: 0.3})
	}}
)
