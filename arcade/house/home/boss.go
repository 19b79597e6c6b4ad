package home

import (
	"strings"

	"cmp"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// campaign chooses the boss for whoever is seated: their next one, unless they have picked another.
type campaign struct {
	seating *seating
	store   *store.Store
	flagged int    // by --boss, for the first team
	team    string // whom the plan's boss was chosen for
}

func (c *campaign) times() store.BossTimes { return c.store.BossTimes(c.seating.lineup.TeamKey()) }

// begin plans a fight for a plan's seats.
func (c *campaign) begin(p play.Plan) {
	p.Mode, p.Boss, p.Teams, c.team = engine.Boss, 1, engine.Teams{}, ""
	p.Boards = min(p.Boards, engine.MaxBossTeam)
	c.seating.setPlan(p)
	c.followTeam()
}

// followTeam moves to their own next boss when other players have been seated.
func (c *campaign) followTeam() {
	if team := c.seating.lineup.TeamKey(); c.seating.lineup.Plan().HasBoss() && team != c.team {
		c.choose(cmp.Or(c.flagged, c.times().Next()))
		c.team, c.flagged = team, 0
	}
}

func (c *campaign) choose(boss int) {
	p := c.seating.lineup.Plan()
	p.Boss = boss
	c.seating.setPlan(p)
}

// step reports whether the team has reached a boss in that direction.
func (c *campaign) step(step int) bool {
	boss := c.seating.lineup.Plan().Boss + step
	if boss < 1 || step > 0 && boss > c.times().Reached() {
		return false
	}
	c.choose(boss)
	return true
}

func (c *campaign) row() ui.Item {
	c.followTeam()
	boss := c.seating.lineup.Plan().Boss
	return ui.Spinner(text.Mode(engine.Boss), text.Format("%d: %s", boss, cast.Name(boss)), text.T("Beat a boss to reach the next."), func(step int) { c.step(step) })
}

// describe puts the team's progress on the boss's card.
func (c *campaign) describe(card *pages.Card) {
	times := c.times()
	card.Arrows, card.Reached = times.Reached() > 1, times.Reached()
	for i, ticks := range times {
		card.Beaten[i] = ticks > 0
	}
	if best := times[card.Look.Character-1]; best > 0 {
		card.Note = text.Format("Best time: %s", text.Clock(best))
	}
}

func (h *Home) bossGame() coopGame {
	return coopGame{label: "Boss fight", primer: play.BossPrimer(1), choose: func() {
		h.campaign.begin(h.seating.planForPeople())
		h.getReady(h.lineup.Plan())
	}}
}

// settleFight saves a win. One that a forfeit gave is none.
func (h *Home) settleFight(result *records.Result) play.Outcome {
	s := &fightSequel{sequel: sequel{home: h, result: result}, before: h.campaign.times()}
	if s.won() {
		h.parts.Store.BeatBoss(h.lineup.TeamKey(), result.Match.Boss.Level, result.Ticks)
	}
	return play.Outcome{Sequel: s}
}

// fightSequel is what the results of a boss fight offer.
type fightSequel struct {
	sequel
	before store.BossTimes
}

func (s *fightSequel) won() bool { return s.result.Match.Fight.Health == 0 }

func (s *fightSequel) Offer(page *pages.Results) []ui.Item {
	h, boss := s.home, s.result.Match.Boss.Level
	ready := func(boss int) func() {
		return func() {
			plan := h.lineup.Plan()
			plan.Boss = boss
			h.ShowTitle()
			h.getReady(plan)
		}
	}
	items := []ui.Item{ui.Button(text.T("Try again"), "", h.play), ui.Button(text.T("Set-up"), "", ready(boss))}
	if s.won() {
		items[0] = ui.Button(text.T("Play again"), "", h.play)
	}
	if s.won() && boss < engine.Bosses {
		items[0], items[1] = ui.Button(text.T("Next boss"), "", ready(boss+1)), items[0]
	}
	page.Note, page.Prompts = s.fightNote(), h.parts.Kit.Keys.Prompts("Select", "Title")
	return append(items,
		ui.Button(text.T("Replay"), "", func() { h.archive.play(s.result.Replay) }), h.parts.Viewer.ReviewButton(s.result.Replay),
		ui.Button(text.T("Title"), "", h.ShowTitle))
}

func (s *fightSequel) fightNote() string {
	rules := &s.result.Match.Boss
	switch best := s.before[rules.Level-1]; {
	case s.result.Forfeit != nil:
		return play.ForfeitNote(s.result.Forfeit)
	case !s.won():
		move := cast.MoveOf(rules.Move)
		return text.Facts(text.T(move.Name), text.T(move.Answer))
	case s.result.Ticks < best:
		return text.Format("New best time! It was %s", text.Clock(best))
	case rules.Level == engine.Bosses:
		return text.T("CHAMPIONS! The last boss is down.")
	}
	return text.Format("%s IS NEXT", strings.ToUpper(cast.Name(rules.Level+1)))
}

// leastPartner is the weakest computer that is offered as a partner, since a weaker one is more burden than help.
const leastPartner = 3

func partnerFor(boss int) seat.Spec { return seat.CPU(max(boss, leastPartner)) }
