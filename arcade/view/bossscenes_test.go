package view

import (
	"slices"
	"strconv"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func fightSetup(team, level int) engine.Setup {
	setup := engine.NewSetup(engine.Modern().ForMode(engine.Boss), 3)
	setup.SeatBoss(team, level)
	return setup
}

// stillFight is a fight in which nobody has pressed anything, some ticks after the boss reached a step of its first move.
func stillFight(team, level int, step engine.MoveStep, ticks int) *engine.Match {
	m := engine.NewMatch(fightSetup(team, level))
	for seat := range m.Seats() {
		space, err := engine.ParseSpace(&m.Rules, someStack[seat:])
		if err != nil {
			panic(err)
		}
		m.Games[seat].Space = space
	}
	m.Fight.StepLeft, m.Fight.Health, m.Fight.Meter = 1, m.Boss.Health*(12-level)/12, m.Boss.MeterLines/2
	for m.Advance(nil); m.Fight.Step != step; {
		m.Advance(nil)
	}
	for tick := range ticks {
		if tick == 0 && step == engine.BossMoves { // a move lands with the next piece
			m.Apply(0, engine.Press(engine.HardDrop), nil)
		}
		m.Advance(nil)
	}
	return &m
}

func fightPage(m *engine.Match, name string) *pages.Play {
	players := []pages.Player{{Name: name, Ghost: true}, fourPlayers[3], fourPlayers[1]}[:m.BossSeat()]
	return playPage(m, append(players, pages.Player{Name: cast.Name(m.Boss.Level), Look: pages.Look{Character: m.Boss.Level}}))
}

func bossScenes(name string) (all []scene) {
	add := func(title string, m *engine.Match) *pages.Play {
		page := fightPage(m, name)
		all = append(all, scene{"boss-" + title, func(v *View) { v.Play(page) }})
		return page
	}
	add("warning", stillFight(2, 2, engine.BossWarns, 40))
	add("eggs", stillFight(1, 1, engine.BossMoves, 20))
	add("armour", stillFight(3, 4, engine.BossMoves, 20))
	add("silt", stillFight(2, 5, engine.BossMoves, 20))
	strike := stillFight(2, 9, engine.BossWarns, 0)
	strike.Fight.Meter = strike.Boss.MeterLines
	strike.Advance(nil)
	add("strike", knockedOut(strike, untilSpoiling, 1))
	won := stillFight(2, 8, engine.BossMoves, 20)
	won.Fight.Health = 0
	won.Advance(nil)
	add("won", won).Banner = pages.Banner{Title: "Victory!", Subtitle: "Tusk is beaten"}
	return append(all, bossPageScenes(name)...)
}

func bossPageScenes(name string) (all []scene) {
	boss := pages.Card{
		Name: "Rivet", Device: "Boss 4 of 10", About: string(cast.Of(4).Greeting), Note: "Best time: 2:58", Look: pages.Look{Character: 4},
		Team: 2, Boss: true, Arrows: true, Reached: 5, Beaten: [engine.Bosses]bool{true, true, true, true},
	}
	for _, team := range []int{1, engine.MaxBossTeam} {
		ready := &pages.Ready{Title: "Boss", List: labelled(0, "Start", "Set-up"), Prompts: somePrompts}
		ready.Cards = append(slices.Repeat([]pages.Card{{Name: name, Device: "Keyboard", Caps: someCaps(1), Team: 1}}, team), boss)
		results := &pages.Results{
			Headline: "Victory!", Ticks: 10800, Note: "DREDGE IS NEXT", List: labelled(0, "Next boss", "Title"), Prompts: somePrompts,
			Players: slices.Repeat([]pages.Standing{{Name: name, Team: 1, Damage: 1234, Stats: engine.Stats{Pieces: 320, Lines: 120}}}, team+1),
			Boss:    pages.BossResult{Level: 5, HealthPercent: 20 * (team - 1), Verdict: "Health left: 40%"},
		}
		all = append(all,
			scene{"boss-ready-" + strconv.Itoa(team), func(v *View) { v.Ready(ready) }},
			scene{"boss-results-" + strconv.Itoa(team), func(v *View) { v.Results(results) }})
	}
	return all
}
