package kiosk

import (
	"slices"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// Up to three guests can fight the bosses in turn, until they lose. A continue takes up the same boss.
// Nobody signs in at a cabinet, so how far they came is forgotten with the title.

// withBossGame adds the boss fight to the games on offer. For those who are in the midst of one it comes first.
func (k *Kiosk) withBossGame(games []game) []game {
	if k.ladder.players.Len() > engine.MaxBossTeam {
		return games
	}
	fight := game{bossFight, "One to three of you against ten bosses. You play on until you lose.", k.startFight}
	if k.boss == 0 {
		return append(games, fight)
	}
	for i, other := range games {
		games[i].start = func() {
			k.boss = 0
			other.start()
		}
	}
	return slices.Insert(games, 0, fight)
}

// seatForLobby plans the game that comes first there.
func (k *Kiosk) seatForLobby() {
	if k.boss > 0 && k.ladder.players.Len() <= engine.MaxBossTeam {
		k.seat(engine.Boss)
		return
	}
	k.boss = 0
	k.seat(engine.Versus)
}

func (k *Kiosk) startFight() {
	if k.boss > 0 {
		k.fight()
		return
	}
	k.boss = 1
	play.ShowPrimer(k.parts.Kit, play.BossPrimer(k.boss), false, k.fight)
}

func (k *Kiosk) fight() {
	k.seat(engine.Boss)
	k.parts.Runner.Start(k)
}

// settleFight keeps a team that has won, and offers one that has lost the same boss again.
func (k *Kiosk) settleFight(result *records.Result) play.Outcome {
	first, won := k.ladder.players.First(), result.Match.Fight.Health == 0
	k.results = &resultsCountdown{kit: k.parts.Kit, signs: k.signs, ladder: k.ladder, guestLost: !won, moveOn: k.carryOn}
	switch {
	case !won:
		stake := text.Format("Try again against %s", cast.Name(k.boss))
		k.ladder.climb(first)
		k.ladder.players, k.results.moveOn = 0, func() { k.offerMore(first, stake) }
	case k.boss == engine.Bosses:
		k.ladder.reset()
		k.boss, k.ladder.champion = 0, true
	default:
		k.boss++
		k.results.nextBoss = k.boss
	}
	k.standUp()
	return play.Outcome{Sequel: k.results}
}
