// Package bot is the computer player. It sees what a person sees, and plays by pressing the same buttons.
package bot

import (
	"time"

	"isodrop/engine"
	"isodrop/engine/bot/internal/skill"
)

// The weakest and the strongest level.
const (
	MinLevel = 1
	MaxLevel = skill.Levels
)

// Driver plays one seat.
type Driver interface {
	// Edges appends the presses and releases for this tick. Call it once before each Advance, and apply
	// the result in order. An error means that the seat forfeits, and says why.
	Edges(m *engine.Match, seat engine.Seat, edges []engine.Edge) ([]engine.Edge, error)
	// Close ends the driver's goroutines and processes. It waits for none of them, and may be called more than once.
	Close()
}

// Options says how a driver plays.
type Options struct {
	Seed uint64  // of its mistakes and hesitations
	PPS  float64 // pieces a second; 0 is the level's own pace
	// Live moves the thinking to a goroutine, so that Edges never waits.
	// Without it Edges thinks on the spot, and the same match is played every time.
	Live bool
	// Hasty has levels 9 and 10 look at no more boards than level 8, for a match that nobody watches and all wait for.
	Hasty bool
	// Think is the real time that an outside bot which is not live gets with each piece before it is asked for a move.
	Think time.Duration
	// Cancel, once it is closed, makes an Edges that waits for an outside bot return an error.
	Cancel <-chan struct{}
}

// Handling returns the settings that a computer's seat should have. A driver copes with any others.
func Handling() engine.Player {
	p := engine.DefaultPlayer()
	p.GuardMillis = 0
	return p
}

// TakeOver gives a seat the computer's [Handling], and keeps its handicap and assist.
func TakeOver(seat *engine.Player) {
	handling := Handling()
	handling.AttackPercent, handling.Assist = seat.AttackPercent, seat.Assist
	*seat = handling
}
