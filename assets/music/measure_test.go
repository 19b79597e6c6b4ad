package music

import (
	"flag"
	"math"
	"slices"
	"testing"

	"isodrop/assets/synth"
)

var whole = flag.Bool("whole", false, "measure the sound of every bar, in place of one bar of each section")

func (s *section) cut(from, steps int) *section {
	cut := &section{chords: s.chords[from : from+steps], notes: make([][]note, len(s.notes))}
	for part, notes := range s.notes {
		for _, n := range notes {
			if n.step -= int16(from); n.step >= 0 && int(n.step) < steps {
				cut.notes[part] = append(cut.notes[part], n)
			}
		}
	}
	return cut
}

// excerpt is a few bars of some sections, from another place in each: quick to play, and much like the whole.
func excerpt(p *Piece, sections []*section, bars int) *Piece {
	short, bar := *p, p.metre.bar()
	short.order = nil
	for i, s := range sections {
		short.order = append(short.order, s.cut(i*3*bar%(len(s.chords)-(bars-1)*bar), bars*bar))
	}
	return &short
}

type biquad struct{ b0, b1, b2, a1, a2, z1, z2 float64 }

func (f *biquad) next(x float64) float64 {
	y := f.b0*x + f.z1
	f.z1, f.z2 = f.b1*x-f.a1*y+f.z2, f.b2*x-f.a2*y
	return y
}

func bandPass(hertz float64) biquad {
	sin, cos := math.Sincos(2 * math.Pi * hertz / synth.Rate)
	alpha := sin / 4
	return biquad{b0: alpha / (1 + alpha), b2: -alpha / (1 + alpha), a1: -2 * cos / (1 + alpha), a2: (1 - alpha) / (1 + alpha)}
}

const octaves = 8 // from 80 Hz

// meter measures loudness as ITU-R BS.1770 does, but for its gate: the music has no pauses to leave out.
type meter struct {
	weights [2][2]biquad
	bands   [octaves]biquad
	energy  [2]float64
	colour  [octaves]float64
	peak    float64
	frames  float64
}

func newMeter() *meter {
	weight := [2]biquad{
		{b0: 1.53512485958697, b1: -2.69169618940638, b2: 1.19839281085285, a1: -1.69065929318241, a2: 0.73248077421585},
		{b0: 1, b1: -2, b2: 1, a1: -1.99004745483398, a2: 0.99007225036621},
	}
	m := &meter{weights: [2][2]biquad{weight, weight}}
	for i := range m.bands {
		m.bands[i] = bandPass(float64(int(80) << i))
	}
	return m
}

func (m *meter) add(left, right float64) {
	for side, x := range [2]float64{left, right} {
		y := m.weights[side][1].next(m.weights[side][0].next(x))
		m.energy[side] += y * y
		if x*x > m.peak*m.peak {
			m.peak = math.Abs(x)
		}
	}
	for i := range m.bands {
		y := m.bands[i].next(left + right)
		m.colour[i] += y * y
	}
	m.frames++
}

func decibels(power float64) float64 { return 10 * math.Log10(power) }

func (m *meter) loudness() float64 { return -0.691 + decibels((m.energy[0]+m.energy[1])/m.frames) }

// spectrum is each octave's level in dB, against the loudness.
func (m *meter) spectrum() (levels [octaves]float64) {
	for i, energy := range m.colour {
		levels[i] = decibels(energy/m.frames) - m.loudness()
	}
	return levels
}

// timbreGap is the root mean square of the differences of two spectra.
func timbreGap(a, b *meter) float64 {
	sum := 0.0
	for i, level := range a.spectrum() {
		gap := level - b.spectrum()[i]
		sum += gap * gap
	}
	return math.Sqrt(sum / octaves)
}

func measure(piece *Piece) *meter {
	m, p, bus := newMeter(), NewPlayer(), &synth.Bus{}
	for p.Start(piece, 0); !p.CameRound(); {
		var mix synth.Stereo
		p.Render(bus, 0)
		bus.Drain(&mix, 1, 1)
		for i := range synth.Block {
			m.add(float64(mix.Left[i]), float64(mix.Right[i]))
		}
	}
	return m
}

func TestTheMeterReadsTheStandardsTone(t *testing.T) {
	m := newMeter()
	for i := range synth.Rate {
		m.add(math.Sin(2*math.Pi*997*float64(i)/synth.Rate), 0)
	}
	if got := m.loudness(); math.Abs(got+3.01) > 0.02 {
		t.Errorf("it reads %.2f LUFS", got)
	}
}

