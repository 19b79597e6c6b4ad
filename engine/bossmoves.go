package engine

import "math/bits"

// BossMove is a character's own move. Replays store its number.
type BossMove uint8

// The moves, in the order of their characters. Power is that of the [BossRules].
const (
	Eggs     BossMove = iota + 1 // Power eggs land in marked columns; each one that is cleared hurts the boss
	Comb                         // Power rows rise, open in every third column; each line cleared first stops one
	Hop                          // the stack moves Power columns to the right, wrapping round
	Armour                       // nothing hurts the boss until someone clears Power lines at once
	Silt                         // the stack is hidden, but for the columns under the piece, until Power lines are cleared
	Twist                        // the next Power pieces are S and Z
	Beat                         // a piece that is still falling at its second beat is dropped; Power ticks a beat
	Iceberg                      // Power rows rise, open under the deepest column, and each takes two clears
	Inferno                      // a stack over Power percent of the well gets a row every two seconds
	Starfall                     // pieces fall as at level Power
)

var bossMoveNames = [...]string{"", "eggs", "comb", "hop", "armour", "silt", "twist", "beat", "iceberg", "inferno", "starfall"}

// String is the move's name in the event log.
func (b BossMove) String() string { return bossMoveNames[b] }

// Lasts reports whether the move goes on for its [BossRules.MoveTicks]. Any other lands once, as a board's next piece
// appears, so that it never spoils a drop that was already aimed.
func (b BossMove) Lasts() bool {
	return b == Armour || b == Silt || b == Beat || b == Inferno || b == Starfall
}

// Suffers reports whether a move that lasts has hold of a seat now.
func (m *Match) Suffers(seat Seat, move BossMove) bool {
	return m.Boss.Move == move && m.Fight.Step == BossMoves && seat < m.BossSeat() && m.Fight.Fighters[seat].Due > 0
}

// Armoured reports whether small clears bounce off the boss.
func (m *Match) Armoured() bool { return m.Boss.Move == Armour && m.Fight.Step == BossMoves }

// SinceBeat is the ticks since the last [Beat], and whether the boss is beating time at all.
func (m *Match) SinceBeat() (ticks int, beating bool) {
	if m.Boss.Move != Beat || m.Fight.Step != BossMoves || m.Stage != Playing {
		return 0, false
	}
	return (m.Boss.Power - m.Fight.StepLeft%m.Boss.Power) % m.Boss.Power, true
}

// FlameLine is the highest that a stack may stand in an [Inferno].
func (m *Match) FlameLine() int { return m.Rules.Height * m.Boss.Power / 100 }

// BossCubes returns a row's eggs or ice, a bit for each column. They are [Solid] cubes that lie above the floor.
func (s *Space) BossCubes(y int) (columns uint16) {
	for row := s.Rows[y]; row != 0 && y >= s.Floor; row &= row - 1 {
		if x := bits.TrailingZeros16(row); s.At(x, y) == Solid {
			columns |= 1 << x
		}
	}
	return columns
}

// ColumnHeight is the number of rows up to and including a column's highest cube.
func (s *Space) ColumnHeight(x int) int {
	y := s.Ceiling
	for y > 0 && s.Rows[y-1]>>x&1 == 0 {
		y--
	}
	return y
}

// DeepestColumn is the leftmost of the lowest columns.
func (s *Space) DeepestColumn() (deepest int) {
	for x := range s.Width {
		if s.ColumnHeight(x) < s.ColumnHeight(deepest) {
			deepest = x
		}
	}
	return deepest
}

// runMove takes the boss from rest to warning to move. It does none of that in a strike, or while it lies toppled.
func (m *Match) runMove(events []Event) []Event {
	f := &m.Fight
	if f.Striking() || f.bossDown && f.Step == BossRests {
		return events
	}
	f.StepLeft--
	if f.StepLeft > 0 {
		return events
	}
	switch f.Step {
	case BossRests:
		f.Step, f.StepLeft, f.Moves, f.Columns = BossWarns, m.Boss.WarningTicks, f.Moves+1, m.markColumns()
		for seat := range m.BossSeat() {
			f.Fighters[seat].Due, f.Fighters[seat].beats = m.Boss.Power, 0
		}
		return m.tell(EventWarning, events)
	case BossWarns:
		f.Step, f.StepLeft = BossMoves, m.Boss.MoveTicks
		return m.tell(EventBossMove, events)
	case BossMoves:
		m.rest()
	}
	return events
}

