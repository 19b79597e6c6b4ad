package scene

import (
	"isodrop/arcade/sound"
	"isodrop/engine"
)

// OfBoss lists the sounds of a boss fight.
func OfBoss() []Scene {
	inFight := func(name string, events ...engine.Event) Scene {
		return once("boss-"+name, func(x *sound.Mixer, m *engine.Match) {
			m.SeatBoss(1, int(engine.Beat))
			if events == nil {
				m.Fight.Step, m.RoundTick = engine.BossMoves, 1
			}
			x.Observe(m, events, Everyone)
		})
	}
	return []Scene{
		inFight("hit", engine.Event{Kind: engine.EventDamage, Count: 4}),
		inFight("bounce", engine.Event{Kind: engine.EventDamage}),
		inFight("topple", engine.Event{Kind: engine.EventDamage, Seat: 1, Count: 4}),
		inFight("warning", engine.Event{Kind: engine.EventWarning, Seat: 1, Count: 1}),
		inFight("move", engine.Event{Kind: engine.EventBossMove, Seat: 1}),
		inFight("move-lands", engine.Event{Kind: engine.EventMoveLands}),
		inFight("answer", engine.Event{Kind: engine.EventAnswer}),
		inFight("fury", engine.Event{Kind: engine.EventFury, Seat: 1}),
		inFight("strike", engine.Event{Kind: engine.EventStrike, Seat: 1}),
		inFight("strike-over", engine.Event{Kind: engine.EventStrikeOver, Seat: 1}),
		inFight("down", engine.Event{Kind: engine.EventRound}),
		inFight("beat"),
	}
}
