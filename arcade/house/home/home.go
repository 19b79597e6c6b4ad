// Package home is the game on a desktop: the title, the ready screen and set-up, high scores and replays.
package home

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/learn"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/profiles"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/engine/replay"
	"isodrop/input"
)

// Parts is what the home screens work with.
type Parts struct {
	Kit     *ui.Kit
	Inbox   *ui.Inbox
	Prefs   *prefs.Prefs
	Store   *store.Store
	Router  *input.Router
	Runner  *play.Runner
	Viewer  *viewer.Viewer
	Careers *career.Keeper
	Options *options.Menus

	Seats                              [engine.MaxSeats]*seat.Spec // if set, in place of the settings' seats
	Teams                              engine.Teams                // of the boards that those make
	Boss                               int                         // if set, the first boss fight's
	Quit, ToggleFrameTimes, Screenshot func()
	OpenParty                          func()
	OpenOnline                         func()
}

// Home is the house in which the players choose everything themselves.
type Home struct {
	parts    Parts
	lineup   *lineup.Lineup
	seating  *seating
	climb    *climb
	campaign *campaign
	archive  *archive
	profiles profiles.Pages
	book     *records.Book
	tutorial *learn.Tutorial
	rival    *replay.Replay    // whose ghost is raced, until the title
	signed   map[string]string // the initials that each name last gave
}

// New returns a home with no screen open yet.
func New(p Parts) *Home {
	h := &Home{parts: p, lineup: &lineup.Lineup{Kit: p.Kit, Router: p.Router, Config: p.Prefs.Config, Seats: p.Prefs.Seats, Help: p.Prefs, Careers: p.Careers}, signed: map[string]string{}}
	h.seating = &seating{prefs: p.Prefs, lineup: h.lineup, runner: p.Runner, flagged: p.Seats, teams: p.Teams}
	h.campaign = &campaign{seating: h.seating, store: p.Store, flagged: p.Boss}
	h.archive = &archive{kit: p.Kit, inbox: p.Inbox, store: p.Store, viewer: p.Viewer, config: p.Prefs.Config}
	h.lineup.Unassisted = h.seating.unassisted
	h.profiles = profiles.Pages{Kit: p.Kit, Prefs: p.Prefs}
	h.book = &records.Book{Store: p.Store, Initials: h.suggestInitials}
	school := &learn.School{Runner: p.Runner, Viewer: p.Viewer, Config: p.Prefs.Config, OpenOptions: p.Options.Open, Look: func(side engine.Seat) pages.Look {
		player, _ := p.Prefs.Seats.Player(side)
		return play.LookOf(player)
	}}
	p.Viewer.Practise = school.PracticeFrom
	h.tutorial = h.newTutorial(school)
	h.climb = &climb{Home: h}
	h.recoverPaces()
	return h
}

// ShowTitle leaves whatever is going on for the title screen.
func (h *Home) ShowTitle() {
	h.parts.Kit.LeaveAll()
	h.rival = nil
	h.parts.Runner.ForgetAudience()
	h.openTitle()
	h.seating.letPadsJoin()
}

// Start counts down to a game, with no menus.
func (h *Home) Start(mode engine.Mode) {
	switch mode {
	case engine.Practice:
		h.Practice(nil)
	case engine.Daily:
		challenge{h}.seat()
		challenge{h}.play()
	case engine.Tutorial:
		h.seatOne()
		h.tutorial.Continue()
	case engine.Boss:
		h.campaign.begin(h.seating.planFor(mode))
		h.play()
	default:
		h.seating.setPlan(h.seating.planFor(mode))
		h.play()
	}
}

func (h *Home) play() { h.parts.Runner.Start(h) }

// Shortcut handles the presses that mean the same on every screen, and reports whether this was one.
func (h *Home) Shortcut(s *input.Signal) bool {
	if h.parts.Kit.Stack.TopIs(ui.TakesEveryKey) && !s.Control.Reserved() && s.Action != input.Fullscreen {
		return false
	}
	switch s.Action {
	case input.Fullscreen:
		h.parts.Prefs.Toggle("video.fullscreen")
	case input.Mute:
		h.parts.Prefs.Toggle("audio.mute")
	case input.FrameTimes:
		h.parts.ToggleFrameTimes()
	case input.Screenshot:
		h.parts.Screenshot()
	default:
		return false
	}
	return true
}

// Status is the word in the corner of every screen.
func (h *Home) Status() string {
	if h.parts.Prefs.Config().Audio.Mute {
		return text.T("MUTED")
	}
	return ""
}

// VolumePercent is the share of the set volumes that is played.
func (*Home) VolumePercent() int { return 100 }

// Configure has nothing to add to the settings.
func (*Home) Configure() {}

// Tick has nothing to do beside the screens.
func (*Home) Tick() {}
