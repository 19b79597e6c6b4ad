package app

import (
	"log/slog"
	"time"

	"isodrop/arcade/app/meter"
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/store"
	"isodrop/arcade/house/home"
	"isodrop/arcade/house/kiosk"
	"isodrop/arcade/house/online"
	"isodrop/arcade/house/party"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/jukebox"
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/engine/fumen"
	"isodrop/engine/replay"
	"isodrop/input"
)

// Options is what the game runs on, and how it starts.
type Options struct {
	Host     Host
	Sound    *sound.Mixer
	Decoder  jukebox.Decoder // nil plays none of the player's own music
	Settings *config.Settings
	Store    *store.Store
	Log      *slog.Logger
	EventLog *session.EventLog // may be nil
	View     *view.View        // may be nil

	Seed   uint64                      // of the first match; each later one adds 1
	Seeded bool                        // Seed was asked for, and is not a random one
	Mode   engine.Mode                 // if set, start at its countdown
	Seats  [engine.MaxSeats]*seat.Spec // if set, in place of the settings' seats
	Teams  engine.Teams
	Boss   int            // if set, in place of the players' next one
	Replay *replay.Replay // if set, show it and then quit
	Party  *party.Request // if set, start it
	Board  string         // a fumen code for Practice to start on
	Ghost  *replay.Replay // if set, start at the countdown of a race against it
	Online *Online        // nil keeps the game off every network

	// SystemLanguage is the code that "language: auto" stands for; "" is English.
	SystemLanguage string
	// Alive is called about once a second for as long as frames are being made. It must not wait.
	Alive func()
	// Lockstep makes computers think within the tick, for a host whose clock is simulated.
	Lockstep bool
	// WallClock, if set, replaces the system's for a kiosk's hours and books, the daily challenge and the players' careers.
	WallClock func() time.Time
}

// venue is the house that owns the title screen, and has a say on every other: the home or the kiosk.
type venue interface {
	ShowTitle()
	Configure() // after every change of the settings
	Shortcut(*input.Signal) (taken bool)
	Tick()
	Status() string
	VolumePercent() int
}

// App is the running game: the frame loop, and the parts that it wires together. No screen sees it.
type App struct {
	host     *standIn
	store    *store.Store
	log      *slog.Logger
	eventLog *session.EventLog
	alive    func()

	view    *view.View
	router  *input.Router
	runner  *play.Runner
	viewer  *viewer.Viewer
	kit     *ui.Kit
	prefs   *prefs.Prefs
	careers *career.Keeper
	venue   venue
	online  *online.Online // nil in a kiosk
	party   *party.Party   // nil in a kiosk
	kiosk   *kiosk.Kiosk   // nil at home
	coins   input.CoinSwitches
	locked  bool // in a kiosk, where the window cannot be left or closed
	skin    skin
	awake   awake

	time     ui.Clock
	clock    clock
	frames   frameTiming
	meter    meter.Meter
	inbox    ui.Inbox
	untold   []error // problems that wait for the language's fonts
	events   []input.Event
	logged   struct{ screen, row string }
	typing   bool // the host's text input is on
	shortcut bool // the last press was one
	quitting bool
	err      error
}

