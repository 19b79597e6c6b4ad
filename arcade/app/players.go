package app

import (
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/engine"
)

// Player is a saved player's looks, rating, results and records.
type Player = players.Summary

// Players lists the saved players from the highest rating down.
func Players(data *store.Store) []Player {
	roster, all := players.Roster{Store: data}, []Player{}
	for _, p := range roster.Ranking() {
		all = append(all, roster.Summarise(&p))
	}
	return all
}

// EvenItUp returns what sets two computers' assist before each of their matches, given the last one or at first nil.
// A level of 0 is an outside bot, which is rated as a guest is.
func EvenItUp(levels [2]int) func(next *engine.Setup, last *engine.Match) {
	var balance records.Balance
	return func(next *engine.Setup, last *engine.Match) {
		if last != nil && last.Stage == engine.MatchOver {
			balance.Count(last, last.Winner)
		}
		ratings := [2]int{players.ComputerRating(levels[0]), players.ComputerRating(levels[1])}
		for seat, assist := range balance.Assist(players.EvenDial(ratings, next.Players)) {
			next.Players[seat].Assist = assist
		}
	}
}
