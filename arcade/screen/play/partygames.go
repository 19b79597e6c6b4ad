package play

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

//text:exempt drawings in letters
var (
	fullRows = pages.SketchSpace("L.......", "LOO..SS.", "LOOJSSTT", "IIIIJZZT")
	fourRows = pages.SketchSpace("OO.SSJJI", "OOSSTJZI", "LLLTTZZI", "LIIIIZJI")
	tooHigh  = pages.SketchSpace("...TTT..", "...OT...", "..ZOO...", "..ZZSS..", ".JZSS.L.", ".JJJLLL.", "IIII.OO.")
	giftRow  = pages.SketchSpace("..T.....", "JTTT..OO", "JJJIIIOO")
)

var partyGameSketches = map[engine.Mode][]pages.Sketch{
	engine.Race: {
		{Title: "Be first", Text: "Clear 40 lines before anyone else. Nobody can attack you.", Space: fullRows, Glowing: 0b11, Stamp: "40 LINES"},
		{Title: "Stay low", Text: "Reaching the top costs 5 lines, and you play on.", Space: tooHigh},
	},
	engine.Score: {
		{Title: "Score big", Text: "Four lines at once score most. Nobody can attack you.", Space: fourRows, Glowing: 0b1111, Stamp: "+800"},
		{Title: "Finish strong", Text: "The last 20 seconds count double.", Icon: pages.ModeIcon(engine.Ultra)},
		{Title: "Stay low", Text: "Reaching the top costs a tenth of your points, and you play on.", Space: tooHigh},
	},
	engine.Frenzy: {
		{Title: "Score big", Text: "Most points in 2 minutes wins. The last 20 seconds count double.", Space: fourRows, Glowing: 0b1111, Stamp: "+800"},
		{Title: "Open gifts", Text: "Clear a gift's row to fire its item. Whoever trails gets better ones.", Space: giftRow, Glowing: 0b1, Gifts: []engine.Cell{{X: 4}}},
		{Title: "Bury them", Text: "Clears send garbage, and a K.O. scores. Everyone comes back.", Space: tooHigh, Waiting: 4},
	},
}

// PartyGameCard explains a party game.
func PartyGameCard(mode engine.Mode) pages.Primer {
	return pages.Primer{Title: text.Mode(mode), Subtitle: text.Named("goal", string(mode)), Sketches: partyGameSketches[mode]}
}

// audience is who plays which game. They are shown its card once, however many rematches follow.
type audience struct {
	mode  engine.Mode
	names [engine.MaxSeats]string
}

// cardFor returns the card that stands before a match's countdown, which for most matches has no time.
func (r *Runner) cardFor(f *Fixture) (c card) {
	now := audience{f.Mode, f.Names}
	if f.Mode.PartyGame() && f.Humans() != 0 && now != r.lastAudience {
		c.ticksLeft = PrimerTicks
	}
	r.lastAudience = now
	return c
}

// ForgetAudience makes the next party game show its card, since other people may have taken the same seats.
func (r *Runner) ForgetAudience() { r.lastAudience = audience{} }

// card is part of the game screen, so that a lost pad or a pause works under it as in a countdown.
type card struct {
	page      pages.Primer
	ticksLeft int
}

func (c *card) showing() bool { return c.ticksLeft > 0 }

func (c *card) compose(kit *ui.Kit, mode engine.Mode) {
	c.page = PartyGameCard(mode)
	c.page.Prompts = kit.Keys.Prompts("Start", "")
}

func (c *card) draw(kit *ui.Kit) {
	c.page.Progress = 1 - float64(c.ticksLeft)/PrimerTicks
	kit.View.Primer(&c.page)
}

// skippedBy is false at first, while presses are still meant for the screen before.
func (c *card) skippedBy(s *input.Signal) bool {
	return c.showing() && c.ticksLeft <= PrimerTicks-ReflexTicks && (ui.Confirms(s) || ui.Clicked(s))
}

// runCard takes so many ticks off the card's time, and then begins the countdown.
func (g *gameScreen) runCard(ticks int) {
	if g.card.ticksLeft -= ticks; !g.card.showing() {
		g.announce()
	}
}

// winningMargin says how close the finish of a party game was.
func winningMargin(m *engine.Match) string {
	switch {
	case m.Stage != engine.MatchOver:
		return text.T("wins the match") // by a forfeit
	case m.WonByLot():
		return text.T("wins the tie by lot")
	case m.Rules.Contest.Lines > 0:
		return text.Format("wins by %d lines", m.Lead())
	}
	return text.Format("wins by %d points", m.Lead())
}
