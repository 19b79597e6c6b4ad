package bot

import (
	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

var (
	// racing takes each line as it comes, since a cube that is still in the stack at the finish was wasted.
	racing = search.Taste{Stack: -search.Row / 2, Burn: search.Row, Spin: search.Row / 2, Quad: 2 * search.Row, NoSlots: true}
	// scoring saves up for four lines at once, which are worth twice as much a line.
	scoring = search.Taste{Quad: 4 * search.Row, Burn: -search.Row / 3, Stack: -search.Row / 8, NoSlots: true}
)

const (
	// cashingInPieces is how many pieces before the end a player stops building.
	cashingInPieces = 5
	// giftWorth is added for each line while a gift lies in the stack.
	giftWorth = search.Row / 2
)

// forTheGoal bends a player's taste to what wins a party game, and to its gifts. Pace is in pieces a second.
func forTheGoal(m *engine.Match, seat engine.Seat, taste search.Taste, pace float64) search.Taste {
	contest := &m.Rules.Contest
	switch {
	case !contest.On():
	case contest.Lines > 0:
		return racing
	case float64(m.TicksLeft())*pace < cashingInPieces*engine.TicksPerSecond:
		return hurried
	case taste.NoSlots && m.Rules.Rotation == engine.SRS: // a player who builds spins scores more with those
		taste = scoring
	}
	if len(m.Games[seat].Items.Gifts()) > 0 {
		taste.Burn, taste.Spin, taste.Quad = taste.Burn+giftWorth, taste.Spin+giftWorth, taste.Quad+4*giftWorth
	}
	return taste
}

// see is the position as a person would see it: in a fog, with no previews.
func see(r *engine.Rules, g *engine.Game) search.Position {
	if g.Items.Left[engine.Fog] == 0 {
		return search.See(r, g)
	}
	blind := *r
	blind.Previews = 0
	return search.See(&blind, g)
}
