package engine

// Winners returns the seats that won the round or the match that just ended: the winner and their team-mates.
func (m *Match) Winners() SeatSet { return m.Team(m.Winner) }

// Standings returns each seat's place in the match so far, from 1: by rounds won, and then by places in the rounds.
// Team-mates share a place, and so do equals.
func (m *Match) Standings() (places [MaxSeats]int) {
	for seat := range m.Seats() {
		var ahead SeatSet
		for other := range m.Seats() {
			if m.Wins[other] > m.Wins[seat] || m.Wins[other] == m.Wins[seat] && m.placeSums[other] < m.placeSums[seat] {
				ahead |= SetOf(other)
			}
		}
		places[seat] = 1 + m.teamsAmong(ahead)
	}
	return places
}

func (m *Match) judge(events []Event) []Event {
	winner, over := m.verdict()
	if !over {
		return events
	}
	m.Stage, m.Winner = RoundOver, winner
	winners := m.Winners()
	for seat := range m.Seats() {
		switch {
		case winners.Has(seat):
			m.Wins[seat]++
			m.Places[seat] = 1
		case m.Places[seat] == 0:
			m.Places[seat] = 1 + m.teamsAmong(winners)
		}
		m.placeSums[seat] += m.Places[seat]
	}
	result := Event{Kind: EventRound, Seat: winner, Winners: winners, Tick: m.Tick}
	events = append(events, result)
	if m.Rules.Solo || winner != NoSeat && m.Wins[winner] >= m.Rules.FirstTo {
		m.Stage, result.Kind = MatchOver, EventMatch
		events = append(events, result)
	}
	return events
}

// verdict reports whether the round is over, and the first seat of the team that has won it.
func (m *Match) verdict() (winner Seat, over bool) {
	if m.Rules.Solo {
		return m.soloVerdict()
	}
	if m.HasBoss() && m.Fight.Health == 0 {
		return 0, true // even if the last blow was the last player's end
	}
	if m.Rules.Contest.On() {
		return m.contestVerdict()
	}
	if !m.Crowded() && m.Games[0].exposed() && m.Games[1].exposed() {
		return NoSeat, false // nearly every tick of a duel, so it is worth the short cut
	}
	in := m.In()
	if team := m.Team(in.First()); in&^team == 0 {
		return team.First(), true
	}
	return NoSeat, false
}

func (m *Match) soloVerdict() (winner Seat, over bool) {
	r, g := &m.Rules, &m.Games[0]
	switch {
	case r.goalMet(g.Stats.Lines), r.DigRows > 0 && g.digLeft == 0:
		return 0, true
	case g.Phase == ToppedOut:
		return NoSeat, true
	case r.GoalTicks > 0 && m.RoundTick >= r.GoalTicks:
		return 0, true
	}
	return NoSeat, false
}
