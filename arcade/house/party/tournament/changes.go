package tournament

import (
	"slices"

	"isodrop/arcade/data/saved"
)

// Enter adds a late entrant, unless the party is full or over.
func (t *Tournament) Enter(e saved.Entrant) bool {
	if t.Over() || len(t.Entrants) == MaxEntrants {
		return false
	}
	t.Entrants = append(t.Entrants, e)
	return t.add(saved.Step{Kind: saved.Came, Entrant: len(t.Entrants) - 1})
}

// Leave gives up an entrant's matches.
func (t *Tournament) Leave(entrant int) bool {
	return !t.tallies[entrant].Gone && t.add(saved.Step{Kind: saved.Left, Entrant: entrant})
}

// Return brings back an entrant who left. If no match has been played since, it is as though they never had.
func (t *Tournament) Return(entrant int) bool {
	if !t.tallies[entrant].Gone {
		return false
	}
	for i := len(t.Steps) - 1; i >= 0 && !isMatch(&t.Steps[i]); i-- {
		if t.Steps[i].Kind == saved.Left && t.Steps[i].Entrant == entrant {
			t.Steps = slices.Delete(t.Steps, i, i+1)
			return t.replay() == nil
		}
	}
	return t.add(saved.Step{Kind: saved.Came, Entrant: entrant})
}

// GoesByPoints reports whether the format has a leader before its last match: a cup or a league.
func (t *Tournament) GoesByPoints() bool { return t.Format == Cup || t.Format == League }

// CanEnd reports whether there are standings to name a champion by.
func (t *Tournament) CanEnd() bool { return t.GoesByPoints() && t.matches > 0 && !t.Over() }

// End makes the leader champion, if [Tournament.CanEnd].
func (t *Tournament) End() bool { return t.add(saved.Step{Kind: saved.Ended}) }

func (t *Tournament) undoAt() int {
	for i, s := range slices.Backward(t.Steps) {
		if s.Kind != saved.Came && s.Kind != saved.OffScreen {
			return i
		}
	}
	return -1
}

// Undoable returns what [Tournament.Undo] would take back: the latest result, leaving or early end.
func (t *Tournament) Undoable() (saved.Step, bool) {
	if i := t.undoAt(); i >= 0 {
		return t.Steps[i], true
	}
	return saved.Step{}, false
}

// Undo also takes back the matches that were decided off screen since, which may have depended on it. Late entrants stay.
func (t *Tournament) Undo() {
	if i := t.undoAt(); i >= 0 {
		came := slices.DeleteFunc(t.Steps[i:], func(s saved.Step) bool { return s.Kind != saved.Came })
		t.Steps = t.Steps[:i+len(came)]
		_ = t.replay() // a coming follows from anything
	}
}
