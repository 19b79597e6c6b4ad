package session

import "isodrop/engine"

const (
	maxSamples = 256
	firstStep  = 10 // ticks
)

// heightGraph samples both stacks through a round. When it is full it halves its rate, so it never grows.
type heightGraph struct {
	samples [2][]int
	step    int
}

func newHeightGraph() heightGraph {
	return heightGraph{samples: [2][]int{make([]int, 1, maxSamples), make([]int, 1, maxSamples)}, step: firstStep}
}

func (g *heightGraph) observe(m *engine.Match) {
	if m.RoundTick == 0 {
		g.samples, g.step = [2][]int{g.samples[0][:1], g.samples[1][:1]}, firstStep
		return
	}
	if m.RoundTick%g.step != 0 && m.Stage == engine.Playing {
		return
	}
	if len(g.samples[0]) == maxSamples {
		for seat, samples := range g.samples {
			for i := range maxSamples / 2 {
				samples[i] = samples[2*i]
			}
			g.samples[seat] = samples[:maxSamples/2]
		}
		g.step *= 2
	}
	for seat := range g.samples {
		g.samples[seat] = append(g.samples[seat], m.Games[seat].Space.StackHeight())
	}
}
