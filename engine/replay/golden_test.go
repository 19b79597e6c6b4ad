package replay

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot"
)

var addGoldens = flag.Bool("add-goldens", false, "record the golden replays that are listed and missing")

// goldens are only ever added to. One that fails means that the engine has broken people's replays.
var goldens = []struct {
	name  string
	rules engine.Rules
	mode  engine.Mode
}{
	{"v1-modern-versus", engine.Modern(), engine.Versus},
	{"v1-classic-versus", engine.Classic(), engine.Versus},
	{"v1-modern-sprint", engine.Modern(), engine.Sprint},
	{"v1-classic-ultra", engine.Classic(), engine.Ultra},
	{"v1-limited-lifts-modern-versus", engine.Modern(), engine.Versus},
	{"v1-limited-lifts-classic-versus", engine.Classic(), engine.Versus},
	{"v1-modern-coop", engine.Modern(), engine.Coop},
}

func goldenPath(name string) string { return filepath.Join("testdata", name+Extension) }

// drive plays one tick with a computer in each seat.
func (r *recording) drive(t *testing.T, drivers []bot.Driver) {
	for seat, driver := range engine.BySeat(drivers) {
		edges, err := driver.Edges(&r.match, seat, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, edge := range edges {
			r.apply(seat, edge)
		}
	}
	r.advance()
}

func recordComputers(t *testing.T, rules engine.Rules, mode engine.Mode) *Replay {
	rules.FirstTo = 2
	r := record(rules, mode, 2026)
	r.recorder.replay.Seats = [engine.MaxSeats]string{"cpu:7", "cpu:5"}
	var drivers []bot.Driver
	for seat := range r.match.Seats() {
		drivers = append(drivers, bot.New(7-2*int(seat), bot.Options{Seed: uint64(seat)}))
		defer drivers[seat].Close()
	}
	for r.match.Stage != engine.MatchOver && r.match.Tick < 10*60*engine.TicksPerSecond {
		r.drive(t, drivers)
	}
	return r.recorder.Finish(&r.match)
}

func readGolden(t *testing.T, name string, record func() *Replay) *Replay {
	t.Helper()
	path := goldenPath(name)
	if _, err := os.Stat(path); err != nil && *addGoldens {
		if err := os.WriteFile(path, mustEncode(t, record()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	r, err := ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestGoldenReplaysStillPlay(t *testing.T) {
	for _, golden := range goldens {
		t.Run(golden.name, func(t *testing.T) {
			r := readGolden(t, golden.name, func() *Replay { return recordComputers(t, golden.rules, golden.mode) })
			p, seen := NewPlayer(r), map[engine.EventKind]int{}
			for !p.Done() {
				for _, event := range p.Step(nil) {
					seen[event.Kind]++
				}
			}
			if p.Err() != nil || r.Ending != Finished || r.Setup.Rules.PresetName() != golden.rules.PresetName() {
				t.Fatalf("%v, %+v", p.Err(), r.Result)
			}
			if seen[engine.EventVanish] < 10 || golden.mode == engine.Versus && min(seen[engine.EventGarbage], seen[engine.EventRoundStart]) == 0 {
				t.Errorf("too little happens in it: %v", seen)
			}
			t.Logf("%+v, with the events %v", r.Result, seen)
		})
	}
}

// recordMashing holds keys, wiggles and drops late, as no computer player does.
func recordMashing() *Replay {
	rules := engine.Modern()
	rules.StartLevel, rules.LockResets, rules.FirstTo = 9, 2, engine.MaxFirstTo
	r := record(rules, engine.Versus, 2026)
	r.match.Players[0] = engine.Player{DASMillis: 50, SoftDrop: engine.InstantSoftDrop, GuardMillis: 300, AttackPercent: 100}
	r.recorder.replay.Setup = r.match.Setup
	r.apply(1, engine.Press(engine.Left))
	for tick := range engine.TicksPerSecond {
		if r.advance(); tick == 3 {
			r.apply(1, engine.Release(engine.Left))
		}
	}
	r.mash(2026, 60*engine.TicksPerSecond, 1)
	return r.recorder.Finish(&r.match)
}

func TestAGoldenReplayDependsOnEachAddedRule(t *testing.T) {
	r := readGolden(t, "v1-limited-lifts-mashing", recordMashing)
	if _, err := r.Verify(); err != nil {
		t.Fatal(err)
	}
	rules := &r.Setup.Rules
	for i, rule := range []*bool{
		&rules.LimitLifts, &rules.FullLastReset, &rules.GravityWaitsAtRest, &rules.FallBetweenRepeats, &rules.GuardByCause, &rules.ChargedStart,
	} {
		*rule = false
		if _, err := r.Verify(); err == nil {
			t.Errorf("it plays the same without rule %d", i)
		}
		*rule = true
	}
}

func TestTheWriterStillWritesVersion1(t *testing.T) {
	file, err := os.ReadFile(goldenPath(goldens[0].name))
	if err != nil {
		t.Fatal(err)
	}
	r, err := Decode(file)
	if err != nil || !bytes.Equal(mustEncode(t, r), file) {
		t.Errorf("the file comes out differently (%v); a new field of the rules needs omitzero, or older games refuse every replay", err)
	}
}

func BenchmarkVerify(b *testing.B) {
	r, err := ReadFile(goldenPath(goldens[0].name))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := r.Verify(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*r.Ticks)/b.Elapsed().Seconds(), "ticks/s")
}
