package tournament

import (
	"cmp"
	"slices"

	"isodrop/arcade/data/saved"
)

func isMatch(s *saved.Step) bool {
	return s.Kind == saved.Played || s.Kind == saved.OffScreen || s.Kind == saved.Given
}

// Given is the result of a match that is not played, from the order in which its entrants are to finish.
func Given(sides, order []int) saved.Step {
	match := saved.Step{Kind: saved.Given, Sides: sides, Entrant: order[0]}
	for _, entrant := range sides {
		match.Scores = append(match.Scores, saved.Score{Place: 1 + slices.Index(order, entrant)})
	}
	return match
}

// ScoreOf is what an entrant did in a match of theirs. Only the winner has first place.
func ScoreOf(match *saved.Step, entrant int) (score saved.Score) {
	if side := slices.Index(match.Sides, entrant); side < len(match.Scores) {
		score = match.Scores[side]
	}
	score.Place = max(score.Place, 2)
	if entrant == match.Entrant {
		score.Place = 1
	}
	return score
}

// Order lists a match's entrants as they finished. A shared place goes by rows sent, then lines, then who entered first.
func Order(match *saved.Step) []int {
	order := slices.Clone(match.Sides)
	slices.SortFunc(order, func(a, b int) int {
		x, y := ScoreOf(match, a), ScoreOf(match, b)
		return cmp.Or(cmp.Compare(x.Place, y.Place), cmp.Compare(y.Attack, x.Attack), cmp.Compare(y.Lines, x.Lines), a-b)
	})
	return order
}
