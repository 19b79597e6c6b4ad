package party

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

const (
	usualLives   = 2
	usualHeats   = 4
	usualMinutes = 30
)

var minuteChoices = []int{0, 15, 20, 30, 45, 60, 90, 120}

var formatHelp = map[string]text.Message{
	tournament.Knockout: "Win to reach the next round. With more than two boards, the better half of each match goes through.",
	tournament.League:   "Everyone meets everyone. Whoever beats the most people is champion.",
	tournament.King:     "The winner stays on. The others lose a life and wait for another turn.",
	tournament.Cup:      "Everyone plays as often, and nobody goes out. A better place earns more points.",
}

// openSetup starts from the last party's entrants, unless some have been chosen since.
func (p *Party) openSetup() {
	last, err := tournament.Open(p.parts.Store.Party())
	fresh := p.draft.Founders > 0 || len(p.draft.Entrants) == 0
	if fresh {
		p.draft, p.minutes = saved.Party{Format: tournament.Knockout, Lives: usualLives, Heats: usualHeats}, cmp.Or(p.minutes, usualMinutes)
		p.draft.Boards = max(tournament.MinBoards, min(len(p.parts.Router.Pads()), tournament.MaxBoards))
		if p.draft.Boards > 2 {
			p.draft.Game = tournament.Mix
		}
	}
	if fresh && err == nil {
		d := &p.draft
		d.Lives, d.Watch = max(last.Lives, 1), last.Watch
		if last.HeatSize() >= d.Boards {
			d.Boards, d.Game = last.HeatSize(), last.Game
		}
		for i, e := range last.Entrants {
			p.followPlayer(&e, nil)
			if !last.Tally(i).Gone {
				p.enter(e)
			}
		}
	}
	p.parts.Kit.OpenMenu(ui.MenuPage{Name: "party-setup", Title: "Party", Items: p.setupItems})
}

// planned is the party that Start would begin: the draft, in the format that suits the host's time if they have given one.
func (p *Party) planned() saved.Party {
	plan := p.draft
	plan.Founders = len(plan.Entrants)
	switch {
	case p.minutes == 0:
	case plan.Founders < tournament.MinEntrants:
		plan.Format, plan.Rounds = tournament.Cup, 1
	default:
		plan = tournament.Propose(plan, time.Duration(p.minutes)*time.Minute)
	}
	if p.parts.Prefs.Settings.Flagged(options.FirstTo.Key) {
		plan.Rounds = 0
	}
	return plan
}

// overrule lets the host change what was proposed.
func (p *Party) overrule() *saved.Party {
	p.draft, p.minutes = p.planned(), 0
	p.draft.Founders = 0
	return &p.draft
}

// stepped is the choice so many places on from the present one.
func stepped[T comparable](choices []T, present T, step int) T {
	return choices[ui.Wrap(slices.Index(choices, present)+step, len(choices))]
}

func (p *Party) setupItems() []ui.Item {
	plan := p.planned()
	items := []ui.Item{
		p.entrantsRow(), p.timeRow(), p.boardsRow(), p.gameRow(),
		ui.Spinner(text.T("Format"), formatName(plan.Format), text.T(formatHelp[plan.Format]), func(step int) {
			p.overrule().Format = stepped(tournament.Formats, plan.Format, step)
		}),
	}
	switch plan.Format {
	case tournament.King:
		items = append(items, ui.Spinner(text.T("Lives"), text.Number(plan.Lives), text.T("How many matches you can lose before you are out."), func(step int) {
			p.overrule().Lives = 1 + ui.Wrap(plan.Lives-1+step, tournament.MaxLives)
		}))
	case tournament.Cup:
		items = append(items, ui.Spinner(text.T("Matches each"), text.Number(plan.Heats), text.T("A win earns 6 points, and last place none."), func(step int) {
			p.overrule().Heats = 1 + ui.Wrap(plan.Heats-1+step, tournament.MaxHeats)
		}))
	}
	items = append(items, p.rulesRow())
	if last, err := tournament.Open(p.parts.Store.Party()); err == nil && last.Over() {
		items = append(items, ui.Button(text.T("Last party"), text.T("See its champion and standings again, or undo a wrong result."), p.resume))
	}
	return append(items, p.startRow(plan))
}

func (p *Party) timeRow() ui.Item {
	value := text.T("No limit")
	if p.minutes > 0 {
		value = text.Format("%d minutes", p.minutes)
	}
	return ui.Spinner(text.T("Time"), value, text.T("Say how long you have, and the game picks a format that fits."), func(step int) {
		minutes := stepped(minuteChoices, p.minutes, step)
		p.overrule()
		p.minutes = minutes
	})
}

func (p *Party) boardsRow() ui.Item {
	const onKeyboard = 2
	d, help := &p.draft, text.T("How many play at once. Each needs a pad, but two can share the keyboard.")
	people := len(slices.DeleteFunc(slices.Clone(d.Entrants), func(e saved.Entrant) bool { return e.Level > 0 }))
	if min(d.Boards, people) > len(p.parts.Router.Pads())+onKeyboard {
		help = text.T("There are not enough pads for so many. Plug in another, or choose fewer boards.")
	}
	return ui.Spinner(text.T("Boards"), text.Number(d.Boards), help, func(step int) { d.Boards = stepped([]int{2, 3, 4}, d.Boards, step) })
}

