package kiosk

import (
	"strings"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// How long the results stay.
const (
	winnerTicks = 10 * ui.Second
	loserTicks  = 5 * ui.Second
)

// resultsCountdown counts down on the results, after which the winner stays on or the loser is asked to continue.
type resultsCountdown struct {
	kit    *ui.Kit
	signs  *signs
	ladder *ladder
	streak int
	moveOn func()
	age    int

	guestLost bool
	nextBoss  int // of a team that has just beaten one
}

// extend gives a challenger time to find the next coin, and Start.
func (s *resultsCountdown) extend() { s.age = min(s.age, play.MashTicks) }

func (s *resultsCountdown) length() int {
	if s.guestLost {
		return loserTicks
	}
	return winnerTicks
}

func (s *resultsCountdown) Offer(page *pages.Results) []ui.Item {
	switch page.Prompts = s.kit.Keys.Prompts("Next", ""); {
	case s.ladder.champion:
		page.Note = text.T("CHAMPION! You have beaten every opponent.")
	case s.guestLost && s.ladder.occupied():
		page.Note = text.Facts(text.T("THE WINNER STAYS ON"), text.Format("STREAK %d", s.streak))
	case s.ladder.occupied():
		page.Note = text.Facts(text.Format("STREAK %d", s.streak), text.Format("%s IS NEXT", strings.ToUpper(cast.Name(s.ladder.rung))), s.signs.invitation())
		if s.nextBoss > 0 {
			page.Note = text.Format("%s IS NEXT", strings.ToUpper(cast.Name(s.nextBoss)))
		}
		return []ui.Item{ui.Button(text.Format("Play on in %d", ui.WholeSeconds(max(0, winnerTicks-s.age))), "", s.moveOn)}
	}
	return nil
}

func (s *resultsCountdown) Tick() {
	if s.age++; s.age >= s.length() {
		s.moveOn()
	} else if s.age%ui.Second == 0 {
		s.kit.Stack.Changed()
	}
}

func (s *resultsCountdown) Handle(signal *input.Signal) bool {
	theirs := s.kit.Keys.Typing() || !s.ladder.occupied() || signal.Seat != engine.NoSeat && s.ladder.players.Has(signal.Seat)
	if ui.Confirms(signal) && theirs {
		s.age = s.length()
		s.moveOn()
	}
	return true
}
