package engine

// Target is the opponent who would get a seat's attack now, or [NoSeat]. In a crowded match it is the one who had
// the most room after the last tick, so what the screen shows is what happens.
func (m *Match) Target(seat Seat) Seat {
	switch {
	case m.Crowded():
		return m.targets[seat]
	case m.Rules.Solo:
		return NoSeat
	}
	return 1 - seat
}

// rightOf is the seat so many places to the right, wrapping round.
func (m *Match) rightOf(seat, places Seat) Seat { return (seat + places) % m.Seats() }

// roomiest is the opponent with the lowest stack, counting waiting rows. A tie goes to the nearest on the right.
func (m *Match) roomiest(seat Seat) Seat {
	team, target, lowest := m.Team(seat), NoSeat, 0
	for places := range m.Seats() {
		other := m.rightOf(seat, places)
		g := &m.Games[other]
		if team.Has(other) || !g.exposed() {
			continue
		}
		if height := g.Space.StackHeight() - g.Glowing.Len() + g.Incoming.Rows(); target == NoSeat || height < lowest {
			target, lowest = other, height
		}
	}
	return target
}

// exposed reports whether attacks can reach the board.
func (g *Game) exposed() bool { return !g.Out && g.Phase != ToppedOut }

func (m *Match) aim() {
	for seat := range m.Seats() {
		m.targets[seat] = m.roomiest(seat)
	}
}

func (m *Match) exchangeInDuel(events []Event) []Event {
	for seat := range m.Seats() {
		if rival := &m.Games[1-seat]; rival.outgoing > 0 {
			p := m.play(seat, events)
			p.receive(rival.outgoing, 1-seat)
			events, rival.outgoing = p.events, 0
		}
	}
	return events
}

// exchangeInCrowd hands over this tick's attacks: to team-mates' waiting rows first, and the rest to the targets.
// Both steps go by distance round the table and not by seat number, which would give the first seat an edge.
func (m *Match) exchangeInCrowd(events []Event) []Event {
	for seat := range m.Seats() {
		if target := m.targets[seat]; target == NoSeat || !m.Games[target].exposed() {
			m.targets[seat] = m.roomiest(seat)
		}
	}
	for places := Seat(1); places < m.Seats(); places++ {
		for seat := range m.Seats() {
			if mate := m.rightOf(seat, places); m.Games[seat].outgoing > 0 && m.Team(seat).Has(mate) {
				events = m.defend(seat, mate, events)
			}
		}
	}
	for places := Seat(1); places < m.Seats(); places++ {
		for seat := range m.Seats() {
			if target := m.targets[seat]; m.Games[seat].outgoing > 0 && target == m.rightOf(seat, places) {
				events = m.send(seat, target, events)
			}
		}
	}
	for seat := range m.Seats() {
		m.Games[seat].outgoing = 0
	}
	return events
}

func (m *Match) defend(seat, mate Seat, events []Event) []Event {
	if !m.Games[mate].exposed() {
		return events
	}
	p := m.play(seat, events)
	p.outgoing -= p.cancel(p.outgoing, &m.Games[mate].Incoming, mate)
	return p.events
}

func (m *Match) send(seat, target Seat, events []Event) []Event {
	from := m.play(seat, events)
	rows := scale(from.outgoing, 100+m.Help[seat].MorePercent, &from.helpSent)
	from.report(Event{Kind: EventAttack, Count: rows, To: target})
	to := m.play(target, from.events)
	to.receive(scale(rows, 100-m.Help[target].LessPercent, &to.helpReceived), seat)
	return to.events
}

// scale takes a percentage of some rows, and carries the hundredths that are left over to the next time.
func scale(rows, percent int, carried *int) int {
	hundredths := rows*percent + *carried
	*carried = hundredths % 100
	return hundredths / 100
}
