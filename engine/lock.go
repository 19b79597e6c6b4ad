package engine

// lock puts the falling piece into the stack, by a hard drop or because its time is up.
func (p *play) lock(dropped bool) {
	if p.jostled && p.wouldLockOut() {
		p.takeBack()
		return
	}
	if p.wastedPresses() {
		p.Faults++
	}
	full, emptiesWell := p.Space.put(p.Piece)
	full &^= p.Glowing // a partner's clear may be under way
	scoring := &p.rules.Scoring
	var result Clear
	// A board given to Place may hold full rows already; the tables end at four.
	result, p.Chain = scoring.Judge(p.Chain, min(full.Len(), 4), p.spin, emptiesWell)
	if result.BackToBack {
		p.BackToBacks++
	} else if result.Lines > 0 {
		p.BackToBacks = 0
	}
	points := scoring.Score(result) * p.Level * p.Multiplier()
	p.Stats.count(result, points)
	p.countDugRows(full)
	p.Items.lock(p.Piece)
	p.report(Event{Kind: EventLock, Piece: p.Piece, Clear: result, Count: points, Rows: full})

	p.Phase, p.HoldUsed = Waiting, false
	p.armGuard(dropped)
	switch {
	case p.lockedOut(result.Lines):
		p.topOut()
	case full == 0:
		p.raiseGarbage()
	default:
		p.Phase, p.Glowing, p.ClearTicks = Clearing, full, p.rules.ClearDelay
		if p.rules.CountsAttack() {
			p.attack(scoring.Attack(result), result.Lines)
		}
		if p.rules.Solo && p.rules.LinesPerLevel > 0 && !p.rules.goalMet(p.Stats.Lines) {
			p.setLevel(p.rules.StartLevel + p.Stats.Lines/p.rules.LinesPerLevel)
		}
	}
}

func (s *Stats) count(c Clear, points int) {
	s.Pieces++
	s.Score += points
	s.Lines += c.Lines
	s.BestCombo = max(s.BestCombo, c.Combo)
	if c.Spin != NoSpin && c.Lines > 0 {
		s.Spins++
	}
}

func (p *play) lockedOut(lines int) bool {
	low, high := p.Piece.Bounds()
	if p.rules.StrictTopOut {
		return high.Y >= p.rules.Height
	}
	return low.Y >= p.rules.Height && lines == 0
}

func (p *play) runClearDelay() {
	if p.ClearTicks--; p.ClearTicks > 0 {
		return
	}
	p.Space.remove(p.Glowing)
	p.Items.vanish(p.Glowing)
	p.layDigRows(p.rules)
	p.report(Event{Kind: EventVanish, Rows: p.Glowing})
	p.Phase, p.Glowing, p.ClearTicks = Waiting, 0, 0
}
