package play

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// pushTicks is longer than a stick takes to roll through up, or a drop that is bound there is held.
const pushTicks = 2 * ui.Second / 3

// PushUp watches for an arcade stick that is held straight up. That pauses, since not every stick has a Start.
type PushUp struct{ ticks int }

// Tick reports once that a stick has been held for long enough. While people play, only theirs count.
func (p *PushUp) Tick(router *input.Router) bool {
	if p.ticks++; !holdsUp(router) {
		p.ticks = 0
	}
	return p.ticks == pushTicks
}

func holdsUp(router *input.Router) bool {
	for _, s := range router.Held() {
		if s.Action == input.Up && s.Control.Family() == input.Joystick && (s.Seat != engine.NoSeat || router.Humans == 0) && !steers(router, s.Device) {
			return true
		}
	}
	return false
}

// steers is true of a stick that is in a corner, or whose up is bound to something that players hold.
func steers(router *input.Router, stick input.Device) bool {
	for _, s := range router.Held() {
		if s.Device == stick && s.Plays && (s.Button == engine.Left || s.Button == engine.Right || s.Button == engine.SoftDrop) {
			return true
		}
	}
	return false
}

// PushUpPrompt says what holding a stick up does.
func PushUpPrompt(keys *ui.Keys, says text.Message) []pages.Prompt {
	return []pages.Prompt{{Caps: keys.Caps(input.RawAxis(1)), Text: text.T(says)}}
}
