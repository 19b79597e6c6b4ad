package store

import (
	"maps"
	"slices"
	"strings"

	"isodrop/arcade/data/saved"
)

// Forget removes what is kept about a deleted player in the files other than that of the players.
func (s *Store) Forget(id string) {
	s.careers.update(s, func(v *careers) bool {
		rest := map[string]saved.Career{}
		for other, c := range v.ByID {
			c = tidyCareer(c)
			delete(c.Evened, id)
			rest[other] = c
		}
		delete(rest, id)
		changed := !maps.EqualFunc(rest, v.ByID, sameCareer)
		v.ByID = rest
		return changed
	})
	s.dailies.update(s, func(v *dailies) bool { return dropKeys(v, func(key string) bool { return key == id }) })
	s.paces.update(s, func(v *paces) bool {
		return dropKeys(v, func(key string) bool { return strings.HasPrefix(key, id+"/") })
	})
	s.bosses.update(s, func(v *bosses) bool {
		return dropKeys(v, func(team string) bool { return slices.Contains(strings.Split(team, "+"), TeamMember(id)) })
	})
}

// dropKeys replaces a map with one that lacks some keys, and reports whether it had any of them.
func dropKeys[M ~map[string]V, V any](m *M, unwanted func(key string) bool) bool { //nolint:forbidigo // a constraint, not a value's type
	had := len(*m)
	*m = maps.Clone(*m)
	maps.DeleteFunc(*m, func(key string, _ V) bool { return unwanted(key) })
	return len(*m) < had
}
