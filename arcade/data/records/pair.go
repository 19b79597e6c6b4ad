package records

import (
	"cmp"
	"strings"

	"isodrop/arcade/data/store"
	"isodrop/engine"
)

// computerInitials sign a computer partner's half of a record.
const computerInitials = "CPU"

// PairTable is where a game in a shared well goes. Help of either kind costs a pair no record: it has tables of its own.
func PairTable(setup *engine.Setup, people engine.SeatSet) store.Table {
	table := store.TableFor(engine.Coop, setup.Rules)
	if people.Len() < 2 {
		table.Rules += ", with computer" //text:exempt a stored key
	}
	for _, seat := range people.List() {
		if p := &setup.Players[seat]; p.Assist > 0 || p.Hint {
			table.Rules += ", assisted" //text:exempt a stored key
			break
		}
	}
	return table
}

// AddPair enters a game in a shared well, and returns nil if no person played or no line was cleared.
func (b *Book) AddPair(r *Result, people engine.SeatSet) *Record {
	pair := r.Match.Pair()
	if people == 0 || pair.Lines == 0 {
		return nil
	}
	record := &Record{Table: PairTable(&r.Match.Setup, people), Side: people.First(), pair: &[2]string{computerInitials, computerInitials}} //text:exempt initials are stored
	for _, seat := range people.List() {
		record.pair[seat] = store.NoInitials
		if b.Initials != nil {
			record.pair[seat] = b.Initials(seat)
		}
	}
	entry := store.Entry{Initials: record.signature(), Value: pair.Score, Lines: pair.Lines, Level: r.Match.Games[0].Level, Ticks: r.Ticks, Replay: r.File}
	b.enter(record, entry)
	return record
}

// KeepAbandonedPair is [Book.KeepAbandoned] for a shared well.
func (b *Book) KeepAbandonedPair(r *Result, people engine.SeatSet) bool {
	if pair := r.Match.Pair(); people == 0 || pair.Lines == 0 || b.Store.Rank(PairTable(&r.Match.Setup, people), pair.Score) == 0 {
		return false
	}
	r.File = b.Store.SaveReplay(r.Replay)
	b.AddPair(r, people)
	return true
}

// Of returns a pair's record as one of the two signs it. That of nil is nil.
func (r *Record) Of(side engine.Seat) *Record {
	if r == nil {
		return nil
	}
	theirs := *r
	theirs.Side = side
	return &theirs
}

func (r *Record) signature() string { return strings.Join(r.pair[:], "+") }

// Signed returns the initials that a record has from its side.
func (b *Book) Signed(r *Record) string {
	if r.pair != nil {
		return r.pair[r.Side]
	}
	_, entry := b.Rank(r)
	return entry.Initials
}

// Sign names a record, or its side's half of a pair's.
func (b *Book) Sign(r *Record, initials string) {
	if r.pair != nil {
		r.pair[r.Side] = cmp.Or(strings.TrimSpace(initials), store.NoInitials)
		initials = r.signature()
	}
	b.Store.SetInitials(r.ID, initials)
}
