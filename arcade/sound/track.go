package sound

import "isodrop/assets/music"

// Track is a piece of music.
type Track uint8

// The tracks. The game's tunes are in the order of [music.Names].
const (
	Silence Track = iota
	Menu
	Overhang
	Hairline
	firstCharacter
	RaceTune Track = iota + characters - 1
	ScoreTune
	FrenzyTune
	CoopTune
	FinalTune
	CeremonyTune
	// OwnSong is what the sound device has decoded into the samples that it gives to [Mixer.Fill].
	OwnSong

	// AnyTune is no wish for a tune.
	AnyTune = Silence
)

const characters = 10

// Tunes yields the game's own tunes.
func Tunes(yield func(Track) bool) {
	for track := Menu; track < OwnSong; track++ {
		if !yield(track) {
			return
		}
	}
}

// OfCharacter is the tune of a computer's level, from 1 to 10.
func OfCharacter(level int) Track { return firstCharacter + Track(min(max(level, 1), characters)-1) }

// Character is the level whose tune this is, or 0.
func (t Track) Character() int {
	if t < firstCharacter || t >= firstCharacter+characters {
		return 0
	}
	return int(t-firstCharacter) + 1
}

// Name is a tune's name in the config file and the event log, and "" for any other track.
func (t Track) Name() string {
	if t == Silence || t >= OwnSong {
		return ""
	}
	return music.Names[t-Menu]
}

func (t Track) piece() *music.Piece {
	if t.Name() == "" {
		return nil
	}
	return music.Tune(int(t - Menu))
}

// readScores runs beside the rest of start-up, so that the audio thread finds the pieces ready.
func readScores() {
	for track := range Tunes {
		track.piece()
	}
}
