package bot

import (
	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

const (
	// A team-mate is in peril when their stack and waiting rows would fill this share of the well.
	perilPercent = 60
	// coverWorth is added for each row of theirs that is cancelled.
	coverWorth = 2 * search.Row
	// lineWorth is added for each line while a team-mate needs lines to come back.
	lineWorth = search.Row / 2
)

// hurried is the taste of a player who is out and can come back: any line, and as soon as it can be had.
var hurried = search.Taste{Stack: -search.Row, Burn: search.Row, Spin: search.Row, Quad: 4 * search.Row, NoSlots: true}

// forTheTeam bends a player's taste to what their team needs now.
func forTheTeam(m *engine.Match, seat engine.Seat, taste search.Taste) search.Taste {
	if _, can := m.LinesToComeBack(seat); can {
		taste = hurried
	} else if team := m.Team(seat); m.ComebackLines > 0 && m.In().Has(seat) && team&^m.In() != 0 {
		taste.Burn, taste.Spin, taste.Quad = taste.Burn+lineWorth, taste.Spin+lineWorth, taste.Quad+4*lineWorth
	}
	taste.Cover, taste.CoverRows = coverWorth, int32(rowsToCover(m, seat))
	return taste
}

// rowsToCover counts the rows that wait for team-mates in peril.
func rowsToCover(m *engine.Match, seat engine.Seat) (rows int) {
	if !m.HasTeams() {
		return 0
	}
	mates := m.Team(seat) &^ engine.SetOf(seat)
	for mate := range m.Seats() {
		g := &m.Games[mate]
		if waiting := g.Incoming.Rows(); waiting > 0 && mates.Has(mate) && 100*(g.Space.StackHeight()+waiting) >= perilPercent*m.Rules.Height {
			rows += waiting
		}
	}
	return rows
}
