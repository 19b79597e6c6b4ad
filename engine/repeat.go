package engine

// repeatTime is a time of auto-repeat in thousandths of a tick. One that is within a millisecond of a tick stands for that tick.
func (p *Player) repeatTime(millis int) int {
	const perMilli = wholeTick * TicksPerSecond / 1000
	exact, rounded := millis*perMilli, max(1, millisToTicks(millis))*wholeTick
	if !p.ExactRepeat || millis == 0 || max(exact-rounded, rounded-exact) < perMilli {
		return rounded
	}
	return exact
}

// das is at least a tick: the first step of a slide comes with one, so it cannot be sooner than the next.
func (p *Player) das() int { return max(p.repeatTime(p.DASMillis), wholeTick) }

func (p *Player) arr() int { return p.repeatTime(p.ARRMillis) }

// RepeatsBetweenTicks reports whether [Player.ExactRepeat] makes any difference.
func (p *Player) RepeatsBetweenTicks() bool {
	exact, rounded := *p, *p
	exact.ExactRepeat, rounded.ExactRepeat = true, false
	return exact.das() != rounded.das() || exact.arr() != rounded.arr()
}

// repeatDelay is the ticks from a press to the first step of its slide.
func (p *play) repeatDelay() int {
	return (p.player.das() - p.controls.overdue + wholeTick - 1) / wholeTick
}

// lateness is how long before its tick the first step of a slide was due.
func (p *play) lateness() int {
	return p.repeatDelay()*wholeTick + p.controls.overdue - p.player.das()
}

// endSlide lets the next slide start sooner by as much as this one was late, so that DAS is exact on average.
func (p *play) endSlide() {
	if p.controls.heldTicks >= p.repeatDelay() {
		p.controls.overdue = p.lateness()
	}
}

func (p *play) autoRepeat() {
	c := &p.controls
	if c.direction == 0 {
		return
	}
	since := c.heldTicks*wholeTick + c.overdue - p.player.das()
	if since < 0 {
		return
	}
	interval := p.player.arr()
	columns := 1 + since/interval
	if since >= wholeTick {
		columns -= 1 + (since-wholeTick)/interval
	}
	if p.player.ARRMillis == 0 {
		columns = MaxWidth
	}
	// A piece against a wall takes no step, and gravity alone brings it down.
	if columns > 0 && p.canShift(c.direction) {
		p.settle()
		p.shift(c.direction, columns)
	}
}
