package pages

import (
	"isodrop/arcade/text"
	"isodrop/engine"
)

// Teams have letters, since the boards have numbers.
var teamNames = [engine.MaxSeats + 1]text.Message{"No team", "Team A", "Team B", "Team C", "Team D"}

// TeamName is what players call a team of [engine.Teams].
func TeamName(team int) string { return text.T(teamNames[team]) }
