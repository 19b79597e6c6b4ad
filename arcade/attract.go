package arcade

import (
	"isodrop/arcade/session"
	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

type attractPage uint8

const (
	attractTitle attractPage = iota
	attractMatch
	attractHowTo
	attractScores
	attractPages
)

var attractTicks = [attractPages]int{6 * second, 30 * second, 10 * second, 7 * second}

// attractScreen shows the game off while nobody plays. Any press is taken by [kiosk.shortcut], which ends it.
type attractScreen struct {
	*kiosk
	current attractPage
	age     int
	laps    int
	demo    *session.Session

	title  view.Title
	match  view.Play
	howTo  view.HowTo
	scores view.Scores
}

func (k *kiosk) attract() {
	k.show(&attractScreen{kiosk: k})
	k.setAttracting(true)
}

func (k *kiosk) setAttracting(on bool) {
	k.attracting = on
	k.view.SetDrift(on)
	k.applyVolumes()
}

func (s *attractScreen) name() string { return "attract" }

func (s *attractScreen) compose() {
	s.title = s.titlePage()
	call := []view.Prompt{{Text: s.title.Call}}
	s.match.Caption = "DEMO  ·  " + s.title.Call
	s.howTo = view.HowTo{Classic: s.cfg().Rules.Preset == engine.PresetClassic, Prompts: call}
	table := s.tableFor(engine.Versus)
	if tables := s.store.Tables(); len(tables) > 0 {
		table = tables[s.laps%len(tables)]
	}
	s.scores = s.scoresPage(table, "")
	s.scores.Prompts = call
}

// A pad's first press only joins, but must wake the kiosk too.
func (s *attractScreen) handle(signal *input.Signal) {
	if signal.Kind == input.PadJoined || clicked(signal) {
		s.App.home()
	}
}

func (s *attractScreen) tick() {
	s.age++
	if s.demo != nil && s.demo.Match.Stage == engine.Playing {
		if s.demo.Tick(); s.demo.Match.Stage != engine.Playing {
			s.age = max(s.age, attractTicks[attractMatch]-verdictTicks)
		}
	}
	if s.age < attractTicks[s.current] {
		return
	}
	s.endDemo()
	s.current, s.age = (s.current+1)%attractPages, 0
	switch s.current {
	case attractTitle:
		s.laps++
	case attractMatch:
		s.startDemo()
	default:
	}
	s.changed()
}

func (s *attractScreen) startDemo() {
	seats := [2]seat.Spec{seat.CPU(6 + s.laps%2), seat.CPU(7 - s.laps%2)}
	s.view.ResetEffects()
	s.sound.SetMusic([...]sound.Track{sound.MatchA, sound.MatchB}[s.laps%2])
	s.demo = session.New(session.Options{
		Setup: s.cfg().Setup(engine.Versus, ^s.seed+uint64(s.ticks)), Seats: seats, Live: s.live, Observe: s.showAndSound,
	})
	s.match = view.Play{Match: &s.demo.Match, Mode: engine.Versus}
	for side, spec := range seats {
		s.match.Seats[side] = view.Seat{Name: spec.Name(), Ghost: true}
	}
}

func (s *attractScreen) endDemo() {
	if s.demo != nil {
		s.demo.Close()
		s.demo = nil
		s.sound.SetMusic(sound.Menu)
	}
}

func (s *attractScreen) draw() {
	switch s.current {
	case attractMatch:
		s.view.Play(&s.match)
	case attractHowTo:
		s.view.HowTo(&s.howTo)
	case attractScores:
		s.view.Scores(&s.scores)
	default:
		s.view.Title(&s.title)
	}
}

func (s *attractScreen) close() {
	s.endDemo()
	s.setAttracting(false)
}
