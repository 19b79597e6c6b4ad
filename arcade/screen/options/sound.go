package options

import (
	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

func (o *Menus) openSound() {
	o.Kit.OpenMenu(ui.MenuPage{Name: "sound", Title: "Sound", Items: o.SoundRows})
}

// SoundRows are the volumes, mute, mono and the jukebox.
func (o *Menus) SoundRows() []ui.Item {
	return append(o.Rows(
		Setting{Label: "Music", Key: "audio.music", Step: 5},
		Setting{Label: "sound.effects", Key: "audio.effects", Step: 5},
		Setting{Label: "Mute", Key: "audio.mute"},
		Setting{Label: "Mono", Key: "audio.mono", Help: "Both speakers carry everything."},
	), ui.Button(text.T("Jukebox"), text.T("Hear the tunes, and strike some out."), o.openJukebox))
}

// tuneWords has no title for a character's tune, which is named after the character's home.
var tuneWords = map[string]struct{ title, style text.Message }{
	"free-play":     {"tune.free-play", "An easy shuffle, for the menus"},
	"overhang":      {"Overhang", "Arcade rock"},
	"hairline":      {"Hairline", "Funk with horns"},
	"sunrise-farm":  {style: "A barn dance"},
	"crystal-mine":  {style: "A work blues"},
	"firefly-pond":  {style: "Calypso"},
	"night-shift":   {style: "Factory electro"},
	"coral-deep":    {style: "Slow dub"},
	"moonlit-wood":  {style: "A whirling waltz"},
	"neon-club":     {style: "Piano house"},
	"aurora-ice":    {style: "Glass and horn, in five time"},
	"ember-peak":    {style: "Heavy metal"},
	"the-last-star": {style: "An organ toccata"},
	"photo-finish":  {"Photo Finish", "Drum and bass, for a race"},
	"jackpot":       {"Jackpot", "Big-band swing, for a game of points"},
	"pandemonium":   {"Pandemonium", "A chip polka, for a frenzy"},
	"side-by-side":  {"Side by Side", "A bossa nova, for co-op"},
	"showdown":      {"Showdown", "A western, for a final"},
	"laurels":       {"Laurels", "A march, for the champion"},
}

func (o *Menus) openJukebox() {
	giveBack, ducked := o.Kit.Jukebox.Borrow(), o.Kit.Sound.Ducked()
	o.Kit.Sound.Duck(false)
	o.Kit.OpenMenu(ui.MenuPage{
		Name: "jukebox", Title: "Jukebox", Subtitle: "Select a tune to hear it. One that is off stays out of matches.",
		Items: func() (items []ui.Item) {
			for tune := range sound.Tunes {
				items = append(items, o.tuneRow(tune))
			}
			return append(items, o.ownMusicRow())
		},
		Aside: onClose(func() {
			giveBack()
			o.Kit.Sound.Duck(ducked)
		}),
	})
}

// ownMusicRow says where the files go, since that folder is not there until the player makes it.
func (o *Menus) ownMusicRow() ui.Item {
	row := ui.Fact(text.T("Your own music"), "")
	if folder := o.Prefs.Settings.MusicFolder(); folder != "" {
		row.Help = text.Format("Ogg, MP3, FLAC, Opus and WAV files play in matches if you put them in %s", folder)
	} else {
		row.Value, row.Help = text.T("Off"), text.T("To play your own files, name their folder in audio.folder in the config file.")
	}
	return row
}

func (o *Menus) tuneRow(tune sound.Track) ui.Item {
	words, key := tuneWords[tune.Name()], config.TuneKey(tune.Name())
	title, help := text.T(words.title), text.T(words.style)
	if level := tune.Character(); level > 0 {
		title, help = text.T(cast.Of(level).Stage), text.Facts(cast.Name(level), help)
	}
	value := text.T("Off")
	if o.Prefs.Get(key) == "true" {
		value = text.T("On")
	}
	if o.Kit.Sound.Music() == tune {
		value = text.Facts(text.T("tune.playing"), value)
	}
	return ui.Spinner(title, value, help, func(int) { o.Prefs.Toggle(key) }).OrChoose(func() { o.Kit.Sound.StartMusic(tune) })
}

// onClose is called however a page is closed.
type onClose func()

func (onClose) Compose(*pages.Menu)       {}
func (onClose) Handle(*input.Signal) bool { return false }
func (onClose) Tick()                     {}
func (f onClose) Close()                  { f() }
