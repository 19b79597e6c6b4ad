package arcade

import (
	"fmt"

	"isodrop/arcade/session"
	"isodrop/arcade/sound"
	"isodrop/arcade/store"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

// longestWinner is the most of a name that leaves room for the verb in a headline.
const longestWinner = 16

func (a *App) resultsPage(s *session.Session) view.Results {
	m := &s.Match
	page := view.Results{Winner: s.Winner(), Ticks: s.Played, Height: m.Rules.Height}
	page.Timed = a.plan.mode == engine.Sprint && page.Winner == 0
	page.Headline = bannerFor(m, page.Winner, true, a.nameOf).Title
	if !a.plan.solo() {
		if name := []rune(page.Headline); len(name) > longestWinner {
			page.Headline = string(name[:longestWinner-1]) + "…"
		}
		page.Headline += " wins"
	}
	for side := range m.Seats() {
		page.Players = append(page.Players, view.Standing{
			Name: a.nameOf(side), Stats: m.Totals(side), Wins: m.Wins[side], Tally: a.evening.matches[side], Heights: s.Heights(side),
		})
	}
	return page
}

// resultsScreen follows a game.
type resultsScreen struct {
	*App
	*outcome
	menu   menu
	age    int
	status store.Status
}

func (a *App) showOutcome(o *outcome) {
	results := &resultsScreen{App: a, outcome: o, menu: menu{horizontal: true}}
	a.show(results)
	a.sound.SetMusic(sound.Menu)
	if o.unsigned != nil {
		results.age = mashTicks // the initials take the mashing
		a.askInitials(o.unsigned, true)
	}
}

func (r *resultsScreen) name() string { return "results" }
func (r *resultsScreen) draw()        { r.view.Results(&r.page) }

func (r *resultsScreen) compose() {
	if r.kiosk != nil {
		r.page.Note, r.page.Prompts = r.kiosk.afterMatch(r.age)
		return
	}
	again := "Rematch"
	if r.plan.solo() {
		again = "Play again"
	}
	items := []item{
		button(again, "", func() { r.startGame(countTicks) }),
		button("Set-up", "", func() {
			p := r.plan
			r.home()
			r.getReady(p)
			r.openSetup()
		}),
		button("Replay", "", func() { r.watch(r.replay, r.pop) }),
	}
	rank, _ := r.rankOf(r.record)
	if rank > 0 && r.plan.solo() {
		items = append(items, button("Scores", "", func() { r.openScores(r.record.table, r.record.id) }))
	} else if rank > 0 {
		items = append(items, button("Initials", "", func() { r.askInitials(r.record, false) }))
	}
	r.menu.set(&r.page.List, append(items, button("Title", "", r.home)))
	r.page.Note, r.page.Prompts = r.note(rank), r.prompts("Select", "Title")
}

// note calls a record saved only once it is on the disk.
func (r *resultsScreen) note(rank int) string {
	if r.forfeit != nil {
		return "Forfeit: " + r.forfeit.Error()
	}
	for side := range r.plan.sides() {
		if help := r.autoHandicap(side); help > 0 {
			return fmt.Sprintf("Auto handicap: %s gets +%d%% attack in the rematch", r.nameOf(side), help)
		}
	}
	if rank == 0 {
		return ""
	}
	_, entry := r.rankOf(r.record)
	return fmt.Sprintf("%s: No. %d in %s%s", RecordValue(r.plan.mode, entry.Value), rank, TableTitle(r.record.table),
		[...]string{store.Pending: "", store.Saved: ", saved", store.Failed: ", but it could not be saved"}[r.status])
}

func (r *resultsScreen) tick() {
	r.age++
	if status := r.store.Status(r.saved); status != r.status {
		r.status = status
		r.changed()
	}
	switch {
	case r.kiosk == nil:
	case r.age >= kioskResultsTicks:
		r.kiosk.carryOn()
	case r.age%second == 0:
		r.changed()
	}
}

func (r *resultsScreen) handle(s *input.Signal) {
	switch {
	case r.age < mashTicks:
	case r.kiosk != nil:
		plainKey := s.Device == input.TheKeyboard && !r.router.Cabinet()
		if confirms(s) && r.kiosk.occupied() && (plainKey || s.Seat != engine.NoSeat && r.kiosk.players[s.Seat]) {
			r.kiosk.carryOn()
		}
	case action(s) == input.Restart && r.plan.solo():
		r.startGame(quickCountTicks)
	default:
		r.menu.handleOrLeave(r.App, s, r.home)
	}
}