func TestTunesAreEquallyLoudNeverClipAndDifferInTimbre(t *testing.T) {
	const (
		target   = -14  // LUFS, before the mixer's volume
		headroom = 1.34 // what the mixer passes at full volume without calling on its limiter
	)
	var meters []*meter
	for name, piece := range tunes {
		if !*whole {
			piece = excerpt(piece, piece.order, 1)
		}
		m := measure(piece)
		lean := decibels(m.energy[0] / m.energy[1])
		t.Logf("%s: %.2f LUFS, peak %.2f, %.1f dB to the left, octaves %.1f", name, m.loudness(), m.peak, lean, m.spectrum())
		if math.Abs(m.loudness()-target) > 1 || m.peak > headroom || math.Abs(lean) > 1 {
			t.Errorf("%s is too loud, too quiet or off centre", name)
		}
		for i, other := range meters {
			if gap := timbreGap(m, other); gap < 1 {
				t.Errorf("the spectra of %s and %s are only %.2f dB apart", name, Names[i], gap)
			}
		}
		meters = append(meters, m)
	}
}

// BenchmarkTune reports the share of a core that each tune takes.
func BenchmarkTune(b *testing.B) {
	for name, piece := range tunes {
		b.Run(name, func(b *testing.B) {
			p, bus, mix := NewPlayer(), &synth.Bus{}, &synth.Stereo{}
			for b.Loop() {
				for p.Start(piece, 0); !p.CameRound(); *mix = (synth.Stereo{}) {
					p.Render(bus, 0)
					bus.Drain(mix, 1, 1)
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/piece.Seconds(0), "%core")
		})
	}
}

// eachNote visits the notes that are heard when calm.
func (p *Piece) eachNote(visit func(*section, *part, note)) {
	for _, s := range p.order {
		for i, notes := range s.notes {
			for _, n := range notes {
				if !p.parts[i].danger {
					visit(s, &p.parts[i], n)
				}
			}
		}
	}
}

func correlation(a, b []float64) float64 {
	var sumA, sumB, aa, bb, ab float64
	for i := range a {
		sumA, sumB, aa, bb, ab = sumA+a[i], sumB+b[i], aa+a[i]*a[i], bb+b[i]*b[i], ab+a[i]*b[i]
	}
	n := float64(len(a))
	return (ab - sumA*sumB/n) / math.Sqrt((aa-sumA*sumA/n)*(bb-sumB*sumB/n))
}

// key is found from how long each pitch sounds, by Krumhansl and Kessler's profiles. The fit is at most 1.
func (p *Piece) key() (key string, fit float64) {
	var held [12]float64
	p.eachNote(func(_ *section, pt *part, n note) {
		if !pt.instrument.drum {
			held[n.pitch%12] += float64(n.steps)
		}
	})
	for mode, profile := range map[string][]float64{
		"major": {6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88},
		"minor": {6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17},
	} {
		for tonic, letter := range [12]string{"C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B"} {
			if r := correlation(slices.Concat(held[tonic:], held[:tonic]), profile); r > fit {
				key, fit = letter+" "+mode, r
			}
		}
	}
	return key, fit
}

// groove is how hard the kick, the snare and the bass strike each step of the bar.
func (p *Piece) groove() []float64 {
	bar := p.metre.bar()
	strokes := make([]float64, 3*bar)
	p.eachNote(func(_ *section, pt *part, n note) {
		if row := slices.Index([]string{"kick", "snare", "bass"}, pt.name); row >= 0 {
			strokes[row*bar+int(n.step)%bar] += float64(n.force)
		}
	})
	return strokes
}

// phrases are the runs of five notes in the melodies, as their leaps and lengths, which a change of key would keep.
func (p *Piece) phrases() map[[4][2]int]bool {
	found := map[[4][2]int]bool{}
	for _, s := range p.order {
		for i, notes := range s.notes {
			for ; p.parts[i].echo > 0 && len(notes) >= 5; notes = notes[1:] {
				var run [4][2]int
				for j := range run {
					run[j] = [2]int{int(notes[j+1].pitch - notes[j].pitch), int(notes[j+1].step - notes[j].step)}
				}
				found[run] = true
			}
		}
	}
	return found
}

func TestTunesDifferInTempoKeyRhythmAndMelody(t *testing.T) {
	type traits struct {
		*Piece
		name, key string
		groove    []float64
		phrases   map[[4][2]int]bool
	}
	var earlier []traits
	for name, p := range tunes {
		key, fit := p.key()
		a := traits{p, name, key, p.groove(), p.phrases()}
		t.Logf("%s: %s (fit %.2f), %d a minute, %.0f s, %d phrases", name, key, fit, p.tempo, p.Seconds(0), len(a.phrases))
		if fit < 0.7 || len(a.phrases) < 60 {
			t.Errorf("%s is in no clear key, or has too little melody", name)
		}
		for _, b := range earlier {
			if a.key == b.key || max(a.tempo-b.tempo, b.tempo-a.tempo) < 4 {
				t.Errorf("%s has the key or the tempo of %s", name, b.name)
			}
			if a.metre == b.metre && correlation(a.groove, b.groove) > 0.9 {
				t.Errorf("%s has the rhythm of %s: %.2f", name, b.name, correlation(a.groove, b.groove))
			}
			shared := 0
			for run := range a.phrases {
				if b.phrases[run] {
					shared++
				}
			}
			if shared*20 > min(len(a.phrases), len(b.phrases)) {
				t.Errorf("%s shares %d phrases with %s", name, shared, b.name)
			}
		}
		earlier = append(earlier, a)
	}
}
