package engine

import "slices"

// Mode names a way to play.
type Mode string

// The modes.
const (
	Versus   Mode = "versus"
	Marathon Mode = "marathon" // to the end of level 15
	Endless  Mode = "endless"  // a marathon with no last level
	Sprint   Mode = "sprint"   // 40 lines
	Ultra    Mode = "ultra"    // two minutes
	Dig      Mode = "dig"      // ten rows of garbage
	Practice Mode = "practice" // free play on a board that can be changed
	Tutorial Mode = "tutorial" // the lessons
	Race     Mode = "race"     // a party game: first to 40 lines
	Score    Mode = "score"    // a party game: most points in two minutes
	Frenzy   Mode = "frenzy"   // the same, with garbage and items
	Boss     Mode = "boss"     // a team against a character; see [Setup.SeatBoss]
	Coop     Mode = "coop"     // a marathon for two in one well
)

// Ranking is what a mode's records are ordered by.
type Ranking uint8

// The rankings.
const (
	ByScore  Ranking = iota // the most points
	ByTime                  // the fewest ticks to the goal
	ByStreak                // the most matches won in a row
	Unranked                // it has no records
)

type modeRow struct {
	mode                 Mode
	ranking              Ranking
	levels, lines, ticks int // the goal, if there is one
	dig                  int // rows of garbage
	editable             bool
	together             bool // it has more than one seat
	contest              Contest
	items                ItemRules
}

// modeTable is the one list of the modes, in the order in which menus offer them.
var modeTable = [...]modeRow{
	{mode: Versus, ranking: ByStreak, together: true},
	{mode: Marathon, levels: 15},
	{mode: Endless},
	{mode: Sprint, ranking: ByTime, lines: StandardSprint},
	{mode: Ultra, ticks: 120 * TicksPerSecond},
	{mode: Dig, ranking: ByTime, dig: 10},
	{mode: Daily, ranking: Unranked},
	{mode: Practice, ranking: Unranked, editable: true},
	{mode: Tutorial, ranking: Unranked, editable: true},
	{mode: Race, ranking: Unranked, together: true, contest: raceContest},
	{mode: Score, ranking: Unranked, together: true, contest: scoreContest},
	{mode: Frenzy, ranking: Unranked, together: true, contest: frenzyContest, items: frenzyItems},
	{mode: Boss, ranking: Unranked, together: true},
	{mode: Coop, levels: 15, together: true},
}

// Modes lists the modes.
func Modes() []Mode {
	modes := make([]Mode, len(modeTable))
	for i, row := range modeTable {
		modes[i] = row.mode
	}
	return modes
}

var noMode modeRow

func (m Mode) row() *modeRow {
	for i := range modeTable {
		if modeTable[i].mode == m {
			return &modeTable[i]
		}
	}
	return &noMode
}

// Ranking returns what the mode's records are ordered by.
func (m Mode) Ranking() Ranking { return m.row().ranking }

// Editable reports whether the mode is played on a board that can be changed.
func (m Mode) Editable() bool { return m.row().editable }

// Solo reports whether the mode is played alone.
func (m Mode) Solo() bool { return !m.row().together }

// PartyGame reports whether the mode is one in which nobody is knocked out.
func (m Mode) PartyGame() bool { return m.row().contest.Ticks > 0 }

// PartyGames lists the party games.
func PartyGames() []Mode {
	return slices.DeleteFunc(Modes(), func(m Mode) bool { return !m.PartyGame() })
}

// ForMode returns the rules with the seats and the goal of a mode.
func (r Rules) ForMode(mode Mode) Rules {
	row := mode.row()
	r.Solo, r.GoalLines, r.GoalTicks = mode.Solo(), row.lines+row.levels*r.LinesPerLevel, row.ticks
	r.DigRows, r.Editable = row.dig, row.editable
	if mode != Versus {
		r.Items = row.items
	}
	if mode == Boss {
		r = r.forBoss()
	}
	if mode == Coop {
		r.shareWell()
	}
	return r.forContest(row.contest)
}

func (r *Rules) goalMet(lines int) bool { return r.Solo && r.GoalLines > 0 && lines >= r.GoalLines }
