package play

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// Times in ticks.
const (
	// MashTicks is how long after a verdict presses are left over from the fight.
	MashTicks    = ui.Second
	bookingTicks = 10 * ui.Second
	goTicks      = 30
)

// gameScreen is a match, from its first countdown to its last verdict.
type gameScreen struct {
	kit      *ui.Kit
	router   *input.Router
	house    House
	contest  Contest
	settle   func(*records.Result) Outcome
	restart  *restartKey
	closed   func()
	tune     sound.Track
	padsRows func() []ui.Item // of the pause menu

	page      pages.Play
	card      card
	hints     Hints
	pacer     pacer
	pushUp    PushUp
	told      session.Flow // as it was last announced
	held      []seatButton // as the contest was last told
	booked    int          // ticks of play that the house has been told of
	skippable bool         // as it was last shown
	outcome   *Outcome     // once the match is over
}

func (g *gameScreen) Traits() ui.Traits {
	if g.phase() == session.Playing {
		return ui.Busy | ui.Watched | ui.Scoreboard | ui.NoPrompts
	}
	return ui.Busy | ui.Watched | ui.Scoreboard
}

func (g *gameScreen) Name() string {
	if g.card.showing() {
		return "primer"
	}
	return [...]string{session.Counting: "countdown", session.Playing: "play", session.Verdict: "round"}[g.phase()]
}

func (g *gameScreen) phase() session.Phase { return g.contest.Flow().Phase }
func (g *gameScreen) solo() bool           { return g.contest.Picture().Rules.Solo }

func (g *gameScreen) Compose() {
	if g.card.showing() {
		g.card.compose(g.kit, g.page.Mode)
	}
	g.page.Show(g.contest.Picture())
	g.page.Banner, g.page.Prompts = pages.Banner{}, g.skipPrompts()
	g.house.Label(&g.page)
	g.hints.badge(&g.page)
	if r, racing := g.contest.(*race); racing {
		r.label(&g.page)
	}
	if g.phase() == session.Verdict && g.page.Banner.Title == "" {
		g.page.Banner = g.banner()
	}
	if g.phase() == session.Counting && g.kit.Keys.Family == input.Joystick && g.pausesByStick() {
		g.page.Prompts = PushUpPrompt(g.kit.Keys, "Hold to pause")
	}
}

// pausesByStick is false on a kiosk, where a pause leads nowhere and a guest may lean on the stick.
func (g *gameScreen) pausesByStick() bool { return len(g.house.PauseRows()) > 0 }

func (g *gameScreen) banner() pages.Banner {
	if void := g.contest.Void(); void != "" {
		return pages.Banner{Title: void, Subtitle: text.T("Nobody wins"), Seat: engine.NoSeat}
	}
	return BannerFor(&g.page, g.contest.Winner(), g.contest.Over() || g.page.Match.Stage == engine.MatchOver)
}

func (g *gameScreen) Draw() {
	if g.card.showing() {
		g.card.draw(g.kit)
		return
	}
	flow := g.contest.Flow()
	g.page.Show(g.contest.Picture())
	g.page.Hidden, g.page.Countdown = flow.Hidden, pages.Countdown{}
	switch {
	case flow.Paused:
	case flow.Phase == session.Counting:
		g.page.Countdown = pages.Countdown{Active: true, Number: 3 - flow.Ticks/flow.Beat, Progress: float64(flow.Ticks%flow.Beat) / float64(flow.Beat)}
	case flow.Phase == session.Playing && flow.Ticks <= goTicks:
		g.page.Countdown = pages.Countdown{Active: true, Progress: float64(flow.Ticks-1) / goTicks}
	}
	g.hints.Show(&g.page)
	g.page.Boards[0].Gap = g.pacer.gap()
	g.kit.View.Play(&g.page)
}

func (g *gameScreen) Tick() {
	if g.card.showing() {
		g.runCard(1)
		return
	}
	if g.restart.tick() {
		return
	}
	g.contest.Tick()
	g.pacer.follow(g.contest.Picture())
	g.follow()
	g.followSkipping()
	if g.pushUp.Tick(g.router) && g.kit.Stack.Showing(g) && g.pausesByStick() {
		g.interrupt(engine.NoSeat)
	}
}

// follow sounds and shows what the contest has come to.
func (g *gameScreen) follow() {
	switch flow := g.contest.Flow(); {
	case flow.Phase != g.told.Phase, flow.Phase == session.Verdict && g.contest.Over() && g.outcome == nil:
		g.announce()
	case flow.Phase == session.Counting && flow.Ticks/flow.Beat != g.told.Ticks/flow.Beat:
		g.told = flow
		g.kit.Sound.Play(sound.Count)
	case flow.Phase == session.Playing && flow.Ticks%bookingTicks == 0:
		g.bookPlayTime()
	case flow.Phase == session.Verdict && flow.Ticks >= verdictTicks(g.contest.Picture()):
		g.moveOn()
	}
}

