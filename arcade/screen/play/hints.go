package play

import (
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
)

// Hints has a hinter for each board whose player asked for one. The setting is part of the match, so
// an opponent, a watcher and a replay all get the same.
type Hints [engine.MaxSeats]*bot.Hinter

// NewHints starts the hinters that a match asks for.
func NewHints(m *engine.Match) Hints {
	var h Hints
	for side := range m.Seats() {
		if m.Players[side].Hint {
			h[side] = bot.NewHinter(m.Rules)
		}
	}
	return h
}

// Show puts on a page the hints that are ready.
func (h *Hints) Show(page *pages.Play) {
	for side, hinter := range h {
		if hinter != nil {
			page.Boards[side].Hint = hinter.Hint(&page.Match.Games[side])
		}
	}
}

// badge makes sure that a hint is named beside its player, whatever the house has put there.
func (h *Hints) badge(page *pages.Play) {
	for side, hinter := range h {
		if hinter != nil {
			page.Boards[side].Badge = Handicap(&page.Match.Players[side], page.Match.Rules.Solo)
		}
	}
}

// Close stops the thinking.
func (h *Hints) Close() {
	for side, hinter := range h {
		if hinter != nil {
			hinter.Close()
			h[side] = nil
		}
	}
}
