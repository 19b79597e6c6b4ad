package kiosk

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

type attractPage uint8

const (
	attractTitle attractPage = iota
	attractVenue
	attractMatch
	attractHowTo
	attractScores
	attractWeek
	attractPages
)

var attractTicks = [attractPages]int{6 * ui.Second, 8 * ui.Second, 30 * ui.Second, 10 * ui.Second, 7 * ui.Second, 7 * ui.Second}

// attractScreen shows the game off while nobody plays. Any press is taken by [Kiosk.Shortcut], which ends it.
type attractScreen struct {
	kit          *ui.Kit
	clock        *ui.Clock
	config       func() *config.Config
	store        *store.Store
	runner       *play.Runner
	signs        *signs
	wake, closed func()

	current attractPage
	age     int
	laps    int
	demo    *session.Session

	page   pages.Attract
	match  pages.Play
	howTo  pages.HowTo
	scores pages.Scores
}

func (s *attractScreen) Traits() ui.Traits { return ui.Busy }
func (s *attractScreen) Name() string      { return "attract" }

func (s *attractScreen) Compose() {
	switch s.page = s.signs.titlePage(); s.current {
	case attractVenue:
		s.page.ShowVenue = s.hasContent()
	case attractMatch:
		s.page.Play, s.match.Caption = &s.match, text.T("DEMO")
	case attractHowTo:
		s.page.HowTo, s.howTo = &s.howTo, pages.HowTo{Classic: s.config().Rules.Preset == engine.PresetClassic}
	case attractScores:
		s.page.Scores, s.scores = &s.scores, play.ScoresPage(s.store, s.tableAmong(s.store.Tables()), "")
	case attractWeek:
		table := s.tableAmong(s.store.WeeklyTables())
		s.page.Scores, s.scores = &s.scores, play.TablePage(table, s.store.WeeklyScores(table), "")
		s.scores.Title, s.scores.Subtitle = text.T("Best of the week"), text.Facts(s.scores.Title, s.scores.Subtitle)
	default:
	}
}

// tableAmong gives each table its turn, one to a lap.
func (s *attractScreen) tableAmong(tables []store.Table) store.Table {
	if len(tables) == 0 {
		return records.TableFor(s.config(), engine.Versus)
	}
	return tables[s.laps%len(tables)]
}

// A pad's first press only joins, but must wake the kiosk too.
func (s *attractScreen) Handle(signal *input.Signal) {
	if signal.Kind == input.PadJoined || ui.Clicked(signal) {
		s.wake()
	}
}

func (s *attractScreen) Tick() {
	s.age++
	if s.demo != nil && s.demo.Match.Stage == engine.Playing {
		if s.demo.Tick(); s.demo.Match.Stage != engine.Playing {
			s.age = max(s.age, attractTicks[attractMatch]-session.VerdictTicks)
		}
	}
	if s.age < attractTicks[s.current] {
		return
	}
	s.endDemo()
	for s.current, s.age = (s.current+1)%attractPages, 0; !s.hasContent(); {
		s.current = (s.current + 1) % attractPages
	}
	switch s.current {
	case attractTitle:
		s.laps++
		s.signs.logo.refresh()
	case attractMatch:
		s.startDemo()
	default:
	}
	s.kit.Stack.Changed()
}

func (s *attractScreen) hasContent() bool {
	switch s.current {
	case attractVenue:
		return s.page.Venue != pages.Venue{}
	case attractWeek:
		return len(s.store.WeeklyTables()) > 0
	default:
		return true
	}
}

func (s *attractScreen) startDemo() {
	seats := [engine.MaxSeats]seat.Spec{seat.CPU(6 + s.laps%2), seat.CPU(7 - s.laps%2)}
	s.kit.View.ResetEffects()
	s.kit.Jukebox.Play(sound.AnyTune)
	setup := s.config().Setup(engine.Versus, ^s.runner.Seed+uint64(s.clock.Ticks))
	s.demo = s.runner.Demo(session.Options{Setup: setup, Seats: seats}, func() bool { return true })
	s.match = pages.NewPlay(&s.demo.Match, engine.Versus)
	for side := range s.match.Boards {
		s.match.Boards[side].Player = play.InCharacter(pages.Player{Ghost: true}, seats[side].Level())
	}
}

func (s *attractScreen) endDemo() {
	if s.demo != nil {
		s.demo.Close()
		s.demo = nil
		s.kit.Sound.SetMusic(sound.Menu)
	}
}

func (s *attractScreen) Draw() { s.kit.View.Attract(&s.page) }

func (s *attractScreen) Close() {
	s.endDemo()
	s.closed()
}
