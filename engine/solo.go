package engine

import "slices"

// Daily is the day's challenge: a sprint, a dig or an ultra with a twist. Package daily makes its rules.
const Daily Mode = "daily"

// StandardSprint is the lines of a sprint whose length nobody has chosen.
const StandardSprint = 40

// SprintLengths are the lines that a sprint can have.
var SprintLengths = []int{20, StandardSprint, 100}

// Timed reports whether the result of a solo game is its time, as in a sprint or a dig.
func (r *Rules) Timed() bool {
	return r.Solo && (r.DigRows > 0 || slices.Contains(SprintLengths, r.GoalLines))
}

// WithSprintLines returns a sprint's rules at another length. Every length has as many levels, so none ends faster than another.
func (r Rules) WithSprintLines(lines int) Rules {
	r.GoalLines, r.LinesPerLevel = lines, r.LinesPerLevel*lines/StandardSprint
	return r
}
