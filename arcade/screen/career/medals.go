package career

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// The medals that no one game shows, by the names under which they are stored. See [Keeper.Give].
const (
	Basics      = "basics"
	Scholar     = "scholar"
	Sharp       = "sharp"
	Halfway     = "halfway"
	Champion    = "champion"
	Online      = "online"
	PartyWinner = "party"
	Habit       = "daily"
)

// HabitDays is the run of daily challenges that wins [Habit].
const HabitDays = 3

const (
	longGame      = 100 // pieces, over which speed and accuracy are no luck
	sharpAccuracy = 90
)

type medal struct {
	id        string // as it is stored
	metal     pages.Metal
	icon      pages.Icon
	name, how text.Message
	wonBy     func(g *game) bool // nil for one that is given
}

// medals is the one list of them, in the cabinet's order.
var medals = [...]medal{
	{Basics, pages.Bronze, pages.ModeIcon(engine.Tutorial), "First steps", "Pass the basic lessons, under Solo.", nil},
	{Scholar, pages.Silver, pages.ModeIcon(engine.Tutorial), "Top of the class", "Pass every lesson, with the puzzles.", nil},
	{"quad", pages.Bronze, pages.QuadIcon, "Four at once", "Clear four rows with one piece. Keep a column open for the long one.",
		func(g *game) bool { return g.quad }},
	{"back-to-back", pages.Silver, pages.ChainIcon, "One after another", "Follow a quad or a spin with another, with no smaller clear between.",
		func(g *game) bool { return g.backToBack }},
	{"t-spin", pages.Bronze, pages.SpinIcon, "First twist", "Clear a row by turning a T into its place.",
		func(g *game) bool { return g.spinLines >= 1 }},
	{"t-spin-double", pages.Silver, pages.SpinIcon, "Double twist", "Clear two rows with a T-spin. The last puzzle shows how.",
		func(g *game) bool { return g.spinLines >= 2 }},
	{"t-spin-triple", pages.Gold, pages.SpinIcon, "Triple twist", "Clear three rows with a T-spin.",
		func(g *game) bool { return g.spinLines >= 3 }},
	{"perfect", pages.Gold, pages.SparkleIcon, "Spotless", "Clear every cube out of your well.",
		func(g *game) bool { return g.perfect }},
	{"combo-3", pages.Bronze, pages.ComboIcon, "Hat trick", "Clear rows with three pieces in a row.",
		func(g *game) bool { return g.longestCombo >= 3 }},
	{"combo-8", pages.Gold, pages.ComboIcon, "Avalanche", "Clear rows with eight pieces in a row. Stack high beside a wide gap first.",
		func(g *game) bool { return g.longestCombo >= 8 }},
	{"cancel", pages.Silver, pages.ShieldIcon, "Not today", "Cancel four rows of waiting garbage with one clear.",
		func(g *game) bool { return g.cancelled >= 4 }},
	{"escape", pages.Bronze, pages.HeartIcon, "Narrow escape", "Come within three rows of the top, then clear your way down to half the well.",
		func(g *game) bool { return g.escaped }},
	{"quick", pages.Silver, pages.HandlingIcon, "Quick hands", "Place three pieces every two seconds, through a game of 100 pieces or more.",
		func(g *game) bool {
			return g.totals().Pieces >= longGame && 2*g.totals().Pieces*engine.TicksPerSecond >= 3*g.Ticks
		}},
	{Sharp, pages.Gold, pages.ModeIcon(engine.Practice), "Sharp eye", "Earn an accuracy of 90 from the coach, over 100 moves or more, without the hint.", nil},
	{"sprint", pages.Bronze, pages.ModeIcon(engine.Sprint), "Over the line", "Finish a sprint.",
		func(g *game) bool { return g.won(engine.Sprint) }},
	{"sprint-minute", pages.Gold, pages.ModeIcon(engine.Sprint), "Under a minute", "Sprint 40 lines in under a minute, with no help.",
		func(g *game) bool { return g.sprintTicks() > 0 && g.Ticks < 60*engine.TicksPerSecond }},
	{"marathon", pages.Silver, pages.ModeIcon(engine.Marathon), "The long run", "Finish a marathon.",
		func(g *game) bool { return g.won(engine.Marathon) }},
	{"endless", pages.Gold, pages.ModeIcon(engine.Endless), "No end in sight", "Clear 200 lines in one endless game.",
		func(g *game) bool { return g.Mode == engine.Endless && g.totals().Lines >= 200 }},
	{"ultra", pages.Silver, pages.ModeIcon(engine.Ultra), "Every second counts", "Score 20,000 points in Ultra. Quads and spins pay best.",
		func(g *game) bool { return g.Mode == engine.Ultra && g.totals().Score >= 20_000 }},
	{"dig", pages.Bronze, pages.ModeIcon(engine.Dig), "Rock bottom", "Dig through all the garbage in Dig.",
		func(g *game) bool { return g.won(engine.Dig) }},
	{"win", pages.Bronze, pages.ModeIcon(engine.Versus), "First victory", "Win a versus match, against anyone.",
		func(g *game) bool { return g.won(engine.Versus) }},
	{"crowd", pages.Silver, pages.PlayersIcon, "Last one standing", "Win a versus match of three or four boards.",
		func(g *game) bool { return g.won(engine.Versus) && g.Match.Seats() > 2 }},
	{Halfway, pages.Silver, pages.LadderIcon, "Halfway up", "Beat the fifth opponent in Arcade.", nil},
	{Champion, pages.Gold, pages.LadderIcon, "The summit", "Beat the last opponent in Arcade.", nil},
	{Online, pages.Bronze, pages.GlobeIcon, "Long distance", "Play an online match to its end.", nil},
	{PartyWinner, pages.Silver, pages.CrownIcon, "Life of the party", "Be the champion of a party.", nil},
	{"race", pages.Bronze, pages.ModeIcon(engine.Race), "First past the post", "Win a race to 40 lines against others.",
		func(g *game) bool { return g.won(engine.Race) }},
	{"score", pages.Bronze, pages.ModeIcon(engine.Score), "Points mean prizes", "Win a game of Score against others.",
		func(g *game) bool { return g.won(engine.Score) }},
	{"frenzy", pages.Bronze, pages.ModeIcon(engine.Frenzy), "Calm in the storm", "Win a frenzy, items and all.",
		func(g *game) bool { return g.won(engine.Frenzy) }},
	{"coop", pages.Silver, pages.ModeIcon(engine.Coop), "Four hands", "Clear 40 lines together in one shared well.",
		func(g *game) bool { return g.Mode == engine.Coop && g.TeamLines(g.seat) >= 40 }},
	{"boss", pages.Silver, pages.ModeIcon(engine.Boss), "Giant slayer", "Win a boss fight.",
		func(g *game) bool { return g.won(engine.Boss) }},
	{Habit, pages.Silver, pages.ModeIcon(engine.Daily), "Creature of habit", "Do the daily challenge three days running.", nil},
}

func (g *game) medals() (ids []string) {
	for i := range medals {
		if m := &medals[i]; m.wonBy != nil && m.wonBy(g) {
			ids = append(ids, m.id)
		}
	}
	return ids
}

func (m *medal) picture(won bool) pages.Medal {
	return pages.Medal{Name: text.T(m.name), Icon: m.icon, Metal: m.metal, Won: won}
}
