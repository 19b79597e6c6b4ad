package kiosk

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/text"
	"isodrop/engine"
)

const withComputer, withFriend text.Message = "CPU partner", "Two in one well"

func (g game) sharesWell() bool { return g.name == withComputer || g.name == withFriend }

// pairGames offers one well to two guests, or to one with the computer.
func (k *Kiosk) pairGames() []game {
	switch k.ladder.players.Len() {
	case 1:
		return []game{{withComputer, "The computer helps you to clear one wide well.", k.startPair}}
	case 2:
		return []game{{withFriend, "Play on the same side: one wide well, and one score.", k.startPair}}
	}
	return nil
}

// sharingWell is true from the start of such a game to its end. Nobody can break in on one.
func (k *Kiosk) sharingWell() bool { return k.ladder.occupied() && k.lineup.Plan().SharesWell() }

func (k *Kiosk) startPair() {
	k.parts.Clock.Idle = 0 // those who have paid are only reading
	play.ShowPrimer(k.parts.Kit, play.PairPrimer(), false, func() {
		k.ladder.climb(k.ladder.players.First())
		k.seat(engine.Coop)
		k.parts.Runner.Start(k)
	})
}

// endPair sends both away, won or lost, each with the record to sign.
func (k *Kiosk) endPair(result *records.Result) {
	record := k.book.AddPair(result, k.lineup.Plan().Humans())
	for _, side := range k.ladder.players.List() {
		k.leave(side, record.Of(k.boardOf(side)))
	}
	k.ladder.players = 0
}
