package kiosk

import (
	"slices"

	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// panelButtons are what buttons 1 to 4 do on a keyboard encoder.
var panelButtons = [4]engine.Button{engine.RotateCW, engine.RotateCCW, engine.HardDrop, engine.Hold}

// plainWords say what the controls do to someone who has never played.
var plainWords = map[engine.Button]text.Message{
	engine.RotateCW: "Turn", engine.RotateCCW: "Turn back", engine.HardDrop: "Drop now", engine.Hold: "Swap piece",
}

var stickSwitches = map[input.Action]int{input.Left: pages.SwitchLeft, input.Right: pages.SwitchRight, input.Up: pages.SwitchUp, input.Down: pages.SwitchDown}

func hasEncoder(router *input.Router, board engine.Seat) bool {
	_, pad := router.PadAt(router.Side(board))
	return pad != nil && pad.Family == input.Joystick
}

// panelOf draws the cabinet's panel with its held switches, or returns nil if the players have keys or gamepads.
func panelOf(router *input.Router, sides engine.Seat) pages.Panel {
	isPanel := router.Cabinet()
	for side := range sides {
		isPanel = isPanel || hasEncoder(router, side)
	}
	if !isPanel {
		return nil
	}
	panel := make(pages.Panel, sides)
	for side := range engine.BySeat(panel) {
		switches := &panel[side].Switches
		for i, label := range [pages.Switches]text.Message{
			pages.SwitchLeft: "Move", pages.SwitchRight: "Move", pages.SwitchDown: "Fall faster", pages.SwitchStart: "START", pages.SwitchCoin: "COIN",
		} {
			switches[i].Label = text.T(label)
		}
		for i, button := range panelButtons {
			bound := true
			if hasEncoder(router, side) {
				button, bound = router.Bindings[side][input.Joystick].Button(input.RawButton(i))
			}
			if words, plain := plainWords[button]; bound && plain {
				switches[pages.SwitchButton+i].Label = text.T(words)
			} else if bound {
				switches[pages.SwitchButton+i].Label = pages.ButtonLabel(button)
			}
		}
	}
	for _, s := range router.Held() {
		if at := switchOf(panel, router, &s); at != nil {
			at.Held = true
		}
	}
	shareCoin(panel, router)
	return panel
}

// shareCoin shows a cabinet's only coin switch on every side.
func shareCoin(panel pages.Panel, router *input.Router) {
	for side := range panel {
		if coins := router.Kiosk.Coin; len(coins) == 1 && coins[0].Family() == input.Keyboard {
			panel[side].Switches[pages.SwitchCoin] = panel[0].Switches[pages.SwitchCoin]
		}
	}
}

// switchOf finds where a press is on the panel, or returns nil.
func switchOf(panel pages.Panel, router *input.Router, s *input.Signal) *pages.PanelSwitch {
	if s.Seat == engine.NoSeat {
		if slot := slices.Index(router.Kiosk.Coin, s.Control); slot >= 0 {
			return &panel[slot%len(panel)].Switches[pages.SwitchCoin]
		}
		return nil
	}
	if int(s.Seat) >= len(panel) {
		return nil
	}
	switches := &panel[s.Seat].Switches
	switch direction, onStick := stickSwitches[s.Action]; {
	case s.Action == input.Coin:
		return &switches[pages.SwitchCoin]
	case s.Action == input.Start, s.Action == input.Pause:
		return &switches[pages.SwitchStart]
	case onStick:
		return &switches[direction]
	}
	for i, button := range panelButtons {
		if s.Control == input.RawButton(i) || s.Control.Family() != input.Joystick && s.Plays && s.Button == button {
			return &switches[pages.SwitchButton+i]
		}
	}
	return nil
}
