package engine

// Contest holds the numbers of a party game, in which nobody is knocked out. The zero value is no party game.
type Contest struct {
	// Ticks is how long it lasts at most, but for a tie-break: when the lead is shared at the end, it goes on until it is not.
	Ticks int `json:"ticks"`
	// Lines makes it a race to so many lines. At 0 it is for points.
	Lines int `json:"lines,omitzero"`
	// FinaleTicks is the last stretch, in which clears score double.
	FinaleTicks int  `json:"finale_ticks,omitzero"`
	NoGarbage   bool `json:"no_garbage,omitzero"`

	// Topping out costs LostLines or LostPercent of the points, and DownTicks until the board is fresh.
	LostLines   int `json:"lost_lines,omitzero"`
	LostPercent int `json:"lost_percent,omitzero"`
	DownTicks   int `json:"down_ticks"`
	// KnockOutPoints, times the level, go to whoever last hit a player, if that was at most BlameTicks before they topped out.
	KnockOutPoints int `json:"knock_out_points,omitzero"`
	BlameTicks     int `json:"blame_ticks,omitzero"`

	// TieTicks of a tie-break are followed by drawing lots, since equal computers can keep in step for minutes. 0 is no limit.
	TieTicks int `json:"tie_ticks,omitzero"`
}

const tieTicks = 15 * TicksPerSecond

// The party games. They are tuned with `isodrop sim`.
var (
	raceContest  = Contest{Ticks: 300 * TicksPerSecond, Lines: 40, NoGarbage: true, LostLines: 5, DownTicks: TicksPerSecond, TieTicks: tieTicks}
	scoreContest = Contest{
		Ticks: 120 * TicksPerSecond, FinaleTicks: 20 * TicksPerSecond, NoGarbage: true, LostPercent: 10, DownTicks: TicksPerSecond,
		TieTicks: tieTicks,
	}
	frenzyContest = Contest{
		Ticks: 120 * TicksPerSecond, FinaleTicks: 20 * TicksPerSecond, LostPercent: 10, DownTicks: 2 * TicksPerSecond,
		KnockOutPoints: 500, BlameTicks: 10 * TicksPerSecond, TieTicks: tieTicks,
	}
)

// On reports whether the match is a party game.
func (c *Contest) On() bool { return c.Ticks > 0 }

// Contender is what a party game keeps for one board.
type Contender struct {
	TopOuts, KnockOuts int

	lostLines int
	finale    bool
	hitBy     SeatSet // who last sent rows or a nuisance
	hitAt     int
}

// forContest returns the rules of a party game: one round, with no sudden death.
func (r Rules) forContest(c Contest) Rules {
	if r.Contest = c; !c.On() {
		return r
	}
	r.FirstTo, r.SuddenDeathAt = 1, 0
	if c.Lines == 0 {
		r.TicksPerLevel = 0 // points go by the level, and the first minute must count too
	}
	return r
}

// Tally is what counts in a party game: a seat's lines in a race, or else its points. A team has its players' average.
func (m *Match) Tally(seat Seat) int {
	team, total := m.Team(seat), 0
	for mate := range m.Seats() {
		switch g := &m.Games[mate]; {
		case !team.Has(mate):
		case m.Rules.Contest.Lines > 0:
			total += g.Stats.Lines - g.Contender.lostLines
		default:
			total += g.Stats.Score
		}
	}
	return total / team.Len()
}

// Rank is a seat's place by [Match.Tally] as things stand, from 1. Equals share one.
func (m *Match) Rank(seat Seat) int {
	var ahead SeatSet
	own := m.Tally(seat)
	for other := range m.Seats() {
		if m.Tally(other) > own {
			ahead |= SetOf(other)
		}
	}
	return 1 + m.teamsAmong(ahead)
}

// Leader is the first seat of the team that is ahead of all others in a party game, or [NoSeat].
func (m *Match) Leader() Seat {
	leader, most := NoSeat, -1
	for seat := range m.Seats() {
		if tally := m.Tally(seat); tally > most {
			leader, most = seat, tally
		} else if tally == most && !m.Team(leader).Has(seat) {
			leader = NoSeat
		}
	}
	return leader
}

// Lead is how far the leader of a party game is ahead of the next side. It is 0 if there is no leader.
func (m *Match) Lead() int {
	leader := m.Leader()
	if leader == NoSeat {
		return 0
	}
	return m.Tally(leader) - m.Tally(m.bestOpponent(leader))
}

// TicksLeft is how long a party game still lasts at most, unless it ends in a tie.
func (m *Match) TicksLeft() int { return max(0, m.Rules.Contest.Ticks-m.RoundTick) }

// InFinale reports whether clears score double, because the end is near.
func (m *Match) InFinale() bool {
	return m.Rules.Contest.FinaleTicks > 0 && m.TicksLeft() <= m.Rules.Contest.FinaleTicks
}

