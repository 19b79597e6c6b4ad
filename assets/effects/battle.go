package effects

import "isodrop/assets/synth"

const (
	largestAttack = 12   // rows; more sound the same
	afterClear    = 0.08 // a shot leaves once the clear that made it has been heard
)

// The exchange of garbage. Their size is a number of rows.
var (
	// Attack is a shot that gets longer, deeper and louder with its rows, and from four rows on explodes.
	Attack = &Effect{write: func(p *Phrase, size int) {
		rows := within(size, 1, largestAttack)
		length := 0.1 + 0.035*rows
		p.add(synth.Note{Patch: laser, Pitch: e6 - 1.5*rows, Slide: -(22 + rows) / length, Delay: afterClear, Length: length, Gain: 0.27 + 0.005*rows})
		if rows >= 4 {
			p.add(synth.Note{Patch: boom, Pitch: a2 - rows, Delay: afterClear, Length: length, Gain: 0.1 + 0.018*rows})
			p.add(synth.Note{Patch: blast, Delay: afterClear, Length: length, Gain: 0.04 + 0.018*rows})
		}
	}}
	// Cancel is a shot glancing off a shield.
	Cancel = &Effect{write: func(p *Phrase, size int) {
		rows := within(size, 1, largestAttack)
		p.add(synth.Note{Patch: metal, Pitch: a5, Slide: 14, Delay: 0.05, Length: 0.1 + 0.02*rows, Gain: 0.26 + 0.012*rows})
		p.add(synth.Note{Patch: cymbal, Delay: 0.05, Length: 0.02, Gain: 0.18})
	}}
	// Incoming is an alarm on a tritone, with one call for every two rows. It waits for the shot to pass.
	Incoming = &Effect{Hush: 0.35, HushFor: 0.6, write: func(p *Phrase, size int) {
		rows := within(size, 1, 8)
		for call := range int(rows+1) / 2 {
			p.run(synth.Note{Patch: buzz, Delay: 0.2 + 0.15*float32(call), Length: 0.05, Gain: 0.24 + 0.012*rows}, 0.06, bf5, e5)
		}
	}}
	// Garbage knocks once for each row, rising with the stack.
	Garbage = &Effect{Hush: 0.35, HushFor: 0.3, write: func(p *Phrase, size int) {
		rows := within(size, 1, 8)
		for row := range int(rows) {
			delay := 0.05 + 0.07*float32(row)
			p.add(synth.Note{Patch: thump, Pitch: c2 + 1.5*float32(row), Delay: delay, Length: 0.04, Gain: 0.3})
			p.add(synth.Note{Patch: slap, Delay: delay, Length: 0.04, Gain: 0.4})
		}
		p.add(synth.Note{Patch: buzz, Pitch: e2, Slide: 16, Length: 0.1 + 0.07*rows, Gain: 0.2})
	}}
	// Danger is a heartbeat under a wavering note.
	Danger = &Effect{Gap: 2, Hush: 0.35, HushFor: 0.6, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: thump, Delay: 0.1, Length: 0.12, Gain: 0.36}, 0.19, e2, c2)
		p.run(synth.Note{Patch: reed, Slide: -6, Delay: 0.1, Length: 0.14, Gain: 0.25}, 0.19, ef5, d5)
	}}
)

// Sudden death.
var (
	// Siren warns that it is near.
	Siren = &Effect{Hush: 0.6, HushFor: 1.8, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: buzz, Slide: 26, Length: 0.46, Gain: 0.38}, 0.6, a4, a4, a4)
	}}
	// Knell begins it.
	Knell = &Effect{Gap: 0.1, Hush: 0.6, HushFor: 1, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: gong, Length: 1.4, Gain: 0.22}, 0, e3, bf4)
		p.add(synth.Note{Patch: boom, Pitch: e2, Length: 0.6, Gain: 0.3})
	}}
	// Anvil is each later solid row.
	Anvil = &Effect{Gap: 0.1, Hush: 0.35, HushFor: 0.3, write: func(p *Phrase, _ int) {
		p.run(synth.Note{Patch: metal, Length: 0.35, Gain: 0.22}, 0, e3, bf4)
		p.add(synth.Note{Patch: thump, Pitch: e2, Length: 0.15, Gain: 0.36})
	}}
)
