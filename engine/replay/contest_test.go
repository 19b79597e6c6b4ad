package replay

import (
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot"
)

func recordContest(t *testing.T, rules engine.Rules, mode engine.Mode, seating engine.Seating) *Replay {
	info := Info{Setup: engine.NewSetup(rules.ForMode(mode), 2026), Mode: mode}
	info.Setup.Seating, info.Setup.Rules.FirstTo = seating, 1
	var drivers []bot.Driver
	for seat := range info.Setup.Seats() {
		info.Setup.Players[seat] = bot.Handling()
		drivers = append(drivers, bot.New(6-int(seat), bot.Options{Seed: uint64(seat)}))
		defer drivers[seat].Close()
	}
	r := &recording{match: engine.NewMatch(info.Setup), recorder: NewRecorder(info)}
	for r.match.Stage != engine.MatchOver {
		r.drive(t, drivers)
	}
	return r.recorder.Finish(&r.match)
}

func TestGoldenPartyGamesStillPlay(t *testing.T) {
	withItems := engine.Modern()
	withItems.Items = engine.VersusItems()
	var fired [engine.ItemKinds]int
	for name, game := range map[string]struct {
		mode    engine.Mode
		seating engine.Seating
	}{
		"v1-race":         {engine.Race, engine.Seating{}},
		"v1-score-teams":  {engine.Score, engine.NewSeating(3, engine.Teams{1, 2, 2})},
		"v1-frenzy-four":  {engine.Frenzy, engine.NewSeating(4, engine.Teams{})},
		"v1-versus-items": {engine.Versus, engine.Seating{}},
	} {
		r := readGolden(t, name, func() *Replay { return recordContest(t, withItems, game.mode, game.seating) })
		p := NewPlayer(r)
		for !p.Done() {
			for _, e := range p.Step(nil) {
				if e.Kind == engine.EventItem {
					fired[e.Item]++
				}
			}
		}
		if p.Err() != nil || r.Ending != Finished || r.Mode != game.mode {
			t.Errorf("%s: %v, %+v", name, p.Err(), r.Result)
		}
	}
	for item := range engine.ItemKinds {
		if fired[item] == 0 {
			t.Errorf("no golden replay has a %v", item)
		}
	}
}
