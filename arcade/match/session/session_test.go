package session

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

func TestARecordedMatchVerifiesAndItsGraphStaysSmall(t *testing.T) {
	rules := engine.Modern()
	rules.FirstTo = 2
	s := New(Options{Setup: engine.NewSetup(rules, 5), Mode: engine.Versus, Seats: [engine.MaxSeats]seat.Spec{{}, seat.CPU(1)}, Record: true})
	defer s.Close()
	for tick := 0; !s.Over(); tick++ {
		s.Apply(engine.Seat(tick%2), engine.Press(engine.Button(tick/7%2)))
		if tick%50 == 0 {
			s.ReleaseAll()
		}
		s.Tick()
	}
	result, err := s.Replay().Verify()
	if err != nil || result.Winner != s.Winner() || result.Players[1].Pieces != s.Match.Totals(1).Pieces {
		t.Errorf("the replay gave %+v, %v", result, err)
	}
	heights := s.Heights(0)
	if len(heights) > 256 || heights[0] != 0 || heights[len(heights)-1] != s.Match.Games[0].Space.StackHeight() {
		t.Errorf("heights: %v", heights)
	}
}

func TestEventLogLines(t *testing.T) {
	path := filepath.Join(t.TempDir(), "events.jsonl")
	log, err := OpenEventLog(path)
	if err != nil {
		t.Fatal(err)
	}
	log.Screen("title")
	log.Device(1, "lost")
	log.Credit(0)
	log.Game([]engine.Event{
		{Kind: engine.EventMove},
		{Kind: engine.EventLock, Tick: 7, Piece: engine.Piece{Kind: engine.O}},
		{Kind: engine.EventAttack, Tick: 8, Seat: 1, Count: 4},
		{Kind: engine.EventGarbage, Tick: 9, Count: 2, Holes: [engine.MaxRise]int8{3, 0}},
		{Kind: engine.EventRound, Tick: 10, Seat: engine.NoSeat},
		{Kind: engine.EventMatch, Tick: 11, Seat: 1},
	})
	log.Close()
	const want = `{"event":"screen","name":"title"}
{"event":"device","seat":2,"state":"lost"}
{"event":"credit","credits":0}
{"event":"lock","tick":7,"seat":1,"piece":"O","cells":[[0,0],[0,1],[1,0],[1,1]],"lines":0,"spin":"none"}
{"event":"attack","tick":8,"seat":2,"rows":4,"to":1}
{"event":"garbage","tick":9,"seat":1,"rows":2,"holes":[3,0]}
{"event":"round","tick":10,"winner":0,"winners":[]}
{"event":"match","tick":11,"winner":2,"winners":[2]}
`
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAStuckReaderHoldsNothingUpAndIsToldWhatItMissed(t *testing.T) {
	reader, writer := io.Pipe()
	log := NewEventLog(writer)
	for range 2 * logQueue {
		log.Credit(1)
	}
	go log.Close()
	if text, err := io.ReadAll(reader); err != nil || !strings.Contains(string(text), `{"event":"dropped","count":409`) {
		t.Errorf("no count of the dropped lines: %v", err)
	}
}
