package play

import (
	"time"

	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// QuickBeat is the pace of the countdown after a solo restart, in ticks.
const QuickBeat = 14

// Runner starts matches for the houses, one at a time.
type Runner struct {
	Kit      *ui.Kit
	Clock    *ui.Clock
	Router   *input.Router
	Store    *store.Store
	EventLog *session.EventLog
	Seed     uint64 // of the next match
	Live     bool   // computers think off the frame loop
	Rumble   func(seat engine.Seat, strength float64, duration time.Duration)
	Warn     func(problem string)
	// FixedPads keeps the seats' pads out of the pause menu, where they are not the players' to change.
	FixedPads bool

	game    *gameScreen      // nil between matches
	session *session.Session // of that game, if this machine alone runs it

	lastAudience audience
}

// Start closes every screen, and counts down to the house's next match.
func (r *Runner) Start(house House) { r.start(house, session.Beat) }

// Restart is [Runner.Start], but quicker for a solo game.
func (r *Runner) Restart(house House) {
	if house.Arrange().Solo() {
		r.start(house, QuickBeat)
	} else {
		r.Start(house)
	}
}

func (r *Runner) start(house House, beat int) {
	r.Kit.Stack.PopAll()
	fixture := house.Arrange()
	if seed := r.NextSeed(); !fixture.Seeded {
		fixture.Setup.Seed = seed
	}
	s := session.New(session.Options{
		Setup: fixture.Setup, Mode: fixture.Mode, Seats: fixture.Seats, Names: fixture.Names, Looks: fixture.Looks,
		Live: r.Live, Record: true, Log: r.EventLog, Observe: r.Observe,
	})
	s.CountDown(beat)
	r.session = s
	settle := func(result *records.Result) Outcome {
		if fixture.Finished != nil {
			fixture.Finished(result)
		}
		return r.settle(house, result)
	}
	r.open(house, r.withRival(local{s, fixture.Mode}, fixture.rival), fixture.Mode, settle, fixture.Once, r.cardFor(&fixture))
	r.game.pacer = newPacer(fixture.Best)
}

// NextSeed uses up the seed of a match.
func (r *Runner) NextSeed() uint64 {
	r.Seed++
	return r.Seed - 1
}

// Show closes every screen for a versus match that the house runs, logs and saves by itself.
func (r *Runner) Show(house House, contest Contest) {
	r.Kit.Stack.PopAll()
	r.open(house, contest, engine.Versus, house.Settle, true, card{})
}

// Follow keeps such a match's screen up to date while a menu stands over it. Call it every tick.
func (r *Runner) Follow() {
	if r.InMatch() && !r.Kit.Stack.Showing(r.game) {
		r.game.follow()
	}
}

func (r *Runner) open(house House, contest Contest, mode engine.Mode, settle func(*records.Result) Outcome, once bool, first card) {
	r.Kit.View.ResetEffects()
	r.game = &gameScreen{
		kit: r.Kit, router: r.Router, house: house, contest: contest, page: pages.NewPlay(contest.Picture(), mode),
		settle: settle, closed: func() { r.game, r.session = nil, nil }, padsRows: func() []ui.Item { return r.padsRows(house) },
		restart: &restartKey{kit: r.Kit, router: r.Router, contest: contest, now: func() { r.Restart(house) }, barred: once},
		hints:   NewHints(contest.Picture()), card: first, tune: house.Arrange().tune(),
	}
	r.Kit.Stack.Push(r.game)
	r.game.runCard(0)
}

// InMatch reports whether a match is open, perhaps under other screens.
func (r *Runner) InMatch() bool { return r.game != nil }

// Paused reports whether a match is open and stands still.
func (r *Runner) Paused() bool { return r.InMatch() && r.game.contest.Flow().Paused }

// Pause pauses a match that is in front and not yet decided.
func (r *Runner) Pause() {
	if r.InMatch() && r.Kit.Stack.Showing(r.game) {
		r.game.interrupt(engine.NoSeat)
	}
}

// Demo starts a match that is neither recorded nor logged. The caller steps, draws and closes it.
func (r *Runner) Demo(options session.Options, audible func() bool) *session.Session {
	options.Live, options.Observe = r.Live, func(m *engine.Match, events []engine.Event) {
		r.Kit.View.Observe(m, events, r.Clock.Now)
		if audible() {
			r.Kit.Sound.Observe(m, events, engine.SetOf())
		}
	}
	return session.New(options)
}

// Observe shows and sounds a match's events, and shakes the pads for them.
func (r *Runner) Observe(m *engine.Match, events []engine.Event) {
	r.Kit.Sound.Observe(m, events, r.Router.Humans)
	r.Kit.View.Observe(m, events, r.Clock.Now)
	for i := range events {
		if strength := rumbleFor(&events[i]); strength > 0 {
			r.Rumble(events[i].Seat, strength, 180*time.Millisecond)
		}
	}
}

// rumbleFor shakes a player's pad for garbage on its way and for big clears.
func rumbleFor(e *engine.Event) float64 {
	switch {
	case e.Kind == engine.EventItem, e.Kind == engine.EventKnockOut:
		return 0.5
	case e.Kind == engine.EventIncoming:
		return min(0.3+0.1*float64(e.Count), 1)
	case e.Kind == engine.EventLock && e.Clear.Lines > 0 && (e.Clear.Lines == 4 || e.Clear.Spin != engine.NoSpin || e.Clear.Perfect):
		return 0.5
	}
	return 0
}

// settle saves the replay of a finished match, and lets the house have the result.
func (r *Runner) settle(house House, result *records.Result) Outcome {
	result.File = r.Store.SaveReplay(result.Replay)
	if result.Forfeit != nil {
		r.Warn(ForfeitNote(result.Forfeit))
	}
	return house.Settle(result)
}

// ForfeitNote says why a seat gave up.
func ForfeitNote(why error) string { return text.Format("Forfeit: %s", text.Explain(why)) }

// SwapPads exchanges two sides' pads, and remembers that.
func (r *Runner) SwapPads(a, b engine.Seat) {
	r.Router.SwapPads(a, b)
	r.Store.SetPadSeats(r.Router.Paths())
}

// SeatPad gives a side a pad, or with the keyboard none, and remembers that.
func (r *Runner) SeatPad(side engine.Seat, device input.Device) {
	r.Router.SeatPad(side, device)
	r.Store.SetPadSeats(r.Router.Paths())
}

// Match is the match that is open. See [Runner.InMatch].
func (r *Runner) Match() *engine.Match { return r.game.contest.Picture() }
