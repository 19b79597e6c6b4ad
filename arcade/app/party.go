package app

import (
	"isodrop/arcade/house/party"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/play"
)

// Party is one to start at launch.
type Party struct{ request party.Request }

// ParseParty reads entrants such as "Ana,Bo,cpu:4", and a format: knockout, league, king or "".
func ParseParty(entrants, format string) (*Party, error) {
	request, err := party.ParseRequest(entrants, format)
	if err != nil {
		return nil, err
	}
	return &Party{request}, nil
}

func (a *App) newParty(o *Options, runner *play.Runner, menus *options.Menus) *party.Party {
	return party.New(party.Parts{
		Kit: a.kit, Inbox: &a.inbox, Prefs: a.prefs, Store: a.store, Router: a.router, Runner: runner, Options: menus,
		Viewer: a.viewer, EventLog: a.eventLog, Seeded: o.Seeded, Rumble: a.host.Rumble, Warn: a.Warn, ShowTitle: func() { a.venue.ShowTitle() },
	})
}
