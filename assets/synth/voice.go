package synth

import "math"

const (
	inaudible    = 0.001
	vibratoHertz = 5.8
	vibratoOnset = 0.12 // seconds into a note
	vibratoRise  = 0.2
)

// falling is a Fall under way.
type falling struct{ value, factor float32 }

func (f Fall) start() falling { return falling{f.Depth, perBlock(f.Time)} }

func (f *falling) next() float32 {
	value := f.value
	if f.value *= f.factor; f.value > -0.002 && f.value < 0.002 {
		f.value = 0
	}
	return value
}

type voice struct {
	Note
	oscillator oscillator
	filter     filter

	age             float32 // negative while the note waits
	level           float32 // of the envelope
	peaked          bool
	decay, release  float32
	bend, sweep, fm falling
	left, right     float32
}

func newVoice(n Note, seed uint32) voice {
	p := n.Patch
	right, left := math.Sincos(float64(min(max(n.Pan, -1), 1)+1) * math.Pi / 4)
	return voice{
		Note: n, oscillator: newOscillator(p, seed), age: -n.Delay,
		decay: perBlock(p.Decay), release: perBlock(max(p.Release, 0.003)),
		bend: p.Bend.start(), sweep: p.Sweep.start(), fm: p.FM.start(),
		left: float32(left * math.Sqrt2), right: float32(right * math.Sqrt2),
	}
}

// loudness is what would be lost by cutting the voice off.
func (v *voice) loudness() float32 {
	if !v.peaked {
		return v.Gain
	}
	return v.Gain * v.level
}

func (v *voice) stepEnvelope() {
	p := v.Patch
	switch {
	case !v.peaked:
		v.level = min(1, v.level+BlockTime/max(p.Attack, BlockTime))
		v.peaked = v.level == 1 || v.age >= v.Length
	case v.age >= v.Length:
		v.level *= v.release
	default:
		v.level = p.Sustain + (v.level-p.Sustain)*v.decay
	}
	if v.loudness() < inaudible {
		v.level = 0
	}
}

func (v *voice) hertz() float32 {
	pitch := v.Pitch + v.Slide*v.age + v.bend.next()
	if held := v.age - vibratoOnset; held > 0 && v.Patch.Vibrato > 0 {
		pitch += v.Patch.Vibrato * min(held/vibratoRise, 1) * sine(uint32(int64(held*vibratoHertz*cycle)))
	}
	return 440 * exp2((pitch-69)/12)
}

// render adds a block to the bus and reports whether the voice has more to come.
func (v *voice) render(bus *Bus) bool {
	if v.age < 0 {
		v.age += BlockTime
		return true
	}
	p := v.Patch
	var wave [Block]float32
	v.oscillator.render(&wave, p, v.hertz(), v.fm.next())
	if p.Filter != Open {
		cutoff := p.Cutoff
		if octaves := v.sweep.next(); octaves != 0 {
			cutoff *= exp2(octaves)
		}
		v.filter.run(&wave, p, cutoff)
	}
	if p.Drive > 0 {
		saturate(&wave, p.Drive)
	}

	gain := v.Gain * v.level
	v.stepEnvelope()
	slope := (v.Gain*v.level - gain) / Block
	left, right, room := v.left, v.right, p.Room
	for i, x := range &wave {
		gain += slope
		x *= gain
		bus.dry.Left[i] += x * left
		bus.dry.Right[i] += x * right
		bus.send[i] += x * room
	}
	bus.quiet = 0
	v.age += BlockTime
	return v.level > 0
}

// Rack is a fixed number of voices. Notes compete only with others in the same rack.
type Rack struct {
	voices []voice
	seed   uint32
}

// NewRack returns a rack that holds size notes, sounding or waiting.
func NewRack(size int) Rack { return Rack{voices: make([]voice, 0, size)} }

// Play starts a note. In a full rack it replaces the faintest one, if that is fainter than itself.
func (r *Rack) Play(n Note) {
	r.seed += 0x9e3779b9
	if len(r.voices) < cap(r.voices) {
		r.voices = append(r.voices, newVoice(n, r.seed))
		return
	}
	faintest := &r.voices[0]
	for i := range r.voices {
		if r.voices[i].loudness() < faintest.loudness() {
			faintest = &r.voices[i]
		}
	}
	if faintest.loudness() < n.Gain {
		*faintest = newVoice(n, r.seed)
	}
}

// Render adds the next block of every note to a bus.
func (r *Rack) Render(bus *Bus) {
	for i := 0; i < len(r.voices); {
		if r.voices[i].render(bus) {
			i++
			continue
		}
		last := len(r.voices) - 1
		r.voices[i], r.voices = r.voices[last], r.voices[:last]
	}
}

// Len is the number of notes that sound or wait.
func (r *Rack) Len() int { return len(r.voices) }

// Stop drops every note at once.
func (r *Rack) Stop() { r.voices, r.seed = r.voices[:0], 0 }
