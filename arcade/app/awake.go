package app

import "isodrop/arcade/screen/ui"

// awake is what keeps the screen saver off: a kiosk, a game that runs, or a pad, whose presses the desktop does not see.
type awake struct {
	wanted    bool // since the last tick
	ticksLeft int
}

// followAwake lingers, because each change is a call to the desktop, which may take a moment.
func (a *App) followAwake() {
	const linger = 10 * ui.Second
	was := a.awake.ticksLeft > 0
	a.awake.ticksLeft = max(0, a.awake.ticksLeft-1)
	if a.awake.wanted || a.locked || a.kit.Stack.TopIs(ui.Watched) {
		a.awake = awake{ticksLeft: linger}
	}
	if is := a.awake.ticksLeft > 0; is != was {
		a.host.KeepAwake(is)
	}
}
