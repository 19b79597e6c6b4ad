package records

import (
	"strconv"
	"strings"

	"isodrop/arcade/data/store"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// TableTitle names a table of high scores, without its rules.
func TableTitle(table store.Table) string {
	if table.Mode.Ranking() == engine.ByStreak {
		return text.T("Win streaks")
	}
	return text.Mode(table.Mode)
}

// ruleWords has what players read for each part of a table's stored key.
var ruleWords = map[string]text.Message{
	"drop zone": "drop zone %d", "level": "level %d", "previews": "previews %d", "lock delay": "lock delay %d", //text:exempt stored keys
	"lock resets": "lock resets %d", "clear delay": "clear delay %d", "hold": "hold", "no hold": "no hold", //text:exempt stored keys
	"lines":         "%d lines",
	"with computer": "with computer", "assisted": "assisted", //text:exempt stored keys
}

// TableRules says which games a table is for.
func TableRules(table store.Table) string {
	if table.Mode.Ranking() == engine.ByStreak {
		return text.T("Matches won in a row")
	}
	parts := strings.Split(table.Rules, ", ")
	for i, part := range parts {
		rule := strings.TrimRight(part, " 0123456789")
		number, err := strconv.Atoi(strings.TrimSpace(part[len(rule):]))
		switch words, known := ruleWords[rule]; {
		case rule == "clear delay" && number == 0: //text:exempt a stored key
			parts[i] = text.T("no pauses")
		case !known:
			parts[i] = text.Named("rules.preset", part) // a size needs no words
		case err != nil:
			parts[i] = text.T(words)
		default:
			parts[i] = text.Format(words, number)
		}
	}
	return strings.Join(parts, text.T(", "))
}

// Value writes what a mode is ranked by: a time, a streak or points.
func Value(mode engine.Mode, value int) string {
	switch mode.Ranking() {
	case engine.ByTime:
		return text.Stopwatch(value)
	case engine.ByStreak:
		return text.Format("%d wins", value)
	default:
		return text.Number(value)
	}
}

// Summary says in a few words who played a replay and how it ended.
func Summary(names [engine.MaxSeats]string, info *replay.Info, result *replay.Result) string {
	switch {
	case info.Setup.Rules.SharedWell:
		return text.Format("%s, %d points", names[0]+" + "+names[1], result.Players[0].Score+result.Players[1].Score)
	case info.Setup.Crowded():
		return crowdSummary(names, &info.Setup, result)
	case !info.Setup.Rules.Solo:
		return text.Format("%s vs %s (%s)", names[0], names[1], text.Format("%d:%d", result.Wins[0], result.Wins[1]))
	case info.Setup.Rules.Timed() && result.Winner == 0:
		return text.Format("%s, %s", names[0], text.Stopwatch(result.Ticks))
	}
	return text.Format("%s, %d points", names[0], result.Players[0].Score)
}

// crowdSummary lists each team, or each player, with the rounds that they won.
func crowdSummary(names [engine.MaxSeats]string, setup *engine.Setup, result *replay.Result) string {
	var teams, wins []string
	for seat := range setup.Seats() {
		if team := setup.Team(seat); team.First() == seat {
			var members []string
			for _, mate := range team.List() {
				members = append(members, names[mate])
			}
			teams, wins = append(teams, strings.Join(members, " + ")), append(wins, strconv.Itoa(result.Wins[seat]))
		}
	}
	last := len(teams) - 1
	return text.Format("%s vs %s (%s)", strings.Join(teams[:last], text.T(", ")), teams[last], strings.Join(wins, ":"))
}
