package arcade

import (
	"log/slog"
	"time"

	"isodrop/arcade/config"
	"isodrop/arcade/session"
	"isodrop/arcade/sound"
	"isodrop/arcade/store"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/engine/replay"
	"isodrop/input"
)

// Options is what the game runs on, and how it starts.
type Options struct {
	Host     Host
	Sound    *sound.Mixer
	Settings *config.Settings
	Store    *store.Store
	Log      *slog.Logger
	EventLog *session.EventLog // may be nil

	Seed   uint64         // of the first match; each later one adds 1
	Mode   engine.Mode    // if set, start at its countdown
	Seats  [2]*seat.Spec  // if set, in place of the settings' seats
	Replay *replay.Replay // if set, show it and then quit

	// Alive is called about once a second for as long as frames are being made. It must not wait.
	Alive func()
	// Lockstep makes computers think within the tick, for a host whose clock is simulated.
	Lockstep bool
}

// App is the running game.
type App struct {
	host     Host
	sound    *sound.Mixer
	settings *config.Settings
	store    *store.Store
	log      *slog.Logger
	eventLog *session.EventLog
	view     *view.View
	router   *input.Router
	live     bool

	clock    clock
	pacer    pacer
	meter    meter
	repeater input.Repeater
	events   []input.Event
	now      time.Duration
	ticks    int
	// idleTicks counts from the last input.
	idleTicks int
	stale     bool // the picture is out of date
	quitting  bool

	stack        []screen
	stalePages   bool
	loggedScreen string
	family       input.Family // of the last press, for the prompts
	padSide      int          // of the last press if a pad made it, so that its owner's settings open first
	labels       map[input.Control]string
	skin         *view.Skin
	skinPath     string

	chores
	seed      uint64
	flagSeats [2]*seat.Spec
	plan      plan
	evening   evening
	signed    map[string]string // the initials that each name last gave
	kiosk     *kiosk            // nil on a desktop
}

// New returns a game that is ready to run.
func New(o Options) *App {
	a := &App{
		host: o.Host, sound: o.Sound, settings: o.Settings, store: o.Store, log: o.Log, eventLog: o.EventLog,
		router: input.NewRouter(o.Store.PadSeats()), live: !o.Lockstep,
		events: make([]input.Event, 0, 256), labels: map[input.Control]string{},
		chores: newChores(o.Alive), seed: o.Seed, flagSeats: o.Seats, signed: map[string]string{},
	}
	a.view = view.New(a.host.Size(), StyleFor(a.cfg()))
	if a.cfg().Kiosk.Enabled && o.Replay == nil {
		a.kiosk = newKiosk(a)
	}
	a.applySettings()
	a.home()
	switch {
	case a.kiosk != nil:
		a.kiosk.boot()
	case o.Replay != nil:
		a.watch(o.Replay, func() { a.quitting = true })
	case o.Mode != "":
		a.setPlan(a.planFor(o.Mode))
		a.startGame(countTicks)
	}
	a.now = a.host.Now()
	a.clock.origin, a.pacer.flippedAt = a.now, a.now
	return a
}

// home leaves whatever is going on for the title screen.
func (a *App) home() {
	a.popAll()
	a.sound.SetMusic(sound.Menu)
	a.sound.Duck(false)
	if a.kiosk != nil {
		a.kiosk.home()
		return
	}
	a.push(newTitle(a))
	a.router.Human = a.planFor(engine.Versus).humans()
}

func (a *App) shutDown() {
	a.popAll()
	a.log.Info("stopped", "frames", a.meter.frames, "missed", a.meter.missed)
}
