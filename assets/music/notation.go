package music

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// chord is a root's pitch class and the semitones above it of the third, the fifth and the seventh.
// A triad has the octave in place of a seventh.
type chord struct{ root, third, fifth, seventh int8 }

var qualities = map[string]chord{
	"": {0, 4, 7, 12}, "m": {0, 3, 7, 12}, "sus4": {0, 5, 7, 12},
	"6": {0, 4, 7, 9}, "m6": {0, 3, 7, 9},
	"7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11}, "m7b5": {0, 3, 6, 10},
}

var drumForces = map[rune]int8{'X': 100, 'x': 72, 'o': 36}

// cutPitchClass reads a letter from the given alphabet with any sharp or flat.
func cutPitchClass(word, alphabet string) (class int, rest string, ok bool) {
	if word == "" || word[0] == ' ' {
		return 0, "", false
	}
	class, rest = strings.IndexByte(alphabet, word[0]), word[1:]
	if class < 0 {
		return 0, "", false
	}
	if rest, sharp := strings.CutPrefix(rest, "#"); sharp {
		return class + 1, rest, true
	}
	if rest, flat := strings.CutPrefix(rest, "b"); flat {
		return class - 1, rest, true
	}
	return class, rest, true
}

func parsePitch(word string) (int, error) {
	class, octave, ok := cutPitchClass(word, "c d ef g a b")
	if !ok || len(octave) != 1 || octave[0] < '1' || octave[0] > '7' {
		return 0, fmt.Errorf("%q is not a note such as f#4", word)
	}
	return 12*int(octave[0]-'0'+1) + class, nil
}

// parseChords returns the chord of each step. The chords of a bar share it equally.
func parseChords(bars []bar, stepsPerBar int) ([]chord, error) {
	chords := make([]chord, 0, len(bars)*stepsPerBar)
	for _, b := range bars {
		names := strings.Fields(b.text)
		if len(names) == 0 || stepsPerBar%len(names) != 0 {
			return nil, b.blame(fmt.Errorf("%d chords cannot share a bar", len(names)))
		}
		for _, name := range names {
			root, quality, ok := cutPitchClass(name, "C D EF G A B")
			c, known := qualities[quality]
			if !ok || !known {
				return nil, b.blame(fmt.Errorf("%q is not a chord such as F#m7", name))
			}
			c.root = int8((root + 12) % 12)
			for range stepsPerBar / len(names) {
				chords = append(chords, c)
			}
		}
	}
	return chords, nil
}

// above places a pitch class in the octave that starts at low.
func above(low int, class int8) int8 { return int8(low + (int(class)+120-low)%12) }

// voicing keeps three notes inside one octave, so that each moves little from chord to chord.
// Where there is a seventh, the root is left to the bass.
func (c chord) voicing(low int) [3]int8 {
	pitches := [3]int8{above(low, c.root+c.third), above(low, c.root+c.fifth), above(low, c.root+c.seventh)}
	slices.Sort(pitches[:])
	return pitches
}

func (c chord) degree(low int, number string) (int8, error) {
	i := slices.Index([]string{"1", "3", "5", "7", "8", "10", "12", "14", "15"}, number)
	if i < 0 {
		return 0, fmt.Errorf("%q is not a degree of a chord: use 1 3 5 7 8 10 12 14 or 15", number)
	}
	return above(low, c.root) + [4]int8{0, c.third, c.fifth, c.seventh}[i%4] + int8(i/4*12), nil
}

// staff collects the notes of one part in one section.
type staff struct {
	part   *part
	metre  metre
	chords []chord
	notes  []note
}

func (s *staff) readBar(text string, start int) error {
	read := s.readNotes
	if s.part.instrument.drum {
		read = s.readHits
	}
	end, err := read(text, start)
	if err == nil && end-start != s.metre.bar() {
		return fmt.Errorf("the bar has %d steps, not %d", end-start, s.metre.bar())
	}
	return err
}

func (s *staff) readHits(text string, step int) (int, error) {
	for _, mark := range text {
		if mark == ' ' {
			continue
		}
		if mark != '.' {
			force, ok := drumForces[mark]
			if !ok {
				return 0, fmt.Errorf("%q is not a drum stroke: use X x o or a dot", mark)
			}
			s.notes = append(s.notes, note{step: int16(step), steps: 1, force: force})
		}
		step++
	}
	return step, nil
}

func (s *staff) readNotes(text string, step int) (int, error) {
	start := step
	for word := range strings.FieldsSeq(text) {
		steps := 2
		name, length, given := strings.Cut(word, ":")
		if given {
			var err error
			if steps, err = parseNumber(length, 1, s.metre.bar()); err != nil {
				return 0, fmt.Errorf("length of %q: %w", word, err)
			}
		}
		if step-start < s.metre.bar() {
			if err := s.add(name, note{step: int16(step), steps: int16(steps), force: s.metre.accent(step, steps)}); err != nil {
				return 0, err
			}
		}
		step += steps
	}
	return step, nil
}

// accent leans on the beats and the long notes, as a player would.
func (m metre) accent(step, steps int) int8 {
	switch {
	case step%m.beat == 0 || steps > 2:
		return 100
	case step%m.beat == 2:
		return 88
	}
	return 76
}

func (s *staff) add(name string, n note) (err error) {
	harmony := s.chords[n.step]
	switch {
	case name == "":
		return errors.New("a length has no note")
	case name == "r":
		return nil
	case name == "x":
		for i, pitch := range harmony.voicing(s.part.low) {
			n.pitch, n.spread = pitch, int8(i-1)
			s.notes = append(s.notes, n)
		}
		return nil
	case name[0] >= '0' && name[0] <= '9':
		n.pitch, err = harmony.degree(s.part.low, name)
	default:
		var pitch int
		pitch, err = parsePitch(name)
		n.pitch = int8(pitch)
	}
	s.notes = append(s.notes, n)
	return err
}

func parseNumber(word string, low, high int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("%q is not a number from %d to %d", word, low, high)
	}
	return n, nil
}
