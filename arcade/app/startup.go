package app

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/text"
)

// Startup is the settings and the data folder that a game starts on.
type Startup struct {
	Settings *config.Settings
	Store    *store.Store // for the caller to close
	Problems []string     // for [App.Warn]
	// SystemLanguage is for [Options].
	SystemLanguage string
}

// Start reads the config, opens the data folder and adds the changes made in the menus. A desktop refuses a bad
// config. A kiosk has nobody to put it right, and runs on the last good one, or at worst on the defaults.
func Start(options config.Options) (*Startup, error) {
	// Nothing is written until the config is accepted.
	settings, err := config.LoadOrLastGood(options, store.OpenReadOnly(options.DataFolder()).Configs())
	if err != nil {
		return nil, err
	}
	var problems []string
	if fault := settings.StandIn(); fault != nil && len(settings.Bytes()) > 0 {
		problems = append(problems, text.Format("Running on the last good config: %s", fault.Error()))
	} else if fault != nil {
		problems = append(problems, text.Format("Running on the defaults: %s", fault.Error()))
	}
	data := store.Open(options.DataFolder())
	data.ChangeConfigs(settings.LastGood)
	stored := data.Choices()
	problems = append(problems, settings.SetChoices(stored)...)
	data.ChangeChoices(stored, settings.Choices())
	language := locale.System()
	go locale.Drawable(locale.Resolve(settings.Config().Language, language)) // while the window opens
	return &Startup{Settings: settings, Store: data, Problems: problems, SystemLanguage: language}, nil
}
