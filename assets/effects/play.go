package effects

import "isodrop/assets/synth"

// What a player does with a piece. These are short and dry, and start with no delay.
var (
	Move = &Effect{Minor: true, Gap: 0.025, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: tick, Pitch: d6, Length: 0.05, Gain: 0.4})
	}}
	Turn = &Effect{Minor: true, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: blip, Pitch: g5, Slide: 170, Length: 0.035, Gain: 0.23})
	}}
	SpinTurn = &Effect{Gap: 0.05, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: wood, Pitch: a5, Length: 0.06, Gain: 0.22})
		p.run(synth.Note{Patch: chime, Length: 0.05, Gain: 0.17}, 0.035, a6, e7)
	}}
	SoftDrop = &Effect{Minor: true, Gap: 0.04, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: tick, Pitch: g4, Length: 0.04, Gain: 0.32})
	}}
	HardDrop = &Effect{Minor: true, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: thump, Pitch: g2, Length: 0.12, Gain: 0.33})
		p.add(synth.Note{Patch: slap, Length: 0.12, Gain: 0.5})
	}}
	Lock = &Effect{Minor: true, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: wood, Pitch: e4, Length: 0.1, Gain: 0.28})
	}}
	Hold = &Effect{Minor: true, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: swish, Length: 0.08, Gain: 0.25})
		p.run(synth.Note{Patch: blip, Length: 0.035, Gain: 0.16}, 0.05, d5, a4)
	}}
)

// What a lock achieves.
var (
	// Clear rings one note more than it has lines, up to three lines.
	Clear = &Effect{write: func(p *Phrase, size int) {
		lines := within(size, 1, 3)
		ladder := [...]float32{g5, c6, e6, g6}
		p.run(synth.Note{Patch: chime, Length: 0.2, Gain: 0.2 + 0.015*lines}, 0.055, ladder[:int(lines)+1]...)
		p.add(synth.Note{Patch: swish, Length: 0.1 + 0.04*lines, Gain: 0.12 + 0.05*lines})
	}}
	Quad = &Effect{Hush: 0.35, HushFor: 0.5, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: chime, Length: 0.25, Gain: 0.28}, 0.045, g5, c6, e6, g6, c7)
		p.run(synth.Note{Patch: horn, Length: 0.36, Gain: 0.18}, 0, c4, g4, e5)
		p.add(synth.Note{Patch: cymbal, Length: 0.6, Gain: 0.33})
	}}
	// Spin whirls up, then rings a note for each line: higher and thinner than a plain clear.
	Spin = &Effect{Hush: 0.3, HushFor: 0.4, write: func(p *Phrase, size int) {
		lines := within(size, 0, 3)
		p.run(synth.Note{Patch: reed, Slide: 300, Length: 0.03, Gain: 0.2}, 0.043, a4, c5, d5)
		ladder := [...]float32{d6, g6, a6}
		p.run(synth.Note{Patch: reed, Delay: 0.13, Length: 0.1, Gain: 0.29}, 0.085, ladder[:int(lines)]...)
		if lines > 0 {
			p.run(synth.Note{Patch: horn, Delay: 0.13, Length: 0.11 * lines, Gain: 0.11}, 0, d4, a4, d5)
		}
	}}
	MiniSpin = &Effect{write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: reed, Slide: 300, Length: 0.025, Gain: 0.2}, 0.043, d5, e5)
	}}
	// BackToBack is a double stab that answers the clear's own sound.
	BackToBack = &Effect{Hush: 0.35, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: horn, Delay: 0.3, Length: 0.04, Gain: 0.22}, 0, d5, g5)
		p.run(synth.Note{Patch: horn, Delay: 0.41, Length: 0.18, Gain: 0.24}, 0, g5, c6)
	}}
	// Combo climbs a step of the pentatonic scale with each clear, for three octaves.
	Combo = &Effect{Hush: 0.2, HushFor: 0.25, write: func(p *Phrase, size int) {
		step := int(within(size, 1, 16)) - 1
		pitch := [...]float32{g4, a4, c5, d5, e5}[step%5] + float32(step/5*12)
		p.add(synth.Note{Patch: scoop, Pitch: pitch, Delay: 0.04, Length: 0.2, Gain: 0.36})
	}}
	Perfect = &Effect{Hush: 0.75, HushFor: 1.2, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: chime, Length: 0.2, Gain: 0.24}, 0.045, c5, e5, g5, a5, c6, d6, e6, g6, a6, c7)
		p.run(synth.Note{Patch: horn, Delay: 0.5, Length: 0.6, Gain: 0.17}, 0, c4, g4, e5, c6)
		p.run(synth.Note{Patch: chime, Delay: 0.6, Length: 0.1, Gain: 0.13}, 0.09, e7, c7, g6, e7, c7)
		p.add(synth.Note{Patch: cymbal, Delay: 0.5, Length: 0.9, Gain: 0.3})
	}}
	Level = &Effect{Gap: 0.1, Hush: 0.4, HushFor: 0.5, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: blip, Length: 0.045, Gain: 0.26}, 0.06, c5, g5, d5, a5, e5, c6)
		p.add(synth.Note{Patch: reed, Pitch: e6, Delay: 0.36, Length: 0.2, Gain: 0.26})
	}}
)
