package replay

import (
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot"
)

// recordFight is a short fight, with a small meter and short rests so that all of the rules come into it.
func recordFight(t *testing.T, move engine.BossMove) *Replay {
	info := Info{Setup: engine.NewSetup(engine.Modern().ForMode(engine.Boss), 2026), Mode: engine.Boss}
	team := 1 + int(move)%engine.MaxBossTeam
	info.Setup.SeatBoss(team, int(move))
	b := &info.Setup.Boss
	b.Health, b.FuryHealth, b.ToppleDamage, b.AnswerDamage, b.MeterLines = 70*team, 20*team, 7*team, 3, 20*team
	b.RestTicks, b.FuryRestTicks = 6*engine.TicksPerSecond, 4*engine.TicksPerSecond
	var drivers []bot.Driver
	for seat := range info.Setup.Seats() {
		info.Setup.Players[seat] = bot.Handling()
		drivers = append(drivers, bot.New(5, bot.Options{Seed: uint64(seat), PPS: 2}))
		defer drivers[seat].Close()
	}
	r := &recording{match: engine.NewMatch(info.Setup), recorder: NewRecorder(info)}
	for r.match.Stage != engine.MatchOver {
		r.drive(t, drivers)
	}
	return r.recorder.Finish(&r.match)
}

func TestAGoldenReplayOfEachBossStillPlays(t *testing.T) {
	for move := engine.Eggs; move <= engine.Starfall; move++ {
		r := readGolden(t, "v1-boss-"+move.String(), func() *Replay { return recordFight(t, move) })
		p, seen := NewPlayer(r), map[engine.EventKind]int{}
		for !p.Done() {
			for _, event := range p.Step(nil) {
				seen[event.Kind]++
			}
		}
		if p.Err() != nil || r.Ending != Finished || min(seen[engine.EventBossMove], seen[engine.EventStrike]) == 0 {
			t.Errorf("%v: %v, %+v, with the events %v", move, p.Err(), r.Result, seen)
		}
	}
}

func TestABossBelongsToItsModeAlone(t *testing.T) {
	r := readGolden(t, "v1-boss-eggs", nil)
	if r.Mode = engine.Versus; r.validate() == nil {
		t.Error("a duel with a boss in it is taken")
	}
}
