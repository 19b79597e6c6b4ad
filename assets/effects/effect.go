// Package effects writes each sound effect as a few notes for the synthesiser.
//
// The tuned ones keep to C, D, E, G and A where they can, since every piece of music shares those notes.
package effects

import "isodrop/assets/synth"

// Effect is a sound, and how it shares the mix.
type Effect struct {
	Minor   bool    // frequent and of little consequence
	Gap     float32 // seconds within which a repeat is dropped
	Hush    float32 // the share by which the music is turned down, 0 to 1
	HushFor float32 // seconds

	write func(p *Phrase, size int)
}

// Phrase is room for the notes of one effect, so that writing them allocates nothing.
type Phrase struct {
	notes [48]synth.Note
	count int
}

// Notes writes the effect into p, centred. Size is lines, rows or a combo's count, for the effects that have one.
func (e *Effect) Notes(p *Phrase, size int) []synth.Note {
	p.count = 0
	e.write(p, size)
	return p.notes[:p.count]
}

func (p *Phrase) add(n synth.Note) {
	p.notes[p.count] = n
	p.count++
}

// run plays pitches one after another, a step apart, each otherwise like n. With a step of 0 it is a chord.
func (p *Phrase) run(n synth.Note, step float32, pitches ...float32) {
	for _, n.Pitch = range pitches {
		p.add(n)
		n.Delay += step
	}
}

func within(size, low, high int) float32 { return float32(min(max(size, low), high)) }

// Pitches. An f after the letter is a flat.
const (
	bf1                              = 34
	c2, e2, g2, a2                   = 36, 40, 43, 45
	c3, e3, f3, g3, a3, bf3          = 48, 52, 53, 55, 57, 58
	c4, d4, ef4, e4, f4, g4, a4, bf4 = 60, 62, 63, 64, 65, 67, 69, 70
	b4                               = 71
	c5, d5, ef5, e5, f5, g5, a5, bf5 = 72, 74, 75, 76, 77, 79, 81, 82
	b5                               = 83
	c6, d6, e6, g6, a6               = 84, 86, 88, 91, 93
	c7, d7, e7                       = 96, 98, 100
)
