package effects

import "isodrop/assets/synth"

// Rounds of three and four boards, and teams.
var (
	// Crumble is a stack that falls. It is small, since a spoiler's may fall again and again.
	Crumble = &Effect{write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: blast, Length: 0.25, Gain: 0.2})
		p.run(synth.Note{Patch: wood, Length: 0.06, Gain: 0.22}, 0.05, a4, e4, c4, g3)
	}}
	// Out is a crash and two sinking horns. The round goes on, so the music only dips.
	Out = &Effect{Hush: 0.6, HushFor: 0.9, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: boom, Pitch: c2, Length: 0.4, Gain: 0.3})
		p.add(synth.Note{Patch: blast, Length: 0.5, Gain: 0.24})
		p.run(synth.Note{Patch: horn, Delay: 0.25, Length: 0.16, Gain: 0.19}, 0, c4, e4)
		p.run(synth.Note{Patch: horn, Slide: -5, Delay: 0.48, Length: 0.42, Gain: 0.19}, 0, a3, c4)
	}}
	// FreshBoard sweeps a well clean.
	FreshBoard = &Effect{write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: swish, Length: 0.2, Gain: 0.4})
		p.add(synth.Note{Patch: chime, Pitch: g5, Delay: 0.12, Length: 0.12, Gain: 0.22})
	}}
	// Back answers Out with horns that climb.
	Back = &Effect{Hush: 0.6, HushFor: 0.9, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: horn, Length: 0.07, Gain: 0.27}, 0.09, g4, c5, e5)
		p.run(synth.Note{Patch: horn, Delay: 0.27, Length: 0.42, Gain: 0.17}, 0, c5, e5, g5)
		p.add(synth.Note{Patch: cymbal, Delay: 0.27, Length: 0.4, Gain: 0.2})
	}}
	// Defend is a shield that rings twice, for the team-mate whom it covers. Its size is a number of rows.
	Defend = &Effect{Hush: 0.3, HushFor: 0.4, write: func(p *Phrase, size int) {
		rows := within(size, 1, largestAttack)
		p.add(synth.Note{Patch: metal, Pitch: d5, Delay: 0.12, Length: 0.08, Gain: 0.28})
		p.run(synth.Note{Patch: metal, Delay: 0.24, Length: 0.15 + 0.02*rows, Gain: 0.2 + 0.008*rows}, 0, a5, d6)
	}}
)
