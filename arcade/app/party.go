package app

import (
	"isodrop/arcade/house/party"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/play"
)

func (a *App) newParty(o *Options, runner *play.Runner, menus *options.Menus) *party.Party {
	return party.New(party.Parts{
		Kit: a.kit, Inbox: &a.inbox, Prefs: a.prefs, Store: a.store, Router: a.router, Runner: runner, Options: menus,
		Viewer: a.viewer, Careers: a.careers, EventLog: a.eventLog, Seeded: o.Seeded, Rumble: a.host.Rumble, Warn: a.Warn, ShowTitle: func() { a.venue.ShowTitle() },
	})
}
