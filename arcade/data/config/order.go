package config

import (
	"slices"
	"strings"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// The file, the menus and the flags all speak of players: players.p1 is one person, wherever they sit.
// Get, Change and Config speak of seats. This file turns one into the other.

const playerPrefix = "players.p"

// order returns the player in each seat. What is not an order of all the players stands for the usual one.
func (s *Settings) order() saved.Order {
	usual, sorted := saved.Order{1, 2, 3, 4}, s.choices.Order
	slices.Sort(sorted[:])
	if sorted != usual {
		return usual
	}
	return s.choices.Order
}

// SwapSeats lets the players in two seats change places. Keyboard keys stay with the seat.
func (s *Settings) SwapSeats(a, b engine.Seat) {
	order := s.order()
	order[a], order[b] = order[b], order[a]
	s.choices.Order = order
	s.build()
}

// ownKey returns the key under which a seat's setting is kept: that of the player who sits there.
func (s *Settings) ownKey(key string) string {
	if s.choices.Order == (saved.Order{}) || !strings.HasPrefix(key, playerPrefix) || isKeyboardKey(key) || schema().Settings[key] == nil {
		return key
	}
	seat := key[len(playerPrefix)] - '1'
	return PlayerKey(engine.Seat(s.order()[seat]-1), nameInPlayer(key))
}

func nameInPlayer(key string) string { return key[len(playerPrefix+"1."):] }

func isKeyboardKey(key string) bool { return strings.Contains(key, ".keys.") }

// carried returns the value of one key as that of another seat. A name such as "Player 2" goes with the seat,
// and the first two seats are never empty.
func carried(value, from, to string) string {
	if value == Default(from) && (isName(from) || value == emptySeat) {
		return Default(to)
	}
	return value
}
