package options_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/sound"
)

func TestTheJukeboxPlaysTunesAndStrikesThemOutForGood(t *testing.T) {
	c := apptest.Boot(t).Choose("Options", "Sound", "Jukebox", "Neon Club").On("jukebox")
	apptest.Want(t, "tune", c.Kit.Sound.Music(), sound.OfCharacter(7))
	apptest.WantText(t, c.Value("Neon Club"), "Playing")
	for _, row := range c.See().Menu.Rows {
		if row.Label == "" {
			t.Error("a tune has no title")
		}
	}
	c.Tap("Right", "Escape").On("sound")
	apptest.Want(t, "tune", c.Kit.Sound.Music(), sound.Menu)

	c = c.Reboot().WantSetting("audio.tunes.neon-club", "false")
	apptest.Want(t, "struck out", c.Config().Audio.StruckOut("neon-club"), true)
	apptest.Want(t, "its neighbour struck out", c.Config().Audio.StruckOut("aurora-ice"), false)
}

func TestTheJukeboxSaysWhereYourOwnMusicGoes(t *testing.T) {
	c := apptest.Boot(t, "audio.folder=/songs").Choose("Options", "Sound", "Jukebox").MoveTo("Your own music")
	apptest.WantText(t, c.See().Menu.Help, "/songs")
	apptest.Want(t, "with none", c.Reboot("audio.folder=none").Choose("Options", "Sound", "Jukebox").Value("Your own music"), "Off")
}
