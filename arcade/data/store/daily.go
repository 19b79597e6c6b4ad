package store

import (
	"reflect"

	"isodrop/engine/daily"
)

// dailies has each player's daily challenges, by ID. The guests share "".
type dailies map[string]daily.Record

var _ contents[dailies] = dailies{}

func (v dailies) checked() (dailies, bool) { return v.rebased(nil, nil), true }

func sameDaily(a, b daily.Record) bool { return reflect.DeepEqual(a, b) }

// A player's day is never taken away, so what both have changed is united.
func (v dailies) rebased(base, theirs dailies) dailies {
	merged := rebaseMapFunc(v, base, theirs, sameDaily)
	for id, record := range v {
		if !sameDaily(record, base[id]) {
			merged[id] = record.Merged(theirs[id])
		}
	}
	return merged
}

// Daily returns the daily challenges of a saved player, or with "" of the guests.
func (s *Store) Daily(id string) daily.Record { return s.dailies.get(s)[id] }

// AddDaily adds a game to those.
func (s *Store) AddDaily(id string, result daily.Result) {
	s.dailies.update(s, func(v *dailies) bool {
		*v = v.rebased(nil, nil)
		(*v)[id] = (*v)[id].With(result)
		return true
	})
}
