package engine

// LinesToComeBack is what a player's team must still clear to bring them back, and whether they can come back at all.
func (m *Match) LinesToComeBack(seat Seat) (lines int, can bool) {
	team := m.Team(seat)
	if !m.Games[seat].Out || m.ComebackLines == 0 || m.In()&team == 0 {
		return 0, false
	}
	return max(0, m.Games[seat].backAt-m.linesOf(team)), true
}

// In returns the seats that can still win the round by their own board.
func (m *Match) In() (in SeatSet) {
	for seat := range m.Seats() {
		if m.Games[seat].exposed() {
			in |= SetOf(seat)
		}
	}
	if m.Fight.Health > 0 {
		in |= SetOf(m.BossSeat()) // topping out only hurts it
	}
	return in
}

func (m *Match) linesOf(team SeatSet) (lines int) {
	for seat := range m.Seats() {
		if team.Has(seat) {
			lines += m.Games[seat].Stats.Lines
		}
	}
	return lines
}

// teamsAmong counts the teams that have a player in a set. A player with no team is one.
func (m *Match) teamsAmong(seats SeatSet) (teams int) {
	for ; seats != 0; seats &^= m.Team(seats.First()) {
		teams++
	}
	return teams
}

// knockOut marks those who have topped out in this tick, and places each team that has nobody left in.
func (m *Match) knockOut(events []Event) []Event {
	in := m.In()
	for seat := range m.Seats() {
		if in.Has(seat) {
			continue
		}
		g, team := &m.Games[seat], m.Team(seat)
		place := 1 + m.teamsAmong(in&^team)
		if in&team == 0 && m.Places[seat] == 0 {
			m.Places[seat] = place
		}
		if !g.Out {
			g.Out, g.Incoming, g.backAt = true, GarbageQueue{}, m.linesOf(team)+m.ComebackLines
			events = append(events, Event{Kind: EventOut, Seat: seat, Tick: m.Tick, Count: place})
		}
	}
	return events
}

// playOn gives a fresh board to each player who has earned their way back, or has lain topped out for long enough.
func (m *Match) playOn(events []Event) []Event {
	var back SeatSet
	for seat := range m.Seats() {
		if lines, can := m.LinesToComeBack(seat); can && lines == 0 {
			back |= SetOf(seat)
		}
	}
	for seat := range m.Seats() {
		p := m.play(seat, events)
		switch {
		case back.Has(seat):
			p.Out = false
			p.freshBoard(m.solidRows())
			p.report(Event{Kind: EventBack})
		case p.Phase == ToppedOut:
			p.lyingTicks++
			if p.lyingTicks >= m.FreshBoardDelay {
				p.freshBoard(0)
			}
		}
		events = p.events
	}
	return events
}

// solidRows is how many rows sudden death has raised. Whoever comes back gets them too, so that a round must end.
func (m *Match) solidRows() int {
	if ticks, has := m.UntilSuddenDeath(); has && ticks <= 0 {
		return 1 - ticks/m.Rules.SuddenDeathEvery
	}
	return 0
}

// freshBoard empties the well. The player keeps their pieces, their totals and the buttons that they hold.
func (p *play) freshBoard(solidRows int) {
	if p.Phase == Falling {
		p.dealAgain = p.Piece.Kind
	}
	p.Space = NewSpace(p.rules)
	p.Items.emptyWell()
	for range min(solidRows, p.Space.Ceiling) {
		p.Space.raise(Solid, noHole)
	}
	p.Phase, p.HoldUsed, p.Glowing, p.ClearTicks, p.lyingTicks = Waiting, false, 0, 0, 0
	p.Chain, p.BackToBacks, p.Incoming = Chain{}, 0, GarbageQueue{}
	p.controls.early, p.controls.earlyCount = [maxEarlyPresses]Button{}, 0
	p.armGuard(false) // a drop that was meant for the old board must not land on this one
	p.report(Event{Kind: EventFreshBoard})
}
