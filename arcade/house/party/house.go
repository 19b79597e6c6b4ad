package party

import (
	"cmp"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

func whoIs(e *saved.Entrant) players.Who {
	return players.Who{ID: e.Player, Name: e.Name, Level: e.Level}
}

func (p *Party) at(side engine.Seat) *saved.Entrant { return &p.t.Entrants[p.sides[side]] }
func (p *Party) who() [2]players.Who                { return [2]players.Who{whoIs(p.at(0)), whoIs(p.at(1))} }
func (p *Party) names() [2]string                   { return [2]string{p.at(0).Name, p.at(1).Name} }

// seatNext puts the next two entrants' own settings in force.
func (p *Party) seatNext() {
	sides, _ := p.t.Next()
	p.announced, p.sides = p.announced && sides == p.sides, sides
	plan := play.Plan{Mode: engine.Versus}
	for side := range engine.BySeat(sides[:]) {
		if level := p.at(side).Level; level > 0 {
			plan.Seats[side] = seat.CPU(level)
		}
	}
	p.lineup.SetPlan(plan)
	p.parts.Prefs.Seat([engine.MaxSeats]players.Who{whoIs(p.at(0)), whoIs(p.at(1))})
}

func (p *Party) computersOnly() bool { return p.lineup.Plan().Humans() == 0 }

// announce logs the match once, however often it is started.
func (p *Party) announce() {
	if !p.announced {
		p.announced = true
		p.parts.EventLog.Fixture(p.names())
	}
}

func (p *Party) play() {
	p.announce()
	p.parts.Runner.Start(p)
}

// Arrange is the match that is up next.
func (p *Party) Arrange() play.Fixture {
	f := p.lineup.Fixture()
	copy(f.Names[:], new(p.names())[:])
	for side := range f.Setup.Seats() {
		if assist := p.at(side).Assist; p.lineup.Evened() {
			f.Setup.Players[side].Assist = p.evenAssist(f.Setup.Players)[side]
		} else if assist > 0 {
			f.Setup.Players[side].Assist = min(assist, engine.MaxAssist)
		}
	}
	return f
}

func (p *Party) evenAssist(playing [engine.MaxSeats]engine.Player) [2]int {
	var ratings [2]int
	for side, entrant := range engine.BySeat(p.sides[:]) {
		tally := p.t.Tally(entrant)
		ratings[side] = players.PartyRating(p.at(side), tally.Won, tally.Lost)
	}
	return new(records.Balance).Assist(players.EvenDial(ratings, playing))
}

// Label names the boards as the party does, which tells equal computers apart.
func (p *Party) Label(page *pages.Play) {
	p.lineup.Label(page, 2)
	for side, entrant := range p.sides {
		page.Boards[side].Name = shownName(p.t.Entrants, entrant)
	}
}

// Played counts nothing: a match's length comes with its result.
func (*Party) Played(int) {}

// Abandon leaves the match to be played again, unless it is rated and someone is behind.
func (p *Party) Abandon(result *records.Result) {
	if p.lineup.Concede(result) {
		p.Settle(result)
	}
}

// PauseRows asks before a match is thrown away, since either player's keys work this menu.
func (p *Party) PauseRows() []ui.Item {
	back := func() { p.show(nil) }
	if p.computersOnly() {
		return []ui.Item{ui.Button(text.T("Stop watching"), "", func() {
			back()
			p.board.stopWatching()
		}), ui.Button(text.T("Quit to title"), "", p.leave)}
	}
	warning := p.lineup.QuitWarning(p.parts.Runner.Match())
	asking := func(label string, do func()) ui.Item {
		return ui.Button(label, "", func() {
			p.parts.Kit.Confirm(text.T("End this match?"), cmp.Or(warning, text.T("It will be played again from the start.")), label, do)
		})
	}
	restart := asking(text.T("Restart"), p.play)
	restart.Disabled = warning != "" // a match that is lost is not played again
	return []ui.Item{
		restart,
		ui.Button(text.T("Options"), "", p.parts.Options.Open),
		asking(text.T("Back to the party"), back),
		asking(text.T("Quit to title"), p.leave),
	}
}

func resultOf(kind string, sides [2]int, winner engine.Seat, m *engine.Match, ticks int) saved.Step {
	step := saved.Step{Kind: kind, Sides: sides, Entrant: sides[winner], Ticks: ticks}
	for side := range engine.BySeat(sides[:]) {
		s := m.Totals(side)
		step.Scores[side] = saved.Score{Rounds: m.Wins[side], Pieces: s.Pieces, Lines: s.Lines, Attack: s.Attack, Spins: s.Spins, Combo: s.BestCombo}
	}
	return step
}

// Settle saves the result at the verdict. The board then opens over the results, so that those cost nobody a press.
func (p *Party) Settle(result *records.Result) play.Outcome {
	current, who := p.stillDue(), p.who()
	step, before := resultOf(saved.Played, p.sides, result.Winner, result.Match, result.Ticks), p.t.Ranking()
	receipt := p.roster.Rate(players.Sides{who[0], who[1]}, result.Places(), &result.Match.Setup)
	step.Scores[0].Points, step.Scores[1].Points = receipt.Points[0], receipt.Points[1]
	p.announced = false
	if !current || !p.t.Record(step) || !p.save() {
		// The party has gone on in another window. These two have played all the same.
		receipt = p.roster.Record(players.Sides{who[0], who[1]}, result.Places(), &result.Match.Setup)
		return play.Outcome{Sequel: &sequel{party: p, result: result, receipt: receipt}, First: func() { p.catchUp() }}
	}
	if p.t.Over() {
		p.crown()
	}
	return play.Outcome{Tally: [engine.MaxSeats]int{p.winsBetween()[0], p.winsBetween()[1]}, Sequel: &sequel{party: p, result: result, receipt: receipt}, First: func() {
		p.results = p.parts.Kit.Stack.Top()
		p.show(before)
	}}
}

func (p *Party) winsBetween() (wins [2]int) {
	for _, s := range p.t.Steps {
		for side, entrant := range p.sides {
			if s.Entrant == entrant && (s.Sides == p.sides || s.Sides == [2]int{p.sides[1], p.sides[0]}) {
				wins[side]++
			}
		}
	}
	return wins
}

// decide enters a result that was not played on screen.
func (p *Party) decide(step saved.Step) {
	before := p.t.Ranking()
	p.announce()
	p.t.Record(step)
	p.advance(before)
}

// undo takes back the latest result with its rating points, or the latest leaving.
func (p *Party) undo() {
	p.t.Undo()
	p.results = nil
	p.advance(nil)
}

// sequel is what the results offer to those who ask to see them.
type sequel struct {
	party   *Party
	result  *records.Result
	receipt players.Receipt
}

func (s *sequel) Tick() {}

func (s *sequel) Offer(page *pages.Results) []ui.Item {
	parts := &s.party.parts
	lineup.ShowRatings(page, s.party.roster, &s.receipt)
	page.Prompts = parts.Kit.Keys.Prompts("Select", "Back")
	return []ui.Item{
		ui.Button(text.T("Back to the party"), "", func() { s.party.show(nil) }),
		ui.Button(text.T("Replay"), "", func() { parts.Viewer.Watch(s.result.Replay, parts.Kit.Stack.Pop) }),
		parts.Viewer.ReviewButton(s.result.Replay),
	}
}

func (s *sequel) Handle(signal *input.Signal) bool {
	back := ui.Action(signal) == input.Back
	if back {
		s.party.show(nil)
	}
	return back
}
