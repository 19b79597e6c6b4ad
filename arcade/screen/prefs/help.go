package prefs

import (
	"isodrop/arcade/data/players"
	"isodrop/engine"
)

// Help is that of whoever has a side.
func (p *Prefs) Help(side engine.Seat) players.Help {
	player := &p.Config().Players[side]
	return players.Help{Needed: player.NeedsHelp, Assist: player.Handling.Assist}
}

// SetHelp changes it, and saves it with them.
func (p *Prefs) SetHelp(side engine.Seat, help players.Help) { p.Change(help.Settings(side)) }
