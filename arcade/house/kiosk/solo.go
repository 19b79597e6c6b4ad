package kiosk

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// game is something that a credit buys.
type game struct {
	name, about text.Message
	start       func()
}

const twoMinutes, bossFight text.Message = "2-minute game", "Boss fight"

// games lists what those at the cabinet may play. The first is what they get by doing nothing.
func (k *Kiosk) games() []game {
	if people := k.ladder.players.Len(); people > 1 {
		games := []game{{"Start", "Clear rows to bury each other. The winner stays on.", k.carryOn}}
		if people == engine.MaxSeats {
			games = append(games, game{"2 against 2", "The left pair plays the right pair. The winners stay on.", k.startInTeams})
		}
		games = append(games, game{"Frenzy", "Two minutes with items, and nobody is knocked out. The winner stays on.", k.startFrenzy})
		return append(games, k.pairGames()...)
	}
	return append([]game{
		{"Vs computer", "Beat ten opponents. You play on until you lose.", k.carryOn},
		{twoMinutes, "No opponent. Score all that you can in two minutes.", k.startSolo},
		{"Learn to play", "Four short lessons, and then your game against the computer.", k.startLessons},
	}, k.pairGames()...)
}

// loneSide is where a guest with no opponent stands.
func (l *ladder) loneSide() engine.Seat { return max(l.players.First(), 0) }

// alone is true from the start of a solo game to its end. Nobody can break in on one.
func (k *Kiosk) alone() bool { return k.ladder.occupied() && k.lineup.Plan().Solo() }

func (k *Kiosk) startInTeams() {
	k.inTeams = true
	k.carryOn()
}

func (k *Kiosk) startFrenzy() {
	k.seat(engine.Frenzy)
	k.parts.Runner.ForgetAudience()
	k.parts.Runner.Start(k)
}

func (k *Kiosk) startSolo() {
	k.ladder.climb(k.ladder.loneSide())
	k.seat(engine.Ultra)
	k.parts.Runner.Start(k)
}

func (k *Kiosk) endSolo(record *records.Record) {
	k.leave(k.ladder.climber, record)
	k.ladder.players = 0
}
