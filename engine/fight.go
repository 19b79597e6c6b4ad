package engine

// A boss fight is a match of two teams with a step of its own at the end of each tick. That step learns what the
// players did by comparing their boards with what it saw last, so no other mode pays for it.

// Fight is how a boss fight stands. It is zero in any other match.
type Fight struct {
	Health       int
	Meter        int // lines towards the next strike
	StrikeLeft   int // ticks
	StrikeDamage int // of the latest strike

	Step     MoveStep
	StepLeft int    // ticks
	Moves    int    // announced so far
	Columns  uint16 // that the latest move has marked
	Fighters [MaxBossTeam]Fighter

	bossDown bool // its topping out has been counted
	random   random
}

// MoveStep is where the boss is in the round of its move.
type MoveStep uint8

// The steps.
const (
	BossRests MoveStep = iota
	BossWarns
	BossMoves
)

// Fighter is one player's part of a [Fight].
type Fighter struct {
	Damage int // dealt so far
	Due    int // what the latest move still has in store for this board, out of its [BossRules.Power]

	seen    Stats
	pieces  int // locked before the one that is falling
	beats   int // that it has been falling for
	thawing [4]thawingRow
}

// Striking reports whether the team's joint strike is on.
func (f *Fight) Striking() bool { return f.StrikeLeft > 0 }

// Furious reports whether the boss is so worn down that its moves come sooner.
func (m *Match) Furious() bool { return m.Fight.Health <= m.Boss.FuryHealth }

// HealthPercent is what is left of the boss. It is 0 only when nothing is.
func (m *Match) HealthPercent() int { return (100*m.Fight.Health + m.Boss.Health - 1) / m.Boss.Health }

func (m *Match) layOutFight() {
	// The first rest is short, so that even a quick fight shows the move.
	m.Fight = Fight{Health: m.Boss.Health, StepLeft: m.Boss.FuryRestTicks, random: random(m.seeds.next())}
}

// settleFight ends a tick of a boss fight.
func (m *Match) settleFight(events []Event) []Event {
	for seat := range m.BossSeat() {
		events = m.landBlow(seat, events)
	}
	events = m.topple(events)
	if m.Fight.Health > 0 {
		events = m.dealBossAttack(m.runMove(m.runStrike(events)))
	} else if boss := m.play(m.BossSeat(), events); boss.Phase != ToppedOut {
		boss.topOut()
		events = boss.events
	}
	for seat := range m.Seats() {
		p := m.play(seat, events)
		p.Level = m.Rules.StartLevel + m.RoundTick/m.Boss.TicksPerLevel
		if seat != m.BossSeat() && m.Fight.Health > 0 {
			m.suffer(&p)
		}
		events = p.events
	}
	return m.settleCrowd(events)
}

// landBlow counts a clear: each line and each row of its attack is a point of damage, even rows that only cancel.
func (m *Match) landBlow(seat Seat, events []Event) []Event {
	f, g := &m.Fight, &m.Games[seat]
	fighter := &f.Fighters[seat]
	lines, rows := g.Stats.Lines-fighter.seen.Lines, g.Stats.Attack-fighter.seen.Attack
	if lines == 0 {
		return events
	}
	fighter.seen = g.Stats
	damage, answered := m.answer(seat, lines, lines+rows)
	if answered {
		events = append(events, Event{Kind: EventAnswer, Seat: seat, Tick: m.Tick})
	}
	if f.Striking() {
		damage = damage * m.Boss.StrikePercent / 100
		f.StrikeDamage += damage
	} else {
		f.Meter = min(f.Meter+lines, m.Boss.MeterLines)
	}
	fighter.Damage += damage
	return m.hurtBoss(seat, damage, events)
}

func (m *Match) hurtBoss(by Seat, damage int, events []Event) []Event {
	calm := !m.Furious()
	m.Fight.Health = max(0, m.Fight.Health-damage)
	events = append(events, Event{Kind: EventDamage, Seat: by, To: m.BossSeat(), Count: damage, Tick: m.Tick})
	if calm && m.Furious() && m.Fight.Health > 0 {
		events = m.tell(EventFury, events)
	}
	return events
}

// tell reports something of the boss's.
func (m *Match) tell(kind EventKind, events []Event) []Event {
	return append(events, Event{Kind: kind, Seat: m.BossSeat(), Tick: m.Tick, Count: int(m.Boss.Move)})
}

// topple hurts a boss that has topped out. It is never out: it gets a fresh board as a spoiler would.
func (m *Match) topple(events []Event) []Event {
	down := m.Games[m.BossSeat()].Phase == ToppedOut
	if down && !m.Fight.bossDown {
		events = m.hurtBoss(m.BossSeat(), m.Boss.ToppleDamage, events)
	}
	m.Fight.bossDown = down
	return events
}

// runStrike starts the strike when the meter is full. That wipes out the team's waiting rows, and the boss's move.
func (m *Match) runStrike(events []Event) []Event {
	switch f := &m.Fight; {
	case f.Striking():
		f.StrikeLeft--
		if !f.Striking() {
			events = append(events, Event{Kind: EventStrikeOver, Seat: m.BossSeat(), Tick: m.Tick, Count: f.StrikeDamage})
		}
	case f.Meter == m.Boss.MeterLines:
		f.Meter, f.StrikeLeft, f.StrikeDamage = 0, m.Boss.StrikeTicks, 0
		if f.Step != BossRests {
			m.rest()
		}
		for seat := range m.BossSeat() {
			m.Games[seat].Incoming, f.Fighters[seat].Due = GarbageQueue{}, 0
		}
		events = m.tell(EventStrike, events)
	}
	return events
}

// dealBossAttack hands its rows out one at a time to whoever has the most room, which spares a player in trouble.
func (m *Match) dealBossAttack(events []Event) []Event {
	boss := m.play(m.BossSeat(), events)
	sent := boss.outgoing
	boss.outgoing = 0
	if sent == 0 || m.Fight.Striking() {
		return events
	}
	in := m.In() &^ SetOf(boss.seat)
	var shares, heights [MaxBossTeam]int
	for seat := range boss.seat {
		g := &m.Games[seat]
		heights[seat] = g.Space.StackHeight() - g.Glowing.Len() + g.Incoming.Rows()
	}
	first := Seat(m.Fight.random.below(int(boss.seat))) // wins a tie, so that no seat has an edge
	for range scale(sent, m.Boss.AttackPercent*in.Len(), &boss.helpSent) {
		lowest := NoSeat
		for places := range boss.seat {
			if seat := (first + places) % boss.seat; in.Has(seat) && (lowest == NoSeat || heights[seat] < heights[lowest]) {
				lowest = seat
			}
		}
		shares[lowest]++
		heights[lowest]++
	}
	for seat, rows := range BySeat(shares[:]) {
		events = m.sendFromBoss(seat, rows, events)
	}
	return events
}

func (m *Match) sendFromBoss(to Seat, rows int, events []Event) []Event {
	if rows == 0 {
		return events
	}
	p := m.play(to, append(events, Event{Kind: EventAttack, Seat: m.BossSeat(), To: to, Count: rows, Tick: m.Tick}))
	p.receive(rows, m.BossSeat())
	return p.events
}
