package kiosk

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/handling"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// guestChoices is all that a kiosk's players may change. None of it is saved.
type guestChoices struct {
	otherRules bool // the preset that the operator did not choose
	handling   int  // 0 is the operator's, then the presets from 1
}

func (g guestChoices) applyTo(cfg config.Config) *config.Config {
	if g.otherRules && cfg.Rules.Preset == engine.PresetModern {
		cfg.Rules.Preset = engine.PresetClassic
	} else if g.otherRules {
		cfg.Rules.Preset = engine.PresetModern
	}
	for side := range cfg.Players {
		if g.handling > 0 {
			handling.Preset(g.handling - 1).Apply(&cfg.Players[side].Handling)
		}
	}
	return &cfg
}

// guestConfig is the settings to play by.
func (k *Kiosk) guestConfig() *config.Config {
	cfg := k.guest.applyTo(*k.parts.Prefs.Config())
	bySide := cfg.Players
	for side := range engine.AllSeats {
		cfg.Players[k.boardOf(side)] = bySide[side]
	}
	return cfg
}

var handlingWords = [1 + handling.Presets]struct{ name, about text.Message }{
	{"Normal controls", "Pieces slide as they usually do on this machine."},
	{"Gentle controls", "Pieces slide slowly. Good for a first game."},
	{"Brisk controls", "Pieces slide quickly while you hold left or right."},
	{"Expert controls", "Pieces jump to the wall while you hold left or right."},
}

var rulesWords = map[string]text.Message{
	engine.PresetModern:  "You may swap a piece, and slide it after it lands.",
	engine.PresetClassic: "As in the old days: pieces stick where they land.",
}

func (k *Kiosk) openLobby(challenge bool) {
	// A paid game starts by itself, and sooner than the idle time would take it away.
	patience := min(10*ui.Second, k.idleTicks()/2)
	k.lobby = &lobbyScreen{
		kit: k.parts.Kit, router: k.parts.Router, lineup: k.lineup, signs: k.signs, guest: &k.guest, games: k.withBossGame(k.games()),
		challenge: challenge, patience: patience, ticksLeft: patience, menu: ui.NewButtons(k.parts.Kit),
	}
	k.parts.Kit.Stack.Push(k.lobby)
}

// lobbyScreen is the kiosk's ready screen, where a paid game waits for a second player or a choice.
type lobbyScreen struct {
	ui.Plain
	kit    *ui.Kit
	router *input.Router
	lineup *lineup.Lineup
	signs  *signs
	guest  *guestChoices
	games  []game

	challenge                bool
	game                     int // the one that Start, or the timer, begins
	age, patience, ticksLeft int
	mashing                  ui.MashGuard
	page                     pages.GuestReady
	menu                     ui.Menu
}

func (l *lobbyScreen) Name() string { return "ready" }
func (l *lobbyScreen) Draw()        { l.kit.View.GuestReady(&l.page) }

func (l *lobbyScreen) Compose() {
	fixture := l.lineup.Fixture()
	var items []ui.Item
	for _, g := range l.games {
		items = append(items, ui.Button(text.T(g.name), text.T(g.about), g.start))
	}
	words := handlingWords[l.guest.handling]
	items = append(items,
		ui.Button(play.RulesName(&fixture.Setup.Rules), text.T(rulesWords[fixture.Setup.Rules.PresetName()]), func() { l.guest.otherRules = !l.guest.otherRules }),
		ui.Button(text.T(words.name), text.T(words.about), func() { l.guest.handling = (l.guest.handling + 1) % len(handlingWords) }),
	)
	items = append(items, l.signs.language.rows()...)
	l.menu.Set(&l.page.List, items)
	l.game = 0 // whoever has gone on to the choices only passed over the others
	if l.page.Cursor < len(l.games) {
		l.game = l.page.Cursor
	}

	l.describePlayers(l.games[l.game])
	l.page.Subtitle, l.page.Games, l.page.Seconds = items[l.page.Cursor].Help, len(l.games), ui.WholeSeconds(l.ticksLeft)
	if l.challenge {
		l.page.Title = text.T("A challenger!")
	} else if len(l.games) > 1 {
		l.page.Title = text.T("Choose your game")
	}
	l.page.Panel = panelOf(l.router, fixture.Sides())
	for side := range fixture.Sides() {
		if !fixture.Humans().Has(side) {
			l.page.Cards[side].Note = l.signs.callToJoin(l.router.Side(side))
		}
		if l.page.Panel != nil {
			dimUnused(&l.page.Panel[side], fixture.Humans().Has(side), fixture.Setup.Rules.Hold)
		}
	}
	l.page.Prompts = append([]pages.Prompt{l.kit.Keys.Sideways("Move")}, l.kit.Keys.Prompts("Select", "")...)
}

// describePlayers shows who would play a game that is only being considered, and whether against each other.
func (l *lobbyScreen) describePlayers(g game) {
	plan, page := l.lineup.Plan(), &l.page
	l.lineup.Describe(&page.Ready)
	page.Between = text.T("VS")
	switch {
	case g.sharesWell() && !plan.HasBoss():
		l.lineup.DescribeSharing(&page.Ready)
		page.Between = "+"
	case g.name == bossFight && plan.SeveralPeople():
		page.Between = "+"
	case g.name == twoMinutes:
		page.Between = ""
		for side := range engine.BySeat(page.Cards) {
			if !plan.Humans().Has(side) {
				page.Cards[side] = pages.Card{Name: text.T("No opponent"), Vacant: true}
			}
		}
	}
}

func dimUnused(side *pages.PanelSide, present, hold bool) {
	side.Vacant = !present
	for i := range side.Switches {
		if s := &side.Switches[i]; !hold && s.Label == text.T(plainWords[engine.Hold]) {
			s.Label = ""
		}
	}
}

func (l *lobbyScreen) Tick() {
	l.age++
	if l.ticksLeft--; l.ticksLeft == 0 {
		l.games[l.game].start()
	} else if l.ticksLeft%ui.Second == 0 {
		l.kit.Stack.Changed()
	}
}

func (l *lobbyScreen) Handle(s *input.Signal) {
	switch action := ui.Action(s); {
	case s.Kind == input.Window:
		return
	case action == input.Start:
		l.games[l.game].start()
	case l.challenge && (l.age < play.MashTicks || !l.mashing.Admits(l.kit.Keys, s)):
		// The first player is still pressing for the game that was broken off.
	case action != input.NoAction:
		l.ticksLeft = l.patience
		if onGames := l.page.Cursor < len(l.games); action == input.Down && onGames {
			l.menu.PointAt(len(l.games))
		} else if action == input.Up && !onGames {
			l.menu.PointAt(0)
		}
		l.menu.Handle(s)
	}
	l.kit.Stack.Changed()
}
