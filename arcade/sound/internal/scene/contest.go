package scene

import (
	"isodrop/arcade/sound"
	"isodrop/engine"
)

// OfContest lists the sounds of the party games and the items.
func OfContest() []Scene {
	scenes := []Scene{
		Event("knock-out", 0, engine.Event{Kind: engine.EventKnockOut}),
		clockAt("finale", engine.Modern().ForMode(engine.Score).Contest.FinaleTicks),
		clockAt("last-second", engine.TicksPerSecond),
	}
	for item := range engine.ItemKinds {
		scenes = append(scenes, Event("item-"+item.String(), 0, engine.Event{Kind: engine.EventItem, Item: item}))
	}
	return scenes
}

// clockAt is the tick after which so many are left of a game for points.
func clockAt(name string, left int) Scene {
	return once(name, func(x *sound.Mixer, m *engine.Match) {
		m.Rules = m.Rules.ForMode(engine.Score)
		for _, before := range []int{1, 0} {
			m.RoundTick = m.Rules.Contest.Ticks - left - before
			x.Observe(m, nil, Everyone)
		}
	})
}
