package app

import (
	"fmt"

	"isodrop/arcade/house/online"
	"isodrop/arcade/link"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/play"
)

// Online lets the game use the network once a player asks for it, and says what the command line has asked for.
// An address is IPv4, IPv6 or a name, with or without a port. A loopback address keeps the game to this machine.
type Online struct {
	Host   bool   // open a room at once
	Join   string // enter the room with this code at once
	Listen string // where this machine's rooms are open
	At     string // the host's address, and the only way to it
}

// Check names the first address that cannot be used.
func (o *Online) Check() error {
	if err := link.CheckAddress(o.At); err != nil {
		return fmt.Errorf("--at: %w", err)
	}
	if err := link.CheckListen(o.Listen); err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	return nil
}

func (a *App) newOnline(o *Options, runner *play.Runner, menus *options.Menus) *online.Online {
	parts := online.Parts{
		Kit: a.kit, Clock: &a.time, Inbox: &a.inbox, Prefs: a.prefs, Store: a.store, Router: a.router, Runner: runner, Options: menus,
		Viewer: a.viewer, Careers: a.careers, EventLog: a.eventLog, ShowTitle: func() { a.venue.ShowTitle() },
		Fail: func(err error) { a.err, a.quitting = err, true },
	}
	if o.Online != nil {
		parts.Network = &online.Network{Listen: o.Online.Listen, At: o.Online.At}
	}
	if o.Seats[0] != nil {
		parts.Player = *o.Seats[0]
	}
	return online.New(parts)
}

// Err says why [App.Run] ended by itself, if it did: a room that the options asked for could not be opened or joined.
func (a *App) Err() error { return a.err }
