// Package skill says what each level of the computer player can do.
package skill

import (
	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

// Levels is the number of levels, which count from 1.
const Levels = 10

// Skill is one level.
type Skill struct {
	PPS   float64 // pieces a second
	Slips int     // pieces in a thousand that land a column from where they were meant to

	plain bool // it only keeps the stack low
	depth int  // pieces that it looks at
	width int  // boards that it keeps in mind, in a well up to 10 wide
	noise int32
}

var skills = [Levels]Skill{
	{PPS: 0.4, Slips: 160, plain: true, depth: 1, width: 1, noise: 1700},
	{PPS: 0.55, Slips: 90, plain: true, depth: 1, width: 1, noise: 1100},
	{PPS: 0.7, Slips: 45, depth: 2, width: 2, noise: 2200},
	{PPS: 0.9, Slips: 28, depth: 2, width: 3, noise: 1300},
	{PPS: 1.1, Slips: 14, depth: 3, width: 4, noise: 650},
	{PPS: 1.35, Slips: 8, depth: 4, width: 5, noise: 400},
	{PPS: 1.65, Slips: 3, depth: 4, width: 9, noise: 100},
	{PPS: 2, depth: 5, width: 14},
	{PPS: 2.5, depth: 6, width: 36},
	{PPS: 3.2, depth: 7, width: 200},
}

// Of returns the skill of a level, or of the nearest one that there is.
func Of(level int) Skill { return skills[min(max(level, 1), Levels)-1] }

// Style returns how to search under a set of rules.
func (s Skill) Style(r *engine.Rules, seed uint64) search.Style {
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
