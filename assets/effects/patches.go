package effects

import "isodrop/assets/synth"

var (
	tick = &synth.Patch{Wave: synth.Triangle, Decay: 0.013, Bend: synth.Fall{Depth: 5, Time: 0.004}}
	blip = &synth.Patch{
		Wave: synth.Pulse, Width: 0.5, Attack: 0.001, Decay: 0.06, Sustain: 0.5, Release: 0.012,
		Filter: synth.LowPass, Cutoff: 4500, Room: 0.06,
	}
	reed = &synth.Patch{
		Wave: synth.Pulse, Width: 0.25, Attack: 0.002, Decay: 0.15, Sustain: 0.6, Release: 0.04, Vibrato: 0.25,
		Filter: synth.LowPass, Cutoff: 5500, Resonance: 0.15, Room: 0.14,
	}
	scoop = &synth.Patch{
		Wave: synth.Pulse, Width: 0.44, Attack: 0.002, Decay: 0.2, Sustain: 0.5, Release: 0.04,
		Bend: synth.Fall{Depth: -3, Time: 0.012}, Filter: synth.LowPass, Cutoff: 5000, Room: 0.1,
	}
	chime = &synth.Patch{Ratio: 3, FM: synth.Fall{Depth: 0.25, Time: 0.1}, Decay: 0.14, Release: 0.08, Room: 0.18}
	horn  = &synth.Patch{
		Wave: synth.Saws, Detune: 0.1, Attack: 0.006, Decay: 0.25, Sustain: 0.65, Release: 0.07, Vibrato: 0.15,
		Filter: synth.LowPass, Cutoff: 3000, Resonance: 0.2, Sweep: synth.Fall{Depth: 1.2, Time: 0.12}, Room: 0.2,
	}
	buzz = &synth.Patch{
		Wave: synth.Saws, Detune: 0.6, Attack: 0.003, Release: 0.015,
		Filter: synth.LowPass, Cutoff: 2200, Resonance: 0.4, Room: 0.05,
	}
	laser = &synth.Patch{
		Wave: synth.Saws, Detune: 0.3, Attack: 0.003, Decay: 0.3, Release: 0.03, Drive: 1.5, Room: 0.15,
		Filter: synth.LowPass, Cutoff: 1500, Resonance: 0.5, Sweep: synth.Fall{Depth: 2, Time: 0.15},
	}
	wood  = &synth.Patch{Ratio: 2.3, FM: synth.Fall{Depth: 0.45, Time: 0.01}, Decay: 0.022, Room: 0.05}
	metal = &synth.Patch{Ratio: 1.41, FM: synth.Fall{Depth: 0.55, Time: 0.2}, Decay: 0.12, Release: 0.08, Room: 0.2}
	gong  = &synth.Patch{Ratio: 1.41, FM: synth.Fall{Depth: 0.9, Time: 0.7}, Decay: 0.5, Release: 0.2, Room: 0.25}
	thump = &synth.Patch{Bend: synth.Fall{Depth: 22, Time: 0.018}, Decay: 0.055, Release: 0.02, Drive: 2.2}
	boom  = &synth.Patch{Bend: synth.Fall{Depth: 20, Time: 0.06}, Decay: 0.2, Release: 0.08, Drive: 2.5, Room: 0.08}
	slap  = &synth.Patch{
		Wave: synth.Noise, Decay: 0.028, Room: 0.08,
		Filter: synth.BandPass, Cutoff: 900, Sweep: synth.Fall{Depth: 2.3, Time: 0.015},
	}
	swish = &synth.Patch{
		Wave: synth.Noise, Attack: 0.03, Decay: 0.09, Release: 0.03, Room: 0.1,
		Filter: synth.BandPass, Cutoff: 5000, Resonance: 0.6, Sweep: synth.Fall{Depth: -2.8, Time: 0.06},
	}
	blast = &synth.Patch{
		Wave: synth.Noise, Attack: 0.002, Decay: 0.3, Release: 0.08, Drive: 3, Room: 0.2,
		Filter: synth.LowPass, Cutoff: 350, Resonance: 0.2, Sweep: synth.Fall{Depth: 4, Time: 0.2},
	}
	cymbal = &synth.Patch{
		Wave: synth.Noise, Decay: 0.28, Release: 0.1, Filter: synth.BandPass, Cutoff: 7500, Resonance: 0.3, Room: 0.2,
	}
)
