package effects

import "isodrop/assets/synth"

// Two in one well.
var (
	// Lift is a soft bounce, for a piece that the partner's lock has moved.
	Lift = &Effect{Gap: 0.1, write: func(p *Phrase, _ int) {
		p.add(synth.Note{Patch: scoop, Pitch: c5, Length: 0.1, Gain: 0.3})
		p.add(synth.Note{Patch: swish, Length: 0.1, Gain: 0.16})
	}}
	// Teamwork is two voices in harmony after the clear's own sound. It comes with most clears, so it is small.
	Teamwork = &Effect{write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: reed, Delay: 0.2, Length: 0.1, Gain: 0.15}, 0, e5, g5)
	}}
	// Relay is a call and its answer.
	Relay = &Effect{Hush: 0.3, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: horn, Delay: 0.3, Length: 0.05, Gain: 0.24}, 0.08, c5, e5)
		p.run(synth.Note{Patch: chime, Delay: 0.48, Length: 0.16, Gain: 0.26}, 0.08, g6, c7)
	}}
)
