package coach

import "isodrop/engine"

const (
	planClears = 6 // in a row show a plan, since they seldom come by chance
	paidCombo  = 2 // is the first that sends a row
)

// move is what the scorecard keeps of a judged move.
type move struct {
	mark    float64
	mistake *Mistake // nil for a sound move

	clear engine.Clear
	built int // the pieces that its board was worth, garbage aside
}

// piecesIn counts a stack's cubes in fours.
func piecesIn(s *engine.Space) int {
	cubes := 0
	for y := s.Floor; y < s.StackHeight(); y++ {
		for x := range s.Width {
			if s.Rows[y]>>x&1 != 0 && s.At(x, y) != engine.Garbage {
				cubes++
			}
		}
	}
	return (cubes + 3) / 4
}

// creditPlans gives full marks to the moves of a round that belong to a plan that worked. The judges see a few pieces ahead,
// and a plan may take thirty to pay. A plan is a long combo or a perfect clear, with the moves that built the stack for it.
// In a round that a player with such a plan has won, the stack that they were building for the next one counts too.
// Of a shorter combo, only the clears that paid do.
func creditPlans(round []move, won bool) {
	start, worked := 0, false // of the run of clears
	for i := range round {
		switch c := round[i].clear; {
		case c.Lines == 0:
			start = i + 1
		case c.Perfect, c.Combo+1 >= planClears:
			worked = true
			credit(round[max(start-round[start].built, 0) : i+1])
		case c.Combo >= paidCombo:
			credit(round[i : i+1])
		}
	}
	if last := len(round) - 1; worked && won {
		credit(round[max(last-round[last].built, 0):])
	}
}

func credit(moves []move) {
	for i := range moves {
		moves[i].mark, moves[i].mistake = 1, nil
	}
}
