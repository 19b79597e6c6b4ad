package bot

import (
	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

// skill is what a level can do.
type skill struct {
	pps   float64
	plain bool // it only keeps the stack low
	depth int  // pieces that it looks at
	width int  // boards that it keeps in mind, on a well 10 wide
	noise int32
	slips int // pieces in a thousand that land a column from where they were meant to
}

var skills = [MaxLevel + 1]skill{
	1:  {pps: 0.4, plain: true, depth: 1, width: 1, noise: 900, slips: 110},
	2:  {pps: 0.55, plain: true, depth: 1, width: 1, noise: 600, slips: 45},
	3:  {pps: 0.7, depth: 1, width: 1, noise: 400, slips: 25},
	4:  {pps: 0.9, depth: 2, width: 2, noise: 400, slips: 18},
	5:  {pps: 1.1, depth: 2, width: 4, noise: 250, slips: 9},
	6:  {pps: 1.35, depth: 3, width: 5, noise: 150, slips: 4},
	7:  {pps: 1.65, depth: 4, width: 7, noise: 80, slips: 2},
	8:  {pps: 2, depth: 5, width: 12},
	9:  {pps: 2.5, depth: 6, width: 24},
	10: {pps: 3.2, depth: 7, width: 120},
}

func skillOf(level int) skill { return skills[min(max(level, MinLevel), MaxLevel)] }

func (s skill) style(r *engine.Rules, seed uint64) search.Style {
	style := search.Style{Depth: s.depth, Width: max(1, s.width*10/max(10, r.Width)), Noise: s.noise, Seed: seed}
	switch {
	case s.plain:
		style.Weights = search.Plain()
	case r.Rotation == engine.SRS:
		style.Weights = search.Modern()
	default:
		style.Weights = search.Classic()
	}
	return style
}

// glance is the style of a decision that cannot wait: a few hundred boards at most.
func glance(style search.Style) search.Style {
	style.Depth, style.Width = min(style.Depth, 2), min(style.Width, 3)
	return style
}
