// Package cast is who the computer's ten levels are to a player: their names, their homes and what they say.
// Files and logs know a level only by its number.
package cast

import (
	"isodrop/arcade/text"
	"isodrop/engine/bot"
)

// Member is one level's character.
type Member struct {
	Name, Stage        text.Message
	Style              Style
	Greeting, Farewell text.Message // before a match on the ladder, and to its champion
}

// Style is a way of playing.
type Style struct{ Name, Habit text.Message }

var (
	beginner   = Style{Name: "Beginner", Habit: "Plays slowly, and often slips."}
	digger     = Style{Name: "Digger", Habit: "Keeps low, and digs out whatever you send."}
	chainer    = Style{Name: "Combo player", Habit: "Clears with one piece after another."}
	builder    = Style{Name: "Quad builder", Habit: "Stacks high, then clears four lines at once."}
	spinner    = Style{Name: "Spinner", Habit: "Builds slots, and twists a T into them."}
	allRounder = Style{Name: "All-rounder", Habit: "Quads, spins and combos, all at speed."}
)

var members = [bot.MaxLevel]Member{
	{Name: "Pip", Stage: "Sunrise Farm", Style: beginner, Greeting: "I hatched this morning. Which way is down?", Farewell: "I knew you when you were on step one!"},
	{Name: "Loam", Stage: "Crystal Mine", Style: digger, Greeting: "Send me all the dirt you like.", Farewell: "Too bright up here. Well done, though."},
	{Name: "Ripple", Stage: "Firefly Pond", Style: chainer, Greeting: "One hop leads to another.", Farewell: "Ten hops in a row. Now that is a combo!"},
	{Name: "Rivet", Stage: "Night Shift", Style: builder, Greeting: "Four floors at a time. Mind your head.", Farewell: "Inspection complete. No faults found."},
	{Name: "Dredge", Stage: "Coral Deep", Style: digger, Greeting: "Everything ends up at the bottom. I live there.", Farewell: "I would clap, but it makes a terrible noise."},
	{Name: "Swivel", Stage: "Moonlit Wood", Style: spinner, Greeting: "It fits. You only have to turn your head.", Farewell: "You have quite turned my head."},
	{Name: "Tempo", Stage: "Neon Club", Style: chainer, Greeting: "Try to keep up with the beat.", Farewell: "This next song is for you."},
	{Name: "Tusk", Stage: "Aurora Ice", Style: builder, Greeting: "You have seen only the tip of my iceberg.", Farewell: "You have melted an old heart."},
	{Name: "Cinder", Stage: "Ember Peak", Style: allRounder, Greeting: "Few climb this far. They make fine kindling.", Farewell: "Keep the cup. I have a cave full of them."},
	{Name: "Zenith", Stage: "The Last Star", Style: allRounder, Greeting: "Every piece that ever fell, I let fall.", Farewell: "The sky is yours. Drop something beautiful."},
}

// Of returns the character of a level, or of the nearest one that there is.
func Of(level int) *Member { return &members[min(max(level, bot.MinLevel), bot.MaxLevel)-1] }

// Name is what a level is called on screen.
func Name(level int) string { return text.T(Of(level).Name) }

// Rank is the level in words, to stand beside its name.
func Rank(level int) string { return text.Format("CPU %d", level) }

// About is a level's rank and style, for a line under its name.
func About(level int) string { return text.Facts(Rank(level), text.T(Of(level).Style.Name)) }
