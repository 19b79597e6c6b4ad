package view

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

var fourPlayers = []pages.Player{
	{Name: "Player 1", Ghost: true, Look: pages.Look{Emblem: "cat"}}, {Name: "Bo", Ghost: true, Badge: "Assist 2"},
	{Name: "Cleo", Ghost: true, Look: pages.Look{Emblem: "star"}}, {Name: "Ripple", Badge: "CPU 3", Ghost: true, Look: pages.Look{Character: 3}},
}

func crowdSetup(rules engine.Rules, boards int, teams engine.Teams) engine.Setup {
	setup := engine.NewSetup(rules, 3)
	setup.Seating = engine.NewSeating(boards, teams)
	setup.Players = [engine.MaxSeats]engine.Player(slices.Repeat(setup.Players[:1], engine.MaxSeats))
	return setup
}

// stillCrowd has a lower stack on each board than on the one before it, so that most aim at the last.
func stillCrowd(rules engine.Rules, boards int, teams engine.Teams, rows ...string) *engine.Match {
	m := engine.NewMatch(crowdSetup(rules, boards, teams))
	for seat := range m.Seats() {
		space, err := engine.ParseSpace(&rules, rows[min(int(seat), len(rows)):])
		if err != nil {
			panic(err)
		}
		m.Games[seat].Space, m.Games[seat].Held = space, engine.I
	}
	m.Advance(nil)
	return &m
}

// knockedOut returns a match some ticks after some of its seats topped out, one after another.
func knockedOut(before *engine.Match, ticks int, seats ...engine.Seat) *engine.Match {
	m := *before
	for _, seat := range seats {
		m.Games[seat].Phase = engine.ToppedOut
		for i := 0; i < ticks && m.Stage == engine.Playing; i++ {
			m.Advance(nil)
		}
		m.Games[seat].Space = before.Games[seat].Space
	}
	return &m
}

// untilSpoiling is long enough for whoever topped out to have a fresh board.
const untilSpoiling = 2 * engine.TicksPerSecond

// teamRound is the first 20 seconds of two fast players against two.
var teamRound = sync.OnceValue(func() []step {
	return recordMatch(crowdSetup(engine.Modern(), 4, engine.Teams{1, 1, 2, 2}), []int{5, 4, 5, 4}, 4, 20*engine.TicksPerSecond)
})

func crowdScenes(name string) []scene {
	return slices.Concat(crowdPlayScenes(name), crowdReadyScenes(name), crowdResultScenes(name))
}

func crowdPlayScenes(name string) (all []scene) {
	players := slices.Clone(fourPlayers)
	players[0].Name = name
	add := func(name string, m *engine.Match) *pages.Play {
		page := playPage(m, players)
		all = append(all, scene{name, func(v *View) { v.Play(page) }})
		return page
	}
	four, teams := stillCrowd(engine.Modern(), 4, engine.Teams{}, someStack...), stillCrowd(engine.Modern(), 4, engine.Teams{1, 2, 1, 2}, someStack...)
	four.Wins[1], teams.Wins[0], teams.Wins[2] = 2, 1, 1
	add("four", four).Boards[2].Badge = text.Facts("Assist 10", "Hint", "Attack 200%")
	add("three", stillCrowd(engine.Modern(), 3, engine.Teams{}, someStack...))
	add("four-spoiler", knockedOut(knockedOut(four, untilSpoiling, 1), 1, 2))
	add("teams", knockedOut(teams, untilSpoiling, 0))
	add("teams-uneven", stillCrowd(engine.Classic(), 4, engine.Teams{1, 2, 2, 3}, someStack...)).Countdown = pages.Countdown{Active: true, Number: 3}
	add("four-over", knockedOut(four, untilSpoiling, 1, 3, 0)).Banner = pages.Banner{Title: "Cleo", Subtitle: "wins round 1", Seat: 2}
	won := add("teams-over", knockedOut(teams, untilSpoiling, 0, 1, 3))
	won.Banner = pages.Banner{Title: won.SideName(0), Subtitle: "wins round 2"}
	add("four-replay", four).Replay = pages.ReplayBar{Active: true, Position: 0.4, Time: time.Minute, Length: 3 * time.Minute, Speed: 1, Timeline: busyTimeline}
	add("four-wide", stillCrowd(sized(16, 8, 2), 4, engine.Teams{}))
	add("three-tiny", stillCrowd(sized(4, 8, 2), 3, engine.Teams{1, 1, 2}))

	paused, under := &pages.Dialog{Title: "Paused", List: labelled(0, "Resume", "Restart", "Controls", "Options", "Quit to title")}, playPage(four, players)
	for seat, player := range engine.BySeat(players) {
		list := pages.KeyList{Name: player.Name, Seat: seat}
		for button, caps := range someCaps(seat) {
			list.Keys = append(list.Keys, pages.Prompt{Caps: caps, Text: pages.ButtonLabel(engine.Button(button))})
		}
		paused.Keys = append(paused.Keys, list)
	}
	preview := &pages.Menu{Title: "Replays", List: labelled(0, "Today", "Yesterday"), Board: four}
	return append(all,
		scene{"four-paused", func(v *View) { v.Play(under); v.Dialog(paused) }},
		scene{"four-preview", func(v *View) { v.Menu(preview) }})
}

