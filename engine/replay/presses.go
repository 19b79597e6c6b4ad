package replay

import "isodrop/engine"

// tapTicks is how long a press shows at the least. Most taps are over within a tick.
const tapTicks = 5

// buttonState is one button in a replay that is being played.
type buttonState struct {
	down       bool
	shownUntil int // a tick of the match
}

func (p *position) notePress(c *cursor) {
	b := &p.buttons[c.seat][c.edge.Button]
	if b.down = c.edge.Down; b.down {
		b.shownUntil = c.tick + tapTicks
		p.keys[c.seat]++
	}
}

// Pressed says which of a seat's buttons are down, or were tapped a moment ago.
func (p *Player) Pressed(seat engine.Seat) (pressed [engine.Buttons]bool) {
	for button, b := range p.now.buttons[seat] {
		pressed[button] = b.down || p.now.match.Tick <= b.shownUntil && b.shownUntil > 0
	}
	return pressed
}
