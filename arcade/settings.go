package arcade

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"isodrop/arcade/config"
	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/input"
)

func (a *App) cfg() *config.Config { return a.settings.Config() }

// change sets keys, puts them in force and saves them. It reports whether they were accepted.
func (a *App) change(values map[string]string) bool {
	if err := a.settings.Change(values); err != nil {
		a.sound.Play(sound.Refuse)
		a.notify(err.Error())
		return false
	}
	a.store.SetMenu(a.settings.Menu())
	a.applySettings()
	return true
}

func (a *App) set(key, value string) { a.change(map[string]string{key: value}) }

func (a *App) toggle(key string) { a.set(key, strconv.FormatBool(a.settings.Get(key) != "true")) }

// applySettings hands the settings in force to the parts that act on them.
func (a *App) applySettings() {
	cfg := a.cfg()
	a.host.SetDisplay(DisplayFor(cfg, a.kiosk != nil))
	a.view.SetStyle(a.style())
	a.applyVolumes()
	for side, player := range cfg.Players {
		a.router.Bindings[side] = player.Bindings
	}
	if a.kiosk != nil {
		a.kiosk.till.reprice()
		k := &cfg.Kiosk
		a.router.Kiosk = &input.KioskControls{Coin: k.Coin, Service: k.Service, Start: k.Start, Cabinet: k.Controls == "cabinet"}
		for side := range cfg.Players {
			if a.router.Kiosk.Cabinet {
				a.router.Bindings[side][input.Keyboard] = input.CabinetLayout.Bindings(side)
			}
		}
	}
	a.updateStatus()
	a.changed()
}

func (a *App) applyVolumes() {
	audio, percent := a.cfg().Audio, 100
	switch {
	case audio.Mute:
		percent = 0
	case a.kiosk != nil && a.kiosk.attracting:
		percent = a.cfg().Kiosk.AttractVolume
	}
	a.sound.SetVolumes((audio.Music*percent+99)/100, (audio.Effects*percent+99)/100)
}

// DisplayFor returns how the settings want the window shown.
func DisplayFor(cfg *config.Config, kiosk bool) Display {
	v := &cfg.Video
	return Display{
		Fullscreen: v.Fullscreen || kiosk, VSync: v.VSync, Index: v.Display - 1,
		Rotation: v.Rotation, MarginPercent: v.OverscanPercent, Locked: kiosk,
	}
}

// StyleFor returns the look that the settings ask for, without the skin.
func StyleFor(cfg *config.Config) view.Style {
	v := &cfg.Video
	return view.Style{
		Theme: view.Theme(v.Theme), Flat: v.View == "flat", Effects: view.Effects(v.Effects),
		Opacity: view.Opacity(v.Opacity), Background: v.Background,
	}
}

func (a *App) style() view.Style {
	if path := a.settings.SkinPath(); path != a.skinPath {
		a.skinPath, a.skin = path, nil
		var err error
		if path != "" {
			a.skin, err = view.LoadSkin(path)
		}
		if err != nil {
			a.Warn(err.Error() + "; using the theme's cubes")
		}
	}
	style := StyleFor(a.cfg())
	style.Skin = a.skin
	return style
}

// setting is a menu row that shows and changes one key.
type setting struct {
	label, key, help string
	step             int      // of a number; 0 is 1
	unit             string   // written after a number
	values           []string // to offer in place of all that the key takes
	names            map[string]string
}

func (a *App) settingItem(s setting) item {
	value, about := a.settings.Get(s.key), config.Describe(s.key)
	it := spinner(s.label, s.text(value, about.Kind), s.help, func(step int) { a.set(s.key, s.next(value, about, step)) })
	if number, err := strconv.ParseFloat(value, 64); err == nil && about.Kind == config.Fraction {
		it.HasBar, it.Bar = true, number
	} else if err == nil && about.Min == 0 && about.Max == 100 {
		it.HasBar, it.Bar = true, number/100
	}
	return it
}

func (a *App) settingItems(settings ...setting) []item {
	items := make([]item, len(settings))
	for i, s := range settings {
		items[i] = a.settingItem(s)
	}
	return items
}

func (s *setting) text(value string, kind config.Kind) string {
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case s.names[value] != "":
		return s.names[value]
	case kind == config.Switch:
		return onOff(value == "true")
	case kind == config.Fraction:
		return strconv.Itoa(int(math.Round(number*100))) + "%"
	case err == nil:
		return value + s.unit
	}
	return capitalise(value)
}

func (s *setting) next(value string, about config.Description, step int) string {
	number, _ := strconv.ParseFloat(value, 64)
	values := s.values
	switch {
	case values != nil:
	case about.Kind == config.Switch:
		values = []string{"false", "true"}
	case about.Kind == config.Fraction:
		return strconv.FormatFloat(max(0, min(math.Round(number*10)+float64(step), 10))/10, 'g', -1, 64)
	case about.Kind == config.Number:
		return strconv.Itoa(max(about.Min, min(int(number)+step*max(s.step, 1), about.Max)))
	default:
		values = about.Choices
	}
	return neighbour(values, value, step)
}

// neighbour steps round a list. A number that is not in it goes to the nearest one on that side.
func neighbour(values []string, value string, step int) string {
	i := slices.Index(values, value)
	if number, err := strconv.Atoi(value); i < 0 && err == nil {
		i = slices.IndexFunc(values, func(v string) bool {
			n, err := strconv.Atoi(v)
			return err != nil || n > number
		})
		i, step = wrap(i, len(values)+1), min(step, 0)
	}
	return values[wrap(i+step, len(values))]
}

func onOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

// capitalise is for our own words, which are ASCII.
func capitalise(word string) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(word[:1]) + word[1:]
}
