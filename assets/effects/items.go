package effects

import "isodrop/assets/synth"

// The items. Those that help climb, and the nuisances sink.
var (
	// Shield is a plate that is struck and rings.
	Shield = &Effect{Hush: 0.4, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: swish, Length: 0.12, Gain: 0.3})
		p.run(synth.Note{Patch: gong, Delay: 0.1, Length: 0.5, Gain: 0.15}, 0.03, g4, d5, g5)
	}}
	// Blast is a fuse and a bang.
	Blast = &Effect{Hush: 0.5, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: laser, Pitch: c5, Slide: 12, Length: 0.08, Gain: 0.16})
		p.add(synth.Note{Patch: boom, Pitch: e2, Delay: 0.08, Length: 0.35, Gain: 0.3})
		p.add(synth.Note{Patch: blast, Delay: 0.08, Length: 0.5, Gain: 0.28})
	}}
	// Bars is three even bells, one for each piece.
	Bars = &Effect{Hush: 0.4, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: chime, Delay: 0.1, Length: 0.1, Gain: 0.24}, 0.14, c6, c6, c6)
		p.run(synth.Note{Patch: scoop, Delay: 0.1, Length: 0.09, Gain: 0.16}, 0.14, c5, e5, g5)
	}}
	// Boost says the same thing twice, an octave up.
	Boost = &Effect{Hush: 0.4, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: reed, Delay: 0.1, Length: 0.07, Gain: 0.22}, 0.07, g4, c5, e5)
		p.run(synth.Note{Patch: reed, Delay: 0.36, Length: 0.09, Gain: 0.2}, 0.07, g5, c6, e6)
	}}
	// Fog is a ship's horn.
	Fog = &Effect{Hush: 0.5, HushFor: 0.8, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: horn, Delay: 0.1, Length: 0.25, Gain: 0.19}, 0, e3, a3)
		p.run(synth.Note{Patch: horn, Delay: 0.4, Length: 0.4, Gain: 0.19}, 0, c3, g3)
	}}
	// Rush is a falling whistle.
	Rush = &Effect{Hush: 0.4, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: reed, Pitch: e6, Slide: -24, Delay: 0.1, Length: 0.45, Gain: 0.22})
		p.add(synth.Note{Patch: swish, Delay: 0.1, Length: 0.3, Gain: 0.3})
	}}
	// Zigzag staggers down.
	Zigzag = &Effect{Hush: 0.4, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: buzz, Delay: 0.1, Length: 0.06, Gain: 0.22}, 0.075, a4, ef5, g4, d5, e4, bf4)
	}}
	// Thief tiptoes, and drops coins.
	Thief = &Effect{Hush: 0.5, HushFor: 0.8, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: wood, Delay: 0.1, Length: 0.05, Gain: 0.34}, 0.1, a4, g4, e4)
		p.run(synth.Note{Patch: chime, Delay: 0.42, Length: 0.07, Gain: 0.2}, 0.05, e7, a6, d7, g6, c7)
	}}
)

// The party games.
var (
	// KnockOut pays whoever made another top out.
	KnockOut = &Effect{Hush: 0.4, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: metal, Delay: 0.25, Length: 0.16, Gain: 0.24}, 0.16, a5, a5, a5)
	}}
	// NewLeader is two quick horns.
	NewLeader = &Effect{Gap: 3, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: horn, Delay: 0.15, Length: 0.1, Gain: 0.2}, 0.11, d5, a5)
	}}
	// Finale is the bell for the last lap.
	Finale = &Effect{Gap: 3, Hush: 0.6, HushFor: 1.1, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: metal, Length: 0.1, Gain: 0.22}, 0.11, e6, e6, e6, e6, e6, e6)
		p.run(synth.Note{Patch: horn, Delay: 0.66, Length: 0.4, Gain: 0.15}, 0, c5, e5, a5)
	}}
	// LastSecond is the clock near the end. Its size is the seconds left, and it climbs as they run out.
	LastSecond = &Effect{Hush: 0.3, HushFor: 0.2, write: func(p *Phrase, size int) {
		p.add(synth.Note{Patch: blip, Pitch: a5 - within(size, 1, 10), Length: 0.1, Gain: 0.26})
		p.add(synth.Note{Patch: thump, Pitch: a2, Length: 0.08, Gain: 0.2})
	}}
)
