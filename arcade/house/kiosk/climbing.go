package kiosk

import (
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/bot"
)

// climbTicks is how long the ladder is shown between two of its matches.
const climbTicks = 4 * ui.Second

// showClimb follows a guest's win over the computer with their step up the ladder, or with the ending.
func (k *Kiosk) showClimb(side engine.Seat) {
	climb := play.Climb{
		Beaten: k.ladder.rung - 1, Climbed: true, Side: side, Patience: climbTicks, Expire: k.carryOn,
		Buttons: []ui.Item{ui.Button(text.T("Start"), "", k.carryOn)},
	}
	if k.ladder.champion {
		// The initials come after it, and must come before the attract loop does.
		climb.Beaten, climb.Patience = bot.MaxLevel, min(play.EndingTicks, k.idleTicks()/2)
		climb.Note, climb.Buttons = text.T("You have beaten every opponent."), []ui.Item{ui.Button(text.T("Next"), "", k.carryOn)}
	}
	k.parts.Clock.Idle = 0
	play.ShowLadder(k.parts.Kit, climb)
}
