package board

import (
	"math/bits"
	"time"

	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// How long each effect lasts.
const (
	trailTime       = 220 * time.Millisecond
	dropShakeTime   = 90 * time.Millisecond
	sideShakeTime   = 220 * time.Millisecond
	flashTime       = 180 * time.Millisecond
	sparkTime       = 420 * time.Millisecond
	burstTime       = 750 * time.Millisecond
	garbageRiseTime = 130 * time.Millisecond
	flightTime      = 420 * time.Millisecond
	impactTime      = 300 * time.Millisecond
	cancelTime      = 550 * time.Millisecond
	calloutTime     = 1900 * time.Millisecond
	signTime        = 1600 * time.Millisecond
	dangerTime      = 700 * time.Millisecond

	// flashGap keeps a board under three flashes a second, however fast it is played.
	flashGap = 350 * time.Millisecond
)

// rowsMoment is when something happened to a number of rows.
type rowsMoment struct {
	motion.Moment
	rows int
}

// pieceMoment is when something happened to a piece.
type pieceMoment struct {
	rowsMoment
	piece engine.Piece
}

// flight is rows on their way to another board.
type flight struct {
	rowsMoment
	to     engine.Seat
	rescue bool             // they cancel a team-mate's waiting rows
	item   *widget.ItemLook // flies in place of rows
}

// burst is a cleared row that flies apart.
type burst struct {
	motion.Moment
	row   int
	lines int
}

type callout struct {
	motion.Moment
	clear engine.Clear
}

type seatEffects struct {
	drop, flash, spin              pieceMoment
	garbageRise, sideShake, cancel rowsMoment
	cancelBase                     int // rows left in the meter
	callout                        callout
	blocked, rescued, gaveRescue   rowsMoment
	perfect, levelUp, back         motion.Moment
	danger, toppedOut              motion.Moment
	setback                        rowsMoment
	struck                         news // the last item that acted on the board
	news                           newsQueue

	bursts            [8]burst
	attacks           [4]flight
	nBursts, nAttacks int // so far; the oldest is overwritten
	scratch           engine.Space

	pairEffects
}

type effects struct {
	seats     [engine.MaxSeats]seatEffects
	roundOver motion.Moment
}

// ResetEffects ends all effects.
func (bp *Painter) ResetEffects() { bp.effects = effects{} }

// Observe starts the effects of events that the match has just reported.
func (bp *Painter) Observe(match *engine.Match, events []engine.Event, now time.Duration) {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == engine.EventRoundStart:
			bp.ResetEffects()
		case e.Kind == engine.EventLock && (e.Clear.Lines > 0 || e.Clear.Spin != engine.NoSpin):
			// Call-outs are news, so they stay when effects are off.
			bp.effects.seats[e.Seat].callout = callout{motion.At(now), e.Clear}
		case isRescue(match, e):
			rows := rowsMoment{motion.At(now), e.Count}
			bp.effects.seats[e.Seat].gaveRescue, bp.effects.seats[e.To].rescued = rows, rows
		case e.Kind == engine.EventCancel:
			bp.effects.seats[e.Seat].blocked = rowsMoment{motion.At(now), e.Count}
		case e.Kind == engine.EventLevel:
			bp.effects.seats[e.Seat].levelUp = motion.At(now)
		case e.Kind == engine.EventBack:
			bp.effects.seats[e.Seat].back = motion.At(now)
		}
		bp.effects.noteNews(&events[i], now)
		if bp.Screen.Clock.Animated {
			bp.animate(match, &events[i], motion.At(now))
		}
		if match.Rules.SharedWell {
			bp.observePair(&events[i], motion.At(now))
		}
	}
}

func isRescue(m *engine.Match, e *engine.Event) bool {
	return e.Kind == engine.EventCancel && m.Crowded() && e.To != e.Seat
}

func (fx *seatEffects) launch(f flight) {
	fx.attacks[fx.nAttacks%len(fx.attacks)] = f
	fx.nAttacks++
}

