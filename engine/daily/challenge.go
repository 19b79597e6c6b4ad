// Package daily is the day's challenge, which follows from the date alone, and the streak of days on which it was played.
package daily

import (
	"time"

	"isodrop/engine"
)

// Day counts UTC dates from 1 January 1970.
type Day int

const secondsADay = 24 * 60 * 60

// DayOf returns the UTC date of a moment.
func DayOf(t time.Time) Day { return Day(t.Truncate(secondsADay*time.Second).Unix() / secondsADay) }

// Time is the day's first moment.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

// Twist is a change of the rules.
type Twist struct {
	Name  string
	apply func(*engine.Rules)
}

// Every release must give a date the same challenge: the seeds and both lists stay as they are, or change from a future day on.
// Their lengths share no factor, so every game meets every twist.
var (
	games  = [...]engine.Mode{engine.Sprint, engine.Ultra, engine.Dig}
	twists = [...]Twist{
		{"no_hold", func(r *engine.Rules) { r.Hold = false }},
		{"narrow", func(r *engine.Rules) { r.Width = 7 }},
		{"one_preview", func(r *engine.Rules) { r.Previews = 1 }},
		{"fast", func(r *engine.Rules) { r.StartLevel = 7 }},
		{"wide", func(r *engine.Rules) { r.Width = 13 }},
		{"luck", func(r *engine.Rules) { r.Bags = false }},
		{"low", func(r *engine.Rules) { r.Height = 12 }},
		{"sticky", func(r *engine.Rules) { r.LockResets, r.LockDelay = 0, 15 }},
	}
)

const firstSeed = 0x150d_0000_0000

func (d Day) among(choices int) int { return (int(d)%choices + choices) % choices }

// Game is the mode whose goal the day has.
func (d Day) Game() engine.Mode { return games[d.among(len(games))] }

// Twist is what the day changes in that game.
func (d Day) Twist() Twist { return twists[d.among(len(twists))] }

// Seed deals the day's pieces.
func (d Day) Seed() uint64 { return uint64(firstSeed + int64(d)) }

// DayOfSeed is the reverse of [Day.Seed]. By it a game that runs past midnight counts for the day on which it began.
func DayOfSeed(seed uint64) Day { return Day(int64(seed) - firstSeed) }

// Rules are the day's, whatever the player's settings say.
func (d Day) Rules() engine.Rules {
	r := engine.Modern().ForMode(d.Game())
	d.Twist().apply(&r)
	return r
}
