package engine

// Stage is where a match stands.
type Stage uint8

// The stages.
const (
	Playing   Stage = iota
	RoundOver       // the next Advance lays out a new round, and the one after that starts it
	MatchOver       // nothing changes any more
)

// Match is the whole state of a contest of one or more rounds.
type Match struct {
	Setup
	Games     [MaxSeats]Game
	Stage     Stage
	Tick      int           // calls of Advance, over all rounds
	RoundTick int           // ticks played in this round
	Round     int           // from 1
	Wins      [MaxSeats]int // a team's win counts for each of its seats
	Winner    Seat          // of the round that just ended, or NoSeat; of a team, its first seat
	Places    [MaxSeats]int // in this round, from 1; 0 until it is decided

	earlier   [MaxSeats]Stats // totals of the rounds before this one
	placeSums [MaxSeats]int
	targets   [MaxSeats]Seat // in a crowded match
	seeds     random

	Fight Fight

	tiedTicks int // of a party game, since its finish
}

// NewMatch lays out the first round of a valid setup. The first pieces appear with the first tick.
func NewMatch(setup Setup) Match {
	m := Match{Setup: setup, seeds: random(setup.Seed)}
	clear(m.Players[m.Listed():]) // so that equal matches are equal values
	m.layOutRound()
	return m
}

// Totals returns what a seat did over all rounds so far.
func (m *Match) Totals(seat Seat) Stats { return m.earlier[seat].Plus(m.Games[seat].Stats) }

// Apply takes one press or release at once. It touches no other seat, unless the two share a well.
//
// A round starts with no button held, and edges are ignored unless the stage is Playing. To carry held buttons into a
// round, send one Press for each of Left, Right and SoftDrop that is down, the later direction last, while the stage is
// Playing and RoundTick is 0: after [NewMatch], or after the Advance that reports [EventRoundStart]. Under
// [Rules.ChargedStart] these are no taps, and the direction repeats from the tick after the first piece appears.
// Send no other held button: a turn or a hold would act on that piece.
func (m *Match) Apply(seat Seat, edge Edge, events []Event) []Event {
	if m.Stage != Playing || seat < 0 || seat >= m.Seats() || edge.Button >= Buttons {
		return events
	}
	if m.Rules.SharedWell {
		return m.applyShared(seat, edge, events)
	}
	p := m.play(seat, events)
	p.apply(edge)
	return p.events
}

// Advance runs one tick: auto-repeat, gravity, the next piece, the garbage exchange and the verdict.
func (m *Match) Advance(events []Event) []Event {
	if m.Stage == MatchOver {
		return events
	}
	m.Tick++
	if m.Stage == RoundOver {
		m.layOutRound()
		return append(events, Event{Kind: EventRoundStart, Seat: NoSeat, Tick: m.Tick, Count: m.Round})
	}
	m.RoundTick++
	if m.Rules.SharedWell {
		return m.advanceShared(events)
	}
	for seat := range m.Seats() {
		events = m.advanceBoard(seat, events)
	}
	switch {
	case m.Rules.Solo:
	case m.HasBoss():
		return m.settleFight(events)
	case m.Rules.Contest.On():
		return m.settleContest(events)
	case m.Crowded():
		return m.settleCrowd(events)
	default:
		events = m.runItems(m.exchangeInDuel(events))
	}
	return m.judge(events)
}

// settleCrowd ends a tick of a match with over two boards, or teams.
func (m *Match) settleCrowd(events []Event) []Event {
	events = m.judge(m.knockOut(m.runItems(m.exchangeInCrowd(events))))
	if m.Stage == Playing {
		events = m.playOn(events)
		m.aim()
	}
	return events
}

func (m *Match) advanceBoard(seat Seat, events []Event) []Event {
	p := m.play(seat, events)
	if !m.Rules.Solo {
		m.tightenRound(&p)
	}
	p.advance()
	return p.events
}

func (m *Match) play(seat Seat, events []Event) (p play) {
	p.Game, p.rules, p.player, p.help = &m.Games[seat], &m.Rules, &m.Players[seat], &m.Help[seat]
	p.seat, p.rival, p.tick, p.events = seat, 1-seat, m.Tick, events
	if m.Crowded() || m.Rules.Solo {
		p.rival = NoSeat
	}
	return p
}

func (m *Match) layOutRound() {
	game := newGame(&m.Rules, m.seeds.next(), m.seeds.next())
	for seat := range Seat(m.Listed()) {
		m.earlier[seat], m.Games[seat], m.Places[seat] = m.Totals(seat), game, 0
	}
	if m.Crowded() {
		m.aim()
	}
	if m.HasBoss() {
		m.layOutFight()
	}
	if m.Rules.SharedWell {
		m.layOutHalves()
	}
	m.Round++
	m.Stage, m.RoundTick, m.Winner = Playing, 0, NoSeat
}

// tightenRound applies what the clock does to a versus round: levels, then sudden death.
func (m *Match) tightenRound(p *play) {
	r := &m.Rules
	if r.TicksPerLevel > 0 {
		p.setLevel(r.StartLevel + m.RoundTick/r.TicksPerLevel)
	}
	if late := m.RoundTick - r.SuddenDeathAt; r.SuddenDeathAt > 0 && late >= 0 && late%r.SuddenDeathEvery == 0 && !p.Out {
		p.raiseSolidRow()
	}
}
