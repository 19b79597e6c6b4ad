package effects

import "isodrop/assets/synth"

// A boss fight.
var (
	// BossHit waits for the blow to fly. Its size is the damage.
	BossHit = &Effect{Gap: 0.08, write: func(p *Phrase, size int) {
		const flight = 0.4
		weight := within(size, 1, largestAttack)
		p.add(synth.Note{Patch: thump, Pitch: c3 - weight, Delay: flight, Length: 0.08 + 0.01*weight, Gain: 0.24 + 0.01*weight})
		p.add(synth.Note{Patch: slap, Delay: flight, Length: 0.06, Gain: 0.3 + 0.015*weight})
	}}
	// Bounce is a blow that armour turns away.
	Bounce = &Effect{Gap: 0.08, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: metal, Slide: 30, Delay: 0.4, Length: 0.08, Gain: 0.26}, 0.07, e6, c7)
	}}
	// Topple is the boss's own stack coming down on it.
	Topple = &Effect{Hush: 0.6, HushFor: 0.9, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: boom, Pitch: g2, Length: 0.4, Gain: 0.3})
		p.run(synth.Note{Patch: scoop, Delay: 0.15, Length: 0.07, Gain: 0.24}, 0.08, c5, e5, g5, c6)
	}}
	// BossWarning is three calls, a second apart and climbing. Its size is the move, and later bosses are deeper.
	BossWarning = &Effect{Hush: 0.5, HushFor: 2.6, write: func(p *Phrase, size int) {
		for call := range 3 {
			pitch := a4 - within(size, 1, 10) + 2*float32(call)
			p.run(synth.Note{Patch: horn, Delay: float32(call), Length: 0.3, Gain: 0.2}, 0, pitch, pitch+6)
			p.add(synth.Note{Patch: thump, Pitch: e2, Delay: float32(call), Length: 0.1, Gain: 0.28})
		}
	}}
	// BossMove is the move itself.
	BossMove = &Effect{Hush: 0.6, HushFor: 0.7, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: laser, Pitch: e5, Slide: -60, Length: 0.5, Gain: 0.24})
		p.add(synth.Note{Patch: blast, Length: 0.5, Gain: 0.2})
		p.add(synth.Note{Patch: boom, Pitch: e2, Length: 0.4, Gain: 0.24})
	}}
	// MoveLands is a board being changed by it.
	MoveLands = &Effect{write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: wood, Length: 0.06, Gain: 0.34}, 0.06, g5, d5, g4)
	}}
	// Drumbeat counts the time under a move that drops pieces on the beat.
	Drumbeat = &Effect{write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: thump, Pitch: a2, Length: 0.08, Gain: 0.34})
		p.add(synth.Note{Patch: wood, Pitch: a5, Length: 0.05, Gain: 0.3})
	}}
	// Answer is a move that has been beaten.
	Answer = &Effect{Hush: 0.3, HushFor: 0.5, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: chime, Delay: 0.1, Length: 0.14, Gain: 0.24}, 0.06, g5, c6, e6, g6)
	}}
	// Fury is the roar of a boss that is nearly beaten.
	Fury = &Effect{Hush: 0.7, HushFor: 1.3, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: buzz, Slide: 7, Delay: 0.3, Length: 0.9, Gain: 0.2}, 0, e2, bf3, e3)
		p.add(synth.Note{Patch: blast, Delay: 0.3, Length: 0.9, Gain: 0.2})
	}}
	// Strike calls the team to charge.
	Strike = &Effect{Hush: 0.7, HushFor: 1.1, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: reed, Length: 0.07, Gain: 0.3}, 0.08, g4, c5, e5, g5, e5)
		finish(p, 0.42, 0.5, g5)
	}}
	// StrikeOver winds it down.
	StrikeOver = &Effect{write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: scoop, Length: 0.09, Gain: 0.24}, 0.1, g5, e5, c5)
	}}
	// BossDown is a string of bursts, the great one in which the boss flies apart, and a fanfare.
	BossDown = &Effect{Hush: 1, HushFor: 3.6, write: func(p *Phrase, _ int) {
		const shatter = 1.1
		p.run(synth.Note{Patch: thump, Delay: 0.05, Length: 0.1, Gain: 0.3}, 0.35, e2, g2, a2)
		p.add(synth.Note{Patch: buzz, Pitch: e3, Slide: 24, Length: shatter, Gain: 0.16})
		p.add(synth.Note{Patch: blast, Delay: shatter, Length: 0.9, Gain: 0.32})
		p.add(synth.Note{Patch: boom, Pitch: c2, Delay: shatter, Length: 0.6, Gain: 0.3})
		p.run(synth.Note{Patch: reed, Delay: shatter + 0.5, Length: 0.09, Gain: 0.3}, 0.12, c5, e5, g5, c6, g5, d6)
		finish(p, shatter+1.25, 0.9, e6)
	}}
)
