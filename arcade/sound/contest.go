package sound

import (
	"isodrop/assets/effects"
	"isodrop/engine"
)

var itemEffects = [engine.ItemKinds]*effects.Effect{
	engine.Shield: effects.Shield, engine.Blast: effects.Blast, engine.Bars: effects.Bars, engine.Boost: effects.Boost,
	engine.Fog: effects.Fog, engine.Rush: effects.Rush, engine.Zigzag: effects.Zigzag, engine.Thief: effects.Thief,
}

// playItem sounds an item from the board that it acts on.
func (b board) playItem(e *engine.Event) {
	b.seat = e.To
	b.proclaim(either(e.Blocked, effects.Defend, itemEffects[e.Item]))
}

// contestNews is what is remembered of a party game, to sound each change once.
type contestNews struct {
	roundTick int
	leader    engine.Seat
	ending    bool
}

// followContest sounds a new leader, the start of the last stretch, and the last seconds.
func (x *Mixer) followContest(m *engine.Match) {
	was := x.warnings.contest
	if !m.Rules.Contest.On() || m.RoundTick == was.roundTick {
		return
	}
	now := contestNews{m.RoundTick, m.Leader(), m.NearTheEnd()}
	if now.leader == engine.NoSeat {
		now.leader = was.leader
	}
	x.warnings.contest = now
	if m.Stage != engine.Playing || m.RoundTick != was.roundTick+1 { // a new game, or a seek in a replay
		return
	}
	if now.ending && !was.ending {
		x.request(effects.Finale, 0, centre)
	}
	if now.leader != was.leader && now.ending {
		x.request(effects.NewLeader, 0, x.sourceOf(m, m.Team(now.leader)))
	}
	if left := m.TicksLeft(); left > 0 && left <= engine.LastSeconds && left%engine.TicksPerSecond == 0 {
		x.request(effects.LastSecond, left/engine.TicksPerSecond, centre)
	}
}
