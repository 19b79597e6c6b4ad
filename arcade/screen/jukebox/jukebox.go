// Package jukebox chooses the music of matches: the player's own songs if there are any, else the tune that a match
// asks for, else one drawn from all the game's tunes. It belongs to the frame loop, and never waits for a disk.
package jukebox

import (
	"math/rand/v2"
	"slices"

	"isodrop/arcade/sound"
	"isodrop/arcade/text"
)

// Parts is what a jukebox works with.
type Parts struct {
	Mixer   *sound.Mixer
	Decoder Decoder // nil plays none of the player's own music
	Seed    uint64  // of the order of the game's tunes
	Started func(name string)
	Show    func(message string)
	Report  func(problem error)
}

// Settings is what the player has chosen.
type Settings struct {
	StruckOut func(tune string) bool
	Folder    string
	Optional  bool // it is no problem if the folder is not there
}

// Jukebox gives way as soon as a screen sets the mixer's music by itself.
type Jukebox struct {
	parts     Parts
	struckOut func(tune string) bool
	random    *rand.Rand
	songs     songs

	inCharge     bool
	wish, chosen sound.Track
	unheard      []sound.Track
	told, last   sound.Track // the track as it was last seen, and the last that was not silence
}

// New returns a jukebox that is not playing.
func New(parts Parts) *Jukebox {
	return &Jukebox{parts: parts, struckOut: func(string) bool { return false }, random: rand.New(rand.NewPCG(parts.Seed, 0))}
}

// Configure puts settings in force.
func (j *Jukebox) Configure(s Settings) {
	j.struckOut = s.StruckOut
	if j.parts.Decoder != nil && (s.Folder != j.songs.folder || s.Optional != j.songs.optional) {
		j.songs.change(s.Folder, s.Optional, &j.parts)
	}
}

// Play starts the music of a round, which may wish for a tune or take [sound.AnyTune].
// If that music is playing already, as after a pause, it goes on.
func (j *Jukebox) Play(wish sound.Track) {
	if j.follow(); j.inCharge && j.wish == wish {
		return
	}
	j.inCharge, j.wish = true, wish
	j.songs.lookAgain()
	if j.songs.playable() {
		j.set(sound.OwnSong)
	} else {
		j.set(j.tune())
	}
}

// Borrow lets the caller set the mixer's music, until it calls giveBack.
func (j *Jukebox) Borrow() (giveBack func()) {
	j.follow()
	track, inCharge := j.parts.Mixer.Music(), j.inCharge
	j.inCharge = false
	return func() {
		j.set(track)
		j.inCharge = inCharge
	}
}

func (j *Jukebox) set(track sound.Track) {
	j.chosen = track
	j.parts.Mixer.SetMusic(track)
}

// Tick follows the mixer and the folder.
func (j *Jukebox) Tick() {
	j.follow()
	j.songs.tick(j.parts.Mixer.HearsSong())
	switch own := j.chosen == sound.OwnSong; {
	case !j.inCharge:
	case j.songs.playable():
		j.playSong()
	case own && j.songs.awaited():
	case own, j.chosen != j.wish && j.parts.Mixer.CameRound(), j.chosen != sound.Silence && j.struckOut(j.chosen.Name()):
		j.set(j.tune())
	}
}

// playSong names a song only once it has proved to be one.
func (j *Jukebox) playSong() {
	s := &j.songs
	j.set(sound.OwnSong)
	switch {
	case s.fresh:
		s.fresh, s.named, s.heard = false, false, 0
		j.parts.Mixer.StartMusic(sound.OwnSong)
	case !s.named && s.heard >= shortestSong:
		s.named = true
		j.parts.Started(s.current.name())
		j.parts.Show(text.Format("Now playing: %s", title(s.current.name())))
	}
}

// follow tells of a new tune, whoever set it.
func (j *Jukebox) follow() {
	track := j.parts.Mixer.Music()
	j.inCharge = j.inCharge && track == j.chosen
	if track == j.told {
		return
	}
	if j.told = track; track.Name() != "" {
		j.last = track
		j.parts.Started(track.Name())
	}
	if track == sound.Menu { // a song lasts from round to round, but the next match gets another
		j.songs.skip()
	}
}

// tune is the one that is wished for, or else one that has not been heard since all the others were.
func (j *Jukebox) tune() sound.Track {
	tune := j.wish
	if tune == sound.AnyTune || j.struckOut(tune.Name()) {
		tune = j.draw()
	}
	j.unheard = slices.DeleteFunc(j.unheard, func(t sound.Track) bool { return t == tune })
	return tune
}

func (j *Jukebox) draw() sound.Track {
	suits := func(t sound.Track) bool { return t != j.last && !j.struckOut(t.Name()) }
	if !slices.ContainsFunc(j.unheard, suits) {
		j.unheard = slices.AppendSeq(j.unheard[:0], sound.Tunes)
		j.random.Shuffle(len(j.unheard), func(a, b int) { j.unheard[a], j.unheard[b] = j.unheard[b], j.unheard[a] })
	}
	if i := slices.IndexFunc(j.unheard, suits); i >= 0 {
		return j.unheard[i]
	}
	if j.struckOut(j.last.Name()) {
		return sound.Silence
	}
	return j.last
}
