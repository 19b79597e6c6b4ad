package arcade

import (
	"fmt"

	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// readyScreen shows each side's keys before a game.
type readyScreen struct {
	*App
	page view.Ready
	menu menu
}

func (a *App) getReady(p plan) {
	a.setPlan(p)
	a.push(&readyScreen{App: a, menu: menu{horizontal: true}})
}

func (r *readyScreen) name() string { return "ready" }
func (r *readyScreen) tick()        {}
func (r *readyScreen) draw()        { r.view.Ready(&r.page) }

func (r *readyScreen) compose() {
	r.describeGame(&r.page)
	items := []item{
		button("Start", "", func() { r.startGame(countTicks) }),
		button("Set-up", "", r.openSetup),
		button("Controls", "", r.openControls),
	}
	if !r.plan.solo() {
		items = append(items, button("Swap sides", "", r.swapSides))
	}
	r.menu.set(&r.page.List, items)
	r.page.Prompts = r.prompts("Select", "Back")
	if r.opponent() != engine.NoSeat {
		r.page.Prompts = append(r.page.Prompts, r.upDownPrompt("Computer's level"))
	}
	r.page.Prompts = append(r.page.Prompts, view.Prompt{Keys: []string{"Pad A"}, Text: "A pad joins by any button"})
}

// opponent is the side of a computer that faces a person, or [engine.NoSeat].
func (r *readyScreen) opponent() int {
	for side, spec := range r.plan.seats {
		if spec.Level() > 0 && r.plan.humans()[1-side] {
			return side
		}
	}
	return engine.NoSeat
}

func (r *readyScreen) handle(s *input.Signal) {
	if s.Plays {
		r.changed()
	}
	if _, dy := direction(s); dy != 0 && r.opponent() != engine.NoSeat {
		r.sound.Play(sound.MenuChange)
		r.seatSide(r.opponent(), seat.CPU(r.plan.seats[r.opponent()].Level()-dy))
	}
	r.menu.handleOrLeave(r.App, s, func() {
		r.pop()
		r.router.Human = r.planFor(engine.Versus).humans()
	})
}

// describeGame fills in the planned game's rules and a card for each player.
func (a *App) describeGame(page *view.Ready) {
	setup := a.setup()
	rules := &setup.Rules
	goal := fmt.Sprint("First to ", rules.FirstTo)
	if a.plan.solo() {
		goal = modeGoals[a.plan.mode]
	}
	page.Title = modeTitles[a.plan.mode]
	page.Subtitle = fmt.Sprintf("%s rules  ·  %s  ·  Level %d  ·  %d × %d", capitalise(rules.PresetName()), goal, rules.StartLevel, rules.Width, rules.Height)
	page.Cards = page.Cards[:0]
	for side := range a.plan.sides() {
		page.Cards = append(page.Cards, a.card(side, &setup))
	}
}

func (a *App) card(side int, setup *engine.Setup) view.Card {
	card := view.Card{Name: a.nameOf(side), Device: "Computer"}
	if percent := setup.Players[side].AttackPercent; percent != 100 && !a.plan.solo() {
		card.Note = fmt.Sprintf("Handicap: %d%% attack", percent)
		if help := a.autoHandicap(side); help > 0 {
			card.Note = fmt.Sprintf("Catching up: %d%% attack", percent)
		}
	}
	if !a.plan.seats[side].Human() {
		return card
	}
	family := input.Keyboard
	card.Device = familyLabels[family]
	if a.router.Cabinet() {
		card.Device = "Control panel"
	}
	if _, pad := a.router.PadFor(side); pad != nil {
		card.Device, family = pad.Name, pad.Family
	}
	for b := range engine.Button(engine.Buttons) {
		if b == engine.Hold && !setup.Rules.Hold {
			continue
		}
		card.Keys[b] = a.labelAll(a.router.Bindings[side][family][b]...)
		if family == input.Keyboard && a.router.BoardOf(1-side, family) == side {
			card.Keys[b] = append(card.Keys[b], a.labelAll(a.router.Bindings[1-side][family][b]...)...)
		}
		card.Held[b] = a.router.HoldsButton(side, b)
	}
	return card
}
