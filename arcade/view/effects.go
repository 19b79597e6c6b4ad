package view

import (
	"math/bits"
	"time"

	"isodrop/engine"
)

// How long each effect lasts.
const (
	trailTime   = 220 * time.Millisecond
	thumpTime   = 90 * time.Millisecond
	quakeTime   = 220 * time.Millisecond
	flashTime   = 180 * time.Millisecond
	sparkTime   = 420 * time.Millisecond
	burstTime   = 750 * time.Millisecond
	shoveTime   = 130 * time.Millisecond
	shotTime    = 420 * time.Millisecond
	impactTime  = 300 * time.Millisecond
	cancelTime  = 550 * time.Millisecond
	calloutTime = 1900 * time.Millisecond
	signTime    = 1600 * time.Millisecond
	dangerTime  = 700 * time.Millisecond

	// flashGap keeps a board under three flashes a second, however fast it is played.
	flashGap = 350 * time.Millisecond
)

// rowsMoment is when something happened to a number of rows.
type rowsMoment struct {
	moment
	rows int
}

// pieceMoment is when something happened to a piece.
type pieceMoment struct {
	rowsMoment
	piece engine.Piece
}

// burst is a cleared row that flies apart.
type burst struct {
	moment
	row   int
	lines int
	kinds [engine.MaxWidth]engine.Kind
}

// shot is an attack on its way from a row to a meter.
type shot struct {
	rowsMoment
	fromRow int
	toRow   int
}

type callout struct {
	moment
	clear engine.Clear
}

type seatEffects struct {
	drop, flash, spin    pieceMoment
	shove, quake, cancel rowsMoment
	cancelBase           int // rows left in the meter
	clearedRow           int
	callout              callout
	perfect, levelUp     moment
	danger, toppedOut    moment

	bursts          [8]burst
	shots           [4]shot
	nBursts, nShots int // so far; the oldest is overwritten
	scratch         engine.Space
}

type effects struct {
	seats     [2]seatEffects
	roundOver moment
}

// ResetEffects ends all effects, as a new game or a seek in a replay needs.
func (v *View) ResetEffects() { v.effects = effects{} }

// Observe starts the effects of events that the match has just reported.
func (v *View) Observe(match *engine.Match, events []engine.Event, now time.Duration) {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == engine.EventRoundStart:
			v.ResetEffects()
		case e.Kind == engine.EventLock && (e.Clear.Lines > 0 || e.Clear.Spin != engine.NoSpin):
			// Call-outs are news, so they stay when effects are off.
			v.effects.seats[e.Seat].callout = callout{momentAt(now), e.Clear}
		}
		if v.animated() {
			v.animate(match, &events[i], momentAt(now))
		}
	}
}

func (v *View) animate(m *engine.Match, e *engine.Event, now moment) {
	if e.Kind == engine.EventRound {
		v.effects.roundOver = now
	}
	if e.Seat == engine.NoSeat {
		return
	}
	fx, g := &v.effects.seats[e.Seat], &m.Games[e.Seat]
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
		fx.cancel, fx.cancelBase = rows, g.Incoming.Rows()
	case engine.EventAttack:
		fx.shots[fx.nShots%len(fx.shots)] = shot{rows, fx.clearedRow, m.Games[1-e.Seat].Incoming.Rows()}
		fx.nShots++
	case engine.EventGarbage:
		// The piece that has just locked goes up with the stack.
		fx.shove, fx.quake = rows, rows
		fx.flash.piece = fx.flash.piece.Moved(0, e.Count)
	case engine.EventSolid:
		fx.shove, fx.quake = rowsMoment{now, 1}, rowsMoment{now, 2}
	case engine.EventLevel:
		fx.levelUp = now
	case engine.EventTopOut:
		fx.toppedOut, fx.quake = now, rowsMoment{now, 8}
	default:
	}
}

func (fx *seatEffects) lock(m *engine.Match, e *engine.Event, now moment) {
	if _, tooSoon := fx.flash.phase(now.at, flashGap); !tooSoon {
		fx.flash = pieceMoment{rowsMoment{now, e.Clear.Lines}, e.Piece}
	}
	if e.Rows == 0 {
		return
	}
	fx.clearedRow = bits.TrailingZeros64(uint64(e.Rows))
	if e.Clear.Perfect {
		fx.perfect = now
	}
	vanish := momentAt(now.at + time.Duration(max(m.Rules.ClearDelay-1, 0))*time.Second/engine.TicksPerSecond)
	if e.Clear.Lines == 4 || e.Clear.Spin == engine.FullSpin {
		fx.quake = rowsMoment{vanish, 2}
	}
	for rows := uint64(e.Rows); rows != 0; rows &= rows - 1 {
		b := burst{moment: vanish, row: bits.TrailingZeros64(rows), lines: e.Clear.Lines}
		for x := range m.Rules.Width {
			b.kinds[x] = m.Games[e.Seat].Space.At(x, b.row)
		}
		fx.bursts[fx.nBursts%len(fx.bursts)] = b
		fx.nBursts++
	}
}
