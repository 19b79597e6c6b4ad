package store

import (
	"maps"
	"slices"

	"isodrop/engine/replay"
)

// paces has the pace of each best time, by "ID/MODE/RULES". The ID of a table's first place is "".
type paces map[string]replay.Pace

var _ contents[paces] = paces{}

func (v paces) checked() (paces, bool) {
	for _, pace := range v {
		if len(pace) == 0 || !slices.IsSorted(pace) {
			return nil, false
		}
	}
	return v, true
}

func (v paces) rebased(base, theirs paces) paces { return rebaseMapFunc(v, base, theirs, slices.Equal) }

func paceKey(id string, table Table) string { return id + "/" + string(table.Mode) + "/" + table.Rules }

// Pace returns that of a player's best time in a table, or nil. The caller must not change it.
func (s *Store) Pace(id string, table Table) replay.Pace { return s.paces.get(s)[paceKey(id, table)] }

// SetPace replaces it.
func (s *Store) SetPace(id string, table Table, pace replay.Pace) {
	s.paces.update(s, func(v *paces) bool {
		next := paces{}
		maps.Copy(next, *v)
		next[paceKey(id, table)] = pace
		*v = next
		return len(pace) > 0
	})
}
