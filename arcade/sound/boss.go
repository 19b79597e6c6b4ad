package sound

import (
	"isodrop/assets/effects"
	"isodrop/engine"
)

var fightNews = [...]*effects.Effect{
	engine.EventWarning: effects.BossWarning, engine.EventBossMove: effects.BossMove, engine.EventFury: effects.Fury,
	engine.EventStrike: effects.Strike, engine.EventStrikeOver: effects.StrikeOver,
}

// announceFight plays what a boss fight adds or sounds in its own way, and reports whether the event was such.
func (b board) announceFight(e *engine.Event) bool {
	m := b.match
	boss := board{b.mixer, m, m.BossSeat(), b.people}
	switch {
	case e.Kind == engine.EventDamage && e.Seat == boss.seat:
		boss.proclaim(effects.Topple)
	case e.Kind == engine.EventDamage:
		b.mixer.request(either(e.Count > 0, effects.BossHit, effects.Bounce), e.Count, b.mixer.sourceOf(m, engine.SetOf(boss.seat)))
	case e.Kind == engine.EventMoveLands:
		b.play(effects.MoveLands, 0)
	case e.Kind == engine.EventAnswer:
		b.play(effects.Answer, 0)
	case e.Kind == engine.EventRound:
		b.mixer.request(either(e.Seat == boss.seat, effects.GameOver, effects.BossDown), 0, centre)
	case e.Kind == engine.EventOut && e.Seat == boss.seat: // its fall has a sound already
	case int(e.Kind) < len(fightNews) && fightNews[e.Kind] != nil:
		b.mixer.request(fightNews[e.Kind], e.Count, centre)
	default:
		return false
	}
	return true
}

// keepTheBeat sounds each beat once, however often a tick is observed.
func (x *Mixer) keepTheBeat(m *engine.Match) {
	if ticks, beating := m.SinceBeat(); beating && ticks == 0 && m.RoundTick != x.warnings.roundTick {
		x.request(effects.Drumbeat, 0, centre)
	}
}
