package play

import (
	"cmp"

	"isodrop/arcade/sound"
	"isodrop/engine"
)

var modeTunes = map[engine.Mode]sound.Track{engine.Race: sound.RaceTune, engine.Score: sound.ScoreTune, engine.Frenzy: sound.FrenzyTune, engine.Coop: sound.CoopTune}

// tune is the one that a match asks for: the house's choice, else its mode's, else that of the strongest character
// who plays against people. It is [sound.AnyTune] if there is none of these.
func (f Fixture) tune() sound.Track {
	level := f.opponent()
	if asked := cmp.Or(f.Music, modeTunes[f.Mode]); asked != sound.AnyTune || level == 0 {
		return asked
	}
	return sound.OfCharacter(level)
}

func (f Fixture) opponent() (level int) {
	if f.HasBoss() {
		return f.Setup.Boss.Level
	}
	for side := range f.Sides() {
		if f.opposesPeople(side) {
			level = max(level, f.Seats[side].Level())
		}
	}
	return level
}

func (f Fixture) opposesPeople(side engine.Seat) bool {
	for _, person := range f.Humans().List() {
		if f.Teams[side] == 0 || f.Teams[side] != f.Teams[person] {
			return true
		}
	}
	return false
}
