package engine

// spawn brings in a piece, from the queue or from hold.
func (p *play) spawn(kind Kind) {
	p.Piece, p.Phase, p.spin, p.fallTime = p.Entry(p.rules, kind), Falling, NoSpin, 0
	p.unsettled, p.steering = false, 0
	if !p.Space.Fits(p.Piece) && !p.saveEntry() && (!p.rules.SharedWell || !p.lift()) {
		p.topOut()
		return
	}
	p.Lock = LockTimer{lowest: p.Piece.bottom()}
	if p.rules.FallOnEntry {
		p.fall(1)
	}
	p.report(Event{Kind: EventSpawn, Piece: p.Piece})
}

// saveEntry tries the turns and hold that were pressed early on a blocked piece, and reports whether it now fits.
// Those that are still down count too, since without a clear the next piece comes within a tick.
func (p *play) saveEntry() bool {
	if !p.player.EarlySave {
		return false
	}
	c := &p.controls
	for i := 0; i < c.earlyCount; {
		if c.early[i] == Left || c.early[i] == Right {
			i++ // a move waits until there is a piece to move
		} else if p.saveBy(c.takeEarly(i)) {
			return true
		}
	}
	for _, b := range [...]Button{Hold, RotateCW, RotateCCW, Rotate180} {
		if c.held[b] && p.saveBy(b) {
			return true
		}
	}
	return false
}

func (p *play) saveBy(b Button) bool {
	if b != Hold {
		p.Piece, _, _ = p.Space.Turn(p.Piece, turnOf[b])
	} else if p.canHold() {
		p.Piece = p.Entry(p.rules, p.swapHeld())
	}
	return p.Space.Fits(p.Piece)
}

// cutHeld keeps what was held for the last piece from running away with a new one, if the player wants that.
func (p *play) cutHeld() {
	c := &p.controls
	if ticks := millisToTicks(p.player.DASCutMillis); ticks > 0 && c.direction != 0 {
		c.heldTicks = min(c.heldTicks, p.repeatDelay()-ticks)
	}
	if p.player.SoftDropCut {
		c.held[SoftDrop] = false
	}
}
