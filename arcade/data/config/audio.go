package config

import (
	"slices"

	"isodrop/arcade/data/config/internal/parse"
	"isodrop/assets/music"
)

// UsualMusicFolder is the default of audio.folder, which need not be there.
const UsualMusicFolder = "music"

const musicFolderKey = "audio.folder"

// Audio is the sound and the music.
type Audio struct {
	Music, Effects int // volumes, from 0 to 100
	Mute, Mono     bool
	Folder         string // as written; Settings.MusicFolder gives the one to open

	tunes [len(music.Names)]bool
}

// StruckOut reports whether one of the game's tunes is kept out of matches.
func (a *Audio) StruckOut(tune string) bool {
	i := slices.Index(music.Names[:], tune)
	return i >= 0 && !a.tunes[i]
}

// TuneKey returns the key of a tune's switch.
func TuneKey(tune string) string { return "audio.tunes." + tune }

// MusicFolder is [Settings.SkinPath] for audio.folder.
func (s *Settings) MusicFolder() string { return s.pathOf(musicFolderKey, s.config.Audio.Folder) }

func audioSettings(a *Audio) []setting {
	all := []setting{
		number("audio.music", &a.Music, 0, 100),
		number("audio.effects", &a.Effects, 0, 100),
		onOff("audio.mute", &a.Mute),
		onOff("audio.mono", &a.Mono),
		text(musicFolderKey, &a.Folder, parse.Path),
	}
	for i, tune := range music.Names {
		all = append(all, onOff(TuneKey(tune), &a.tunes[i]))
	}
	return all
}
