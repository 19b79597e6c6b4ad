package home

import (
	"slices"
	"time"

	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/profiles"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func (h *Home) getReady(p play.Plan) {
	kit := h.parts.Kit
	h.seating.setPlan(p)
	kit.Stack.Push(&readyScreen{kit: kit, lineup: h.lineup, seating: h.seating, campaign: h.campaign, profiles: h.profiles, items: h.readyItems, menu: ui.NewButtons(kit)})
}

func (h *Home) readyItems() []ui.Item {
	items := []ui.Item{
		ui.Button(text.T("Start"), "", h.play),
		ui.Button(text.T("Set-up"), "", h.openSetup),
	}
	items = append(items, h.gameButtons()...)
	items = append(items, h.sprintButtons()...)
	if h.lineup.Plan().SharesWell() {
		items = slices.Insert(items, 1, h.partnerButton())
	}
	if h.lineup.Plan().Humans() != 0 {
		items = append(items, ui.Button(text.T("Players"), "", h.openPlayers))
	}
	items = append(items, ui.Button(text.T("Controls"), "", h.parts.Options.OpenControls))
	if h.lineup.Plan().Sides() == 2 && !h.lineup.Plan().HasBoss() {
		items = append(items, ui.Button(text.T("Swap sides"), "", h.seating.swapSides))
	}
	return items
}

// readyScreen shows each side's keys before a game.
type readyScreen struct {
	ui.Plain
	kit      *ui.Kit
	lineup   *lineup.Lineup
	seating  *seating
	campaign *campaign
	profiles profiles.Pages
	items    func() []ui.Item
	page     pages.Ready
	menu     ui.Menu

	cursors   [engine.MaxSeats]cardCursor // each person's own
	joinedAt  [engine.MaxSeats]time.Duration
	padsInUse engine.SeatSet // the boards whose pad has been pressed on this screen
}

func (r *readyScreen) Name() string { return "ready" }
func (r *readyScreen) Tick()        {}
func (r *readyScreen) Draw()        { r.kit.View.Ready(&r.page) }

func (r *readyScreen) Compose() {
	r.campaign.followTeam()
	plan := r.lineup.Plan()
	r.lineup.Describe(&r.page)
	if plan.HasBoss() {
		r.campaign.describe(&r.page.Cards[plan.Sides()])
	}
	r.menu.Set(&r.page.List, append(r.items(), r.boardButtons()...))
	r.page.Prompts, r.page.Join = r.showCursors(), pages.Prompt{}
	if r.lineup.Plan().Sides() > 2 && r.hasRoom() {
		r.page.Join = r.joinPrompt()
	}
	if r.page.Prompts != nil {
		return
	}
	r.page.Prompts = r.kit.Keys.Prompts("Select", "Back")
	if plan.HasBoss() && r.page.Cards[plan.Sides()].Arrows {
		r.page.Prompts = append(r.page.Prompts, r.kit.Keys.UpDown("Choose a boss"))
	} else if !plan.HasBoss() && r.lastComputer() != engine.NoSeat {
		r.page.Prompts = append(r.page.Prompts, r.kit.Keys.UpDown("Computer's level"))
	}
	r.page.Prompts = append(r.page.Prompts, r.holdPrompt()...)
	if r.lineup.Plan().Sides() <= 2 {
		r.page.Prompts = append(r.page.Prompts, r.joinPrompt())
	}
}

// lastComputer is the side of the last computer that plays with people or in a crowd, or [engine.NoSeat].
func (r *readyScreen) lastComputer() engine.Seat {
	plan, last := r.lineup.Plan(), engine.NoSeat
	for side := range plan.Sides() {
		if plan.Seats[side].Level() > 0 && (plan.Humans() != 0 || plan.Sides() > 2) {
			last = side
		}
	}
	return last
}

func (r *readyScreen) Handle(s *input.Signal) {
	if s.Plays {
		r.kit.Stack.Changed()
	}
	if r.handleJoining(s) || r.handleCursors(s) {
		return
	}
	switch _, dy := ui.Direction(s); {
	case dy == 0:
	case r.lineup.Plan().HasBoss():
		if r.campaign.step(-dy) {
			r.changed(sound.MenuChange)
		}
	case r.lastComputer() != engine.NoSeat:
		r.step(cardCursor{r.lastComputer(), pages.PlayerPart}, -dy)
		r.changed(sound.MenuChange)
	}
	r.menu.HandleOrLeave(s, func() {
		r.kit.Stack.Pop()
		r.seating.letPadsJoin()
	})
}
