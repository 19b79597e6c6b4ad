package app

import (
	"image"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/text"
	"isodrop/arcade/view"
	"isodrop/arcade/view/pages"
)

// Startup is the settings and the data folder that a game starts on.
type Startup struct {
	Settings *config.Settings
	Store    *store.Store // for the caller to close
	Problems []error      // for [App.Report]
	// SystemLanguage is for [Options].
	SystemLanguage string

	rehearsed chan *view.View
}

// Rehearse draws the title unseen, on another goroutine, so that the first frame finds its backdrop and its logo
// ready. The size is a guess at the window's, and a wrong one only wastes the work.
func (s *Startup) Rehearse(size image.Point) {
	style := StyleFor(s.Settings.Config())
	s.rehearsed = make(chan *view.View, 1)
	go func() {
		v := view.New(size, style)
		if size != (image.Point{}) {
			v.Begin(0)
			v.Title(&pages.Title{})
			v.End()
		}
		s.rehearsed <- v
	}()
}

// View waits for [Startup.Rehearse], and returns its view for [Options].
func (s *Startup) View() *view.View { return <-s.rehearsed }

// Start reads the config, opens the data folder and adds the changes made in the menus. A desktop refuses a bad
// config. A kiosk has nobody to put it right: it runs on the last good one, or else is out of order.
func Start(options config.Options) (*Startup, error) {
	exposed := options.HidePIN()
	// Nothing is written until the config is accepted.
	kept := store.OpenReadOnly(options.DataFolder())
	settings, err := config.LoadOrLastGood(options, kept.Configs(), kept.Choices())
	if err != nil {
		return nil, err
	}
	var problems []error
	switch fault := settings.Fault(); {
	case settings.OutOfOrder():
		problems = append(problems, text.Errorf("Out of order: %s", fault))
	case fault != nil:
		problems = append(problems, text.Errorf("Running on the last good config: %s", fault))
	default:
		problems = options.Overlooked()
	}
	if exposed != nil {
		problems = append(problems, exposed)
	}
	data := store.Open(options.DataFolder())
	data.ChangeConfigs(settings.LastGood)
	stored := data.Choices()
	problems = append(problems, settings.SetChoices(stored)...)
	if settings.MakePIN() {
		problems = append(problems, text.Errorf("The operator's menu now has a PIN, which \"isodrop doctor\" prints"))
	}
	data.ChangeChoices(stored, settings.Choices())
	language := locale.System()
	go locale.Drawable(locale.Resolve(settings.Config().Language, language)) // while the window opens
	return &Startup{Settings: settings, Store: data, Problems: problems, SystemLanguage: language}, nil
}
