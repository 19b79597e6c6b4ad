package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

// attackSizes is drawn from for each attack received.
var attackSizes = []int{1, 1, 2, 2, 4, 4, 5, 5, 5, 5, 7, 10}

const meanAttack = 4.25

// restartEvery is the mean length of a game in searches, so that openings are learnt too.
const restartEvery = 60

// selfPlay plays a whole line at a time. A state is thus always followed by pieces that were unknown when it
// was chosen, as at the end of a real search; move by move, risky boards would look safer than they are.
type selfPlay struct {
	options
	rules    *engine.Rules
	random   *rand.Rand
	searcher search.Searcher
	state    search.State
	bag      []engine.Kind
}

func newSelfPlay(rules *engine.Rules, o options) *selfPlay {
	return &selfPlay{options: o, rules: rules, random: rand.New(rand.NewPCG(o.seed, 0))}
}

// sample is a state and what a search made of it.
type sample struct {
	state search.State
	score float64
}

// collect plays a round. It also returns the rows sent a piece, and how often it topped out.
func (p *selfPlay) collect(weights *search.Weights) (samples []sample, attack float64, losses int) {
	depth := p.rules.Previews + 1
	discount := math.Pow(search.Impatience/(search.Impatience+1.0), float64(depth))
	for range p.samples {
		position := p.nextPosition(depth)
		lines := p.searcher.Lines(p.rules, &position, search.Style{Weights: weights, Depth: depth, Width: p.width})
		if len(lines) == 0 {
			p.state = search.State{}
			continue
		}
		// A line that loses early is marked down again at each depth, which is no part of its worth.
		score := discount * max(float64(lines[0].Score), -40*search.Row)
		samples = append(samples, sample{p.state, score}, sample{p.mirrored(), score})
		attack += float64(lines[0].Attack) / float64(depth*p.samples)

		next := lines[0]
		if next.Lost {
			losses++
		} else if p.random.Float64() < p.explore {
			next = lines[p.random.IntN(len(lines))]
		}
		p.state = next.State
		if next.Lost || p.random.IntN(restartEvery) == 0 {
			p.state = search.State{}
		}
	}
	return samples, attack, losses
}

// nextPosition gives the risen garbage its holes, and deals what comes next.
func (p *selfPlay) nextPosition(depth int) search.Position {
	position := search.Position{State: p.state}
	for position.Risen > 0 {
		rows, hole := min(position.Risen, p.attackSize()), p.random.IntN(p.rules.Width)
		for x := range p.rules.Width {
			position.Board[x] <<= rows
			if x != hole {
				position.Board[x] |= 1<<rows - 1
			}
		}
		position.Risen -= rows
	}
	for position.Queued < depth {
		position.Deal(p.rules, p.deal())
		if p.random.Float64() < p.garbage/meanAttack {
			position.Waiting += p.attackSize()
		}
	}
	return position
}

func (p *selfPlay) attackSize() int { return attackSizes[p.random.IntN(len(attackSizes))] }

func (p *selfPlay) deal() engine.Kind {
	if len(p.bag) == 0 || !p.rules.Bags {
		p.bag = []engine.Kind{engine.O, engine.I, engine.S, engine.Z, engine.J, engine.L, engine.T}
	}
	i := p.random.IntN(len(p.bag))
	kind := p.bag[i]
	p.bag = slices.Delete(p.bag, i, i+1)
	return kind
}

var mirrorKinds = [...]engine.Kind{
	engine.O: engine.O, engine.I: engine.I, engine.T: engine.T,
	engine.S: engine.Z, engine.Z: engine.S, engine.J: engine.L, engine.L: engine.J,
}

func (p *selfPlay) mirrored() search.State {
	s := p.state
	slices.Reverse(s.Board[:p.rules.Width])
	s.Spare = mirrorKinds[s.Spare]
	return s
}
