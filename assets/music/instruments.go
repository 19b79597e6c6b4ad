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
	"fiddle": tuned(synth.Note{Gain: 0.17, Patch: &synth.Patch{
		Wave: synth.Saws, Detune: 0.03, Attack: 0.025, Release: 0.04, Vibrato: 0.28, Bend: synth.Fall{Depth: -0.6, Time: 0.025},
		Filter: synth.LowPass, Cutoff: 2900, Resonance: 0.45, Room: 0.18,
	}}),
	"banjo": tuned(synth.Note{Gain: 0.16, Patch: &synth.Patch{
		Ratio: 3, FM: synth.Fall{Depth: 0.42, Time: 0.1}, Attack: 0.001, Decay: 0.11, Release: 0.04, Room: 0.12,
	}}),
	"nylon": tuned(synth.Note{Gain: 0.13, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.3, Attack: 0.002, Decay: 0.3, Release: 0.03, Room: 0.15,
		Filter: synth.LowPass, Cutoff: 1000, Sweep: synth.Fall{Depth: 1.3, Time: 0.03},
	}}),
	"twang": tuned(synth.Note{Gain: 0.24, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.17, Attack: 0.001, Decay: 0.6, Release: 0.05, Vibrato: 0.25, Bend: synth.Fall{Depth: -1, Time: 0.025},
		Filter: synth.LowPass, Cutoff: 1500, Resonance: 0.6, Sweep: synth.Fall{Depth: 1.2, Time: 0.12}, Room: 0.4,
	}}),
	"guitar": tuned(synth.Note{Gain: 0.15, Patch: &synth.Patch{
		Wave: synth.Saws, Detune: 0.05, Attack: 0.003, Release: 0.03, Vibrato: 0.4, Bend: synth.Fall{Depth: -1, Time: 0.02},
		Filter: synth.LowPass, Cutoff: 2600, Resonance: 0.85, Drive: 2, Room: 0.2,
	}}),
	"power-chord": tuned(synth.Note{Gain: 0.1, Pan: -0.6, Patch: &overdriven}, synth.Note{Gain: 0.085, Pitch: 7, Pan: 0.6, Patch: &overdriven}),
	"harp":        tuned(synth.Note{Gain: 0.17, Patch: &synth.Patch{Wave: synth.Triangle, Attack: 0.002, Decay: 0.3, Release: 0.12, Room: 0.35}}),
	"harpsichord": tuned(synth.Note{Gain: 0.19, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.12, Attack: 0.001, Decay: 0.3, Release: 0.03, Filter: synth.HighPass, Cutoff: 450, Room: 0.3,
	}}),
	"whistle": tuned(synth.Note{Gain: 0.16, Patch: &synth.Patch{
		Wave: synth.Triangle, Attack: 0.025, Release: 0.05, Vibrato: 0.3, Bend: synth.Fall{Depth: -1.2, Time: 0.03}, Room: 0.35,
	}}),
	"clarinet": tuned(synth.Note{Gain: 0.16, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.5, Attack: 0.02, Release: 0.035, Vibrato: 0.08, Filter: synth.LowPass, Cutoff: 2600, Room: 0.25,
	}}),
	"harmonica": tuned(synth.Note{Gain: 0.22, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.2, Attack: 0.02, Release: 0.04, Vibrato: 0.3, Bend: synth.Fall{Depth: -1.1, Time: 0.045},
		Filter: synth.BandPass, Cutoff: 1500, Resonance: 0.35, Sweep: synth.Fall{Depth: -1, Time: 0.07}, Drive: 2, Room: 0.2,
	}}),
	"accordion": tuned(synth.Note{Gain: 0.16, Pitch: -0.07, Patch: &synth.Patch{
		Wave: synth.Saws, Detune: 0.14, Attack: 0.02, Release: 0.03, Filter: synth.LowPass, Cutoff: 2200, Room: 0.4,
	}}),
	"horn": tuned(synth.Note{Gain: 0.22, Patch: &synth.Patch{
		Wave: synth.Saws, Detune: 0.04, Attack: 0.03, Release: 0.06, Vibrato: 0.1, Room: 0.35,
		Filter: synth.LowPass, Cutoff: 1200, Resonance: 0.15, Sweep: synth.Fall{Depth: -1.3, Time: 0.05},
	}}),
	"choir": tuned(synth.Note{Gain: 0.11, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.38, Attack: 0.06, Release: 0.1, Vibrato: 0.2, Filter: synth.BandPass, Cutoff: 850, Resonance: 0.45, Room: 0.45,
	}}),
	"organ": tuned(synth.Note{Gain: 0.11, Patch: &synth.Patch{Ratio: 2, FM: synth.Fall{Depth: 0.17}, Attack: 0.004, Release: 0.02, Room: 0.25}}),
	"pipes": tuned(
		synth.Note{Gain: 0.11, Pan: -0.1, Patch: &synth.Patch{Ratio: 3, FM: synth.Fall{Depth: 0.2}, Attack: 0.012, Release: 0.05, Room: 0.55}},
		synth.Note{Gain: 0.08, Pitch: -12, Pan: 0.2, Patch: &synth.Patch{Wave: synth.Pulse, Width: 0.33, Attack: 0.02, Release: 0.05, Room: 0.5}},
	),
	"marimba": tuned(synth.Note{Gain: 0.27, Patch: &synth.Patch{
		Ratio: 3, FM: synth.Fall{Depth: 0.25, Time: 0.02}, Attack: 0.001, Decay: 0.13, Release: 0.06, Room: 0.2,
	}}),
	"steel-drum": tuned(synth.Note{Gain: 0.22, Patch: &synth.Patch{
		Ratio: 1.005, FM: synth.Fall{Depth: 0.4, Time: 0.14}, Attack: 0.005, Decay: 0.22, Release: 0.08, Bend: synth.Fall{Depth: 0.4, Time: 0.015}, Room: 0.25,
	}}),
	"vibes": tuned(synth.Note{Gain: 0.19, Patch: &synth.Patch{
		Ratio: 3, FM: synth.Fall{Depth: 0.11, Time: 0.25}, Attack: 0.002, Decay: 0.8, Release: 0.07, Vibrato: 0.06, Room: 0.25,
	}}),
	"music-box": tuned(synth.Note{Gain: 0.19, Patch: &synth.Patch{
		Ratio: 5, FM: synth.Fall{Depth: 0.15, Time: 0.06}, Attack: 0.001, Decay: 0.45, Release: 0.12, Room: 0.4,
	}}),
	"glass": tuned(synth.Note{Gain: 0.17, Patch: &synth.Patch{
		Ratio: 2.003, FM: synth.Fall{Depth: 0.14, Time: 0.9}, Attack: 0.008, Decay: 1, Release: 0.16, Room: 0.55,
	}}),
	"timpani": tuned(synth.Note{Gain: 0.26, Patch: &synth.Patch{
		Ratio: 1.5, FM: synth.Fall{Depth: 0.3, Time: 0.06}, Bend: synth.Fall{Depth: 1.5, Time: 0.03}, Decay: 0.3, Release: 0.15, Room: 0.35,
	}}),
	"supersaw": tuned(synth.Note{Gain: 0.19, Pitch: -0.11, Patch: &synth.Patch{
		Wave: synth.Saws, Detune: 0.22, Attack: 0.002, Decay: 0.15, Sustain: 0.55, Release: 0.04, Filter: synth.LowPass, Cutoff: 7000, Room: 0.35,
	}}),
	"robot": tuned(synth.Note{Gain: 0.16, Patch: &synth.Patch{
		Ratio: 2, FM: synth.Fall{Depth: 0.7, Time: 0.3}, Attack: 0.001, Decay: 0.2, Sustain: 0.7, Release: 0.015, Room: 0.15,
	}}),
	"chip":      tuned(synth.Note{Gain: 0.2, Patch: &synth.Patch{Wave: synth.Pulse, Width: 0.25, Decay: 0.12, Sustain: 0.6, Release: 0.008, Vibrato: 0.3}}),
	"square":    tuned(synth.Note{Gain: 0.15, Patch: &synth.Patch{Wave: synth.Pulse, Width: 0.5, Decay: 0.2, Sustain: 0.7, Release: 0.008, Vibrato: 0.2}}),
	"chip-bass": tuned(synth.Note{Gain: 0.3, Patch: &synth.Patch{Wave: synth.Triangle, Attack: 0.002, Release: 0.01}}),
	"upright": tuned(synth.Note{Gain: 0.27, Patch: &synth.Patch{
		Ratio: 1, FM: synth.Fall{Depth: 0.26, Time: 0.2}, Attack: 0.004, Decay: 0.35, Sustain: 0.15, Release: 0.03,
	}}),
	"sub-bass":   tuned(synth.Note{Gain: 0.2, Patch: &synth.Patch{Wave: synth.Triangle, Attack: 0.006, Release: 0.025, Drive: 1.5}}),
	"organ-bass": tuned(synth.Note{Gain: 0.17, Patch: &synth.Patch{Ratio: 2, FM: synth.Fall{Depth: 0.25}, Attack: 0.003, Decay: 0.2, Sustain: 0.7, Release: 0.02}}),
	"tuba": tuned(synth.Note{Gain: 0.24, Patch: &synth.Patch{
		Wave: synth.Pulse, Width: 0.3, Attack: 0.02, Release: 0.04, Filter: synth.LowPass, Cutoff: 420, Room: 0.12,
	}}),
	"acid": tuned(synth.Note{Gain: 0.19, Patch: &synth.Patch{
		Wave: synth.Saws, Attack: 0.002, Decay: 0.15, Sustain: 0.6, Release: 0.012, Drive: 2,
		Filter: synth.LowPass, Cutoff: 380, Resonance: 0.85, Sweep: synth.Fall{Depth: 2.8, Time: 0.08},
	}}),
	"reese": tuned(synth.Note{Gain: 0.19, Pitch: -0.15, Patch: &synth.Patch{
		Wave: synth.Saws, Detune: 0.3, Attack: 0.006, Release: 0.025, Filter: synth.LowPass, Cutoff: 450, Resonance: 0.2, Drive: 1.8,
	}}),

	"boom": drum(synth.Note{Gain: 0.42, Pitch: 30, Length: 0.25, Patch: &synth.Patch{
		Bend: synth.Fall{Depth: 22, Time: 0.014}, Decay: 0.17, Release: 0.04, Drive: 1.3,
	}}),
	"clap": drum(
		synth.Note{Gain: 0.45, Delay: 0.012, Length: 0.16, Patch: &synth.Patch{
			Wave: synth.Noise, Decay: 0.045, Release: 0.02, Filter: synth.BandPass, Cutoff: 1400, Resonance: 0.5, Drive: 2.5, Room: 0.35,
		}},
		synth.Note{Gain: 0.8, Length: 0.012, Patch: &synth.Patch{Wave: synth.Noise, Decay: 0.005, Filter: synth.BandPass, Cutoff: 1200, Resonance: 0.5}},
	),
	"brush": drum(synth.Note{Gain: 0.24, Length: 0.12, Patch: &synth.Patch{
		Wave: synth.Noise, Attack: 0.005, Decay: 0.045, Release: 0.02, Filter: synth.BandPass, Cutoff: 4000, Room: 0.15,
	}}),
	"chip-snare": drum(synth.Note{Gain: 0.15, Length: 0.06, Patch: &synth.Patch{Wave: synth.Noise, Decay: 0.035}}),
	"conga": drum(synth.Note{Gain: 0.26, Pitch: 60, Length: 0.12, Patch: &synth.Patch{
		Bend: synth.Fall{Depth: 4, Time: 0.01}, Decay: 0.05, Release: 0.02, Drive: 1.4, Room: 0.15,
	}}),
	"woodblock": drum(synth.Note{Gain: 0.24, Pitch: 81, Length: 0.06, Patch: &synth.Patch{Wave: synth.Triangle, Decay: 0.014, Room: 0.25}}),
	"cowbell": drum(synth.Note{Gain: 0.13, Pitch: 72, Length: 0.12, Patch: &synth.Patch{
		Ratio: 1.48, FM: synth.Fall{Depth: 0.25, Time: 0.1}, Decay: 0.04, Release: 0.02, Room: 0.15,
	}}),
	"anvil": drum(synth.Note{Gain: 0.13, Pitch: 84, Length: 0.3, Patch: &synth.Patch{
		Ratio: 1.41, FM: synth.Fall{Depth: 0.7, Time: 0.08}, Decay: 0.08, Release: 0.03, Room: 0.5,
	}}),
	"shaker": drum(synth.Note{Gain: 0.1, Length: 0.05, Patch: &synth.Patch{
		Wave: synth.Noise, Attack: 0.01, Decay: 0.02, Filter: synth.BandPass, Cutoff: 6500, Resonance: 0.5,
	}}),
	"sleigh": drum(synth.Note{Gain: 0.1, Length: 0.25, Patch: &synth.Patch{
		Wave: synth.Noise, Attack: 0.004, Decay: 0.08, Release: 0.03, Filter: synth.BandPass, Cutoff: 7200, Resonance: 0.97, Room: 0.4,
	}}),
	"ride": drum(synth.Note{Gain: 0.07, Length: 0.3, Patch: &synth.Patch{
		Wave: synth.Noise, Decay: 0.12, Release: 0.03, Filter: synth.BandPass, Cutoff: 7800, Resonance: 0.8, Room: 0.15,
	}}),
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

var overdriven = synth.Patch{
	Wave: synth.Saws, Detune: 0.1, Attack: 0.002, Decay: 0.12, Sustain: 0.75, Release: 0.012, Filter: synth.LowPass, Cutoff: 2400, Resonance: 0.9, Drive: 3,
}

var tomSkin = synth.Patch{Bend: synth.Fall{Depth: 9, Time: 0.04}, Decay: 0.09, Release: 0.04, Drive: 1.5, Room: 0.15}
