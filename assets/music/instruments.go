package music

import "isodrop/assets/synth"

// instrument is the notes that sound together for one written note. Only the first layer echoes.
// Their pitches are added to the written one; a drum's are its own, and so are its lengths.
type instrument struct {
	drum   bool
	layers []synth.Note
}

func tuned(layers ...synth.Note) instrument { return instrument{layers: layers} }

func drum(layers ...synth.Note) instrument { return instrument{drum: true, layers: layers} }

var instruments = map[string]instrument{
	"hero": tuned(
		synth.Note{Gain: 0.17, Pan: -0.15, Patch: &synth.Patch{
			Wave: synth.Pulse, Width: 0.3, Attack: 0.004, Decay: 0.2, Sustain: 0.7, Release: 0.035, Vibrato: 0.22,
			Bend: synth.Fall{Depth: -0.5, Time: 0.012}, Room: 0.2,
			Filter: synth.LowPass, Cutoff: 3200, Resonance: 0.2, Sweep: synth.Fall{Depth: 1, Time: 0.12},
		}},
		synth.Note{Gain: 0.075, Pitch: -12.04, Pan: 0.25, Patch: &synth.Patch{
			Wave: synth.Saws, Detune: 0.09, Attack: 0.006, Decay: 0.2, Sustain: 0.7, Release: 0.035, Vibrato: 0.22,
			Filter: synth.LowPass, Cutoff: 2800, Room: 0.2,
		}},
	),
	"brass": tuned(synth.Note{Gain: 0.2, Pitch: -0.04, Patch: &synth.Patch{
		Wave: synth.Saws, Detune: 0.08, Attack: 0.008, Decay: 0.25, Sustain: 0.72, Release: 0.035, Vibrato: 0.2,
		Bend: synth.Fall{Depth: -0.7, Time: 0.015}, Room: 0.22,
		Filter: synth.LowPass, Cutoff: 4200, Resonance: 0.25, Sweep: synth.Fall{Depth: -1.8, Time: 0.022},
	}}),
	"flute": tuned(synth.Note{Gain: 0.17, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.46, Attack: 0.014, Decay: 0.3, Sustain: 0.7, Release: 0.05, Vibrato: 0.18, Room: 0.25,
		Filter: synth.LowPass, Cutoff: 1900, Resonance: 0.1, Sweep: synth.Fall{Depth: 0.8, Time: 0.1},
	}}),
	"bell": tuned(synth.Note{Gain: 0.17, Patch: &synth.Patch{
		Ratio: 4, FM: synth.Fall{Depth: 0.24, Time: 0.16}, Attack: 0.001, Decay: 0.4, Release: 0.13, Room: 0.3,
	}}),
	"piano": tuned(synth.Note{Gain: 0.075, Patch: &synth.Patch{
		Ratio: 1, FM: synth.Fall{Depth: 0.34, Time: 0.35}, Attack: 0.002, Decay: 0.7, Release: 0.05, Room: 0.25,
	}}),
	"strings": tuned(synth.Note{Gain: 0.045, Pitch: -0.06, Patch: &synth.Patch{
		Wave: synth.Saws, Detune: 0.12, Attack: 0.07, Release: 0.11, Filter: synth.LowPass, Cutoff: 1900, Room: 0.35,
	}}),
	"stab": tuned(synth.Note{Gain: 0.085, Pitch: -0.06, Patch: &synth.Patch{
		Wave: synth.Saws, Detune: 0.12, Attack: 0.002, Decay: 0.13, Sustain: 0.3, Release: 0.025, Room: 0.25,
		Filter: synth.LowPass, Cutoff: 1300, Resonance: 0.3, Sweep: synth.Fall{Depth: 2, Time: 0.08},
	}}),
	"pluck": tuned(synth.Note{Gain: 0.145, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.22, Attack: 0.001, Decay: 0.09, Release: 0.025, Room: 0.2,
		Filter: synth.LowPass, Cutoff: 1800, Resonance: 0.35, Sweep: synth.Fall{Depth: 1.8, Time: 0.05},
	}}),
	"drive-bass": tuned(synth.Note{Gain: 0.2, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.36, Attack: 0.003, Decay: 0.18, Sustain: 0.65, Release: 0.012, Drive: 1.6,
		Filter: synth.LowPass, Cutoff: 480, Resonance: 0.35, Sweep: synth.Fall{Depth: 2.3, Time: 0.07},
	}}),
	"slap-bass": tuned(
		synth.Note{Gain: 0.16, Patch: &synth.Patch{
			Ratio: 1, FM: synth.Fall{Depth: 0.2, Time: 0.5}, Attack: 0.002, Decay: 0.3, Sustain: 0.55, Release: 0.014,
		}},
		synth.Note{Gain: 0.11, Patch: &synth.Patch{
			Ratio: 3, FM: synth.Fall{Depth: 0.8, Time: 0.09}, Attack: 0.001, Decay: 0.16, Release: 0.014,
		}},
	),

	"kick": drum(
		synth.Note{Gain: 0.46, Pitch: 33, Length: 0.1, Patch: &synth.Patch{
			Bend: synth.Fall{Depth: 28, Time: 0.018}, Decay: 0.09, Release: 0.022, Drive: 1.7,
		}},
		synth.Note{Gain: 0.25, Length: 0.02, Patch: &synth.Patch{
			Wave: synth.Noise, Decay: 0.005, Filter: synth.BandPass, Cutoff: 3000,
		}},
	),
	"snare": drum(
		synth.Note{Gain: 0.52, Length: 0.2, Patch: &synth.Patch{
			Wave: synth.Noise, Decay: 0.055, Release: 0.03, Filter: synth.BandPass, Cutoff: 3000, Drive: 2, Room: 0.22,
		}},
		synth.Note{Gain: 0.3, Pitch: 54, Length: 0.12, Patch: &synth.Patch{
			Wave: synth.Triangle, Bend: synth.Fall{Depth: 9, Time: 0.012}, Decay: 0.04, Release: 0.02, Room: 0.1,
		}},
	),
	"rim": drum(synth.Note{Gain: 0.2, Pitch: 74, Length: 0.06, Patch: &synth.Patch{
		Ratio: 2.76, FM: synth.Fall{Depth: 0.5, Time: 0.012}, Decay: 0.016, Room: 0.3,
	}}),
	"tom":       drum(synth.Note{Gain: 0.3, Pitch: 52, Length: 0.2, Patch: &tomSkin}),
	"floor-tom": drum(synth.Note{Gain: 0.32, Pitch: 45, Length: 0.25, Patch: &tomSkin}),
	"hat": drum(synth.Note{Gain: 0.2, Length: 0.06, Patch: &synth.Patch{
		Wave: synth.Noise, Decay: 0.016, Filter: synth.BandPass, Cutoff: 9500, Resonance: 0.55,
	}}),
	"open-hat": drum(synth.Note{Gain: 0.12, Length: 0.16, Patch: &synth.Patch{
		Wave: synth.Noise, Decay: 0.11, Release: 0.012, Filter: synth.BandPass, Cutoff: 8500, Resonance: 0.6, Room: 0.1,
	}}),
	"crash": drum(synth.Note{Gain: 0.2, Length: 1.5, Patch: &synth.Patch{
		Wave: synth.Noise, Decay: 0.42, Release: 0.1, Room: 0.3,
		Filter: synth.BandPass, Cutoff: 6500, Resonance: 0.3, Sweep: synth.Fall{Depth: -0.6, Time: 0.15},
	}}),
}

var tomSkin = synth.Patch{Bend: synth.Fall{Depth: 9, Time: 0.04}, Decay: 0.09, Release: 0.04, Drive: 1.5, Room: 0.15}
