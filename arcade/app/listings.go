package app

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/coach"
	"isodrop/engine/replay"
)

// These let the commands word and draw things as the screens do.

// TableTitle names a table of high scores, without its rules.
func TableTitle(table store.Table) string { return records.TableTitle(table) }

// RecordValue writes what a mode is ranked by: a time, a streak or points.
func RecordValue(mode engine.Mode, value int) string { return records.Value(mode, value) }

// ClockTime writes ticks as minutes and seconds.
func ClockTime(ticks int) string { return text.Clock(ticks) }

// Summary says in a few words who played a replay and how it ended. It calls a computer by its level, as the flags do.
func Summary(info *replay.Info, result *replay.Result) string {
	return records.Summary(info.Names, info, result)
}

// ReplayPage returns the picture of a replay where its player stands.
func ReplayPage(r *replay.Replay, player *replay.Player) pages.Play {
	return viewer.Page(r, player)
}

// Reason says in plain words what was wrong with a move, as the review screen does.
func Reason(m *coach.Mistake) string { return viewer.Reason(m) }
