package scene

import "isodrop/engine"

// OfPair lists the sounds of a shared well.
func OfPair() []Scene {
	return []Scene{
		Event("lift", 0, engine.Event{Kind: engine.EventLift}),
		Event("teamwork", 0, engine.Event{Kind: engine.EventTeamwork}),
		Event("relay", 0, engine.Event{Kind: engine.EventRelay}),
	}
}
