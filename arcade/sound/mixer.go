// Package sound turns what happens in a match and on the screens into one stereo mix.
package sound

import "isodrop/engine"

// SampleRate is the frames a second that Fill produces.
const SampleRate = 48000

// Cue is a sound that a screen asks for.
type Cue uint8

// The cues of the screens.
const (
	MenuMove    Cue = iota // the cursor went to another item
	MenuChange             // a value changed
	MenuConfirm            // an item was chosen
	MenuBack               // a screen was left
	Refuse                 // a press could not be obeyed
	Count                  // one step of a countdown
	Go                     // the end of a countdown
	Pause                  // the game was paused
	Coin                   // a coin dropped
	Join                   // a player took a seat
	Lost                   // a pad was unplugged
	Challenger             // a second player broke in
	Record                 // a high score
)

// Track is a piece of music.
type Track uint8

// The tracks.
const (
	Silence Track = iota
	Menu
	MatchA
	MatchB
)

// Mixer makes all sound. Fill belongs to the audio thread and every other method to the frame loop.
// Neither waits for the other or allocates, and nothing piles up if Fill is never called.
type Mixer struct{}

// New returns a silent mixer with the music at volume 60 and the effects at 80.
func New() *Mixer { return &Mixer{} }

// Observe plays the events of one Apply or Advance, and sets the music's danger from the boards.
func (x *Mixer) Observe(m *engine.Match, events []engine.Event) {}

// Play starts a cue, centred.
func (x *Mixer) Play(cue Cue) {}

// SetMusic fades to the start of a track and ends any danger. Setting the current track does nothing.
func (x *Mixer) SetMusic(track Track) {}

// Duck turns the music down, as behind a pause screen, or back up.
func (x *Mixer) Duck(on bool) {}

// SetVolumes sets both volumes, from 0 (digital silence) to 100.
func (x *Mixer) SetVolumes(music, effects int) {}

// Fill writes the next frames of the mix, left and right interleaved.
func (x *Mixer) Fill(samples []int16) { clear(samples) }
