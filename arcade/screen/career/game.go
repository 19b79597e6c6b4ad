package career

import (
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/saved"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// game is a finished game, as one saved player had it.
type game struct {
	*records.Result
	seat engine.Seat
	who  players.Sides
	deeds
}

func (g *game) id() string { return g.who[g.seat].ID }

func (g *game) won(mode engine.Mode) bool { return g.Mode == mode && g.Won(g.seat) }

func (g *game) totals() engine.Stats { return g.Match.Totals(g.seat) }

// comparable is true of a game with no help, in a well of the usual width. Only those have times and scores that mean anything.
func (g *game) comparable() bool {
	own := &g.Match.Players[g.seat]
	return own.Assist == 0 && !own.Hint && g.Match.Rules.Width == engine.Modern().Width
}

// sprintTicks is the time for 40 lines, or 0 if this was no such sprint.
func (g *game) sprintTicks() int {
	if g.won(engine.Sprint) && g.comparable() && g.Match.Rules.GoalLines == 40 {
		return g.Ticks
	}
	return 0
}

// coached is true where the coach's marks are the player's own, on a board that nothing but garbage disturbs.
func (g *game) coached() bool {
	plain := g.Mode == engine.Versus || g.Mode == engine.Race || g.Mode == engine.Score || g.Mode.Solo() && g.Mode.Ranking() != engine.Unranked
	return plain && !g.Match.Players[g.seat].Hint
}

func (g *game) week() saved.Week {
	w := saved.Week{Games: 1, Pieces: g.totals().Pieces, Ticks: g.Ticks}
	if g.Match.Rules.ClearDelay == 0 {
		w.QuickSprint = g.sprintTicks()
	} else {
		w.Sprint = g.sprintTicks()
	}
	return w
}

// beaten lists the characters on the losing side of a game that the player has won.
func (g *game) beaten() (levels []int) {
	if g.won(engine.Boss) {
		return []int{g.Match.Boss.Level}
	}
	for other := range g.Match.Seats() {
		if level := g.who[other].Level; level > 0 && g.Won(g.seat) && !g.Won(other) {
			levels = append(levels, level)
		}
	}
	return levels
}

// deeds is the best of a seat's moves.
type deeds struct {
	quad, backToBack, perfect bool
	spinLines                 int  // the most that a T-spin cleared
	longestCombo              int  // in clears
	cancelled                 int  // the most rows at once
	escaped                   bool // from near the top, down to half the well
}

// nearTheTop is the free rows with which a stack is in danger.
const nearTheTop = 3

func deedsIn(recorded *replay.Replay) (all [engine.MaxSeats]deeds) {
	var events []engine.Event
	var inDanger [engine.MaxSeats]bool
	player := replay.NewPlayer(recorded)
	for m := player.Match(); !player.Done(); {
		events = player.Step(events[:0])
		for i := range events {
			switch e := &events[i]; e.Kind {
			case engine.EventLock:
				all[e.Seat].lock(e)
			case engine.EventSpawn:
				height := m.Games[e.Seat].Space.StackHeight()
				all[e.Seat].escaped = all[e.Seat].escaped || inDanger[e.Seat] && height <= m.Rules.Height/2
				inDanger[e.Seat] = inDanger[e.Seat] || height >= m.Rules.Height-nearTheTop
			case engine.EventCancel:
				all[e.Seat].cancelled = max(all[e.Seat].cancelled, e.Count)
			case engine.EventTopOut, engine.EventFreshBoard:
				inDanger[e.Seat] = false
			case engine.EventRoundStart:
				clear(inDanger[:])
			default:
			}
		}
	}
	return all
}

func (d *deeds) lock(e *engine.Event) {
	c := &e.Clear
	if c.Lines == 0 {
		return
	}
	d.quad, d.backToBack, d.perfect = d.quad || c.Lines == 4, d.backToBack || c.BackToBack, d.perfect || c.Perfect
	d.longestCombo = max(d.longestCombo, c.Combo+1)
	if c.Spin != engine.NoSpin && e.Piece.Kind == engine.T {
		d.spinLines = max(d.spinLines, c.Lines)
	}
}
