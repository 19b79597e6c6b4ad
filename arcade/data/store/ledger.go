package store

import (
	"maps"
	"slices"
	"time"
)

// ledger is what books.json holds. Two copies of the game cannot merge money by adding up their differences:
// both could spend the same credit. So each change is kept, and made again to the file as it is under the lock.
type ledger struct {
	Books
	Open map[string]openPlay `json:"open_plays,omitempty"` // by the ID of the ticket
	Days days                `json:"days,omitempty"`

	today   string        // the date of the change that is being made
	journal []ledgerEntry // the changes that may not be in the file yet
	entered int           // the number of the last change
}

type ledgerEntry struct {
	number int
	at     time.Time
	apply  func(*ledger)
}

func (l ledger) checked() (ledger, bool) {
	for id, play := range l.Open {
		if !ticketID.MatchString(id) || play.Credits < 0 {
			return l, false
		}
	}
	if slices.ContainsFunc(l.Days, func(d Day) bool { return !d.sound() }) {
		return l, false
	}
	return l, min(l.Credits, l.Coins, l.TotalCoins, l.Plays) >= 0 && l.PlayTime >= 0 && writable(l.Since)
}

func (l ledger) rebased(base, theirs ledger) ledger {
	merged := ledger{Books: theirs.Books, Open: theirs.Open, Days: theirs.Days, entered: l.entered}
	for _, entry := range l.journal {
		if entry.number > base.entered {
			merged.make(entry)
			merged.journal = append(merged.journal, entry)
		}
	}
	// Play time comes too often to keep each change while a disk fails, and does add up.
	merged.PlayTime = max(0, theirs.PlayTime+l.PlayTime-base.PlayTime)
	merged.Days = merged.Days.withPlayTime(l.Days, base.Days)
	return merged
}

func (l *ledger) make(entry ledgerEntry) {
	open := map[string]openPlay{}
	maps.Copy(open, l.Open)
	l.Open, l.today = open, entry.at.Format(time.DateOnly)
	entry.apply(l)
	if l.Since.IsZero() {
		l.Since = entry.at.UTC()
	}
}

// add makes a change, which must depend on nothing but the ledger that it is given.
func (l *ledger) add(at time.Time, apply func(*ledger)) {
	l.entered++
	entry := ledgerEntry{number: l.entered, at: at, apply: apply}
	l.make(entry)
	l.journal = append(slices.Clip(l.journal), entry)
}

func (s *Store) enter(apply func(*ledger)) ledger {
	return s.books.update(s, func(l *ledger) bool {
		l.add(s.Now(), apply)
		return true
	})
}
