package party

import (
	"cmp"
	"slices"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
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

// seats is the number of boards in the match that is up next, to range over.
func (p *Party) seats() engine.Seat { return engine.Seat(len(p.sides)) }

func (p *Party) who() (who players.Sides) {
	for side := range p.seats() {
		who[side] = whoIs(p.at(side))
	}
	return who
}

func (p *Party) names() (names []string) {
	for side := range p.seats() {
		names = append(names, p.at(side).Name)
	}
	return names
}

// seatNext puts the next entrants' own settings in force.
func (p *Party) seatNext() {
	sides := p.t.Next()
	if len(sides) > 2 { // only the first two boards have keys, so those who will never need them sit further right
		slices.SortStableFunc(sides, func(a, b int) int { return p.needOfKeys(b) - p.needOfKeys(a) })
	}
	p.announced, p.sides = p.announced && slices.Equal(sides, p.sides), sides
	plan := play.Plan{Mode: p.t.NextGame(), Boards: len(sides)}
	for side := range p.seats() {
		if level := p.at(side).Level; level > 0 {
			plan.Seats[side] = seat.CPU(level)
		}
	}
	p.billing = p.bill()
	p.lineup.SetPlan(plan)
	p.parts.Prefs.Seat(p.who())
}

func (p *Party) needOfKeys(entrant int) int {
	switch e := &p.t.Entrants[entrant]; {
	case e.Level > 0:
		return 0
	case e.OwnsPad:
		return 1
	}
	return 2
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
	p.parts.Kit.Sound.SetStakes(p.billing.stakes())
	p.parts.Runner.Start(p)
}

// Arrange is the match that is up next.
func (p *Party) Arrange() play.Fixture {
	f := p.lineup.Fixture()
	copy(f.Names[:], p.names())
	if !f.Mode.PartyGame() { // those are always one round
		f.Setup.Rules.FirstTo = p.firstTo(&p.t.Party)
	}
	if p.billing.occasion == pages.Final {
		f.Music = sound.FinalTune
	}
	for side := range p.seats() {
		if assist := &f.Setup.Players[side].Assist; p.parts.Prefs.Config().Rules.EvenItUp && !p.lineup.HelpIsAsked() {
			*assist = max(p.evenAssist(side, &f.Setup), p.helpOf(p.at(side)).Assist)
		}
	}
	return f
}

// evenAssist makes up for how far a side is behind the strongest of the others.
func (p *Party) evenAssist(side engine.Seat, setup *engine.Setup) (assist int) {
	rating := func(side engine.Seat) int {
		won, lost := p.t.Halves(p.sides[side])
		return players.PartyRating(p.at(side), won, lost)
	}
	for other := range p.seats() {
		pair := [engine.MaxSeats]engine.Player{setup.Players[side], setup.Players[other]}
		assist = max(assist, players.EvenDial([2]int{rating(side), rating(other)}, pair))
	}
	return min(assist, engine.MaxAssist)
}

// Label names the boards as the party does, which tells equal computers apart, and says who is next.
func (p *Party) Label(page *pages.Play) {
	p.lineup.Label(page, 2)
	for side, entrant := range p.sides {
		page.Boards[side].Name = shownName(p.t.Entrants, entrant)
	}
	p.billing.label(page, p.t.Entrants)
}

// Played counts nothing: a match's length comes with its result.
func (*Party) Played(int) {}

// Abandon leaves the match to be played again, unless it is rated and someone is behind.
func (p *Party) Abandon(result *records.Result) {
	if result.Mode == engine.Versus && p.lineup.Concede(result) {
		p.Settle(result)
	}
}

// PauseRows asks before a match is thrown away, since any player's keys work this menu.
func (p *Party) PauseRows() []ui.Item {
	back := func() { p.show(nil) }
	if p.computersOnly() {
		return []ui.Item{ui.Button(text.T("Stop watching"), "", func() {
			back()
			p.board.stopWatching()
		}), ui.Button(text.T("Quit to title"), "", p.leave)}
	}
	var warning string
	if p.lineup.Plan().Mode == engine.Versus {
		warning = p.lineup.QuitWarning(p.parts.Runner.Match())
	}
	asking := func(label string, do func()) ui.Item {
		return ui.Button(label, "", func() {
			p.parts.Kit.Confirm(text.T("End this match?"), cmp.Or(warning, text.T("It will be played again from the start.")), label, do)
		})
	}
	restart := asking(text.T("Restart"), p.play)
	restart.Disabled = warning != "" // a match that is lost is not played again
	return []ui.Item{
		restart,
		p.lineup.HelpButton(p.parts.Runner),
		ui.Button(text.T("Options"), "", p.parts.Options.Open),
		asking(text.T("Back to the party"), back),
		asking(text.T("Quit to title"), p.leave),
	}
}

// resultOf needs a result that has a winner.
func resultOf(kind string, sides []int, result *records.Result) saved.Step {
	step, m := saved.Step{Kind: kind, Sides: sides, Entrant: sides[result.Winner], Ticks: result.Ticks}, result.Match
	if result.Mode != engine.Versus {
		step.Game = string(result.Mode)
	}
	for side := range engine.BySeat(sides) {
		s := m.Totals(side)
		step.Scores = append(step.Scores, saved.Score{
			Place: result.Places()[side], Rounds: m.Wins[side], Pieces: s.Pieces, Lines: s.Lines, Attack: s.Attack, Spins: s.Spins, Combo: s.BestCombo,
		})
	}
	return step
}

// Settle saves the result at the verdict. The board then opens over the results, so that those cost nobody a press.
func (p *Party) Settle(result *records.Result) play.Outcome {
	after := &sequel{party: p, result: result, receipt: players.Receipt{Sides: p.who()}}
	if result.Winner == engine.NoSeat { // a draw is played again
		return play.Outcome{Sequel: after, First: func() { p.showOverResults(nil) }}
	}
	current, step, before := p.stillDue(), resultOf(saved.Played, p.sides, result), p.t.Ranking()
	if step.Rated() {
		after.receipt = p.roster.Rate(after.receipt.Sides, result.Places(), &result.Match.Setup)
	}
	for side := range step.Scores {
		step.Scores[side].Points = after.receipt.Points[side]
	}
	p.announced = false
	if !current || !p.t.Record(step) || !p.save() {
		if step.Rated() { // the party has gone on in another window, but these have played all the same
			after.receipt = p.roster.Record(after.receipt.Sides, result.Places(), &result.Match.Setup)
		}
		return play.Outcome{Sequel: after, First: func() { p.catchUp() }}
	}
	if p.t.Over() {
		p.crown()
	}
	return play.Outcome{Tally: p.winsAmong(), Sequel: after, First: func() { p.showOverResults(before) }}
}

func (p *Party) showOverResults(before []int) {
	p.results = p.parts.Kit.Stack.Top()
	p.show(before)
}

// winsAmong counts the matches of just those who have played this one.
func (p *Party) winsAmong() (wins [engine.MaxSeats]int) {
	for _, s := range p.t.Steps {
		if len(s.Sides) == len(p.sides) && !slices.ContainsFunc(s.Sides, func(e int) bool { return !slices.Contains(p.sides, e) }) {
			wins[slices.Index(p.sides, s.Entrant)]++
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
