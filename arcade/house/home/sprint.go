package home

import (
	"slices"
	"strconv"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// sprintButtons choose a sprint's length and its pauses, on the ready screen.
func (h *Home) sprintButtons() []ui.Item {
	if h.lineup.Plan().Mode != engine.Sprint {
		return nil
	}
	prefs := h.parts.Prefs
	rules, pauses := prefs.Config().Rules, text.T("No pauses")
	if rules.SprintPauses {
		pauses = text.T("With pauses")
	}
	return []ui.Item{
		ui.Button(text.Format("%d lines", rules.SprintLines), "", func() {
			next := ui.Wrap(slices.Index(engine.SprintLengths, rules.SprintLines)+1, len(engine.SprintLengths))
			prefs.Set(config.SprintLinesKey, strconv.Itoa(engine.SprintLengths[next]))
		}),
		ui.Button(pauses, "", func() { prefs.Toggle(config.SprintPausesKey) }),
	}
}

// bestTime is that of a saved player, or for a guest the table's first place. It is 0 if there is none.
func (h *Home) bestTime(id string, table store.Table) int {
	if id != "" {
		return h.lineup.Seats.Best(id, table)
	}
	if entries := h.parts.Store.Scores(table); len(entries) > 0 {
		return entries[0].Value
	}
	return 0
}

// bestPace returns the pace to beat in a person's game against the clock, or nil.
func (h *Home) bestPace(mode engine.Mode, rules *engine.Rules) replay.Pace {
	id, table := h.lineup.Who()[0].ID, store.TableFor(mode, *rules)
	best, lines := h.bestTime(id, table), max(rules.GoalLines, rules.DigRows)
	if !h.soloPerson() || mode.Ranking() != engine.ByTime || best == 0 {
		return nil
	}
	if pace := h.parts.Store.Pace(id, table); len(pace) == lines && pace[lines-1] == best {
		return pace
	}
	// An old best whose replay is gone is taken to have been run evenly.
	even := make(replay.Pace, lines)
	for i := range even {
		even[i] = best * (i + 1) / lines
	}
	return even
}

// keepPace stores the pace of a game that has just become the player's best, or the table's.
func (h *Home) keepPace(result *records.Result) {
	table, ticks := store.TableFor(result.Mode, result.Match.Rules), records.SoloValue(result)
	for _, id := range slices.Compact([]string{"", h.lineup.Who()[0].ID}) {
		if result.Mode.Ranking() == engine.ByTime && ticks > 0 && ticks == h.bestTime(id, table) {
			h.parts.Store.SetPace(id, table, result.Replay.Technique()[0].Pace)
		}
	}
}

// recoverPaces reads the replays of best times that an earlier release stored with no pace, off the frame loop.
func (h *Home) recoverPaces() {
	data, ids := h.parts.Store, []string{""}
	for _, p := range h.lineup.Seats.All() {
		ids = append(ids, p.ID)
	}
	for _, table := range slices.DeleteFunc(data.Tables(), func(t store.Table) bool { return t.Mode.Ranking() != engine.ByTime }) {
		entries := data.Scores(table)
		for _, id := range ids {
			best := h.bestTime(id, table)
			i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Value == best })
			if i < 0 || data.Pace(id, table) != nil {
				continue
			}
			go func() {
				if recorded, err := data.LoadReplay(entries[i].Replay); err == nil {
					data.SetPace(id, table, recorded.Technique()[0].Pace)
				}
			}()
		}
	}
}
