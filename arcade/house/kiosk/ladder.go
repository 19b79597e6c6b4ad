package kiosk

import (
	"isodrop/engine"
	"isodrop/engine/bot"
)

// ladder is who is at the cabinet, and how far they have climbed through the computer's levels.
type ladder struct {
	players  engine.SeatSet // the sides where someone has paid and not yet lost
	rung     int            // the level of the next computer opponent
	climber  engine.Seat    // the side that reached that rung
	champion bool           // the last rung has just been beaten
}

func (l *ladder) reset() { l.players, l.rung, l.champion = 0, bot.MinLevel, false }

func (l *ladder) occupied() bool { return l.players != 0 }

// hasRival reports whether a guest plays on any other side.
func (l *ladder) hasRival(side engine.Seat) bool { return l.rivals(side) != 0 }

func (l *ladder) rivals(side engine.Seat) engine.SeatSet { return l.players &^ engine.SetOf(side) }

// climb gives the ladder to a side, from the bottom unless it is theirs already.
func (l *ladder) climb(side engine.Seat) {
	if l.climber != side {
		l.climber, l.rung = side, bot.MinLevel
	}
}

// join reports whether someone new has come to an empty cabinet, and not the loser trying again.
func (l *ladder) join(side engine.Seat) (newcomer bool) {
	if newcomer = !l.occupied() && l.climber != side; newcomer {
		l.climb(side)
	}
	l.players, l.champion = l.players|engine.SetOf(side), false
	return newcomer
}

// settle sends the losers away, and the winner too if they have beaten the last rung.
func (l *ladder) settle(winners engine.SeatSet) {
	beatComputer := l.players.Len() == 1
	l.players &= winners
	if l.occupied() {
		if l.climb(l.players.First()); beatComputer {
			l.rung++
		}
	}
	if l.rung > bot.MaxLevel {
		l.reset()
		l.champion = true
	}
}