func (m *Match) rest() {
	m.Fight.Step, m.Fight.StepLeft = BossRests, m.Boss.RestTicks
	if m.Furious() {
		m.Fight.StepLeft = m.Boss.FuryRestTicks
	}
}

func (m *Match) markColumns() (columns uint16) {
	const teeth = 3
	width, random := m.Rules.Width, &m.Fight.random
	if m.Boss.Move == Comb {
		for x := random.below(teeth); x < width; x += teeth {
			columns |= 1 << x
		}
	}
	for m.Boss.Move == Eggs && bits.OnesCount16(columns) < min(m.Boss.Power, width) {
		columns |= 1 << random.below(width)
	}
	return columns
}

// answer returns what the move makes of a clear's damage, and whether the clear has beaten the move.
func (m *Match) answer(seat Seat, lines, damage int) (dealt int, answered bool) {
	b, g, fighter := &m.Boss, &m.Games[seat], &m.Fight.Fighters[seat]
	switch {
	case b.Move == Eggs:
		eggs := 0
		for rows := uint64(g.Glowing); rows != 0; rows &= rows - 1 {
			eggs += bits.OnesCount16(g.Space.BossCubes(bits.TrailingZeros64(rows)))
		}
		return damage + eggs*b.AnswerDamage, eggs > 0
	case m.Armoured() && lines < b.Power:
		return 0, false
	case m.Armoured():
		m.rest()
		return damage + b.AnswerDamage, true
	case b.Move == Comb && fighter.Due > 0, m.Suffers(seat, Silt):
		fighter.Due = max(0, fighter.Due-lines)
		return damage, fighter.Due == 0
	}
	return damage, false
}

// suffer does to a player's board what the move does in this tick.
func (m *Match) suffer(p *play) {
	const infernoEvery = 2 * TicksPerSecond
	f, fighter := &m.Fight, &m.Fight.Fighters[p.seat]
	if m.Boss.Move == Iceberg {
		p.thaw(&fighter.thawing)
	}
	if !p.exposed() {
		fighter.Due = 0
	}
	fresh := p.Phase == Falling && p.Stats.Pieces != fighter.pieces
	if fresh {
		fighter.pieces, fighter.beats = p.Stats.Pieces, 0
	}
	switch {
	case fresh && fighter.Due > 0 && f.Step != BossWarns && !m.Boss.Move.Lasts():
		m.land(p, fighter)
	case m.Suffers(p.seat, Starfall):
		p.Level = max(p.Level, m.Boss.Power)
	case m.Suffers(p.seat, Beat) && f.StepLeft%m.Boss.Power == 0 && p.Phase == Falling:
		// Assist gives more beats, as it gives a slower fall.
		fighter.beats++
		if fighter.beats > p.assist().fallPercent/100 {
			p.hardDrop()
		}
	case m.Suffers(p.seat, Inferno) && f.StepLeft%infernoEvery == 0 && p.Space.StackHeight()-p.Glowing.Len() > m.FlameLine():
		p.events = m.sendFromBoss(p.seat, 1, p.events)
	}
}

// land makes a move on a board whose piece has just appeared.
func (m *Match) land(p *play, fighter *Fighter) {
	due, inside := fighter.Due, true
	fighter.Due = 0
	switch m.Boss.Move {
	case Eggs:
		p.layEggs(m.Fight.Columns)
	case Comb:
		inside = p.raiseOpenRows(due, Garbage, m.Fight.Columns)
	case Hop:
		p.Space.hop(due % p.Space.Width)
	case Twist:
		p.twist(due)
		fighter.Due = due - 1
		if due < m.Boss.Power {
			return // it has been reported with its first piece
		}
	case Iceberg:
		inside = p.raiseOpenRows(due, Solid, 1<<p.Space.DeepestColumn())
	case Armour, Silt, Beat, Inferno, Starfall:
	}
	p.report(Event{Kind: EventMoveLands, Count: int(m.Boss.Move)})
	p.liftClear(inside)
}

