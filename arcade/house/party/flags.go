package party

import (
	"maps"
	"strings"

	"isodrop/arcade/text"
)

// A party keeps the flags that it was started with. One that is given again wins, and so does a change in a menu.

// keptByParty is false for the flags that say what the machine is for.
func keptByParty(key string) bool {
	return !strings.HasPrefix(key, "kiosk.") && !strings.HasPrefix(key, "online.") //text:exempt keys
}

// noteFlags writes the flags in force into the party.
func (p *Party) noteFlags() {
	p.t.Flags = p.parts.Prefs.Settings.Flags()
	maps.DeleteFunc(p.t.Flags, func(key, _ string) bool { return !keptByParty(key) })
}

// recallFlags puts the party's flags in force, beneath this run's own.
func (p *Party) recallFlags() {
	p.returnFlags()
	p.recallSeed()
	flags := map[string]string{}
	maps.Copy(flags, p.parts.Prefs.Settings.Flags())
	for key, value := range p.t.Flags {
		if _, given := flags[key]; !given && keptByParty(key) {
			flags[key] = value
			p.borrowed = append(p.borrowed, key)
		}
	}
	p.setFlags(flags)
}

// returnFlags leaves only this run's own flags in force.
func (p *Party) returnFlags() {
	flags := p.parts.Prefs.Settings.Flags()
	for _, key := range p.borrowed {
		delete(flags, key)
	}
	p.borrowed = nil
	p.setFlags(flags)
}

func (p *Party) setFlags(flags map[string]string) {
	prefs := p.parts.Prefs
	if maps.Equal(flags, prefs.Settings.Flags()) {
		return
	}
	if err := prefs.Settings.SetFlags(flags); err != nil {
		p.parts.Warn(text.Format("The settings stay as they were: %s", text.Explain(err)))
	}
	prefs.Apply()
}

// recallSeed deals a seeded party the pieces that it would have had without the break.
func (p *Party) recallSeed() {
	if p.parts.Seeded {
		p.t.Seeded, p.t.Seed = true, p.firstSeed
	}
	if p.t.Seeded {
		p.parts.Runner.Seed = p.t.Seed + uint64(p.t.Matches())
	}
}