// named returns a card's caps, given the names of each button's.
func named(buttons ...[]string) (caps [][]pages.Cap) {
	caps = make([][]pages.Cap, len(buttons))
	for button, names := range buttons {
		caps[button] = capsNamed(names...)
	}
	return caps
}

// someCaps is the keyboard for the first seat, and a pad for the rest.
func someCaps(seat engine.Seat) [][]pages.Cap {
	if seat == 0 {
		return named([]string{"A"}, []string{"D"}, []string{"S"}, []string{"Space"}, []string{"W"}, []string{"Q"}, []string{"Left Shift"}, []string{"E"})
	}
	return named([]string{"Pad Left", "Stick Left"}, []string{"Pad Right", "Stick Right"}, []string{"Pad Down"}, []string{"Pad Up", "Pad Y"},
		[]string{"Pad A"}, []string{"Pad B"}, []string{"Pad LB", "Pad RB"})
}

func someCards(name string) []pages.Card {
	return []pages.Card{
		{Name: name, Device: "Keyboard", Caps: someCaps(0), Rating: "Rating 1,040", Look: pages.Look{Emblem: "cat"}, Note: "Assist 2"},
		{Name: "Bo", Device: "Xbox 360 Controller", Caps: someCaps(1), Focus: pages.PlayerPart},
		{Name: "Player 3", Device: "Gamepad", Caps: someCaps(2), Focus: pages.TeamPart},
		{Name: "Ripple", Device: "Computer", Look: pages.Look{Character: 3}, About: "Slow and tidy."},
	}
}

func crowdReadyScenes(name string) (all []scene) {
	add := func(title string, cards int, teams engine.Teams) *pages.Ready {
		page := &pages.Ready{
			Title: "Get ready", Subtitle: "Modern rules · first to 3", Cards: someCards(name)[:cards], Prompts: somePrompts,
			List: labelled(0, "Start", "Set-up", "Add computer", "Swap sides", "Key test"),
		}
		for seat := range page.Cards {
			page.Cards[seat].Team = teams[seat]
		}
		if cards < engine.MaxSeats {
			page.Join = pages.Prompt{Caps: []pages.Cap{{Control: input.PadButton(0)}}, Text: "Press a button to join"}
		}
		all = append(all, scene{title, func(v *View) { v.Ready(page) }})
		return page
	}
	add("ready-join", 2, engine.Teams{})
	add("ready-three", 3, engine.Teams{})
	guests := &pages.GuestReady{Ready: *add("ready-teams", 4, engine.Teams{1, 1, 2, 2}), Games: 2, Seconds: 9}
	sticks := *guests
	sticks.Panel = somePanel(engine.MaxSeats)
	test := &pages.PanelTest{Title: "Input test", Panel: sticks.Panel}
	return append(all,
		scene{"four-guests", func(v *View) { v.GuestReady(guests) }},
		scene{"four-sticks", func(v *View) { v.GuestReady(&sticks) }},
		scene{"four-panel-test", func(v *View) { v.PanelTest(test) }})
}

func crowdResultScenes(name string) []scene {
	four := &pages.Results{Headline: "Cleo wins", Winner: 2, Ticks: 9000, Height: 20, Note: "A new best streak: 4", Prompts: somePrompts,
		List: labelled(0, "Rematch", "Set-up", "Replay", "Title")}
	review := &pages.Review{Subtitle: "Versus", List: pages.List{Cursor: 1, Rows: []pages.Row{{Label: name, Heading: true}, {Label: "Left a hole", Value: "1:42"}}}}
	m := stillMatch(engine.Modern(), someStack...)
	review.Moves = &pages.Comparison{Rules: &m.Rules, Before: &m.Games[0], Seat: 3, Played: m.Games[0].Ghost(), Better: m.Games[0].Ghost(), Reason: "Left a hole"}
	for i, player := range fourPlayers {
		four.Players = append(four.Players, pages.Standing{
			Name: player.Name, Look: player.Look, Note: player.Badge, Rating: "1,040 (+12)", Place: [...]int{2, 4, 1, 3}[i], Wins: [...]int{1, 0, 3, 0}[i], Tally: i % 3,
			Stats: engine.Stats{Score: 118400 - 9000*i, Pieces: 260 + 20*i, Lines: 120 - i*i, Attack: 40 + 17*(i%3), Spins: i % 2, BestCombo: 3},
		})
		review.Players = append(review.Players, pages.Accuracy{Name: player.Name, Figure: fmt.Sprint(90-9*i, ".0%"), Percent: float64(90 - 9*i)})
	}
	four.Players[0].Name = name
	for number := range 4 {
		round := pages.Round{Number: number + 1, Ticks: 2000 + 400*number, Winner: 2}
		for seat := range round.Heights {
			for i := range 76 {
				round.Heights[seat] = append(round.Heights[seat], min(i*[...]int{3, 6, 1, 4}[seat]/14+(i+5*seat+number)%13/3, 20))
			}
		}
		four.Rounds = append(four.Rounds, round)
	}
	teams := *four
	teams.Headline, teams.Winner, teams.Players = "Team A wins", 0, slices.Clone(four.Players)
	for i := range teams.Players {
		teams.Players[i].Team, teams.Players[i].Place = 1+i%2, 1+i%2
	}
	return []scene{
		{"results-four", func(v *View) { v.Results(four) }},
		{"results-teams", func(v *View) { v.Results(&teams) }},
		{"review-four", func(v *View) { v.Review(review) }},
	}
}
