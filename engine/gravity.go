package engine

// wholeTick is a tick in the unit of [Rules.Gravity].
const wholeTick = 1000

// slowestSoftDropBase is the least gravity that soft drop multiplies: at 20 times, a row per 2 ticks.
const slowestSoftDropBase = 40 * wholeTick

// RowTime returns the thousandths of a tick that a piece takes to fall a row at a level.
func (r *Rules) RowTime(level int) int { return r.Gravity[min(level, len(r.Gravity))-1] }

func (p *play) applyGravity() {
	p.unsettled = false
	p.instantDrop()
	rowTime := p.rowTime()
	if p.gravityWaits() || p.rules.NoGravity && !p.controls.held[SoftDrop] {
		return
	}
	if p.rules.GravityWaitsAtRest {
		// Time that was saved up at a slower speed is worth one row at most.
		p.fallTime = min(p.fallTime, rowTime-1)
	}
	p.fallTime += wholeTick
	if p.fallTime < rowTime {
		return
	}
	steps := p.fallTime / rowTime
	p.fallTime %= rowTime
	if p.descend(steps) == 0 && p.rules.LockDelay == 0 {
		p.lock(false)
	}
}

// gravityWaits is never true without a lock delay, unless gravity is off: there, the time to the next row is also the time to the lock.
func (p *play) gravityWaits() bool {
	return (p.rules.GravityWaitsAtRest && p.rules.LockDelay > 0 || p.rules.NoGravity) && p.Resting()
}

// settle lets a piece that has moved since gravity last acted fall the whole rows of one tick, with no time passing.
func (p *play) settle() {
	if p.rules.FallBetweenRepeats && p.unsettled && (!p.rules.NoGravity || p.controls.held[SoftDrop]) {
		p.instantDrop()
		p.descend(wholeTick / p.rowTime())
	}
	p.unsettled = false
}

func (p *play) instantDrop() {
	if p.controls.held[SoftDrop] && p.player.SoftDrop == InstantSoftDrop {
		p.pushDown(MaxRows)
	}
}

// rowTime is [Rules.RowTime] with the soft drop that is held, or else with the assist.
func (p *play) rowTime() int {
	rowTime := p.rules.RowTime(p.Level)
	if p.controls.held[SoftDrop] && p.player.SoftDrop != InstantSoftDrop {
		return max(1, min(rowTime, slowestSoftDropBase)/p.player.SoftDrop)
	}
	return rowTime * p.assist().fallPercent / 100
}

// descend is a fall, which scores while soft drop is held.
func (p *play) descend(limit int) int {
	if p.controls.held[SoftDrop] {
		return p.pushDown(limit)
	}
	return p.fall(limit)
}

// softDrop answers the press itself, so that a tap shorter than a tick counts.
func (p *play) softDrop() {
	if p.gravityWaits() {
		return
	}
	rows := 1
	if p.player.SoftDrop == InstantSoftDrop {
		rows = MaxRows
	}
	p.fallTime = 0
	if p.pushDown(rows) == 0 && p.rules.LockDelay == 0 {
		p.lock(false)
	}
}

func (p *play) pushDown(limit int) int {
	rows := p.fall(limit)
	if rows > 0 {
		p.Stats.Score += rows * p.rules.Scoring.SoftDropPoints
		p.report(Event{Kind: EventSoftDrop, Piece: p.Piece, Count: rows})
	}
	return rows
}