func (bp *Painter) animate(m *engine.Match, e *engine.Event, now motion.Moment) {
	if e.Kind == engine.EventRound {
		bp.effects.roundOver = now
	}
	if e.Seat == engine.NoSeat {
		return
	}
	fx := &bp.effects.seats[e.Seat]
	rows := rowsMoment{now, e.Count}
	switch e.Kind {
	case engine.EventTurn:
		if e.Clear.Spin != engine.NoSpin {
			fx.spin = pieceMoment{rows, e.Piece}
		}
	case engine.EventHardDrop:
		fx.drop = pieceMoment{rows, e.Piece}
	case engine.EventLock:
		fx.lock(m, e, now)
	case engine.EventCancel:
		whose := e.Seat
		if isRescue(m, e) {
			whose = e.To
			fx.launch(flight{rowsMoment: rows, to: whose, rescue: true})
		}
		bp.effects.seats[whose].cancel, bp.effects.seats[whose].cancelBase = rows, m.Games[whose].Incoming.Rows()
	case engine.EventAttack:
		to := m.Target(e.Seat)
		if m.Crowded() {
			to = e.To // the aim has moved on since
		}
		if to != engine.NoSeat && (!m.HasBoss() || to != m.BossSeat()) { // at a boss it is the damage that flies
			fx.launch(flight{rowsMoment: rows, to: to})
		}
	case engine.EventDamage:
		if e.Seat != e.To {
			fx.launch(flight{rowsMoment: rows, to: e.To})
		}
	case engine.EventMoveLands:
		fx.sideShake = rowsMoment{now, 4}
	case engine.EventGarbage:
		// The piece that has just locked goes up with the stack.
		fx.garbageRise, fx.sideShake = rows, rows
		fx.flash.piece = fx.flash.piece.Moved(0, e.Count)
	case engine.EventSolid:
		fx.garbageRise, fx.sideShake = rowsMoment{now, 1}, rowsMoment{now, 2}
	case engine.EventTopOut:
		fx.toppedOut, fx.sideShake = now, rowsMoment{now, 8}
	case engine.EventItem:
		fx.animateItem(e, now)
	case engine.EventFreshBoard:
		fx.toppedOut = motion.Moment{}
	default:
	}
}

func (fx *seatEffects) lock(m *engine.Match, e *engine.Event, now motion.Moment) {
	if _, tooSoon := fx.flash.Phase(now.At, flashGap); !tooSoon {
		fx.flash = pieceMoment{rowsMoment{now, e.Clear.Lines}, e.Piece}
	}
	if e.Rows == 0 {
		return
	}
	if e.Clear.Perfect {
		fx.perfect = now
	}
	vanish := motion.At(now.At + time.Duration(max(m.Rules.ClearDelay-1, 0))*time.Second/engine.TicksPerSecond)
	if e.Clear.Lines == 4 || e.Clear.Spin == engine.FullSpin {
		fx.sideShake = rowsMoment{vanish, 2}
	}
	for rows := uint64(e.Rows); rows != 0; rows &= rows - 1 {
		fx.bursts[fx.nBursts%len(fx.bursts)] = burst{vanish, bits.TrailingZeros64(rows), e.Clear.Lines}
		fx.nBursts++
	}
}

// LastClear returns the seat's last clear or spin, how far through its call-out it is, and whether that still shows.
func (b *Board) LastClear() (c engine.Clear, t float64, showing bool) {
	t, showing = b.fx.callout.Phase(b.clock.Now, calloutTime)
	return b.fx.callout.clear, t, showing
}

// LastLevelUp is the same for a new level.
func (b *Board) LastLevelUp() (t float64, showing bool) {
	return b.fx.levelUp.Phase(b.clock.Now, calloutTime)
}

func (b *Board) calledOut(c *rowsMoment) (count int, t float64, showing bool) {
	t, showing = c.Phase(b.clock.Now, calloutTime)
	return c.rows, t, showing
}

// LastCancel is the same for the waiting rows that the seat last wiped out.
func (b *Board) LastCancel() (rows int, t float64, showing bool) {
	return b.calledOut(&b.fx.blocked)
}

// LastRescueGiven is the same for a team-mate's rows that the seat wiped out.
func (b *Board) LastRescueGiven() (rows int, t float64, showing bool) {
	return b.calledOut(&b.fx.gaveRescue)
}

// LastRescueTaken is the same for the seat's rows that a team-mate wiped out.
func (b *Board) LastRescueTaken() (rows int, t float64, showing bool) {
	return b.calledOut(&b.fx.rescued)
}
