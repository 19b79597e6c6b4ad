package synth

import "math"

// A phase is a uint32 that wraps once a cycle.
const cycle = 1 << 32

const sineBits = 10

var sineTable = func() (table [1<<sineBits + 1]float32) {
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / (1 << sineBits)))
	}
	return table
}()

func sine(phase uint32) float32 {
	i := phase >> (32 - sineBits)
	between := float32(phase<<sineBits) / cycle
	return sineTable[i] + (sineTable[i+1]-sineTable[i])*between
}

// saw rounds off the jump over one frame on each side (PolyBLEP), which keeps aliases out of hearing.
func saw(phase, step uint32) float32 {
	value := float32(phase)*(2.0/cycle) - 1
	if phase < step {
		t := 1 - float32(phase)/float32(step)
		return value + t*t
	}
	if -phase < step {
		t := 1 - float32(-phase)/float32(step)
		return value - t*t
	}
	return value
}

type oscillator struct {
	phase, second uint32 // the second is the modulator or the detuned saw
	ratio         float32
	noise         uint32
}

func newOscillator(p *Patch, seed uint32) oscillator {
	o := oscillator{ratio: p.Ratio, noise: seed | 1}
	if p.Wave == Saws {
		o.phase, o.second, o.ratio = cycle/2, cycle/3, exp2(p.Detune/12)
	}
	return o
}

func phaseStep(hertz float32) uint32 { return uint32(min(hertz/Rate, 0.45) * cycle) }

func (o *oscillator) render(out *[Block]float32, p *Patch, hertz, fm float32) {
	phase, second := o.phase, o.second
	step, secondStep := phaseStep(hertz), phaseStep(hertz*o.ratio)
	switch p.Wave {
	case Sine:
		for i := range out {
			out[i] = sine(phase + uint32(int64(fm*cycle*sine(second))))
			phase, second = phase+step, second+secondStep
		}
	case Triangle:
		for i := range out {
			folded := int32(phase + cycle/4)
			out[i] = float32(folded^folded>>31)*(4.0/cycle) - 1
			phase += step
		}
	case Saws:
		for i := range out {
			out[i] = 0.7 * (saw(phase, step) + saw(second, secondStep))
			phase, second = phase+step, second+secondStep
		}
	case Pulse:
		// The difference of two saws has no offset at any width.
		width := uint32(p.Width * cycle)
		for i := range out {
			out[i] = 0.7 * (saw(phase, step) - saw(phase+width, step))
			phase += step
		}
	case Noise:
		noise := o.noise
		for i := range out {
			noise = noise*1664525 + 1013904223
			out[i] = float32(int32(noise)) * (2.0 / cycle)
		}
		o.noise = noise
	}
	o.phase, o.second = phase, second
}

// filter is a state-variable filter with trapezoidal integrators, which stays stable as it is swept.
type filter struct {
	band, low  float32
	cutoff     float32
	a1, a2, a3 float32
}

func (f *filter) run(samples *[Block]float32, p *Patch, cutoff float32) {
	damping := 1.5 - 1.35*p.Resonance
	if cutoff != f.cutoff {
		g := float32(math.Tan(math.Pi * float64(min(cutoff/Rate, 0.4))))
		f.cutoff, f.a1 = cutoff, 1/(1+g*(g+damping))
		f.a2, f.a3 = g*f.a1, g*g*f.a1
	}
	var ofInput, ofBand, ofLow float32
	switch p.Filter {
	case BandPass:
		ofBand = 1
	case HighPass:
		ofInput, ofBand, ofLow = 1, -damping, -1
	default:
		ofLow = 1
	}
	// The states are updated straight from their old values: a short chain lets frames overlap in the processor.
	band, low := f.band, f.low
	keep, cross, feed := 2*f.a1-1, 2*f.a2, 2*f.a3
	ofBand, ofLow = ofBand/2, ofLow/2
	for i, x := range samples {
		rest := x - low
		nextBand, nextLow := keep*band+cross*rest, low+cross*band+feed*rest
		samples[i] = ofInput*x + ofBand*(band+nextBand) + ofLow*(low+nextLow)
		band, low = nextBand, nextLow
	}
	f.band, f.low = band, low
}

func saturate(samples *[Block]float32, drive float32) {
	for i, x := range samples {
		x *= drive
		samples[i] = x / float32(math.Sqrt(float64(1+x*x)))
	}
}
