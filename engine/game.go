package engine

// Phase is what one board is doing.
type Phase uint8

// The phases.
const (
	Waiting   Phase = iota // for the next piece, which comes with the next tick
	Falling                // Piece is in play
	Clearing               // the rows in Glowing are about to vanish
	ToppedOut              // the player has lost
)

// Game is one player's board in one round.
type Game struct {
	Space    Space
	Phase    Phase
	Piece    Piece             // in play while Falling
	Next     [MaxPreviews]Kind // Empty beyond the rules' previews
	Held     Kind
	HoldUsed bool // hold is spent until the next lock
	Chain    Chain
	Level    int
	Stats    Stats

	BackToBacks int // clears in a row that were back-to-back
	Faults      int // of finesse: pieces that took more presses than their place needs

	Glowing    RowSet
	ClearTicks int // left before the glowing rows vanish
	Lock       LockTimer
	Incoming   GarbageQueue

	spin      Spin // what the piece would lock as; a shift or a fall ends it
	fallTime  int  // thousandths of a tick since the last step down
	unsettled bool // the piece has moved or turned since gravity last acted
	steering  int  // presses spent on moving and turning the piece
	controls  controls
	dealer    dealer
	holes     holeDrawer
	outgoing  int // rows for the others, handed over by the next tick
	remainder int // hundredths of a row of attack, left by the handicap
	arriving  int // hundredths of a row of garbage, left by the assist
	digLeft   int // rows of garbage still to clear, in a dig

	// Out marks a spoiler: a player who has topped out of a crowded round. They receive nothing and cannot win, but their attacks land.
	Out                    bool
	backAt                 int  // the team's lines that bring the player back
	lyingTicks             int  // since topping out
	dealAgain              Kind // the piece that a fresh board took out of play
	helpSent, helpReceived int  // hundredths of a row, left by the [TeamHelp]

	Contender Contender
	Items     Items
	Share
}

// Stats counts what a player did.
type Stats struct {
	Score     int
	Pieces    int
	Lines     int
	Attack    int // rows after the handicap, before cancelling
	Spins     int // that cleared lines
	BestCombo int
}

// Plus returns the totals of two rounds.
func (s Stats) Plus(t Stats) Stats {
	return Stats{
		Score: s.Score + t.Score, Pieces: s.Pieces + t.Pieces, Lines: s.Lines + t.Lines,
		Attack: s.Attack + t.Attack, Spins: s.Spins + t.Spins, BestCombo: max(s.BestCombo, t.BestCombo),
	}
}

// Ghost returns the falling piece where it would land.
func (g *Game) Ghost() Piece { return g.Space.Dropped(g.Piece) }

// Resting reports whether the falling piece stands on something.
func (g *Game) Resting() bool { return !g.fitsMoved(0, -1) }

func (g *Game) fitsMoved(dx, dy int) bool {
	return g.Space.fitsAt(g.Piece.shape(), int(g.Piece.X)+dx, int(g.Piece.Y)+dy)
}

func newGame(r *Rules, pieceSeed, holeSeed uint64) Game {
	g := Game{
		Space:  NewSpace(r),
		Level:  r.StartLevel,
		dealer: dealer{random: random(pieceSeed)},
		holes:  holeDrawer{random: random(holeSeed)},
	}
	for i := range r.Previews {
		g.Next[i] = g.dealer.deal(r.Bags)
	}
	g.digLeft = r.DigRows
	g.layDigRows(r)
	return g
}

// play is a game during one call, with all else that it may touch. The other boards are out of its reach.
type play struct {
	*Game
	rules  *Rules
	player *Player
	help   *TeamHelp
	seat   Seat
	rival  Seat // the only opponent of a duel, and otherwise NoSeat
	tick   int
	events []Event
}

func (p *play) report(e Event) {
	e.Seat, e.Tick = p.seat, p.tick
	p.events = append(p.events, e)
}

func (p *play) advance() {
	p.controls.advance()
	switch p.Phase {
	case Falling:
		p.autoRepeat()
		p.applyGravity()
		p.runLockTimer()
	case Clearing:
		p.runClearDelay()
	case Waiting, ToppedOut:
	}
	if p.Phase == Waiting {
		p.spawn(p.takeNext())
		p.startControls()
		p.cutHeld()
		p.applyEarlyPresses()
	}
}

func (p *play) takeNext() Kind {
	if kind := p.dealAgain; kind != Empty {
		p.dealAgain = Empty
		return kind
	}
	dealt, n := p.dealer.deal(p.rules.Bags), p.rules.Previews
	if n == 0 {
		return dealt
	}
	kind := p.Next[0]
	copy(p.Next[:], p.Next[1:n])
	p.Next[n-1] = dealt
	return kind
}

func (p *play) canHold() bool { return p.rules.Hold && !p.HoldUsed }

func (p *play) hold() {
	if p.canHold() {
		p.spawn(p.swapHeld())
		p.cutHeld()
	}
}

// swapHeld puts the piece into hold, and returns the kind that comes in its place.
func (p *play) swapHeld() Kind {
	p.report(Event{Kind: EventHold, Piece: p.Piece})
	kind := p.Held
	if kind == Empty {
		kind = p.takeNext()
	}
	p.Held, p.HoldUsed = p.Piece.Kind, true
	return kind
}

func (p *play) setLevel(level int) {
	if level != p.Level {
		p.Level = level
		p.report(Event{Kind: EventLevel, Count: level})
	}
}

func (p *play) topOut() {
	p.Phase = ToppedOut
	p.report(Event{Kind: EventTopOut})
}
