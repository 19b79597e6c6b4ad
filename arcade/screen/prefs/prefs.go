// Package prefs is the settings of the running game: it changes them, saves them and follows the config file.
package prefs

import (
	"context"
	"strconv"
	"time"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

const pollInterval = 400 * time.Millisecond

// Prefs belongs to the frame loop.
type Prefs struct {
	Settings *config.Settings
	Store    *store.Store
	Kit      *ui.Kit
	Apply    func()              // hands the settings in force to the parts that act on them
	Report   func(problem error) // from any goroutine
	Seats    *players.Seats
	Language *locale.Switch

	chose      [engine.MaxSeats]bool // a menu has said who has the side
	visitor    string                // plays the games for one, but keeps another side in those for several
	displaced  *string               // who had the side before players were chosen for a game for one
	seated     *config.Settings
	seatedOver *config.Config // what seated was worked out from
}

// Config returns the settings in force.
func (p *Prefs) Config() *config.Config { return p.inForce().Config() }

// Get returns a key's value in force.
func (p *Prefs) Get(key string) string { return p.inForce().Get(key) }

// Change sets keys, puts them in force and saves them. It reports whether they were accepted.
func (p *Prefs) Change(values map[string]string) bool {
	return p.commit(func() error {
		return p.share(values, func() error { return p.Settings.Change(p.unowned(values)) })
	})
}

// ChangeFrom is [Prefs.Change] for values that are copied or worked out from other settings.
// It keeps the flags' values out of what is saved.
func (p *Prefs) ChangeFrom(change func(from *config.Settings) map[string]string) bool {
	rest := func(from *config.Settings) map[string]string { return p.unowned(change(p.Seats.Over(from))) }
	return p.commit(func() error {
		return p.share(change(p.Saved()), func() error { return p.Settings.ChangeFrom(rest) })
	})
}

func (p *Prefs) commit(change func() error) bool {
	before := p.Settings.Choices()
	if err := change(); err != nil {
		p.Kit.Refuse(text.Explain(err))
		return false
	}
	if p.Settings.MakePIN() { // the operator has just set the first price, and is looking
		p.Kit.Ask("newpin", text.T("Note your PIN"), text.Format("With a price, this menu asks for the PIN %s. \"isodrop doctor\" prints it too.", p.Settings.Config().Kiosk.PIN),
			ui.Button(text.T("Close"), "", nil))
	}
	p.Store.ChangeChoices(before, p.Settings.Choices())
	p.Apply()
	return true
}

// Set is [Prefs.Change] for one key.
func (p *Prefs) Set(key, value string) { p.Change(map[string]string{key: value}) }

// Toggle flips a switch.
func (p *Prefs) Toggle(key string) { p.Set(key, strconv.FormatBool(p.Get(key) != "true")) }

// Watch puts each edit of the config file in force, from a goroutine that runs until the context ends.
func (p *Prefs) Watch(ctx context.Context, inbox *ui.Inbox) {
	watcher, options := p.Settings.Watch(), p.Settings.Options()
	go func() {
		poll := time.NewTicker(pollInterval)
		defer poll.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-poll.C:
				if file, err := watcher.Poll(); file != nil || err != nil {
					if exposed := options.HidePIN(); exposed != nil {
						p.Report(exposed)
					}
					inbox.Post(func() { p.reload(file, err) })
				}
			}
		}
	}()
}

func (p *Prefs) reload(file *config.File, err error) {
	var warnings []error
	before := p.Settings.Choices()
	if err == nil {
		warnings, err = p.Settings.Reload(file)
	}
	if err != nil {
		p.Settings.NoteFault(err)
		p.Kit.Stack.Changed()
		p.Report(text.Errorf("The settings stay as they were: %s", err))
		return
	}
	for _, warning := range warnings {
		p.Report(warning)
	}
	if p.Settings.MakePIN() {
		p.Report(text.Errorf("The operator's menu now has a PIN, which \"isodrop doctor\" prints"))
	}
	p.Store.ChangeConfigs(p.Settings.LastGood)
	p.Store.ChangeChoices(before, p.Settings.Choices())
	p.Apply()
	p.Kit.Toasts.Announce(text.T("The config file was read again"))
}
