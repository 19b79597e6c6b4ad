package kiosk

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/input"
)

// game is something that a credit buys.
type game struct {
	name, about text.Message
	start       func()
}

// games lists what those at the cabinet may play. The first is what they get by doing nothing.
func (k *Kiosk) games() []game {
	if k.ladder.plan().SeveralPeople() {
		return []game{{"Start", "Clear rows to bury each other. The winner stays on.", k.carryOn}}
	}
	return []game{
		{"Vs computer", "Beat ten opponents. You play on until you lose.", k.carryOn},
		{"2-minute game", "No opponent. Score all that you can in two minutes.", k.startSolo},
		{"Learn to play", "Four short lessons, and then your game against the computer.", k.startLessons},
	}
}

// loneSide is where a guest with no opponent stands.
func (l *ladder) loneSide() engine.Seat { return max(l.players.First(), 0) }

// alone is true from the start of a solo game to its end. Nobody can break in on one.
func (k *Kiosk) alone() bool { return k.ladder.occupied() && k.lineup.Plan().Solo() }

// seatAlone gives the only board to the guest's side.
func (k *Kiosk) seatAlone(mode engine.Mode) {
	k.ladder.climb(k.ladder.loneSide())
	k.parts.Router.Crossed = k.ladder.loneSide() != 0
	k.lineup.SetPlan(play.Plan{Mode: mode})
}

// sideOf is where a press of Start came from. A pad's signal names the board that it plays.
func (k *Kiosk) sideOf(s *input.Signal) engine.Seat {
	if k.parts.Router.Crossed && s.Device != input.TheKeyboard && s.Seat != engine.NoSeat {
		return 1 - s.Seat
	}
	return s.Seat
}

func (k *Kiosk) startSolo() {
	k.seatAlone(engine.Ultra)
	k.parts.Runner.Start(k)
}

func (k *Kiosk) endSolo(record *records.Record) {
	k.leave(k.ladder.climber, record)
	k.ladder.players, k.parts.Router.Crossed = 0, false
}
