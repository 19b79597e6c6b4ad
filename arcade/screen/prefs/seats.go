package prefs

import (
	"maps"
	"slices"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/engine"
)

// Seat gives the sides to saved players or guests, and puts their names, handling, bindings and handicaps in force.
// From then on a menu's change of those goes to them. The zero value is the side's own guest.
func (p *Prefs) Seat(who [engine.MaxSeats]players.Who) {
	p.Seats.Set(who)
	p.Refresh()
}

// Refresh follows a change to the saved players.
func (p *Prefs) Refresh() {
	p.seatedOver = nil
	p.Apply()
}

// inForce is the settings with those of whoever is seated.
func (p *Prefs) inForce() *config.Settings {
	if p.seatedOver != p.Settings.Config() {
		p.seated, p.seatedOver = p.Seats.Over(p.Settings), p.Settings.Config()
	}
	return p.seated
}

// Saved is the settings in force as they are kept, without the flags.
func (p *Prefs) Saved() *config.Settings { return p.Seats.Over(p.Settings.Saved()) }

// ChangeSides is [Prefs.ChangeFrom] for the sides' own settings, whoever is seated.
func (p *Prefs) ChangeSides(change func(from *config.Settings) map[string]string) bool {
	return p.commit(func() error { return p.Settings.ChangeFrom(change) })
}

// share hands those who are seated their part of a change, once the settings have taken the rest.
func (p *Prefs) share(values map[string]string, changeSettings func() error) error {
	keys := slices.Collect(maps.Keys(values))
	if !slices.ContainsFunc(keys, p.Seats.Owns) {
		return changeSettings()
	}
	after := p.Saved().Clone()
	if err := after.Change(values); err != nil {
		return err
	}
	if err := changeSettings(); err != nil {
		return err
	}
	p.seatedOver = nil
	return p.Seats.Keep(keys, after)
}

// unowned is the part of a change that goes into the settings.
func (p *Prefs) unowned(values map[string]string) map[string]string {
	rest := maps.Clone(values)
	maps.DeleteFunc(rest, func(key, _ string) bool { return p.Seats.Owns(key) })
	return rest
}
