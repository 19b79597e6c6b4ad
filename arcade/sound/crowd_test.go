package sound_test

import (
	"math"
	"testing"

	"isodrop/arcade/sound"
	"isodrop/arcade/sound/internal/scene"
	"isodrop/engine"
)

func TestFourBoardsSoundFromLeftToRightAsTheyStand(t *testing.T) {
	for teams, order := range map[engine.Teams][]engine.Seat{{}: {0, 1, 2, 3}, {1, 2, 1, 2}: {0, 2, 1, 3}} {
		last := math.Inf(1)
		for _, seat := range order {
			got := leftness(record(scene.Event("", seat, engine.Event{Kind: engine.EventHardDrop}).Among(teams), 0.2))
			if got > last-5 {
				t.Errorf("teams %v: seat %d leans %.1f dB to the left, after %.1f", teams, seat, got, last)
			}
			last = got
		}
	}
}

func TestATeamsFanfareComesFromItsMiddle(t *testing.T) {
	if got := leftness(record(scene.Event("", 0, engine.Event{Kind: engine.EventRound}).Among(engine.Teams{1, 1, 1, 2}), 1)); got < 1.5 || got > 5 {
		t.Errorf("it leans %.1f dB to the left", got)
	}
}

func TestInACrowdComputersAndSpoilersGiveWay(t *testing.T) {
	const silent = -100.0
	heard := func(kind engine.EventKind, people engine.SeatSet, out bool) float64 {
		return level(record(scene.Scene{Act: func(x *sound.Mixer, m *engine.Match, tick int) {
			if m.Games[3].Out = out; tick == 0 {
				x.Observe(m, []engine.Event{{Kind: kind, Seat: 3, Count: 2}}, people)
			}
		}}.Among(engine.Teams{}), 0.3))
	}
	for _, c := range []struct {
		name   string
		kind   engine.EventKind
		people engine.SeatSet
		out    bool
		want   float64 // dB against a person who is in
	}{
		{"a computer's move", engine.EventMove, engine.SetOf(0), false, silent},
		{"a computer's lock", engine.EventLock, engine.SetOf(0), false, -6},
		{"a computer's attack", engine.EventAttack, engine.SetOf(0), false, -6},
		{"a computer going out", engine.EventOut, engine.SetOf(0), true, 0},
		{"a spoiler's move", engine.EventMove, scene.Everyone, true, -6},
		{"a move in a replay", engine.EventMove, engine.SetOf(), false, silent},
		{"an attack in a replay", engine.EventAttack, engine.SetOf(), false, 0},
	} {
		if got := max(silent, heard(c.kind, c.people, c.out)-heard(c.kind, scene.Everyone, false)); math.Abs(got-c.want) > 0.5 {
			t.Errorf("%s is at %.1f dB, want %.0f", c.name, got, c.want)
		}
	}
}

func TestOnlyThePeopleWhoAreInAreWarnedInACrowd(t *testing.T) {
	for seat, want := range engine.BySeat([]bool{true, false, false}) {
		samples := record(scene.Scene{Act: func(x *sound.Mixer, m *engine.Match, _ int) {
			m.Games[1].Out = true
			scene.Pile(m, seat, 19)
			x.Observe(m, nil, engine.SetOf(0, 1))
		}}.Among(engine.Teams{}), 0.3)
		if got := peak(samples) > 0; got != want {
			t.Errorf("seat %d: warned is %v", seat, got)
		}
	}
}

func TestFourBoardsAtFullTiltNeverClip(t *testing.T) {
	if got := peak(scene.FullTilt().Among(engine.Teams{}).Record(mixerAt(100, 100), 1.5)); got > 29300 || got < 25000 {
		t.Errorf("peak is %d, want just under -1 dB", got)
	}
}
