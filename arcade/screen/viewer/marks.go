package viewer

import (
	"context"
	"slices"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/replay"
)

const (
	bigAttack   = 4   // rows, before cancelling
	mostAttacks = 100 // on a timeline; a long match keeps its biggest
	// markLead is how long before its moment a jump lands, so that the move itself is seen.
	markLead = ui.Second
)

// mark is a moment worth jumping to.
type mark struct {
	pages.Moment
	landing int // the tick that a jump goes to
}

// survey is what playing a whole replay finds.
type survey struct {
	marks  []mark         // by their landings
	player *replay.Player // which can now seek anywhere at once
}

// surveyReplay plays a replay through, which for a long one is too slow for the frame loop. It returns nil if it is stopped.
func surveyReplay(ctx context.Context, r *replay.Replay) *survey {
	player := replay.NewPlayer(r)
	m, roundStart := player.Match(), 0
	var rounds, attacks []mark
	var events []engine.Event
	at := func(seat engine.Seat, rows int) mark {
		return mark{pages.Moment{Position: float64(m.Tick) / float64(r.Ticks), Seat: seat, Rows: rows}, max(m.Tick-markLead, roundStart)}
	}
	for !player.Done() {
		if ctx.Err() != nil {
			return nil
		}
		events = player.Step(events[:0])
		for _, e := range events {
			switch rows := m.Rules.Scoring.Attack(e.Clear); {
			case e.Kind == engine.EventLock && rows >= bigAttack:
				attacks = append(attacks, at(e.Seat, rows))
			case e.Kind == engine.EventRound:
				rounds = append(rounds, at(e.Seat, 0))
			case e.Kind == engine.EventRoundStart:
				roundStart = m.Tick
			}
		}
	}
	slices.SortStableFunc(attacks, func(a, b mark) int { return b.Rows - a.Rows })
	marks := slices.Concat(rounds, attacks[:min(len(attacks), mostAttacks)])
	slices.SortStableFunc(marks, func(a, b mark) int { return a.landing - b.landing })
	return &survey{marks, player}
}

// nextMark returns the tick of the jump from one tick, forwards or back. Past the last mark it is that end of the replay.
// Going back passes over a mark that has only just begun to play, or a second press could never get further.
func nextMark(marks []mark, tick, direction int, playing bool) int {
	if direction > 0 {
		if i := slices.IndexFunc(marks, func(m mark) bool { return m.landing > tick }); i >= 0 {
			return marks[i].landing
		}
		return replay.MaxTicks
	}
	if playing {
		tick -= markLead
	}
	for _, m := range slices.Backward(marks) {
		if m.landing < tick {
			return m.landing
		}
	}
	return 0
}
