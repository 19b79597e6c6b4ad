// Package kiosk is the game in an unattended cabinet: the till, the ladder, the attract loop and the operator's menu.
package kiosk

import (
	"time"

	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/input"
)

// bootTicks is spent on the title after a start, before the attract loop.
const bootTicks = 5 * ui.Second

// zoneTicks is how often the system's time zone is read.
const zoneTicks = 60 * ui.Second

// Parts is what a kiosk works with.
type Parts struct {
	Kit       *ui.Kit
	Clock     *ui.Clock
	Prefs     *prefs.Prefs
	Store     *store.Store
	Router    *input.Router
	Runner    *play.Runner
	Options   *options.Menus
	EventLog  *session.EventLog
	WallClock func() time.Time // nil is the system's

	Quit, VolumeChanged func()
	Report              func(problem string) // to the operator alone
}

// Kiosk is the house that decides who may play, against whom, and what happens when they walk away.
type Kiosk struct {
	parts    Parts
	till     *till
	ladder   *ladder
	signs    *signs
	operator *operator
	lineup   *lineup.Lineup
	book     *records.Book
	guest    guestChoices
	language *guestLanguage
	fares    [engine.MaxSeats]fare
	unsigned [engine.MaxSeats]unsignedScores
	schedule *schedule
	zone     systemZone
	logo     *logoFile

	streakSide engine.Seat // whose the streak is
	inTeams    bool        // four have chosen two against two
	boss       int         // whom the guests fight, or 0 in any other game

	learning    bool
	lessonTicks int

	attracting             bool
	title, lobby, initials ui.Screen // the last that were opened
	outOfOrder             ui.Screen
	results                *resultsCountdown // of the last match
	offer                  *continueScreen
}

// New returns a kiosk with no screen open yet.
func New(p Parts) *Kiosk {
	k := &Kiosk{parts: p, ladder: &ladder{}, book: &records.Book{Store: p.Store, Weekly: true}, schedule: &schedule{now: p.WallClock}}
	if p.WallClock == nil {
		k.schedule.now = k.zone.now
	}
	p.Store.SetClock(k.schedule.now)
	k.logo = &logoFile{path: p.Prefs.Settings.LogoPath, warn: p.Runner.Warn}
	k.language = &guestLanguage{languages: p.Prefs.Language}
	k.till = newTill(p.Kit, p.Store, p.EventLog, p.Prefs.Config, k.schedule)
	k.signs = &signs{
		keys: p.Kit.Keys, router: p.Router, config: p.Prefs.Config, till: k.till, ladder: k.ladder, schedule: k.schedule, logo: k.logo, language: k.language,
	}
	k.operator = &operator{
		kit: p.Kit, clock: p.Clock, config: p.Prefs.Config, store: p.Store, router: p.Router, runner: p.Runner, options: p.Options,
		till: k.till, quit: p.Quit, schedule: k.schedule, followClock: k.followClock,
	}
	k.lineup = &lineup.Lineup{Kit: p.Kit, Router: p.Router, Config: k.guestConfig}
	return k
}

// Boot follows the first title: it shows the credits, and shortens the wait for the attract loop.
func (k *Kiosk) Boot() {
	k.parts.Clock.Idle = max(0, k.idleTicks()-bootTicks)
	k.till.boot()
}

// Close follows the closing of the last screen, as the program ends.
func (k *Kiosk) Close() { k.operator.countTypedCoins() }

func (k *Kiosk) idleTicks() int { return k.parts.Prefs.Config().Kiosk.IdleSeconds * ui.Second }

// ShowTitle leaves whatever is going on, and forgets the guests.
func (k *Kiosk) ShowTitle() { k.showTitle(false) }

func (k *Kiosk) showTitle(afterPlay bool) {
	kit := k.parts.Kit
	kit.LeaveAll()
	k.endLessons()
	k.closeFares()
	k.ladder.reset()
	k.guest, k.lineup.Tally = guestChoices{}, records.Tally{}
	k.unsigned, k.inTeams, k.boss = [engine.MaxSeats]unsignedScores{}, false, 0
	k.seat(engine.Versus)
	k.language.endVisit()
	k.title = &titleScreen{kit: kit, signs: k.signs, join: k.join, afterPlay: afterPlay}
	kit.Stack.Push(k.title)
	k.followOutOfOrder()
}

