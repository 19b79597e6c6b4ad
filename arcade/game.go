package arcade

import (
	"fmt"

	"isodrop/arcade/session"
	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

// Times in ticks.
const (
	countTicks      = 42 // for each of 3, 2 and 1
	quickCountTicks = 14 // after a solo restart
	bookingTicks    = 10 * second
	goTicks         = 30
	verdictTicks    = 5 * second / 2
	mashTicks       = second // presses this soon after a verdict are left over from the fight
)

type phase uint8

const (
	counting phase = iota
	playing
	verdict // a round or the game has just ended
)

// gameScreen is a match, from its first countdown to its last verdict.
type gameScreen struct {
	*App
	session    *session.Session
	page       view.Play
	phase      phase
	phaseTicks int
	countTicks int
	booked     int      // ticks of play that the books have counted
	outcome    *outcome // once the match is over
}

// startGame begins the planned game, at the given pace of countdown.
func (a *App) startGame(count int) {
	a.popAll()
	setup := a.setup()
	setup.Seed = a.seed
	a.seed++
	a.view.ResetEffects()
	g := &gameScreen{App: a}
	g.session = session.New(session.Options{
		Setup: setup, Mode: a.plan.mode, Seats: a.plan.seats, Names: [2]string{a.nameOf(0), a.nameOf(1)},
		Live: a.live, Record: true, Log: a.eventLog, Observe: g.observe,
	})
	g.page = view.Play{Match: &g.session.Match, Mode: a.plan.mode}
	a.push(g)
	g.countDown(count)
}

func (a *App) showAndSound(m *engine.Match, events []engine.Event) {
	a.sound.Observe(m, events)
	a.view.Observe(m, events, a.now)
}

func (g *gameScreen) observe(m *engine.Match, events []engine.Event) {
	g.showAndSound(m, events)
	for i := range events {
		g.rumble(&events[i])
	}
}

func (g *gameScreen) name() string { return [...]string{"countdown", "play", "round"}[g.phase] }

func (g *gameScreen) compose() {
	for side := range g.plan.sides() {
		s := view.Seat{Name: g.nameOf(side), Ghost: g.cfg().Players[side].Ghost}
		if percent := g.session.Match.Players[side].AttackPercent; percent != 100 && !g.plan.solo() {
			s.Badge = fmt.Sprintf("%+d%% ATTACK", percent-100)
		} else if streak := g.evening.streak; streak.side == side && streak.wins > 0 && !g.plan.solo() && (g.kiosk != nil || streak.wins > 1) {
			s.Badge = fmt.Sprint("STREAK ", streak.wins)
		}
		g.page.Seats[side] = s
	}
	if g.kiosk != nil {
		g.page.Caption = g.kiosk.invitation()
	}
}

func (g *gameScreen) draw() {
	countdown := &g.page.Countdown
	switch {
	case g.page.Hidden:
		countdown.Active = false
	case g.phase == counting:
		*countdown = view.Countdown{Active: true, Number: 3 - g.phaseTicks/g.countTicks, Progress: float64(g.phaseTicks%g.countTicks) / float64(g.countTicks)}
	default:
		*countdown = view.Countdown{Active: g.phase == playing && g.phaseTicks < goTicks, Progress: float64(g.phaseTicks) / goTicks}
	}
	g.view.Play(&g.page)
}

func (g *gameScreen) enter(p phase) {
	g.phase, g.phaseTicks = p, 0
	g.changed()
}

func (g *gameScreen) countDown(ticksEach int) {
	g.countTicks, g.page.Banner = ticksEach, view.Banner{}
	g.enter(counting)
	g.sound.Play(sound.Count)
	g.sound.Duck(false)
	if g.session.Match.RoundTick == 0 {
		g.sound.SetMusic(sound.Silence)
	}
}

func (g *gameScreen) tick() {
	g.phaseTicks++
	switch g.phase {
	case counting:
		if g.phaseTicks == 3*g.countTicks {
			g.begin()
		} else if g.phaseTicks%g.countTicks == 0 {
			g.sound.Play(sound.Count)
		}
	case playing:
		g.advance()
		if g.phaseTicks%bookingTicks == 0 {
			g.bookPlayTime()
		}
	case verdict:
		if g.phaseTicks >= verdictTicks {
			g.moveOn()
		}
	}
}

// begin lets a direction that is already held count. Any other held key must be pressed again, so none drops a piece.
func (g *gameScreen) begin() {
	g.enter(playing)
	m := &g.session.Match
	g.sound.Play(sound.Go)
	g.sound.SetMusic([...]sound.Track{sound.MatchA, sound.MatchB}[(m.Seed+uint64(m.Round))%2])
	for _, held := range g.router.Held() {
		if held.Plays && (held.Button == engine.Left || held.Button == engine.Right) {
			g.session.Apply(held.Seat, held.Edge())
		}
	}
	g.advance()
}

func (g *gameScreen) advance() {
	g.session.Tick()
	if !g.session.Over() && g.session.Match.Stage == engine.Playing {
		return
	}
	g.session.ReleaseAll()
	g.sound.SetMusic(sound.Silence)
	g.bookPlayTime()
	g.page.Banner = bannerFor(&g.session.Match, g.session.Winner(), g.session.Over(), g.nameOf)
	if g.session.Over() {
		g.outcome = g.conclude(g.session)
	}
	g.enter(verdict)
}

// bannerFor announces the round or the game that has just ended.
func bannerFor(m *engine.Match, winner int, over bool, nameOf func(side int) string) view.Banner {
	banner := view.Banner{Seat: winner}
	switch {
	case m.Rules.Solo && winner == engine.NoSeat:
		banner.Title = "Game over"
	case m.Rules.Solo && m.Rules.GoalTicks > 0:
		banner.Title = "Time up"
	case m.Rules.Solo:
		banner.Title = "Finished"
	case winner == engine.NoSeat:
		banner.Title, banner.Subtitle = "Draw", "Nobody takes the round"
	case over:
		banner.Title, banner.Subtitle = nameOf(winner), "wins the match"
	default:
		banner.Title, banner.Subtitle = nameOf(winner), fmt.Sprint("wins round ", m.Round)
	}
	return banner
}

func (g *gameScreen) moveOn() {
	if g.outcome != nil {
		g.showOutcome(g.outcome)
		return
	}
	g.session.Tick()
	g.view.ResetEffects()
	g.countDown(countTicks)
}

func (g *gameScreen) handle(s *input.Signal) {
	switch {
	case s.Plays && g.phase == playing:
		g.session.Apply(s.Seat, s.Edge())
	case action(s) == input.Restart && g.plan.solo():
		g.restart()
	case g.outcome == nil && g.interrupts(s):
		g.pause(s)
	case g.phase == verdict && g.phaseTicks >= mashTicks && confirms(s):
		if g.plan.solo() && g.outcome.unsigned == nil {
			g.restart()
		} else {
			g.moveOn()
		}
	}
}

func (g *gameScreen) interrupts(s *input.Signal) bool {
	switch s.Kind {
	case input.ControlDown:
		return s.Action == input.Pause || s.Control == input.KeyEscape
	case input.PadLost:
		return g.router.Human[g.router.BoardOf(s.Seat, input.Gamepad)]
	default:
		return s.Kind == input.Window && s.Event.Kind == input.FocusLost
	}
}

func (g *gameScreen) restart() {
	if g.plan.solo() {
		g.startGame(quickCountTicks)
	} else {
		g.startGame(countTicks)
	}
}

func (g *gameScreen) bookPlayTime() {
	if g.kiosk != nil && g.session.Played > g.booked {
		g.store.AddPlayTime(tickTime(g.session.Played - g.booked))
		g.booked = g.session.Played
	}
}

func (g *gameScreen) close() {
	if g.outcome == nil {
		g.bookPlayTime()
		g.keepAbandonedScore(g.session)
	}
	g.session.Close()
}
