package main

import (
	"math"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

// constant is one more unknown, for what all states have in common. A search has no use for it.
const (
	constant = search.Features
	unknowns = search.Features + 1
)

// regression is ridge regression by its normal equations, which old samples fade out of.
type regression struct {
	products [unknowns][unknowns]float64
	targets  [unknowns]float64
	prior    [unknowns]float64
	solution [unknowns]float64
	ridge    float64
}

func newRegression(start *search.Weights, ridge float64) *regression {
	r := &regression{ridge: ridge}
	for i, w := range start.Of {
		r.prior[i] = float64(w)
	}
	r.solution = r.prior
	return r
}

func (r *regression) fade(keep float64) {
	for i := range r.products {
		r.targets[i] *= keep
		for j := range r.products[i] {
			r.products[i][j] *= keep
		}
	}
}

// addAll takes scores relative to their mean, so that rounds played with different weights agree.
func (r *regression) addAll(rules *engine.Rules, samples []sample) {
	var mean float64
	for _, s := range samples {
		mean += s.score / float64(len(samples))
	}
	var terms []search.Term
	for _, s := range samples {
		terms = search.Terms(rules, &s.state, terms[:0])
		r.add(terms, s.score-mean)
	}
}

func (r *regression) add(terms []search.Term, target float64) {
	terms = append(terms, search.Term{Feature: constant, Amount: 1})
	for _, a := range terms {
		r.targets[a.Feature] += float64(a.Amount) * target
		row := &r.products[a.Feature]
		for _, b := range terms {
			row[b.Feature] += float64(a.Amount * b.Amount)
		}
	}
}

func (r *regression) pull(i int) float64 {
	if i == constant {
		return 1e-6
	}
	return r.ridge
}

func dot(a, b *[unknowns]float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// solve improves the last solution by preconditioned conjugate gradients, and rounds it into the weights.
func (r *regression) solve(into *search.Weights) {
	const steps = 80
	var residual, scaled, direction, image [unknowns]float64
	for i := range residual {
		residual[i] = r.targets[i] + r.pull(i)*(r.prior[i]-r.solution[i]) - dot(&r.products[i], &r.solution)
	}
	previous := math.Inf(1)
	for range steps {
		for i := range scaled {
			scaled[i] = residual[i] / (r.products[i][i] + r.pull(i))
		}
		size := dot(&residual, &scaled)
		if size < 1e-9 {
			break
		}
		for i := range direction {
			direction[i] = scaled[i] + size/previous*direction[i]
		}
		for i := range image {
			image[i] = dot(&r.products[i], &direction) + r.pull(i)*direction[i]
		}
		step := size / dot(&direction, &image)
		for i := range residual {
			r.solution[i] += step * direction[i]
			residual[i] -= step * image[i]
		}
		previous = size
	}
	for i := range into.Of {
		into.Of[i] = int32(math.Round(r.solution[i]))
	}
}
