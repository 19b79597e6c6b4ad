package effects

import "isodrop/assets/synth"

// The sounds of the menus and the cabinet.
var (
	MenuMove = &Effect{Minor: true, Gap: 0.02, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: blip, Pitch: a5, Length: 0.025, Gain: 0.24})
	}}
	MenuChange = &Effect{Minor: true, Gap: 0.02, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: tick, Length: 0.05, Gain: 0.36}, 0.035, c6, g6)
	}}
	MenuConfirm = &Effect{Gap: 0.03, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: blip, Length: 0.04, Gain: 0.26}, 0.05, g5, c6)
		p.add(synth.Note{Patch: chime, Pitch: g6, Delay: 0.1, Length: 0.15, Gain: 0.24})
	}}
	MenuBack = &Effect{Gap: 0.03, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: blip, Length: 0.05, Gain: 0.26}, 0.065, e5, a4)
	}}
	Refuse = &Effect{Gap: 0.1, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: buzz, Length: 0.07, Gain: 0.34}, 0.11, e3, e3)
	}}
	Count = &Effect{Hush: 0.4, HushFor: 0.25, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: blip, Pitch: g5, Length: 0.16, Gain: 0.36})
		p.add(synth.Note{Patch: wood, Pitch: g4, Length: 0.1, Gain: 0.2})
	}}
	Go = &Effect{Hush: 0.4, HushFor: 0.45, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: blip, Pitch: g6, Length: 0.42, Gain: 0.3})
		p.run(synth.Note{Patch: horn, Length: 0.38, Gain: 0.12}, 0, g4, d5, g5)
		p.add(synth.Note{Patch: cymbal, Length: 0.4, Gain: 0.2})
	}}
	Pause = &Effect{Gap: 0.1, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: chime, Length: 0.15, Gain: 0.26}, 0.08, d6, a5, d5)
	}}
	// Coin rattles down a chute and rings.
	Coin = &Effect{Gap: 0.03, Hush: 0.4, HushFor: 0.5, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: wood, Length: 0.04, Gain: 0.25}, 0.03, c7, a6)
		p.run(synth.Note{Patch: chime, Delay: 0.06, Length: 0.35, Gain: 0.24}, 0.06, d6, g6, d7)
	}}
	Join = &Effect{Gap: 0.03, Hush: 0.3, HushFor: 0.3, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: reed, Length: 0.07, Gain: 0.28}, 0.07, c5, g5, c6)
	}}
	Lost = &Effect{Gap: 0.1, Hush: 0.5, HushFor: 0.5, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: reed, Length: 0.07, Gain: 0.28}, 0.1, c6, g5)
		p.add(synth.Note{Patch: buzz, Pitch: c5, Slide: -50, Delay: 0.2, Length: 0.28, Gain: 0.26})
	}}
	Challenger = &Effect{Gap: 0.5, Hush: 1, HushFor: 1.5, write: func(p *Phrase, _ int) {
		for i, root := range [...]float32{e4, e4, g4, e4} {
			p.run(synth.Note{Patch: horn, Delay: 0.14 * float32(i), Length: 0.06, Gain: 0.17}, 0, root-12, root+7, root+12)
		}
		p.run(synth.Note{Patch: horn, Delay: 0.7, Length: 0.65, Gain: 0.15}, 0, bf3, f5, bf5)
		p.run(synth.Note{Patch: boom, Length: 0.3, Gain: 0.26}, 0.7, e2, bf1)
		p.add(synth.Note{Patch: cymbal, Delay: 0.7, Length: 0.7, Gain: 0.3})
	}}
	Record = &Effect{Gap: 0.5, Hush: 0.9, HushFor: 1.6, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: chime, Length: 0.12, Gain: 0.22}, 0.07, c5, e5, g5, c6, d5, f5, a5, d6, e5, g5, b5, e6)
		finish(p, 0.9, 0.6, g6)
	}}
)
