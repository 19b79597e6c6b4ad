package engine

// maxEarlyPresses is far more than hands can press during a clear delay.
const maxEarlyPresses = 32

// controls is what a player is holding, and the timers that hang on it.
type controls struct {
	held      [Buttons]bool
	direction int // of auto-repeat: -1, 0 or 1
	heldTicks int // since that direction took over
	guard     int // ticks until a hard drop counts again
	nextGuard int // ticks of guard that wait for the next piece

	early      [maxEarlyPresses]Button // pressed while there was no piece
	earlyCount int

	overdue int // thousandths of a tick by which the last slide began late
}

func (c *controls) advance() {
	c.guard = max(0, c.guard-1)
	if c.direction != 0 {
		c.heldTicks++
	}
}

func (p *play) track(e Edge) {
	c := &p.controls
	c.held[e.Button] = e.Down
	if e.Button != Left && e.Button != Right {
		return
	}
	direction, other := -1, Right
	if e.Button == Right {
		direction, other = 1, Left
	}
	if !e.Down && c.direction != direction {
		return
	}
	p.endSlide()
	switch {
	case e.Down:
		c.direction, c.heldTicks = direction, 0
	case c.held[other]:
		c.direction, c.heldTicks = -direction, 0
	default:
		c.direction, c.heldTicks = 0, 0
	}
}

func (p *play) apply(e Edge) {
	p.track(e)
	heldAllAlong := p.rules.ChargedStart && p.Phase == Waiting && p.Stats.Pieces == 0 && (e.Button == Left || e.Button == Right)
	if e.Down && !heldAllAlong {
		p.press(e.Button)
	}
}

// armGuard sets the drop guard at a lock.
func (p *play) armGuard(dropped bool) {
	c, millis := &p.controls, p.player.GuardMillis
	switch {
	case !p.rules.GuardByCause:
		c.guard = millisToTicks(millis)
	case dropped:
		// A switch bounces just after its press, whether or not there is a piece.
		c.guard = millisToTicks(millis / 2)
	default:
		c.nextGuard = millisToTicks(millis)
	}
}

// startControls starts the timers that wait for a piece from the queue.
func (p *play) startControls() {
	c := &p.controls
	c.guard, c.nextGuard = max(c.guard, c.nextGuard), 0
	if p.rules.ChargedStart && p.Stats.Pieces == 0 && c.direction != 0 {
		c.heldTicks = p.repeatDelay() - 1 // the next tick repeats
	}
}

var turnOf = [Buttons]Turn{RotateCW: Clockwise, RotateCCW: CounterClockwise, Rotate180: HalfTurn}

func (p *play) press(b Button) {
	if p.Phase != Falling {
		// A drop is not kept: it would drop a piece that the player has not seen.
		if c := &p.controls; b != HardDrop && b != SoftDrop && p.Phase != ToppedOut && c.earlyCount < len(c.early) {
			c.early[c.earlyCount] = b
			c.earlyCount++
		}
		return
	}
	p.steering += steeringCost[b]
	switch b {
	case Left:
		p.shift(-1, 1)
	case Right:
		p.shift(1, 1)
	case SoftDrop:
		p.softDrop()
	case HardDrop:
		if p.controls.guard == 0 {
			p.hardDrop()
		}
	case RotateCW, RotateCCW, Rotate180:
		p.turn(turnOf[b])
	case Hold:
		p.hold()
	}
}

func (p *play) applyEarlyPresses() {
	for p.controls.earlyCount > 0 {
		p.press(p.controls.takeEarly(0))
	}
}

func (c *controls) takeEarly(i int) Button {
	b := c.early[i]
	copy(c.early[i:], c.early[i+1:c.earlyCount])
	c.earlyCount--
	c.early[c.earlyCount] = 0 // so that equal states are equal values
	return b
}