// settleContest ends a tick of a party game.
func (m *Match) settleContest(events []Event) []Event {
	first := len(events)
	if m.Crowded() {
		events = m.exchangeInCrowd(events)
	} else {
		events = m.exchangeInDuel(events)
	}
	events = m.runItems(events)
	m.noteHits(events[first:])
	events = m.creditKnockOuts(m.chargeTopOuts(events))
	for seat := range m.Seats() {
		p := m.play(seat, events)
		p.Contender.finale = m.InFinale()
		if p.Phase == ToppedOut {
			if p.lyingTicks++; p.lyingTicks >= m.Rules.Contest.DownTicks {
				p.freshBoard(0)
			}
		}
		events = p.events
	}
	if m.Crowded() {
		m.aim()
	}
	if m.AtTheFinish() {
		m.tiedTicks++
	}
	if _, over := m.contestVerdict(); !over {
		return events
	}
	for seat := range m.Seats() {
		m.Places[seat] = max(m.Rank(seat), 2) // the verdict makes the winners first
	}
	return m.judge(events)
}

// AtTheFinish reports whether a party game's time is up or its goal reached. If play goes on, that is a tie-break.
func (m *Match) AtTheFinish() bool {
	for seat := range m.Seats() {
		if goal := m.Rules.Contest.Lines; goal > 0 && m.Tally(seat) >= goal {
			return true
		}
	}
	return m.TicksLeft() == 0
}

func (m *Match) contestVerdict() (winner Seat, over bool) {
	if !m.AtTheFinish() {
		return NoSeat, false
	}
	leader, limit := m.Leader(), m.Rules.Contest.TieTicks
	if leader == NoSeat && limit > 0 && m.tiedTicks > limit {
		leader = m.drawLots()
	}
	return leader, leader != NoSeat
}

// WonByLot reports whether a party game has ended with the lead still shared.
func (m *Match) WonByLot() bool { return m.Rules.Contest.On() && m.Stage == MatchOver && m.Lead() == 0 }

// drawLots picks one of the sides that share the lead, by the match's seed.
func (m *Match) drawLots() Seat {
	var firsts [MaxSeats]Seat
	tied := firsts[:0]
	for seat := range m.Seats() {
		if m.Rank(seat) == 1 && m.Team(seat).First() == seat {
			tied = append(tied, seat)
		}
	}
	dice := m.seeds
	return tied[dice.below(len(tied))]
}

// noteHits remembers who last sent each board rows or a nuisance.
func (m *Match) noteHits(events []Event) {
	for i := range events {
		from, to := events[i].From, events[i].Seat
		if e := &events[i]; e.Kind == EventItem && e.Item.Nuisance() && !e.Blocked {
			from, to = e.Seat, e.To
		} else if e.Kind != EventIncoming {
			continue
		}
		c := &m.Games[to].Contender
		if c.hitAt != m.Tick {
			c.hitBy, c.hitAt = 0, m.Tick
		}
		c.hitBy |= SetOf(from)
	}
}

// justToppedOut is true for the one tick in which the top-out is settled.
func (g *Game) justToppedOut() bool { return g.Phase == ToppedOut && g.lyingTicks == 0 }

func (m *Match) chargeTopOuts(events []Event) []Event {
	c := &m.Rules.Contest
	for seat := range m.Seats() {
		g := &m.Games[seat]
		if !g.justToppedOut() {
			continue
		}
		lines, points := min(c.LostLines, g.Stats.Lines-g.Contender.lostLines), g.Stats.Score*c.LostPercent/100
		g.Contender.TopOuts++
		g.Contender.lostLines += lines
		g.Stats.Score -= points
		events = append(events, Event{Kind: EventSetback, Seat: seat, Tick: m.Tick, Count: max(lines, points)})
	}
	return events
}

// creditKnockOuts comes after all charges, or the order of the seats would matter when two top out together.
func (m *Match) creditKnockOuts(events []Event) []Event {
	c := &m.Rules.Contest
	for seat := range m.Seats() {
		victim := &m.Games[seat]
		if !victim.justToppedOut() || c.KnockOutPoints == 0 || m.Tick-victim.Contender.hitAt > c.BlameTicks {
			continue
		}
		for other := range m.Seats() {
			if g := &m.Games[other]; victim.Contender.hitBy.Has(other) {
				g.Contender.KnockOuts++
				points := c.KnockOutPoints * g.Level
				g.Stats.Score += points
				events = append(events, Event{Kind: EventKnockOut, Seat: other, Tick: m.Tick, Count: points, To: seat})
			}
		}
		victim.Contender.hitBy = 0
	}
	return events
}

// Multiplier is how many times its points a clear scores now, on top of the level.
func (g *Game) Multiplier() int {
	times := 1
	if g.Contender.finale {
		times *= 2
	}
	if g.Items.Left[Boost] > 0 {
		times *= 2
	}
	return times
}

func (v *validator) contest(c *Contest) {
	const hour = 3600 * TicksPerSecond
	if *c == (Contest{}) {
		return
	}
	v.within("a party game's ticks", 1, hour, c.Ticks, c.DownTicks)
	v.within("a party game's ticks", 0, hour, c.FinaleTicks, c.BlameTicks, c.TieTicks)
	v.within("a party game's lines", 0, 1000, c.Lines, c.LostLines)
	v.within("lost_percent", 0, 100, c.LostPercent)
	v.within("knock_out_points", 0, 100_000, c.KnockOutPoints)
}