// layEggs leaves out an egg that would lie above the well, or fill a row that no piece has finished.
func (p *play) layEggs(columns uint16) {
	s := &p.Space
	for ; columns != 0; columns &= columns - 1 {
		x := bits.TrailingZeros16(columns)
		if y := s.ColumnHeight(x); y < p.rules.Height && bits.OnesCount16(s.Rows[y]) < s.Width-1 {
			s.fill(x, y, Solid)
		}
	}
}

// raiseOpenRows reports whether every cube is still inside.
func (p *play) raiseOpenRows(rows int, kind Kind, holes uint16) bool {
	risen, inside := Event{Kind: EventGarbage, Count: min(rows, MaxRise)}, true
	for i := range risen.Count {
		risen.Holes[i] = int8(bits.TrailingZeros16(holes))
		inside = p.Space.insert(p.Space.Floor, kind, ^holes) && inside
	}
	p.report(risen)
	return inside
}

// insert is [Space.raise] for a row of any columns, at any height.
func (s *Space) insert(y int, kind Kind, columns uint16) bool {
	if y >= s.Ceiling {
		return false
	}
	overflows := s.Rows[s.Ceiling-1] != 0
	copy(s.Rows[y+1:s.Ceiling], s.Rows[y:])
	copy(s.kinds[y+1:s.Ceiling], s.kinds[y:])
	s.Rows[y], s.kinds[y] = 0, 0
	for x := range s.Width {
		if columns>>x&1 != 0 {
			s.fill(x, y, kind)
		}
	}
	return !overflows
}

func (s *Space) hop(columns int) {
	before := *s
	s.Rows, s.kinds = [MaxRows]uint16{}, [MaxRows]uint64{}
	for y := range before.StackHeight() {
		for x := range s.Width {
			if kind := before.At(x, y); kind != Empty {
				s.fill((x+columns)%s.Width, y, kind)
			}
		}
	}
}

// twist rewrites so many of the next pieces, as far as they are in sight.
func (p *play) twist(pieces int) {
	for i, kind := range p.Next[:min(pieces, p.rules.Previews)] {
		if kind != S && kind != Z {
			p.Next[i] = [...]Kind{S, Z}[(pieces-i)%2]
		}
	}
}

// thawingRow is ice that is being cleared for the first time.
type thawingRow struct {
	above   int // the floor, once the other rows have vanished
	columns uint16
}

// thaw notes the ice in glowing rows, and puts it back as plain garbage in the tick in which they vanish.
func (p *play) thaw(rows *[4]thawingRow) {
	noted, s := *rows, &p.Space
	*rows = [4]thawingRow{}
	if p.Phase == Clearing {
		icy, plain := 0, 0
		for glowing := uint64(p.Glowing); glowing != 0 && icy < len(rows); glowing &= glowing - 1 {
			y := bits.TrailingZeros64(glowing)
			if ice := s.BossCubes(y); ice != 0 {
				rows[icy] = thawingRow{y - plain - s.Floor, ice}
				icy++
			} else {
				plain++
			}
		}
		return
	}
	if noted[0].columns == 0 || p.Phase != Falling {
		return
	}
	inside := true
	for _, row := range noted {
		if row.columns != 0 {
			inside = s.insert(s.Floor+row.above, Garbage, row.columns) && inside
		}
	}
	p.liftClear(inside)
}

// liftClear carries a new piece out of a stack that has changed under it.
func (p *play) liftClear(stackInside bool) {
	for !p.Space.Fits(p.Piece) && p.Piece.bottom() < p.Space.Ceiling {
		p.Piece.Y++
	}
	p.Lock, p.spin = LockTimer{lowest: p.Piece.bottom()}, NoSpin
	if !stackInside || !p.Space.Fits(p.Piece) {
		p.topOut()
	}
}
