package engine

// shift moves the piece sideways by up to limit cells, as one move.
func (p *play) shift(direction, limit int) {
	to := p.Piece
	for ; limit > 0 && p.Space.Fits(to.Moved(direction, 0)); limit-- {
		to = to.Moved(direction, 0)
	}
	if to != p.Piece {
		p.moveTo(to, NoSpin)
		p.report(Event{Kind: EventMove, Piece: to})
	}
}

func (p *play) turn(turn Turn) {
	if to, kick, ok := p.Space.Turn(p.Piece, turn); ok {
		p.moveTo(to, p.Space.SpinOf(to, kick))
		p.report(Event{Kind: EventTurn, Piece: to, Clear: Clear{Spin: p.spin}})
	}
}

func (p *play) moveTo(to Piece, spin Spin) {
	if p.rules.LockResets > 0 {
		p.Lock.restart(p.Resting())
	}
	p.Piece, p.spin = to, spin
	p.Lock.reach(to.bottom())
}

// fall lowers the piece by up to limit rows, and returns how many it fell.
func (p *play) fall(limit int) int {
	rows := 0
	for ; rows < limit && !p.Resting(); rows++ {
		p.Piece.Y--
		p.spin = NoSpin
	}
	p.Lock.reach(p.Piece.bottom())
	return rows
}

func (p *play) hardDrop() {
	rows := p.fall(MaxRows)
	p.Stats.Score += rows * p.rules.Scoring.HardDropPoints
	p.report(Event{Kind: EventHardDrop, Piece: p.Piece, Count: rows})
	p.lock()
}