// New returns a game that is ready to run.
func New(o Options) *App {
	a := &App{
		host: &standIn{Host: o.Host}, store: o.Store, log: o.Log, eventLog: o.EventLog, alive: o.Alive,
		view: o.View, router: input.NewRouter(o.Store.PadSeats()),
		locked: o.Settings.Config().Kiosk.Enabled && o.Replay == nil, events: make([]input.Event, 0, 256),
	}
	if a.view == nil {
		a.view = view.New(o.Host.Size(), StyleFor(o.Settings.Config()))
	}
	a.view.Resize(o.Host.Size())
	stack := &ui.Stack{}
	a.kit = &ui.Kit{Stack: stack, View: a.view, Sound: o.Sound, Keys: ui.NewKeys(a.router, stack, a.host.KeyLabel), Toasts: &ui.Toasts{}, Clipboard: a.host}
	a.kit.Jukebox = jukebox.New(jukebox.Parts{
		Mixer: o.Sound, Decoder: o.Decoder, Seed: o.Seed, Started: a.eventLog.Music, Show: a.kit.Toasts.Notify, Report: a.Report,
	})
	a.prefs = &prefs.Prefs{Settings: o.Settings, Store: a.store, Kit: a.kit, Apply: a.applySettings, Report: a.Report}
	a.prefs.Language = &locale.Switch{System: o.SystemLanguage, Post: a.inbox.Post, Changed: stack.Changed, Warn: a.Warn}
	a.view.NeverWaitForFonts()
	a.prefs.Seats = &players.Seats{Roster: players.Roster{Store: a.store}}
	a.careers = career.NewKeeper(a.kit, &a.inbox, a.prefs.Seats.Roster)
	runner := &play.Runner{
		Kit: a.kit, Clock: &a.time, Router: a.router, Store: a.store, EventLog: a.eventLog,
		Seed: o.Seed, Live: !o.Lockstep, Rumble: a.rumble, Warn: a.Warn, FixedPads: a.locked,
	}
	a.viewer = &viewer.Viewer{Kit: a.kit, Clock: &a.time, Router: a.router, Inbox: &a.inbox, Store: a.store, Warn: a.Warn}
	menus := &options.Menus{Kit: a.kit, Clock: &a.time, Prefs: a.prefs, Router: a.router, Runner: runner, AlwaysFullscreen: a.locked}
	if a.locked {
		a.openKiosk(&o, runner, menus)
	} else {
		a.openHome(&o, runner, menus)
	}
	a.time.Now = a.host.Now()
	a.clock.origin, a.runner = a.time.Now, runner
	return a
}

func (a *App) openKiosk(o *Options, runner *play.Runner, menus *options.Menus) {
	k := kiosk.New(kiosk.Parts{
		Kit: a.kit, Clock: &a.time, Prefs: a.prefs, Store: a.store, Router: a.router, Runner: runner, Options: menus,
		EventLog: a.eventLog, Quit: a.quit, VolumeChanged: a.applyVolumes, WallClock: o.WallClock, Report: a.tellOperator,
	})
	a.kiosk = k
	a.open(k)
	k.Boot()
}

func (a *App) openHome(o *Options, runner *play.Runner, menus *options.Menus) {
	if o.WallClock != nil {
		a.store.SetClock(o.WallClock)
	}
	a.online = a.newOnline(o, runner, menus)
	a.party = a.newParty(o, runner, menus)
	h := home.New(home.Parts{
		Kit: a.kit, Inbox: &a.inbox, Prefs: a.prefs, Store: a.store, Router: a.router, Runner: runner, Options: menus,
		Viewer: a.viewer, Careers: a.careers, Seats: o.Seats, Teams: o.Teams, Boss: o.Boss, Quit: a.quit, Screenshot: a.saveScreenshot, ToggleFrameTimes: func() { a.meter.Shown = !a.meter.Shown },
		OpenOnline: a.online.Open, OpenParty: a.party.Open,
	})
	a.open(h)
	switch {
	case o.Replay != nil:
		a.viewer.Watch(o.Replay, a.quit)
	case o.Online != nil && o.Online.Host:
		a.online.Host(o.Mode != "")
	case o.Online != nil && o.Online.Join != "":
		a.online.Join(o.Online.Join, o.Mode != "")
	case o.Ghost != nil:
		h.Race(o.Ghost)
	case o.Board != "":
		pages, err := fumen.Decode(o.Board)
		if h.Practice(pages); err != nil {
			a.tell(err)
		}
	case o.Mode != "":
		h.Start(o.Mode)
	case o.Party != nil:
		a.party.Start(*o.Party)
	default:
		a.party.OfferSaved()
		a.online.OfferRejoin()
	}
}

func (a *App) open(v venue) {
	a.venue = v
	a.applySettings()
	v.ShowTitle()
}

func (a *App) quit() { a.quitting = true }

// Warn logs a problem and shows it for a while. It may be called from any goroutine.
func (a *App) Warn(problem string) {
	a.log.Warn(problem)
	a.inbox.Post(func() { a.kit.Toasts.Warn(problem) })
}

// Report is [App.Warn] for a problem that is put into words once the language is ready.
func (a *App) Report(problem error) {
	a.inbox.Post(func() { a.untold = append(a.untold, problem) })
}

// tellOperator logs a problem and lists it in the operator's menu, without showing it to players.
func (a *App) tellOperator(problem string) {
	a.log.Warn(problem)
	a.kit.Toasts.Keep(problem)
}
