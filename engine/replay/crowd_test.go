package replay

import (
	"bytes"
	"os"
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot"
)

func recordCrowd(t *testing.T, teams engine.Teams) *Replay {
	info := Info{
		Setup: engine.NewSetup(engine.Modern(), 2026), Mode: engine.Versus,
		Names: [engine.MaxSeats]string{"Ana", "Bo", "Cy", "Di"}, Looks: [engine.MaxSeats]Look{3: {Colour: "red", Emblem: "star"}},
	}
	info.Setup.Rules.FirstTo, info.Setup.Seating = 1, engine.NewSeating(4, teams)
	r := &recording{match: engine.NewMatch(info.Setup), recorder: NewRecorder(info)}
	var drivers []bot.Driver
	for seat, level := range []int{6, 1, 6, 2} {
		drivers = append(drivers, bot.New(level, bot.Options{Seed: uint64(seat)}))
	}
	for r.match.Stage != engine.MatchOver {
		r.drive(t, drivers)
	}
	return r.recorder.Finish(&r.match)
}

func TestGoldenReplaysOfFourStillPlay(t *testing.T) {
	for name, teams := range map[string]engine.Teams{"v2-four-boards": {}, "v2-teams": {1, 1, 2, 2}} {
		r := readGolden(t, name, func() *Replay { return recordCrowd(t, teams) })
		p, seen := NewPlayer(r), map[engine.EventKind]int{}
		for !p.Done() {
			for _, event := range p.Step(nil) {
				seen[event.Kind]++
			}
		}
		if p.Err() != nil || r.Ending != Finished || seen[engine.EventFreshBoard] == 0 || seen[engine.EventBack] == 0 && r.Setup.HasTeams() {
			t.Errorf("%s: %v, %+v, with the events %v", name, p.Err(), r.Result, seen)
		}
		if r.Names[3] != "Di" || r.Looks[3] != (Look{Colour: "red", Emblem: "star"}) || r.Players[3].Pieces == 0 {
			t.Errorf("%s has lost its fourth player: %+v", name, r.Info)
		}
		if file, _ := os.ReadFile(goldenPath(name)); !bytes.Equal(mustEncode(t, r), file) || file[len(magic)] != 2 {
			t.Errorf("%s is not written again as the same file of version 2", name)
		}
	}
}