// Configure gives the controls their kiosk meanings, and follows a change of price, hours or logo.
func (k *Kiosk) Configure() {
	k.schedule.configure(&k.parts.Prefs.Config().Kiosk)
	k.till.reprice()
	k.hoursChanged()
	k.logo.refresh()
	k.wire()
}

// Status is the credits, in the corner of every screen.
func (k *Kiosk) Status() string {
	if k.parts.Prefs.Settings.OutOfOrder() { // it does not know its price
		return ""
	}
	return k.till.status
}

// VolumePercent is the share of the set volumes that is played.
func (k *Kiosk) VolumePercent() int {
	switch {
	case !k.attracting:
		return 100
	case k.schedule.closed():
		return 0
	}
	return k.parts.Prefs.Config().Kiosk.AttractVolume
}

// Tick follows the coins and fares that have reached the disk, and starts the attract loop when nobody is there.
func (k *Kiosk) Tick() {
	if k.followOutOfOrder() {
		k.parts.Kit.Toasts.Address(ui.Guests)
		return
	}
	if !k.collectFares() { // in the event log, the screen that Start opens comes before the credit that it takes
		k.till.tick()
	}
	if k.parts.Clock.Ticks%ui.Second == 0 {
		k.followClock(1)
	}
	if k.parts.Clock.Ticks%zoneTicks == 0 {
		go k.zone.read("/etc/localtime")
	}
	k.tickLessons()
	k.operator.countTypedCoins()
	if k.language.useOwners(k.operator.present()); k.till.language != text.InUse() {
		k.till.relabel()
	}
	if k.logo.collect() {
		k.parts.Kit.Stack.Changed()
	}
	if p := &k.parts; !k.attracting && p.Clock.Idle >= k.idleTicks() && !k.initialsToCome() {
		k.ShowTitle()
		p.Kit.Stack.Show(&attractScreen{
			kit: p.Kit, clock: p.Clock, config: p.Prefs.Config, store: p.Store, runner: p.Runner, signs: k.signs,
			wake: k.ShowTitle, closed: func() { k.setAttracting(false) },
		})
		k.setAttracting(true)
	}
	k.parts.Kit.Toasts.Address(k.audience())
}

func (k *Kiosk) audience() ui.Audience {
	switch {
	case k.parts.Kit.Stack.Holds(k.operator.menu):
		return ui.Owner
	case k.attracting, k.parts.Kit.Stack.Holds(k.title):
		return ui.PassersBy
	}
	return ui.Guests
}

func (k *Kiosk) followClock(seconds int) {
	if k.schedule.follow(seconds) {
		k.till.relabel()
		k.hoursChanged()
	}
}

func (k *Kiosk) hoursChanged() {
	if k.parts.VolumeChanged(); k.schedule.wrongClock {
		k.parts.Report(k.language.forOwner(func() string {
			return text.Format("The clock says %s, which must be wrong. The hours are ignored until it is set.", text.Day(k.schedule.now()))
		}))
	}
}

func (k *Kiosk) setAttracting(on bool) {
	k.attracting = on
	k.parts.Kit.View.SetDrift(on)
	k.parts.VolumeChanged()
}

// Shortcut handles the presses that mean the same on every screen, and reports whether this was one.
func (k *Kiosk) Shortcut(s *input.Signal) bool {
	if k.parts.Prefs.Settings.OutOfOrder() && s.Action != input.Coin { // a coin that goes in all the same is not lost
		return true
	}
	k.operator.countTypedCoins()
	woke := k.attracting
	if woke {
		k.ShowTitle()
	}
	switch {
	case s.Action == input.Coin:
		return !k.takeCoin(s.Control)
	case s.Action == input.Service:
		k.language.useOwners(true)
		k.operator.toggle()
	case k.operator.present():
		return false
	case s.Action == input.Start, s.Action == input.Pause && s.Device != input.TheKeyboard:
		return k.join(k.sideOf(s)) || woke
	default:
		return woke
	}
	return true
}
