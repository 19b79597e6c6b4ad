package app

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/jukebox"
	"isodrop/arcade/text"
	"isodrop/arcade/view"
)

// applySettings hands the settings in force to the parts that act on them.
func (a *App) applySettings() {
	cfg := a.prefs.Config()
	a.host.SetDisplay(DisplayFor(cfg, a.locked))
	a.prefs.Language.Configure(cfg.Language)
	a.applyStyle()
	a.applyVolumes()
	a.kit.Sound.SetMono(cfg.Audio.Mono)
	a.kit.Jukebox.Configure(jukebox.Settings{StruckOut: cfg.Audio.StruckOut, Folder: a.prefs.Settings.MusicFolder(), Optional: cfg.Audio.Folder == config.UsualMusicFolder})
	for side, player := range cfg.Players {
		a.router.SwapConfirm[side] = player.SwapConfirm
		a.router.Bindings[side] = player.Bindings
	}
	a.venue.Configure()
	if a.online != nil {
		a.online.Configure()
	}
	a.kit.Stack.Changed()
}

func (a *App) applyVolumes() {
	audio, percent := a.prefs.Config().Audio, a.venue.VolumePercent()
	if audio.Mute {
		percent = 0
	}
	a.kit.Sound.SetVolumes((audio.Music*percent+99)/100, (audio.Effects*percent+99)/100)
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
		Opacity: view.Opacity(v.Opacity), Background: v.Background, Rates: v.Rates, LargeText: v.TextSize == "large",
	}
}

// skin is a player's own cubes, and the file that they came from.
type skin struct {
	skinFile
	cubes *view.Skin
}

type skinFile struct{ path, layout string }

func (a *App) applyStyle() {
	if file := (skinFile{a.prefs.Settings.SkinPath(), a.prefs.Config().Video.SkinLayout}); file != a.skin.skinFile {
		a.skin = (skin{skinFile: file})
		if file.path != "" {
			go a.loadSkin(file)
		}
	}
	style := StyleFor(a.prefs.Config())
	style.Skin = a.skin.cubes
	a.view.SetStyle(style)
}

// loadSkin runs off the frame loop, which draws the theme's cubes meanwhile.
func (a *App) loadSkin(file skinFile) {
	cubes, err := view.LoadSkin(file.path, file.layout)
	a.inbox.Post(func() {
		switch {
		case a.skin.skinFile != file:
		case err != nil:
			a.tell(text.Errorf("%s; using the theme's cubes", err))
		default:
			if doubt := cubes.Doubt(); doubt != nil {
				a.tell(doubt)
			}
			a.skin.cubes = cubes
			a.applyStyle()
		}
	})
}
