package scene

import (
	"isodrop/arcade/sound"
	"isodrop/engine"
)

// Among is the scene at four boards.
func (s Scene) Among(teams engine.Teams) Scene {
	return Scene{"four-" + s.Name, func(x *sound.Mixer, m *engine.Match, tick int) {
		m.Seating = engine.NewSeating(engine.MaxSeats, teams)
		s.Act(x, m, tick)
	}}
}

// OfCrowd lists a seat's sounds that a duel does not have.
func OfCrowd(seat engine.Seat) []Scene {
	scenes := []Scene{
		Event("crumble", seat, engine.Event{Kind: engine.EventTopOut}),
		Event("out", seat, engine.Event{Kind: engine.EventOut}),
		Event("fresh-board", seat, engine.Event{Kind: engine.EventFreshBoard}),
		Event("back", seat, engine.Event{Kind: engine.EventBack}),
		Event("defend", seat, engine.Event{Kind: engine.EventCancel, Count: 4, To: seat ^ 1}),
	}
	for i, s := range scenes {
		scenes[i] = s.Among(engine.Teams{1, 1, 2, 2})
	}
	return scenes
}
