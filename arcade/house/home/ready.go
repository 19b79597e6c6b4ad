package home

import (
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/profiles"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

func (h *Home) getReady(p play.Plan) {
	kit := h.parts.Kit
	h.seating.setPlan(p)
	kit.Stack.Push(&readyScreen{kit: kit, lineup: h.lineup, seating: h.seating, profiles: h.profiles, items: h.readyItems, menu: ui.NewButtons(kit)})
}

func (h *Home) readyItems() []ui.Item {
	items := []ui.Item{
		ui.Button(text.T("Start"), "", h.play),
		ui.Button(text.T("Set-up"), "", h.openSetup),
	}
	if h.lineup.Plan().Humans() != 0 {
		items = append(items, ui.Button(text.T("Players"), "", h.openPlayers))
	}
	items = append(items, ui.Button(text.T("Controls"), "", h.parts.Options.OpenControls))
	if !h.lineup.Plan().Solo() {
		items = append(items, ui.Button(text.T("Swap sides"), "", h.seating.swapSides))
	}
	return items
}

// readyScreen shows each side's keys before a game.
type readyScreen struct {
	kit      *ui.Kit
	lineup   *lineup.Lineup
	seating  *seating
	profiles profiles.Pages
	items    func() []ui.Item
	page     pages.Ready
	menu     ui.Menu
}

func (r *readyScreen) Name() string { return "ready" }
func (r *readyScreen) Tick()        {}
func (r *readyScreen) Draw()        { r.kit.View.Ready(&r.page) }

func (r *readyScreen) Compose() {
	r.lineup.Describe(&r.page)
	r.menu.Set(&r.page.List, r.items())
	r.page.Prompts = r.kit.Keys.Prompts("Select", "Back")
	if r.opponent() != engine.NoSeat {
		r.page.Prompts = append(r.page.Prompts, r.kit.Keys.UpDown("Computer's level"))
	}
	r.offerPlayers()
	r.page.Prompts = append(r.page.Prompts, pages.Prompt{Caps: r.kit.Keys.Caps(input.PadButton(0)), Text: text.T("A pad joins by any button")})
}

// opponent is the side of a computer that faces a person, or [engine.NoSeat].
func (r *readyScreen) opponent() engine.Seat {
	plan := r.lineup.Plan()
	for side, spec := range engine.BySeat(plan.Seats[:2]) {
		if spec.Level() > 0 && plan.Humans().Has(1-side) {
			return side
		}
	}
	return engine.NoSeat
}

func (r *readyScreen) Handle(s *input.Signal) {
	if s.Plays {
		r.kit.Stack.Changed()
	}
	if r.offerSeat(s) {
		return
	}
	r.changePlayer(s)
	if _, dy := ui.Direction(s); dy != 0 && r.opponent() != engine.NoSeat {
		r.kit.Sound.Play(sound.MenuChange)
		r.seating.seat(r.opponent(), seat.CPU(r.lineup.Plan().Seats[r.opponent()].Level()-dy))
	}
	r.menu.HandleOrLeave(s, func() {
		r.kit.Stack.Pop()
		r.seating.letPadsJoin()
	})
}
