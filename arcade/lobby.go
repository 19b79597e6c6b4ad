package arcade

import (
	"fmt"
	"strconv"

	"isodrop/arcade/config"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

// lobbyTicks is how long a paid game waits for a second player or a choice, before it starts by itself.
// It is short of the idle time, which would take the game away.
func (k *kiosk) lobbyTicks() int { return min(7*second, k.cfg().Kiosk.IdleSeconds*second/2) }

// guestChoices is all that a kiosk's players may change. None of it is saved.
type guestChoices struct {
	otherRules bool // the preset that the operator did not choose
	handling   int  // 0 is the operator's, then the presets from 1
}

func (g guestChoices) apply(cfg *config.Config) {
	if g.otherRules {
		cfg.Rules.Preset = neighbour([]string{engine.PresetModern, engine.PresetClassic}, cfg.Rules.Preset, 1)
	}
	if g.handling == 0 {
		return
	}
	var numbers [len(handlingKeys)]int
	for i, value := range handlingPresets[g.handling-1].values {
		numbers[i], _ = strconv.Atoi(value) // "instant" is 0
	}
	for side := range cfg.Players {
		h := &cfg.Players[side].Handling
		h.DASMillis, h.ARRMillis, h.SoftDrop, h.GuardMillis = numbers[0], numbers[1], numbers[2], numbers[3]
	}
}

// kioskTitle waits for a player.
type kioskTitle struct {
	*kiosk
	page view.Title
}

func (t *kioskTitle) name() string { return "title" }
func (t *kioskTitle) tick()        {}
func (t *kioskTitle) draw()        { t.view.Title(&t.page) }
func (t *kioskTitle) compose()     { t.page = t.titlePage() }

func (k *kiosk) titlePage() view.Title {
	page := view.Title{Call: k.callToJoin(0), Note: "One or two players. The winner stays on."}
	if k.till.canPlay() && k.startKey(0) != "START" {
		page.Call = fmt.Sprintf("PRESS %s OR %s TO START", k.startKey(0), k.startKey(1))
	}
	if price := k.till.price(); price > 1 {
		page.Note = fmt.Sprintf("%d coins a play. %s", price, page.Note)
	}
	return page
}

func (t *kioskTitle) handle(s *input.Signal) {
	if !confirms(s) {
		return
	}
	// On a plain keyboard a newcomer presses Return or Space without meaning a side by it.
	if s.Device == input.TheKeyboard && !t.router.Cabinet() {
		t.start(0)
	} else {
		t.start(max(s.Seat, 0))
	}
}

// lobbyScreen is the kiosk's ready screen.
type lobbyScreen struct {
	*kiosk
	challenge bool
	age       int
	ticksLeft int
	page      view.Ready
	menu      menu
}

func (l *lobbyScreen) name() string { return "ready" }
func (l *lobbyScreen) draw()        { l.view.Ready(&l.page) }

func (l *lobbyScreen) compose() {
	l.describeGame(&l.page)
	if l.challenge {
		l.page.Title = "A challenger!"
	}
	for side, present := range l.players {
		if !present {
			l.page.Cards[side].Note = l.callToJoin(side) + " TO JOIN"
		}
	}
	setup, handling := l.setup(), "House"
	if l.guest.handling > 0 {
		handling = handlingPresets[l.guest.handling-1].name
	}
	l.menu.set(&l.page.List, []item{
		button(fmt.Sprint("Start in ", wholeSeconds(l.ticksLeft)), "", l.carryOn),
		button(capitalise(setup.Rules.PresetName())+" rules", "", func() { l.guest.otherRules = !l.guest.otherRules }),
		button(handling+" handling", "", func() { l.guest.handling = l.guest.handling%len(handlingPresets) + 1 }),
	})
	l.page.Prompts = append([]view.Prompt{l.sidewaysPrompt("Move")}, l.prompts("Select", "")...)
}

func (l *lobbyScreen) tick() {
	l.age++
	if l.ticksLeft--; l.ticksLeft == 0 {
		l.carryOn()
	} else if l.ticksLeft%second == 0 {
		l.changed()
	}
}

func (l *lobbyScreen) handle(s *input.Signal) {
	switch {
	case s.Kind == input.Window:
		return
	case l.challenge && l.age < mashTicks && action(s) != input.Start:
		// The first player is still pressing for the game that was broken off.
	case action(s) == input.Start:
		l.carryOn()
	default:
		if l.menu.handle(l.App, s); action(s) != input.NoAction {
			l.ticksLeft = l.lobbyTicks()
		}
	}
	l.changed()
}
