package arcade

import (
	"fmt"
	"strings"
	"unicode"

	"isodrop/arcade/session"
	"isodrop/arcade/sound"
	"isodrop/arcade/store"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/replay"
)

const initialsLength = 3

// outcome is how a match ended, and what it left in the store.
type outcome struct {
	page     view.Results
	replay   *replay.Replay
	forfeit  error
	record   *record    // that this match set or raised
	unsigned *record    // whose initials to ask for before the results
	saved    store.Mark // of the replay and the record
}

// record is an entry in the high scores.
type record struct {
	table store.Table
	id    string
	side  int
}

func (a *App) tableFor(mode engine.Mode) store.Table {
	return store.TableFor(mode, a.cfg().Setup(mode, 0).Rules)
}

// rankOf is from 1, or 0 for a record that is not, or no longer, in its table.
func (a *App) rankOf(r *record) (int, store.Entry) {
	if r != nil {
		for i, entry := range a.store.Scores(r.table) {
			if entry.ID == r.id {
				return i + 1, entry
			}
		}
	}
	return 0, store.Entry{}
}

// conclude saves a finished match's replay and record at once, before anyone is asked for anything.
func (a *App) conclude(s *session.Session) *outcome {
	o := &outcome{replay: s.Replay(), forfeit: s.Forfeit}
	file := a.store.SaveReplay(o.replay)
	if s.Forfeit != nil {
		a.Warn("Forfeit: " + s.Forfeit.Error())
	}
	if a.plan.solo() {
		o.record = a.addSoloRecord(s, file)
		o.unsigned = o.record
	} else if s.Forfeit == nil {
		o.record, o.unsigned = a.countMatch(s, file)
	}
	if rank, _ := a.rankOf(o.unsigned); rank == 0 {
		o.unsigned = nil
	}
	o.page = a.resultsPage(s)
	o.saved = a.store.Mark()
	return o
}

// soloValue is what a solo game is ranked by, or 0 if it cannot set a record.
func (a *App) soloValue(s *session.Session) int {
	switch {
	case !a.plan.seats[0].Human():
		return 0
	case a.plan.mode != engine.Sprint:
		return s.Match.Games[0].Stats.Score
	case s.Over() && s.Winner() == 0:
		return s.Played
	}
	return 0
}

func (a *App) addSoloRecord(s *session.Session, file string) *record {
	value := a.soloValue(s)
	if value == 0 {
		return nil
	}
	return a.addRecord(s, 0, store.Entry{Value: value, Replay: file})
}

func (a *App) addRecord(s *session.Session, side int, entry store.Entry) *record {
	entry.Lines, entry.Level, entry.Ticks = s.Match.Totals(side).Lines, s.Match.Games[side].Level, s.Played
	if entry.ID == "" {
		entry.Initials = a.initialsOf(side)
	}
	r := &record{table: store.TableFor(a.plan.mode, s.Match.Rules), side: side}
	r.id, _ = a.store.AddScore(r.table, entry)
	return r
}

// keepAbandonedScore saves a record that was earned in a solo game which is then left or restarted.
func (a *App) keepAbandonedScore(s *session.Session) {
	if !a.plan.solo() || s.Match.Games[0].Stats.Lines == 0 {
		return
	}
	if value := a.soloValue(s); value > 0 && a.store.Rank(store.TableFor(a.plan.mode, s.Match.Rules), value) > 0 {
		a.addSoloRecord(s, a.store.SaveReplay(s.Replay()))
		a.notify("Your score went into the high scores")
	}
}

// countMatch updates the tally and the streak. A kiosk asks for initials when a streak ends, so as not to hold up a run.
func (a *App) countMatch(s *session.Session, file string) (raised, unsigned *record) {
	ended := a.evening.count(s.Winner(), s.Match.Wins)
	if streak := &a.evening.streak; streak.wins > 0 {
		raised = a.addRecord(s, streak.side, store.Entry{ID: streak.entryID, Value: streak.wins, Replay: file})
		streak.entryID = raised.id
	}
	switch {
	case a.kiosk == nil:
	case a.kiosk.settle(s.Winner()):
		unsigned = raised
	case ended.wins > 0:
		unsigned = &record{table: a.tableFor(engine.Versus), id: ended.entryID, side: ended.side}
	}
	return raised, unsigned
}

// initialsOf suggests initials: those last given on that side, or else the start of the name.
func (a *App) initialsOf(side int) string {
	name := a.cfg().Players[side].Name
	switch {
	case a.kiosk != nil:
		return ""
	case a.signed[name] != "":
		return a.signed[name]
	case name == fmt.Sprint("Player ", side+1), strings.ContainsFunc(name, beyondTheFont):
		return fmt.Sprint("P", side+1)
	}
	return strings.TrimSpace(string(slotsOf(strings.Map(unicode.ToUpper, name), initialsLength)))
}

func beyondTheFont(r rune) bool {
	return !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) && r > unicode.MaxLatin1
}

// askInitials names a record that is already saved, so leaving loses nothing.
func (a *App) askInitials(r *record, afterPlay bool) {
	rank, entry := a.rankOf(r)
	if entry.Initials == store.NoInitials {
		entry.Initials = "A"
	}
	deaf, patience := 0, 0
	if afterPlay {
		deaf = mashTicks / 2
	}
	if a.kiosk != nil && a.kiosk.occupied() {
		patience = signingTicks
	}
	a.sound.Play(sound.Record)
	a.push(&entryScreen{
		App: a, logName: "initials", alphabet: letters, cancel: a.pop, deaf: deaf, patience: patience,
		page: view.Entry{
			Title: "High score", Slots: slotsOf(entry.Initials, initialsLength), Seat: r.side,
			Subtitle: fmt.Sprintf("%s  ·  %s  ·  No. %d in %s", a.cfg().Players[r.side].Name, RecordValue(r.table.Mode, entry.Value), rank, TableTitle(r.table)),
		},
		done: func(initials string) {
			if initials != "" {
				a.store.SetInitials(r.id, initials)
				a.signed[a.cfg().Players[r.side].Name] = initials
			}
			a.pop()
		},
	})
}
