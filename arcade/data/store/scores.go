package store

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"isodrop/engine/replay"
)

// TableSize is the number of places in a table.
const TableSize = 10

// NoInitials stands in an entry until its player has given some.
const NoInitials = "---"

const maxInitials = 16

// Entry is one line of a table.
type Entry struct {
	ID       string    `json:"id"`
	Initials string    `json:"initials"`
	Value    int       `json:"value"` // points; in a sprint ticks, of which fewer are better; in versus matches won in a row
	Lines    int       `json:"lines"`
	Level    int       `json:"level"`
	Ticks    int       `json:"ticks"`
	Date     time.Time `json:"date"`
	Replay   string    `json:"replay"` // from SaveReplay, or empty
}

type record struct {
	Table
	Entry
}

// scores holds every table's entries, by table and then by rank.
type scores []record

func cleanInitials(text string) string {
	runes := []rune(replay.PlainText(text))
	return cmp.Or(strings.TrimSpace(string(runes[:min(len(runes), maxInitials)])), NoInitials)
}

func (v scores) checked() (scores, bool) {
	seen := map[string]bool{}
	for i := range v {
		r := &v[i]
		text := string(r.Mode) + r.Rules + r.Replay
		if r.ID == "" || seen[r.ID] || r.Mode == "" || r.Value <= 0 || text != replay.PlainText(text) || !writable(r.Date.UTC()) {
			return nil, false
		}
		seen[r.ID] = true
		r.Initials, r.Date = cleanInitials(r.Initials), r.Date.UTC()
		if r.Replay != filepath.Base(r.Replay) {
			r.Replay = ""
		}
	}
	return v.ranked(), true
}

// ranked returns a sorted copy with each table cut to size. Of equal values, the one that was there first stays ahead.
func (v scores) ranked() scores {
	sorted := slices.Clone(v)
	slices.SortStableFunc(sorted, func(a, b record) int {
		return cmp.Or(cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Rules, b.Rules), a.compare(a.Value, b.Value))
	})
	kept := make(scores, 0, len(sorted))
	for i, r := range sorted {
		if i < TableSize || sorted[i-TableSize].Table != r.Table {
			kept = append(kept, r)
		}
	}
	return kept
}

func (v scores) byID() map[string]record {
	records := make(map[string]record, len(v))
	for _, r := range v {
		records[r.ID] = r
	}
	return records
}

func (v scores) rebased(base, theirs scores) scores {
	records := rebaseMap(v.byID(), base.byID(), theirs.byID())
	var merged scores
	// Going by their order and then ours keeps ties as they stood, with a changed value counting as new.
	for _, r := range slices.Concat(theirs, v) {
		if kept, ok := records[r.ID]; ok && kept.Value == r.Value {
			merged = append(merged, kept)
			delete(records, r.ID)
		}
	}
	return merged.ranked()
}

func (v scores) find(id string) int {
	return slices.IndexFunc(v, func(r record) bool { return r.ID == id })
}

func (v scores) entries(table Table) []Entry {
	var entries []Entry
	for _, r := range v {
		if r.Table == table {
			entries = append(entries, r.Entry)
		}
	}
	return entries
}

// Tables lists the tables that have an entry, by mode and then by rules.
func (s *Store) Tables() []Table { return s.shown(s.scores).tables() }

func (v scores) tables() []Table {
	var tables []Table
	for _, r := range v {
		tables = append(tables, r.Table)
	}
	return slices.Compact(tables)
}

// Scores returns a table's entries, the best first.
func (s *Store) Scores(table Table) []Entry { return s.shown(s.scores).entries(table) }

// Rank returns the place, from 1, that a value would take in a table, or 0 if it does not qualify.
func (s *Store) Rank(table Table, value int) int {
	rank := 1
	for _, r := range s.shown(s.scores) {
		if r.Table == table && table.compare(r.Value, value) <= 0 {
			rank++
		}
	}
	if value <= 0 || rank > TableSize {
		return 0
	}
	return rank
}

// AddScore enters a result the moment that it is earned, and returns its ID and its place: from 1, or 0 if it does
// not qualify. Empty initials become NoInitials, and a zero date becomes now. Given the ID of an earlier call,
// it replaces that entry, keeping the initials unless there are new ones: so a growing streak has one line.
func (s *Store) AddScore(table Table, entry Entry) (id string, rank int) {
	return s.addScore(s.scores, table, entry)
}

func (s *Store) addScore(d *document[scores], table Table, entry Entry) (id string, rank int) {
	if entry.ID == "" {
		entry.ID = randomText(12)
	}
	entry.Date = entry.Date.UTC().Truncate(time.Second)
	if entry.Date.IsZero() || !writable(entry.Date) {
		entry.Date = s.Now().UTC()
	}
	d.update(s, func(v *scores) bool {
		others := slices.Clone(*v)
		if i := others.find(entry.ID); i >= 0 {
			entry.Initials = cmp.Or(entry.Initials, others[i].Initials)
			others = slices.Delete(others, i, i+1)
		}
		// What would not read back must not be written.
		added, ok := scores{{table, entry}}.checked()
		if !ok || s.removed.value[entry.ID] {
			return false
		}
		*v = append(others, added...).ranked()
		rank = 1 + slices.IndexFunc(v.entries(table), func(e Entry) bool { return e.ID == entry.ID })
		return rank > 0
	})
	return entry.ID, rank
}

// SetInitials names an entry, if it is still in its table.
func (s *Store) SetInitials(id, initials string) {
	for _, d := range [...]*document[scores]{s.scores, s.weekly} {
		d.update(s, func(v *scores) bool {
			i := v.find(id)
			if i >= 0 {
				*v = slices.Clone(*v)
				(*v)[i].Initials = cleanInitials(initials)
			}
			return i >= 0
		})
	}
}

// ResetScores empties every table.
func (s *Store) ResetScores() {
	s.scores.update(s, func(v *scores) bool {
		*v = nil
		return true
	})
	s.weekly.update(s, func(v *scores) bool { return v.drop(func(record) bool { return true }) })
}
