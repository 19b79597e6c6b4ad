package engine

import "errors"

// Under [Rules.SharedWell] two players drop into one well. Each Game has its own piece, queue, hold and totals, and a
// copy of the well, which is brought up to date after every lock. The pieces never meet, so moving one is as in any game.

const (
	sharedExtraWidth = 4
	minSharedWidth   = MinWidth + sharedExtraWidth
)

// What playing together earns, times the level. Replays do not store these, so they never change.
const (
	TeamworkPoints = 50  // for each cleared line that both helped to fill
	RelayPoints    = 200 // for a clear within RelayTicks of the partner's
	RelayTicks     = 3 * TicksPerSecond
)

// Share is what a player has in a shared well, beside their Game. It is zero in any other mode.
type Share struct {
	// Idle holds the piece at the top until a button is pressed. It follows a piece that its player never touched.
	Idle bool

	touched    bool   // a button was pressed since the last lock
	jostled    bool   // the partner's lock has changed where this piece would land
	entryShift int    // columns from the middle of the well to that of the player's half
	built      RowSet // the rows that hold a cube of this player's
	relayUntil int    // the last tick on which the partner's clear follows this player's
}

// Partner is the other seat of a shared well.
func Partner(seat Seat) Seat { return 1 - seat }

// Team is [Seating.Team], but for two who share a well, who are on one side.
func (s *Setup) Team(seat Seat) SeatSet {
	if s.Rules.SharedWell && seat != NoSeat {
		return SetOf(0, 1)
	}
	return s.Seating.Team(seat)
}

// Pair returns what both players of a shared well did together.
func (m *Match) Pair() Stats { return m.Games[0].Stats.Plus(m.Games[1].Stats) }

// Half returns the columns of a shared well over which a seat's pieces appear. The second is beyond them.
func (r *Rules) Half(seat Seat) (from, to int) {
	if seat == 0 {
		return 0, r.Width / 2
	}
	return r.Width - r.Width/2, r.Width
}

// Side is the seat over whose half of a shared well the player's pieces appear.
func (s *Share) Side() Seat {
	if s.entryShift > 0 {
		return 1
	}
	return 0
}

// Entry is [Rules.Entry] for this player, which in a shared well is over their own half.
func (g *Game) Entry(r *Rules, kind Kind) Piece { return r.Entry(kind).Moved(g.entryShift, 0) }

// shareWell widens the well, and takes away what only rivals need.
func (r *Rules) shareWell() {
	if !r.SharedWell {
		r.SharedWell, r.Width = true, min(r.Width+sharedExtraWidth, MaxWidth)
	}
	r.TicksPerLevel, r.SuddenDeathAt, r.NoAttack = 0, 0, true
}

// layOutHalves gives each player a place to appear, and pieces of their own: equal ones would leave both without an I at once.
func (m *Match) layOutHalves() {
	shift := (m.Rules.Width + 1) / 4
	m.Games[1] = newGame(&m.Rules, m.seeds.next(), 0)
	m.Games[0].entryShift, m.Games[1].entryShift = -shift, shift+m.Rules.Width%2
}

func (m *Match) applyShared(seat Seat, edge Edge, events []Event) []Event {
	p := m.play(seat, events)
	if edge.Down {
		p.touched, p.Idle = true, false
	}
	p.apply(edge)
	return m.shareLock(&p, len(events))
}

func (m *Match) advanceShared(events []Event) []Event {
	if m.Games[0].Glowing != 0 {
		events = m.runSharedClear(events)
	}
	for seat := range m.Seats() {
		p := m.play(seat, events)
		switch {
		case p.Phase == Falling && p.Idle:
			p.controls.advance()
		case p.Glowing != 0: // nothing falls or appears, but a piece still answers its buttons
			p.controls.advance()
			if p.Phase == Falling {
				p.autoRepeat()
			}
		default:
			p.advance()
		}
		events = m.shareLock(&p, len(events))
	}
	return m.judgeShared(events)
}

// shareLock brings the partner up to date if a seat has locked its piece since an event.
func (m *Match) shareLock(p *play, since int) []Event {
	for i := since; i < len(p.events); i++ {
		if lock := &p.events[i]; lock.Kind == EventLock {
			partner := m.play(Partner(p.seat), nil)
			p.passOn(*lock, &partner)
			break
		}
	}
	return p.events
}

func (p *play) passOn(lock Event, partner *play) {
	held := &p.controls.held
	p.Idle = !p.touched && !held[Left] && !held[Right] && !held[SoftDrop]
	p.touched, p.jostled = false, false
	for _, c := range lock.Piece.Cells() {
		p.built |= 1 << c.Y
	}
	if lock.Rows != 0 && p.Phase != ToppedOut {
		p.Glowing |= partner.Glowing
		partner.Glowing, partner.ClearTicks = p.Glowing, p.ClearTicks
		p.rewardTogether(lock.Rows, partner.Game)
		p.levelTogether(partner.Game)
	}
	partner.events = p.events
	partner.makeRoom(&p.Space)
	p.events = partner.events
}

