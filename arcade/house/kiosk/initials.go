package kiosk

import (
	"slices"

	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// How long there is for initials: less while someone waits to play.
const (
	signingTicks = 20 * ui.Second
	hurriedTicks = 15 * ui.Second
)

const firstLetter = "A"

// unsignedScores is one side's records, which are saved already. A guest who continues signs them all at the end.
type unsignedScores struct {
	records []*records.Record
	due     bool
}

// leave notes that a side's game is over, with a record or nil.
func (k *Kiosk) leave(side engine.Seat, record *records.Record) {
	u := &k.unsigned[side]
	if u.due = true; record != nil {
		u.records = append(u.records, record)
	}
}

// initialsToCome is true while the result or the offer counts down to a guest's initials, which the idle time must not forestall.
func (k *Kiosk) initialsToCome() bool {
	owed := slices.ContainsFunc(k.unsigned[:], func(u unsignedScores) bool { return u.due && len(u.records) > 0 })
	return owed && !k.operator.present() && k.parts.Clock.Idle < k.idleTicks()+winnerTicks+continueTicks
}

// askInitials opens the entry for a guest who is leaving with a record, and reports whether there was one.
func (k *Kiosk) askInitials(next func()) bool {
	for side, u := range engine.BySeat(k.unsigned[:]) {
		if !u.due {
			continue
		}
		k.unsigned[side] = unsignedScores{}
		if best := k.bestPlace(u.records); best != "" {
			k.openInitials(side, best, u.records, next)
			return true
		}
	}
	return false
}

// bestPlace words the highest of some records, or is "" if none is in a table.
func (k *Kiosk) bestPlace(earned []*records.Record) string {
	data := k.parts.Store
	for _, list := range []struct {
		scores func(store.Table) []store.Entry
		place  text.Message
	}{{data.Scores, "No. %d in %s"}, {data.WeeklyScores, "No. %d this week in %s"}} {
		best, words := store.TableSize, ""
		for _, r := range earned {
			entries := list.scores(r.Table)
			if i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.ID == r.ID }); i >= 0 && i < best {
				best, words = i, text.Facts(records.Value(r.Table.Mode, entries[i].Value), text.Format(list.place, i+1, records.TableTitle(r.Table)))
			}
		}
		if words != "" {
			return words
		}
	}
	return ""
}

func (k *Kiosk) openInitials(side engine.Seat, place string, earned []*records.Record, next func()) {
	p, patience := &k.parts, signingTicks
	if k.ladder.occupied() {
		patience = hurriedTicks
	}
	p.Kit.Sound.Play(sound.Record)
	p.Clock.Idle = 0 // the guest has only been watching
	k.initials = p.Kit.OpenEntry(ui.Entry{
		Name: "initials", Title: text.T("Enter your initials"), Subtitle: text.Facts(text.Name(p.Prefs.Config().Players[side].Name), place),
		Suggestion: firstLetter, Length: play.InitialsLength, Seat: side, Private: true, AfterPlay: true, Deaf: play.MashTicks / 2, Patience: patience,
		Done: func(initials string) {
			if gone := initials == firstLetter && p.Clock.Idle >= patience-1; !gone {
				for _, r := range earned {
					k.book.Sign(r, initials)
				}
			}
			next()
		},
	})
}
