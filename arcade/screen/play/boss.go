package play

import (
	"isodrop/arcade/data/cast"
	"isodrop/arcade/match/session"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// BossPrimer explains a boss fight, with a character's face on it.
func BossPrimer(level int) pages.Primer {
	return pages.Primer{Title: text.Mode(engine.Boss), Subtitle: text.Named("goal", string(engine.Boss)), Sketches: []pages.Sketch{
		{
			Title: "Clear lines", Text: "Each of you has a board. Every line hurts the boss, and big clears hurt most.",
			Space: pages.SketchSpace("..TTT..", "SS.TOO.", "LSSJOOI", "LLLJJJI"), Glowing: 0b11, //text:exempt a drawing
		},
		{Title: "Watch the boss", Text: "It calls out its move three seconds ahead. Empty its health bar to win.", Character: level},
		{Title: "Strike together", Text: "All your lines fill one meter. When it is full: double damage, and no garbage.", Icon: pages.ModeIcon(engine.Boss)},
	}}
}

// verdictTicks is how long a verdict stands. A beaten boss takes its time.
func verdictTicks(m *engine.Match) int {
	if m.HasBoss() && m.Fight.Health == 0 {
		return 2 * session.VerdictTicks
	}
	return session.VerdictTicks
}

func fightBanner(m *engine.Match, winner engine.Seat) pages.Banner {
	name := cast.Name(m.Boss.Level)
	if winner == m.BossSeat() {
		return pages.Banner{Seat: winner, Title: text.Format("%s wins", name), Subtitle: text.Format("Health left: %d%%", m.HealthPercent())}
	}
	return pages.Banner{Seat: winner, Title: text.T("Victory!"), Subtitle: text.Format("%s is beaten", name)}
}

// showFight makes a match's results those of a boss fight.
func showFight(page *pages.Results, m *engine.Match) {
	banner := fightBanner(m, page.Winner)
	page.Headline, page.Boss = banner.Title, pages.BossResult{Level: m.Boss.Level, HealthPercent: m.HealthPercent(), Verdict: banner.Subtitle}
	for side := range m.BossSeat() {
		page.Players[side].Damage = m.Fight.Fighters[side].Damage
	}
}
