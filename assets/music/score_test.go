package music

import (
	"math"
	"slices"
	"testing"

	"isodrop/assets/synth"
)

// tunes yields every piece with its name.
func tunes(yield func(string, *Piece) bool) {
	for i, name := range Names {
		if !yield(name, Tune(i)) {
			return
		}
	}
}

func TestPiecesLastTwoMinutesEvenInDanger(t *testing.T) {
	for name, piece := range tunes {
		if calm, dire := piece.Seconds(0), piece.Seconds(1); dire < 120 || dire > 0.9*calm {
			t.Errorf("%s lasts %.1f s, and %.1f s in danger", name, calm, dire)
		}
	}
}

func TestEverySectionIsNewAndHasBassDrumsAndADangerLayer(t *testing.T) {
	for name, p := range tunes {
		for i, s := range p.order {
			sounds := map[string]bool{}
			for j, pt := range p.parts {
				if len(s.notes[j]) > 0 {
					sounds[pt.name] = true
					sounds["danger"] = sounds["danger"] || pt.danger
					sounds["tune"] = sounds["tune"] || pt.echo > 0 || s.name == "intro"
				}
			}
			for _, want := range []string{"tune", "bass", "kick", "snare", "danger"} {
				if !sounds[want] {
					t.Errorf("%s, %s: no %s", name, s.name, want)
				}
			}
			for _, earlier := range p.order[:i] {
				if slices.EqualFunc(earlier.notes, s.notes, slices.Equal) {
					t.Errorf("%s: %s repeats %s", name, s.name, earlier.name)
				}
			}
		}
	}
}

func (c chord) has(pitch int8) bool {
	return slices.Contains([]int8{0, c.third, c.fifth, c.seventh % 12}, (pitch-c.root)%12)
}

// A note that is held for a beat belongs to its chord, or is the ninth. One of a dotted eighth
// may lean a semitone above a note of the chord only if it then steps to a neighbour.
func TestNotesFitTheirChords(t *testing.T) {
	for name, p := range tunes {
		for _, s := range p.order {
			for i, notes := range s.notes {
				if p.parts[i].instrument.drum {
					continue
				}
				for j, n := range notes {
					first, last := s.chords[n.step], s.chords[n.step+n.steps-1]
					fits := first.has(n.pitch) && last.has(n.pitch) || (n.pitch-first.root)%12 == 2
					resolves := j+1 < len(notes) && math.Abs(float64(notes[j+1].pitch-n.pitch)) <= 2
					if !fits && (n.steps >= 4 || n.steps == 3 && first.has(n.pitch-1) && !resolves) {
						t.Errorf("%s, %s, %s, bar %d: note %d clashes", name, s.name, p.parts[i].name, int(n.step)/p.metre.bar()+1, n.pitch)
					}
				}
			}
		}
	}
}

// listen returns the mono mix of the next seconds.
func listen(p *Player, bus *synth.Bus, danger float32, seconds float64) []float32 {
	var mono []float32
	for range int(seconds * synth.Rate / synth.Block) {
		var mix synth.Stereo
		p.Render(bus, danger)
		bus.Drain(&mix, 1, 1)
		for i := range synth.Block {
			mono = append(mono, mix.Left[i]+mix.Right[i])
		}
	}
	return mono
}

// With the drums left out, a click would be the sharpest corner in the wave, and a gap its quietest moment.
func TestTheLoopHasNoSeam(t *testing.T) {
	corner := func(wave []float32) (sharpest float64) {
		for i := 2; i < len(wave); i++ {
			sharpest = max(sharpest, math.Abs(float64(wave[i]-2*wave[i-1]+wave[i-2])))
		}
		return sharpest
	}
	for name, piece := range tunes {
		ends, last, bar := *piece, piece.order[len(piece.order)-1], piece.metre.bar()
		ends.parts, ends.order = slices.Clone(ends.parts), []*section{piece.order[0], last.cut(len(last.chords)-bar, bar)}
		for i := range ends.parts {
			if ends.parts[i].instrument.drum {
				ends.parts[i].volume = 0
			}
		}
		seam := int(float64(bar) * ends.stepTime(0) * synth.Rate)
		p := NewPlayer()
		p.Start(&ends, 1)
		wave := listen(p, &synth.Bus{}, 0, float64(seam)/synth.Rate+2)
		if p.section != 0 {
			t.Errorf("%s went on to section %d", name, p.section)
		}
		const near = synth.Rate / 200
		if at, usual := corner(wave[seam-near:seam+near]), max(corner(wave[:seam-near]), corner(wave[seam+near:])); at > usual {
			t.Errorf("%s has a corner of %.3f at the seam, and at most %.3f elsewhere", name, at, usual)
		}
		if slices.Max(wave[seam-near:seam]) < 0.005 || slices.Max(wave[seam:seam+near]) < 0.005 {
			t.Errorf("%s has a gap at the seam", name)
		}
	}
}

func TestDangerGlidesTheTempoAndBringsItsParts(t *testing.T) {
	piece, err := parse("format 1\ntempo 120\npart alarm bell danger\nplay a\nsection a\nchords C | % | % | % | % | % | % | %\nalarm 1:4 3:4 5:4 8:4")
	if err != nil {
		t.Fatal(err)
	}
	p, bus := NewPlayer(), &synth.Bus{}
	p.Start(piece, 0)
	for _, c := range []struct {
		danger      float32
		seconds     float64
		fewest, top int // steps played, at 8 a second when calm
		audible     bool
	}{
		{0, 2, 16, 17, false},
		{1, 2, 17, 18, true},
		{1, 4, 36, 37, true},
		{0, 4, 34, 35, true},
		{0, 2, 16, 16, false},
	} {
		before := p.step
		wave := listen(p, bus, c.danger, c.seconds)
		steps, audible := p.step-before, slices.Max(wave[len(wave)/2:]) > 0.005
		if steps < c.fewest || steps > c.top || audible != c.audible {
			t.Errorf("%+v: %d steps, audible is %v", c, steps, audible)
		}
	}
}

func TestNoPieceRunsOutOfVoices(t *testing.T) {
	for name, piece := range tunes {
		if !*whole {
			piece = excerpt(piece, piece.order[len(piece.order)-2:], 3)
		}
		p, bus := NewPlayer(), &synth.Bus{}
		p.Start(piece, 0)
		for p.danger = 1; !p.CameRound(); {
			if p.Render(bus, 1); p.rack.Len() >= voices-4 {
				t.Fatalf("%s needs all the voices", name)
			}
		}
	}
}
