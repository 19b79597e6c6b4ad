package party

import (
	"testing"

	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

func TestTheBestComputersSearchLessOffScreen(t *testing.T) {
	best, err := seat.Parse("cpu:10")
	if err != nil {
		t.Fatal(err)
	}
	fixture := play.Fixture{Plan: play.Plan{Mode: engine.Versus, Seats: [engine.MaxSeats]seat.Spec{best, best}}, Setup: engine.NewSetup(engine.Modern(), 1)}
	opening := func(s *session.Session) [engine.MaxSeats]engine.Game {
		defer s.Close()
		for range 5 * engine.TicksPerSecond {
			s.Tick()
		}
		return s.Match.Games
	}
	openingWith := func(hasty bool) [engine.MaxSeats]engine.Game {
		return opening(session.New(session.Options{Setup: fixture.Setup, Mode: fixture.Mode, Seats: fixture.Seats, Hasty: hasty}))
	}
	switch opening(offScreenSession(fixture)) {
	case openingWith(false):
		t.Error("they play as they do when watched")
	case openingWith(true):
	default:
		t.Error("they do not play as the smaller search does")
	}
}
