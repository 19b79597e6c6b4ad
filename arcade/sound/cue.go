package sound

import "isodrop/assets/effects"

// Cue is a sound that a screen asks for.
type Cue uint8

// The cues of the screens.
const (
	MenuMove    Cue = iota // the cursor went to another item
	MenuChange             // a value changed
	MenuConfirm            // an item was chosen
	MenuBack               // a screen was left
	Refuse                 // a press could not be obeyed
	Count                  // one step of a countdown
	Go                     // the end of a countdown
	Pause                  // the game was paused
	Coin                   // a coin dropped
	Join                   // a player took a seat
	Lost                   // a pad was unplugged
	Challenger             // a second player broke in
	Record                 // a high score
	SemiFinal              // of a party is up next
	Final                  // likewise
)

var cueEffects = [...]*effects.Effect{
	MenuMove: effects.MenuMove, MenuChange: effects.MenuChange, MenuConfirm: effects.MenuConfirm,
	MenuBack: effects.MenuBack, Refuse: effects.Refuse, Count: effects.Count, Go: effects.Go,
	Pause: effects.Pause, Coin: effects.Coin, Join: effects.Join, Lost: effects.Lost,
	Challenger: effects.Challenger, Record: effects.Record, SemiFinal: effects.SemiFinal, Final: effects.Final,
}