// announce follows the contest into a new phase.
func (g *gameScreen) announce() {
	m := g.contest.Picture()
	g.told = g.contest.Flow()
	g.kit.Stack.Changed()
	switch g.phase() {
	case session.Counting:
		g.kit.Sound.Play(sound.Count)
		g.kit.Sound.Duck(false)
		if !g.contest.Stoppable() {
			g.pauseContest() // it took no presses while it stood still, so it must hear of held keys again
		}
		if m.RoundTick == 0 {
			g.kit.View.ResetEffects()
			g.kit.Sound.SetMusic(sound.Silence)
		}
	case session.Playing:
		g.kit.Sound.Play(sound.Go)
		g.kit.Jukebox.Play(g.tune)
		if g.kit.Stack.Showing(g) {
			g.catchUpWithKeys()
		}
		g.contest.Tick()
		g.follow()
	case session.Verdict:
		g.held = g.held[:0]
		g.kit.Sound.SetMusic(sound.Silence)
		g.bookPlayTime()
		if g.contest.Over() {
			g.closeMenus()
			g.outcome = new(g.settle(g.contest.Result()))
		}
	}
}

// closeMenus clears the way for the verdict of a match that went on under them.
func (g *gameScreen) closeMenus() {
	for g.kit.Stack.Holds(g) && !g.kit.Stack.Showing(g) {
		g.kit.Stack.Pop()
		g.kit.Sound.Duck(false)
	}
}

func (g *gameScreen) moveOn() {
	if g.outcome != nil {
		showResults(g.kit, resultsPage(&g.page, g.contest, g.outcome.Tally, g.pacer.best), g.outcome)
		return
	}
	if g.contest.NextRound(); g.phase() != session.Verdict {
		g.announce()
	}
}

func (g *gameScreen) Handle(s *input.Signal) {
	switch {
	case g.card.skippedBy(s):
		g.runCard(g.card.ticksLeft)
	case s.Plays && g.phase() == session.Playing:
		g.apply(s.Seat, s.Edge())
	case g.skippable && ui.Action(s) == input.Restart:
		g.contest.Skip()
	case g.restart.handle(s):
	case g.outcome == nil && g.interrupts(s):
		switch alone := g.contest.Stoppable() && g.router.Humans.Len() < 2; {
		case s.Kind == input.PadLost:
			g.interrupt(s.Seat)
		case s.Kind == input.ControlDown && alone:
			g.pause(engine.NoSeat, 0)
		default:
			g.interrupt(engine.NoSeat)
		}
	case g.phase() != session.Verdict || g.contest.Flow().Ticks < MashTicks || !ui.Confirms(s) || !g.kit.Keys.Rested(s):
	case g.solo() && g.outcome.First == nil && !g.restart.barred:
		g.restart.now()
	default:
		g.moveOn()
	}
}

func (g *gameScreen) interrupts(s *input.Signal) bool {
	switch s.Kind {
	case input.ControlDown:
		return s.Action == input.Pause && !fromSparePad(g.router, s) || s.Control == input.KeyEscape
	case input.PadLost:
		return g.contest.Stoppable() && g.router.Humans.Has(g.router.BoardOf(s.Seat, input.Gamepad))
	default:
		return g.contest.Stoppable() && s.Kind == input.Window && s.Event.Kind == input.FocusLost
	}
}

// interrupt pauses a match that is not yet decided, given the seat that lost its pad or [engine.NoSeat].
func (g *gameScreen) interrupt(lostSeat engine.Seat) { g.pause(lostSeat, ReflexTicks) }

func (g *gameScreen) pause(lostSeat engine.Seat, reflex int) {
	if g.outcome != nil {
		return
	}
	g.pauseContest()
	p := &pauseScreen{
		kit: g.kit, router: g.router, house: g.house, menu: ui.NewMenu(g.kit), padsRows: g.padsRows, keyLists: g.keyLists,
		skipRows: g.skipRows, resume: g.resume, restart: g.restart, stopped: g.contest.Stoppable(), title: g.pauseTitle, reflex: reflex,
	}
	p.open(lostSeat)
}

func (g *gameScreen) pauseTitle() string {
	switch {
	case g.contest.Stoppable():
		return text.T("Paused")
	case g.page.Banner.Title != "" && g.phase() != session.Verdict:
		return g.page.Banner.Title // which says why it stands still
	}
	return text.T("The match goes on")
}

func (g *gameScreen) keyLists() []pages.KeyList {
	return KeyLists(g.kit, g.router, &g.contest.Picture().Rules, g.house.Arrange().ShownNames())
}

func (g *gameScreen) resume() {
	if g.contest.Resume(); g.phase() == session.Counting && g.contest.Stoppable() && !g.card.showing() {
		g.announce()
	}
}

func (g *gameScreen) bookPlayTime() {
	if g.contest.Played() > g.booked {
		g.house.Played(g.contest.Played() - g.booked)
		g.booked = g.contest.Played()
	}
}

func (g *gameScreen) Close() {
	if g.outcome == nil {
		g.bookPlayTime()
		g.house.Abandon(g.contest.Result())
	}
	g.hints.Close()
	g.contest.Close()
	g.router.Readmit()
	g.closed()
}
