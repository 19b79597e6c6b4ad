package engine

// wholeTick is a tick in the unit of [Rules.Gravity].
const wholeTick = 1000

// slowestSoftDropBase is the least gravity that soft drop multiplies: at 20 times, a row per 2 ticks.
const slowestSoftDropBase = 40 * wholeTick

// RowTime returns the thousandths of a tick that a piece takes to fall a row at a level.
func (r *Rules) RowTime(level int) int { return r.Gravity[min(level, len(r.Gravity))-1] }

func (p *play) applyGravity() {
	rowTime := p.rules.RowTime(p.Level)
	pushed := p.controls.held[SoftDrop]
	if pushed && p.player.SoftDrop == InstantSoftDrop {
		p.pushDown(MaxRows)
	} else if pushed {
		rowTime = max(1, min(rowTime, slowestSoftDropBase)/p.player.SoftDrop)
	}

	p.fallTime += wholeTick
	steps := p.fallTime / rowTime
	p.fallTime %= rowTime
	if steps == 0 {
		return
	}
	var fell int
	if pushed {
		fell = p.pushDown(steps)
	} else {
		fell = p.fall(steps)
	}
	if fell == 0 && p.rules.LockDelay == 0 {
		p.lock()
	}
}

// softDrop answers the press itself, so that a tap shorter than a tick counts.
func (p *play) softDrop() {
	rows := 1
	if p.player.SoftDrop == InstantSoftDrop {
		rows = MaxRows
	}
	p.fallTime = 0
	if p.pushDown(rows) == 0 && p.rules.LockDelay == 0 {
		p.lock()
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
