package kiosk

import (
	"isodrop/arcade/screen/play"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
)

// ladder is who is at the cabinet, and how far they have climbed through the computer's levels.
type ladder struct {
	players  [2]bool     // the sides where someone has paid and not yet lost
	rung     int         // the level of the next computer opponent
	climber  engine.Seat // the side that reached that rung
	champion bool        // the last rung has just been beaten
}

func (l *ladder) reset() { l.players, l.rung, l.champion = [2]bool{}, bot.MinLevel, false }

func (l *ladder) occupied() bool { return l.players[0] || l.players[1] }

func (l *ladder) opponent() seat.Spec { return seat.CPU(l.rung) }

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
	l.players[side], l.champion = true, false
	return newcomer
}

// plan gives an empty side to the computer.
func (l *ladder) plan() play.Plan {
	p := play.Plan{Mode: engine.Versus}
	for side, present := range l.players {
		if !present {
			p.Seats[side] = l.opponent()
		}
	}
	return p
}

// settle sends the loser away, and the winner too if they have beaten the last rung.
func (l *ladder) settle(winner engine.Seat) {
	beatComputer := !l.players[1-winner]
	l.players[1-winner] = false
	if l.players[winner] {
		if l.climb(winner); beatComputer {
			l.rung++
		}
	}
	if l.rung > bot.MaxLevel {
		l.reset()
		l.champion = true
	}
}