func gameOf(party *saved.Party) string { return cmp.Or(party.Game, string(engine.Versus)) }

func (p *Party) gameRow() ui.Item {
	game := gameOf(&p.draft)
	name, help := text.T("Mix"), text.T("A different game in every round.")
	if game != tournament.Mix {
		name, help = text.Mode(engine.Mode(game)), goalOf(engine.Mode(game))
	}
	return ui.Spinner(text.T("Game"), name, help, func(step int) { p.draft.Game = stepped(tournament.Games(), game, step) })
}

// firstTo is the rounds that win a match.
func (p *Party) firstTo(party *saved.Party) int {
	return cmp.Or(party.Rounds, p.parts.Prefs.Config().Rules.FirstTo)
}

// settings is the party under way, or else the draft.
func (p *Party) settings() *saved.Party {
	if p.t != nil {
		return &p.t.Party
	}
	return &p.draft
}

func (p *Party) rulesRow() ui.Item {
	label, mayEnd := text.T("Rules"), p.t != nil && p.t.GoesByPoints()
	if mayEnd {
		label = text.T("Rules, or end early")
	}
	return ui.Button(label, text.T("The length of a match, the boards, and help for weaker players."), func() {
		p.parts.Kit.OpenMenu(ui.MenuPage{Name: "party-rules", Title: "Rules", Items: func() []ui.Item {
			rows := slices.Insert(p.parts.Options.RuleRows(false), 1, p.firstToRow())
			rows = append(rows, p.parts.Options.Row(options.Items), p.parts.Options.Row(options.EvenItUp), p.watchRow())
			if mayEnd {
				rows = append(rows, p.endRow())
			}
			return rows
		}})
	})
}

// firstToRow changes the party's own length of a match if it has one, and otherwise that of Versus.
func (p *Party) firstToRow() ui.Item {
	rounds := p.settings().Rounds
	if p.t == nil {
		rounds = p.planned().Rounds
	}
	if rounds == 0 {
		return p.parts.Options.Row(options.FirstTo)
	}
	return ui.Spinner(text.T(options.FirstTo.Label), text.Number(rounds), text.T(options.FirstTo.Help), func(step int) {
		if p.t == nil {
			p.overrule()
		}
		p.settings().Rounds = max(1, min(rounds+step, engine.MaxFirstTo))
		p.changed()
	})
}

func (p *Party) watchRow() ui.Item {
	value := text.T("Off screen")
	if p.settings().Watch {
		value = text.T("Shown")
	}
	return ui.Spinner(text.T("Computer against computer"), value, text.T("Whether you watch the matches that have no person in them."), func(int) {
		p.settings().Watch = !p.settings().Watch
		p.changed()
	})
}

// shuffleRow draws lots for the seeding, until something has happened.
func (p *Party) shuffleRow() ui.Item {
	party := p.settings()
	row := ui.Button(text.T("Shuffle"), text.T("Draw lots for who plays whom. Otherwise the best rated are kept apart."), func() {
		rand.Shuffle(len(party.Entrants), func(a, b int) { party.Entrants[a], party.Entrants[b] = party.Entrants[b], party.Entrants[a] })
		party.Shuffled = true
		if p.t != nil {
			p.t, _ = tournament.Open(*party) // it has opened before, and has no steps
			p.announced = false
		}
		p.changed()
	})
	row.Disabled = len(party.Steps) > 0 || len(party.Entrants) < tournament.MinEntrants
	if party.Shuffled {
		row.Value = text.T("Shuffled")
	}
	return row
}

func (p *Party) startRow(plan saved.Party) ui.Item {
	start := ui.Button(text.T("Start"), text.Format("A party needs at least %d entrants", tournament.MinEntrants), p.start)
	if t, err := tournament.Open(plan); err == nil {
		start.Value = text.Facts(text.Format("%d matches", len(t.Forecast())), p.timeLeft(t, "About %d minutes", "About %d hours"))
		start.Help = text.T("The party is saved after every match.")
	}
	return start
}

// timeLeft claims no more precision than it has.
func (p *Party) timeLeft(t *tournament.Tournament, inMinutes, inHours text.Message) string {
	minutes := max(int(t.TimeLeft(p.firstTo(&t.Party)).Round(time.Minute).Minutes()), 1)
	switch {
	case minutes >= 120:
		return text.Format(inHours, (minutes+30)/60)
	case minutes > 20:
		minutes = (minutes + 2) / 5 * 5
	}
	return text.Format(inMinutes, minutes)
}

func (p *Party) start() {
	if !worthKeeping(p.unfinished()) || len(p.draft.Entrants) < tournament.MinEntrants {
		p.begin()
		return
	}
	p.parts.Kit.Confirm(text.T("Start a new party?"), text.T("The one that is not over will be forgotten."), text.T("Start"), p.begin)
}
