package store

import "slices"

// removedScores has the IDs of the entries that the operator has taken out. It is a file of its own, so that an entry
// stays out whatever brings it back into the scores: a copy, a backup, or another game that still had it in memory.
type removedScores map[string]bool

var _ contents[removedScores] = removedScores{}

func (v removedScores) checked() (removedScores, bool) { return v, true }

func (v removedScores) rebased(base, theirs removedScores) removedScores {
	return rebaseMap(v, base, theirs)
}

func (v removedScores) has(r record) bool { return v[r.ID] }

// drop replaces the scores by a copy without some, and reports whether there were any.
func (v *scores) drop(unwanted func(record) bool) bool {
	found := slices.ContainsFunc(*v, unwanted)
	if found {
		*v = slices.DeleteFunc(slices.Clone(*v), unwanted)
	}
	return found
}

// shown returns a file's scores without the removed ones.
func (s *Store) shown(d *document[scores]) scores {
	v := d.get(s)
	v.drop(s.removed.get(s).has)
	return v
}

// RemoveScore takes an entry out of its table and of the week's, for good.
func (s *Store) RemoveScore(id string) {
	s.removed.update(s, func(v *removedScores) bool {
		*v = rebaseMap(removedScores{id: true}, nil, *v)
		return true
	})
	s.dropRemoved()
}

func (s *Store) dropRemoved() {
	removed := s.removed.get(s)
	for _, d := range [...]*document[scores]{s.scores, s.weekly} {
		d.update(s, func(v *scores) bool { return v.drop(removed.has) })
	}
}
