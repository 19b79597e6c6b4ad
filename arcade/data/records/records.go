// Package records decides what a match leaves behind: the running score, streaks and high scores. It draws nothing.
package records

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/store"
	"isodrop/engine"
	"isodrop/engine/heights"
	"isodrop/engine/replay"
)

// Result is how a match stood when it ended or was left.
type Result struct {
	Mode    engine.Mode
	Match   *engine.Match
	Ticks   int         // of play
	Winner  engine.Seat // or engine.NoSeat
	Forfeit error       // why a seat gave up, if one did
	Replay  *replay.Replay
	File    string // of the replay, once it is saved
	Rounds  []heights.Round
}

// Places is where each seat finished, from 1. They are all 0 for a match with no winner.
func (r *Result) Places() (places [engine.MaxSeats]int) {
	switch {
	case r.Winner == engine.NoSeat:
	case r.Match.Boards() == 2: // a duel can be given up by whoever is ahead
		places[r.Winner], places[1-r.Winner] = 1, 2
	default:
		places = r.Match.Standings()
	}
	return places
}

// setsRecords is false for a solo game that was played with help of any kind.
func (r *Result) setsRecords() bool {
	return !r.Match.Assisted() && !r.Match.Players[0].Hint
}

// Record is an entry in the high scores.
type Record struct {
	Table store.Table
	ID    string
	Side  engine.Seat

	pair *[2]string // the initials of two who share it
}

// Book enters results in the high scores.
type Book struct {
	Store *store.Store
	// Initials suggests those of a side's player, for a new record. Nil suggests none.
	Initials func(side engine.Seat) string
	Weekly   bool // results go into the best of the week too
}

// TableFor returns the table that a mode's games go into under the settings in force.
func TableFor(cfg *config.Config, mode engine.Mode) store.Table {
	return store.TableFor(mode, cfg.Setup(mode, 0).Rules)
}

// Rank is from 1, or 0 for a record that is nil, or not in its table.
func (b *Book) Rank(r *Record) (int, store.Entry) {
	if r != nil {
		for i, entry := range b.Store.Scores(r.Table) {
			if entry.ID == r.ID {
				return i + 1, entry
			}
		}
	}
	return 0, store.Entry{}
}

// Ranked returns the record if it is in its table, and otherwise nil.
func (b *Book) Ranked(r *Record) *Record {
	if rank, _ := b.Rank(r); rank == 0 {
		return nil
	}
	return r
}

// SoloValue is what a solo game is ranked by, or 0 if it cannot set a record.
func SoloValue(r *Result) int {
	switch {
	case !r.setsRecords():
	case r.Mode.Ranking() == engine.ByScore:
		return r.Match.Games[0].Stats.Score
	case r.Winner == 0:
		return r.Ticks
	}
	return 0
}

// AddSolo enters a person's solo game, and returns nil if it is worth nothing.
func (b *Book) AddSolo(r *Result) *Record {
	if SoloValue(r) == 0 {
		return nil
	}
	return b.add(r, 0, store.Entry{Value: SoloValue(r)})
}

// KeepAbandoned saves a record that was earned in a solo game which is then left, and reports whether there was one.
func (b *Book) KeepAbandoned(r *Result) bool {
	value := SoloValue(r)
	if r.Match.Games[0].Stats.Lines == 0 || value == 0 || b.Store.Rank(store.TableFor(r.Mode, r.Match.Rules), value) == 0 {
		return false
	}
	r.File = b.Store.SaveReplay(r.Replay)
	b.AddSolo(r)
	return true
}

// AddMatch counts a versus match in a tally. It returns the record of the streak that it raised and of one that it
// ended, either of which may be nil.
func (b *Book) AddMatch(tally *Tally, r *Result) (raised, ended *Record) {
	if broken := tally.count(r.Winner, r.Match); broken.Wins > 0 {
		ended = &Record{Table: store.TableFor(engine.Versus, r.Match.Rules), ID: broken.entryID, Side: broken.Side}
	}
	if r.Match.Crowded() || r.Mode.PartyGame() {
		return nil, ended
	}
	if streak := &tally.Streak; streak.Wins > 0 && r.Match.Players[streak.Side].Hint {
		*streak = Streak{Side: streak.Side} // a win with the hint is no part of a record
	} else if streak.Wins > 0 {
		raised = b.add(r, streak.Side, store.Entry{ID: streak.entryID, Value: streak.Wins})
		streak.entryID = raised.ID
	}
	return raised, ended
}

func (b *Book) add(r *Result, side engine.Seat, entry store.Entry) *Record {
	entry.Lines, entry.Level, entry.Ticks, entry.Replay = r.Match.Totals(side).Lines, r.Match.Games[side].Level, r.Ticks, r.File
	record := &Record{Table: store.TableFor(r.Mode, r.Match.Rules), ID: entry.ID, Side: side}
	// A streak has its ID from its first win, but may get into a full table only later.
	if b.Ranked(record) == nil && b.Initials != nil {
		entry.Initials = b.Initials(side)
	}
	b.enter(record, entry)
	return record
}

// enter stores a record, and so gives it its ID.
func (b *Book) enter(record *Record, entry store.Entry) {
	record.ID, _ = b.Store.AddScore(record.Table, entry)
	if entry.ID = record.ID; b.Weekly {
		b.Store.AddWeeklyScore(record.Table, entry)
	}
}
