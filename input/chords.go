package input

import (
	"slices"
	"time"

	"isodrop/engine"
)

// chordButtons are what the two players hold together in ordinary play.
var chordButtons = [][2][]engine.Button{
	{{engine.Left, engine.SoftDrop, engine.RotateCW}, nil},
	{nil, {engine.Left, engine.SoftDrop, engine.RotateCW}},
	{{engine.HardDrop}, {engine.Left, engine.RotateCW}},
	{{engine.Right, engine.RotateCCW}, {engine.Right, engine.RotateCCW}},
	{{engine.Left, engine.HardDrop}, {engine.Right, engine.HardDrop}},
	{{engine.Right, engine.Hold}, {engine.SoftDrop, engine.Hold}},
}

// patience is how long some of a chord must be held, and the rest stay away, before the keyboard is blamed.
const patience = 2500 * time.Millisecond

// ChordTest walks two players through their usual chords, to find keys that the keyboard drops.
type ChordTest struct {
	Chords  [][]Control
	Step    int     // len(Chords) once all have passed
	Dropped Control // the key that has not arrived while others of the chord are held

	heldCount int
	since     time.Duration
}

// NewChordTest returns a test of both sides' keys.
func NewChordTest(keys [2]Bindings) *ChordTest {
	test := &ChordTest{}
	for _, sides := range chordButtons {
		var chord []Control
		for side, buttons := range sides {
			for _, b := range buttons {
				chord = append(chord, keys[side][b][:min(1, len(keys[side][b]))]...)
			}
		}
		test.Chords = append(test.Chords, chord)
	}
	return test
}

// Done reports whether every chord has arrived whole.
func (t *ChordTest) Done() bool { return t.Step == len(t.Chords) }

// Update looks at the keys that are down now.
func (t *ChordTest) Update(r *Router, now time.Duration) {
	if t.Done() {
		return
	}
	chord, held := t.Chords[t.Step], 0
	for _, key := range chord {
		if r.Holds(TheKeyboard, key) {
			held++
		}
	}
	switch {
	case held == len(chord):
		t.Step, t.Dropped, t.heldCount = t.Step+1, NoControl, 0
	case held != t.heldCount:
		t.heldCount, t.since = held, now
	case held >= 2 && now-t.since >= patience: // every keyboard can do two keys
		t.Dropped = chord[slices.IndexFunc(chord, func(key Control) bool { return !r.Holds(TheKeyboard, key) })]
	}
}
