package main

import (
	"cmp"
	"fmt"
	"io"
	"runtime"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/sdlhost"
	"isodrop/arcade/text"
	"isodrop/arcade/view"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

type doctorCmd struct{}

// Run fails only for a bad config, skin or data folder. Devices that are missing are advice: most commands need none.
func (c *doctorCmd) Run(g *globals) error {
	where := g.configOptions()
	data := store.OpenReadOnly(where.DataFolder())
	settings, configErr := loadConfigAsKept(where, data)
	var options sdlhost.Options
	if configErr == nil {
		options.Renderer = settings.Config().Video.Renderer
		options.MappingsFile = mappingsPath(settings)
	}
	found := sdlhost.Inspect(options)

	d := diagnosis{g.stdout}
	d.fine("Version", fmt.Sprintf("isodrop %s, SDL %s, %s, %s/%s", versionName(), found.SDLVersion, runtime.Version(), runtime.GOOS, runtime.GOARCH))
	d.video(found)
	d.sound(found)
	d.pads(found, options.MappingsFile)
	d.config(settings, configErr)
	var skinErr error
	if configErr == nil {
		for _, warning := range settings.SetChoices(data.Choices()) {
			d.problem("Menus", warning.Error(), "The game starts all the same.")
		}
		d.language(locale.Resolve(settings.Config().Language, locale.System()))
		skinErr = cmp.Or(d.skin(settings.SkinPath(), settings.Config().Video.SkinLayout), d.logo(settings.LogoPath()))
	}
	d.pin(where, data)
	dataErr := d.data(where.DataFolder())
	if configErr != nil {
		return usageError{configErr}
	}
	return cmp.Or(dataErr, skinErr)
}

type diagnosis struct{ out io.Writer }

func (d diagnosis) fine(topic, finding string) { fmt.Fprintf(d.out, "ok   %-9s %s\n", topic, finding) }

func (d diagnosis) problem(topic, finding, advice string) {
	fmt.Fprintf(d.out, "!!   %-9s %s\n%14s %s\n", topic, finding, "", advice)
}

func (d diagnosis) video(found sdlhost.Report) {
	for i, display := range found.Displays {
		rate := "refresh rate unknown"
		if display.RefreshRate > 0 {
			rate = fmt.Sprint(display.RefreshRate, " Hz")
		}
		d.fine("Display", fmt.Sprintf("%d: %q, %dx%d, %s, through %s", i+1, display.Name, display.Size.X, display.Size.Y, rate, found.VideoDriver))
	}
	if found.VideoErr != nil {
		d.problem("Display", found.VideoErr.Error(), "Only \"play\" and \"replay play\" need one.")
		return
	}
	d.fine("Renderer", found.Renderer)
}

func (d diagnosis) sound(found sdlhost.Report) {
	if found.AudioErr != nil {
		d.problem("Sound", found.AudioErr.Error(),
			"The game plays on in silence. Check the system's sound settings; on Linux without a desktop, join the group audio.")
		return
	}
	d.fine("Sound", found.AudioDriver)
}

func (d diagnosis) pads(found sdlhost.Report, mappingsFile string) {
	if found.PadsErr == nil && mappingsFile != "" {
		d.mappings(found, mappingsFile)
	}
	switch {
	case found.PadsErr != nil:
		d.problem("Pads", found.PadsErr.Error(), "The keyboard still works. Check that SDL was built with joystick support.")
	case len(found.Pads) == 0 && runtime.GOOS == "linux":
		d.fine("Pads", "none; if one is plugged in, join the group input and log in again")
	case len(found.Pads) == 0:
		d.fine("Pads", "none")
	}
	for _, pad := range found.Pads {
		finding := fmt.Sprintf("%q at %s", pad.Name, cmp.Or(pad.Path, "no known path, so its seat is not remembered"))
		if pad.Family == input.Joystick {
			finding += "; works as a raw stick, or as a gamepad with a line in " + cmp.Or(mappingsFile, mappingsName)
		}
		d.fine("Pad", finding)
	}
}

func (d diagnosis) mappings(found sdlhost.Report, path string) {
	switch read, err := found.Mappings, found.MappingsErr; {
	case !read.Found && err != nil:
		d.problem("Mappings", err.Error(), "Only SDL's own mappings are used until the file can be read.")
	case !read.Found:
		d.fine("Mappings", "SDL's own; there is no "+path)
	default:
		d.fine("Mappings", fmt.Sprintf("%s: lines taken: %d; for other systems: %d", path, read.Taken, read.Foreign))
		if err != nil {
			d.problem("Mappings", err.Error(), "Mend or remove that line. The others are used.")
		}
	}
}

func (d diagnosis) config(settings *config.Settings, err error) {
	if err != nil {
		d.problem("Config", err.Error(), "Until this is mended, only a kiosk with a last good config can be played.")
		return
	}
	d.fine("Config", cmp.Or(settings.Path(), "the defaults; \"isodrop config init\" writes a file to edit"))
	for _, warning := range settings.Options().Overlooked() {
		d.problem("Config", warning.Error(), "The game starts all the same.")
	}
}

// pin prints the PIN that the game has made, even while the config has a mistake. It never prints the owner's own.
func (d diagnosis) pin(where config.Options, data *store.Store) {
	where.Flags = append(where.Flags, "kiosk.enabled=true")
	settings, err := config.LoadOrLastGood(where, data.Configs(), data.Choices())
	if err != nil {
		return
	}
	settings.SetChoices(data.Choices())
	switch made := data.Choices().PIN; {
	case made != "" && settings.Get("kiosk.pin") == "":
		d.fine("PIN", made+" opens the operator's menu while the kiosk has a price; set kiosk.pin to choose your own")
	case settings.NeedsMadePIN():
		d.fine("PIN", "none yet; the kiosk makes one at its first start, and it is then printed here")
	}
}

func (d diagnosis) language(code string) {
	l := text.Load(code)
	if locale.Drawable(code) {
		d.fine("Language", l.EnglishName)
		return
	}
	d.problem("Language", "no font has the letters of "+l.EnglishName, "The game stays in English until you install "+l.FontPackage+", or your system's package like it.")
}

// skin reports on the skin that the settings name, if any.
func (d diagnosis) skin(path, layout string) error {
	if path == "" {
		return nil
	}
	skin, err := view.LoadSkin(path, layout)
	switch {
	case err != nil:
		d.problem("Skin", err.Error(), "The game draws its own blocks until the skin is mended, or taken out of the config.")
	case skin.Doubt() != nil:
		d.problem("Skin", skin.Doubt().Error(), "The game uses it all the same.")
	default:
		d.fine("Skin", path)
	}
	return err
}

// logo reports on a kiosk's logo, if it has one.
func (d diagnosis) logo(path string) (err error) {
	if path == "" {
		return nil
	}
	if _, err = pages.LoadLogo(path); err != nil {
		d.problem("Logo", err.Error(), "The attract loop goes on without it.")
	} else {
		d.fine("Logo", path)
	}
	return err
}

func (d diagnosis) data(folder string) error {
	faults := store.Check(folder)
	for _, fault := range faults {
		advice := "The game repairs this at its next start."
		if fault.Lost {
			advice = "Mend or move it, update the game if it is newer, or choose another folder with --data-dir."
		}
		d.problem("Data", fault.Problem.Error(), advice)
	}
	if len(faults) > 0 {
		return faults[0].Problem
	}
	d.fine("Data", folder)
	return nil
}