func (p *play) rewardTogether(cleared RowSet, partner *Game) {
	reward := func(kind EventKind, rows RowSet, points int) {
		p.Stats.Score += points * p.Level
		p.report(Event{Kind: kind, Rows: rows, Count: points * p.Level})
	}
	if both := cleared & partner.built; both != 0 {
		reward(EventTeamwork, both, both.Len()*TeamworkPoints)
	}
	if p.tick <= partner.relayUntil {
		reward(EventRelay, cleared, RelayPoints)
	}
	p.relayUntil, partner.relayUntil = p.tick+RelayTicks, 0
}

func (p *play) levelTogether(partner *Game) {
	if r, lines := p.rules, p.Stats.Lines+partner.Stats.Lines; r.LinesPerLevel > 0 && (r.GoalLines == 0 || lines < r.GoalLines) {
		p.setLevel(r.StartLevel + lines/r.LinesPerLevel)
		partner.Level = p.Level
	}
}

// makeRoom takes the well as the partner's lock has left it. A piece in the way is lifted clear, and one whose ghost
// has moved gets a fresh lock delay, and is safe from a drop that was meant for the old place.
func (p *play) makeRoom(well *Space) {
	if p.Phase != Falling {
		p.Space = *well
		return
	}
	ghost, from := p.Ghost(), p.Piece
	p.Space = *well
	if !p.lift() {
		p.takeBack()
		return
	}
	if p.Piece != from {
		p.report(Event{Kind: EventLift, Piece: p.Piece, Count: int(p.Piece.Y - from.Y)})
	}
	if p.Ghost() != ghost {
		p.jostled, p.spin, p.fallTime, p.Lock = true, NoSpin, 0, LockTimer{lowest: p.Piece.bottom()}
		p.controls.guard = max(p.controls.guard, millisToTicks(2*p.player.GuardMillis))
	}
}

// lift raises the piece to the first place where it fits, and reports whether there is one.
func (p *play) lift() bool {
	for to := p.Piece; to.bottom() < p.Space.Ceiling; to.Y++ {
		if p.Space.Fits(to) {
			p.Piece = to
			return true
		}
	}
	return false
}

// wouldLockOut reports whether the piece ends the game if it locks where it is.
func (p *play) wouldLockOut() bool {
	space := p.Space
	full, _ := space.put(p.Piece)
	return p.lockedOut((full &^ p.Glowing).Len())
}

// takeBack deals the piece again, to wait at the top for its player.
func (p *play) takeBack() {
	p.dealAgain, p.Phase, p.Idle, p.jostled = p.Piece.Kind, Waiting, true, false
	p.report(Event{Kind: EventLift, Piece: p.Piece})
}

func (m *Match) runSharedClear(events []Event) []Event {
	rows, left, clearer := m.Games[0].Glowing, m.Games[0].ClearTicks-1, Seat(0)
	if m.Games[0].Phase != Clearing {
		clearer = 1
	}
	for seat := range m.Seats() {
		if g := &m.Games[seat]; left > 0 {
			g.ClearTicks = left
		} else {
			g.removeShared(rows)
		}
	}
	if left > 0 {
		return events
	}
	return append(events, Event{Kind: EventVanish, Seat: clearer, Tick: m.Tick, Rows: rows})
}

// removeShared ends a clear. A piece that is down among the cubes sinks with them, and one above them stays where it is.
func (g *Game) removeShared(rows RowSet) {
	if g.Phase == Falling && g.Piece.bottom() <= g.Space.StackHeight() {
		under := (rows & (1<<g.Piece.bottom() - 1)).Len()
		g.Piece.Y -= int8(under)
		g.Lock.lowest -= under
	}
	g.Space.remove(rows)
	g.built = g.built.without(rows)
	g.Glowing, g.ClearTicks = 0, 0
	if g.Phase == Clearing {
		g.Phase = Waiting
	}
}

// without returns the set as it is once some rows are removed, and those above them have come down.
func (r RowSet) without(removed RowSet) RowSet {
	for y := MaxRows - 1; y >= 0; y-- {
		if under := RowSet(1)<<y - 1; removed.Has(y) {
			r = r&under | r>>1&^under
		}
	}
	return r
}

// judgeShared ends the game for both: won at the goal, and lost when either tops out.
func (m *Match) judgeShared(events []Event) []Event {
	switch goal := m.Rules.GoalLines; {
	case goal > 0 && m.Pair().Lines >= goal:
		m.Winner, m.Wins[0], m.Wins[1] = 0, 1, 1
	case m.Games[0].Phase == ToppedOut || m.Games[1].Phase == ToppedOut:
		m.Games[0].Phase, m.Games[1].Phase = ToppedOut, ToppedOut
	default:
		return events
	}
	m.Stage, m.Places[0], m.Places[1] = MatchOver, 1, 1
	for _, kind := range [...]EventKind{EventRound, EventMatch} {
		events = append(events, Event{Kind: kind, Seat: m.Winner, Winners: m.Winners(), Tick: m.Tick})
	}
	return events
}

func (v *validator) sharedWell(s *Setup) {
	if !s.Rules.SharedWell {
		return
	}
	v.within("width", minSharedWidth, MaxWidth, s.Rules.Width)
	if v.err == nil && (s.Rules.Solo || s.Rules.Editable || s.Rules.DigRows > 0 || s.Crowded() || s.Rules.Contest.On() || s.Rules.Items != ItemRules{}) {
		v.err = errors.New("a shared well is for two players, and starts empty")
	}
}
