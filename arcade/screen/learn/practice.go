package learn

import (
	"cmp"

	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/fumen"
	"isodrop/input"
)

const firstGarbage = 4 // rows

// practiceScreen is free play. It never ends by itself: a piece that tops out is taken back.
type practiceScreen struct {
	desk
	runner      *play.Runner
	viewer      *viewer.Viewer
	openOptions func()

	session *session.Session
	history history
	hinter  *bot.Hinter // nil unless the player has asked for hints
	page    pages.Play

	start   engine.Position // what Start again goes back to
	garbage int             // rows that one request sends
	pages   []fumen.Page    // of the code that was opened last
	shown   int             // which of them
}

// Practice opens free play under the settings' rules, on the first of a board code's pages if there are any.
func (s *School) Practice(pages []fumen.Page) {
	p := s.openPractice(s.Config().Setup(engine.Practice, 0).Rules, engine.Position{}, 0)
	if len(pages) > 0 {
		p.openCode(pages)
	}
}

// PracticeFrom opens free play on one board of a match, with its hold, its waiting garbage and the pieces that it
// was going to get. Leaving returns to the screen that is now in front.
func (s *School) PracticeFrom(m *engine.Match, seat engine.Seat) {
	rules := m.Rules
	rules.StartLevel = min(m.Games[seat].Level, engine.MaxStartLevel)
	side := seat
	if !s.Runner.Router.Humans.Has(side) {
		side = 0
	}
	s.openPractice(rules, m.Position(seat), side)
}

func (s *School) openPractice(rules engine.Rules, start engine.Position, side engine.Seat) *practiceScreen {
	rules = rules.ForMode(engine.Practice)
	rules.NoGravity, rules.LinesPerLevel = true, 0
	p := &practiceScreen{desk: s.sit(side), runner: s.Runner, viewer: s.Viewer, openOptions: s.OpenOptions, start: start, garbage: firstGarbage}
	p.kit.Stack.Push(p)
	p.begin(rules)
	return p
}

// begin starts a new game, and so a new replay, from the starting position.
func (p *practiceScreen) begin(rules engine.Rules) {
	p.Close()
	if !hasRoom(rules, &p.start) {
		rules.Height = min(len(p.start.Board)+p.start.Solid+2, engine.MaxHeight)
	}
	if !hasRoom(rules, &p.start) {
		p.start = engine.Position{}
		p.kit.Refuse(text.T("That board leaves no room for a piece"))
	}
	p.session = session.New(session.Options{
		Setup: p.setup(rules, p.runner.NextSeed()), Mode: engine.Practice, Names: [engine.MaxSeats]string{p.name()},
		Record: true, Log: p.runner.EventLog, Observe: p.runner.Observe,
	})
	if p.match().Players[0].Hint {
		p.hinter = bot.NewHinter(rules)
	}
	p.history = history{session: p.session}
	p.setPosition(p.start)
}

// hasRoom reports whether a position fits a well, and any piece can appear in it.
func hasRoom(rules engine.Rules, position *engine.Position) bool {
	m, edit := engine.NewMatch(engine.NewSetup(rules, 0)), &engine.Edit{Position: position}
	m.Edit(edit, nil)
	for kind := engine.O; kind <= engine.T; kind++ {
		if !m.Games[0].Space.Fits(rules.Entry(kind)) {
			return false
		}
	}
	return edit.Validate(&rules) == nil
}

func (p *practiceScreen) match() *engine.Match { return &p.session.Match }

func (p *practiceScreen) setPosition(position engine.Position) {
	p.kit.View.ResetEffects()
	p.edit(&engine.Edit{Position: &position})
}

// edit is a step that can be undone. Its tick brings in a new position's first piece.
func (p *practiceScreen) edit(e *engine.Edit) {
	if err := p.session.Edit(e); err != nil {
		p.kit.Refuse(text.Explain(err))
		return
	}
	if p.session.Tick(); p.session.Over() {
		p.takeBack()
	} else if p.history.game().Phase == engine.Falling {
		p.history.mark()
	}
	p.kit.Stack.Changed()
}

func (p *practiceScreen) takeBack() {
	p.history.goTo(p.history.at)
	p.kit.View.ResetEffects()
	p.kit.Refuse(text.T("That reached the top, so it was taken back"))
}

func (p *practiceScreen) undo() { p.travel(p.history.undo(), "There is nothing to undo") }
func (p *practiceScreen) redo() { p.travel(p.history.redo(), "There is nothing to redo") }

func (p *practiceScreen) travel(moved bool, refusal text.Message) {
	if !moved {
		p.kit.Refuse(text.T(refusal))
		return
	}
	p.kit.Toasts.DropNotification()
	p.kit.View.ResetEffects()
}

func (p *practiceScreen) sendGarbage() { p.edit(&engine.Edit{Garbage: p.garbage}) }
func (p *practiceScreen) startAgain()  { p.setPosition(p.start) }

func (p *practiceScreen) Traits() ui.Traits { return ui.Busy }
func (p *practiceScreen) Name() string      { return "play" }

func (p *practiceScreen) Draw() {
	if p.hinter != nil {
		p.page.Boards[0].Hint = p.hinter.Hint(p.history.game())
	}
	p.kit.View.Play(&p.page)
}

func (p *practiceScreen) Compose() {
	seat := pages.Player{Name: text.Name(p.name()), Ghost: p.config().Players[p.side].Ghost, Look: p.look}
	if p.match().Rules.NoGravity {
		seat.Badge = text.T("NO GRAVITY")
	}
	p.page = pages.NewPlay(p.match(), engine.Practice, seat)
	p.page.Prompts = p.pausePrompt("Tools", "Hold for tools")
	for i := range shortcuts {
		if control := cmp.Or(p.freeControls(&shortcuts[i])...); control != input.NoControl {
			p.page.Prompts = append(p.page.Prompts, pages.Prompt{Caps: p.kit.Keys.CapsAt(p.side, control), Text: text.T(shortcuts[i].label)})
		}
	}
}

func (p *practiceScreen) Tick() {
	if p.pushUp.Tick(p.router) {
		p.openTools(0)
		return
	}
	if p.session.Tick(); !p.session.Over() {
		p.history.follow()
		return
	}
	p.takeBack()
	p.openTools(play.MashTicks / 2)
}

func (p *practiceScreen) Handle(s *input.Signal) {
	lostFocus := s.Kind == input.Window && s.Event.Kind == input.FocusLost
	switch {
	case p.commandKey(s):
	case p.plays(s):
		p.session.Apply(0, s.Edge())
	case p.pauses(s), lostFocus && !p.match().Rules.NoGravity:
		p.openTools(0)
	default:
		p.shortcut(s)
	}
}

// Close keeps the replay of a game in which anything was played.
func (p *practiceScreen) Close() {
	if p.hinter != nil {
		p.hinter.Close()
		p.hinter = nil
	}
	if p.session != nil && p.match().Totals(0).Pieces > 0 {
		p.runner.Store.SaveReplay(p.session.Replay())
	}
}
