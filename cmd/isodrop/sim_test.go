package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"isodrop/engine/bot/sim"
)

func runComputer(t *testing.T, stdin, args string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	status = run(append(strings.Fields(args), "--data-dir", t.TempDir()), strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

func simResult(t *testing.T, args string) (r sim.Result) {
	t.Helper()
	status, out, errs := runComputer(t, "", "sim --json "+args)
	if err := json.Unmarshal([]byte(out), &r); status != 0 || err != nil || errs != "" {
		t.Fatalf("status %d, %q, %q", status, out, errs)
	}
	return r
}

func TestSimIsRepeatable(t *testing.T) {
	const args = "--p1 cpu:3 --p2 cpu:5 --games 2 --seed "
	first, again, other := simResult(t, args+"4"), simResult(t, args+"4"), simResult(t, args+"9")
	if first.Games != 2 || !slices.Equal(first.Players, again.Players) || first.Ticks != again.Ticks || slices.Equal(first.Players, other.Players) {
		t.Errorf("%+v\n%+v\n%+v", first, again, other)
	}
}

func TestSimFollowsTheSettings(t *testing.T) {
	const solo = "--p1 cpu:7 --p2 none --pieces 100 --pps 4 "
	modern, classic := simResult(t, solo), simResult(t, solo+"--rules classic")
	narrow, helped := simResult(t, solo+"--set rules.board.width=5"), simResult(t, solo+"--set players.p1.attack_percent=200")
	if modern.Players[0].Pieces != 100 || modern.Ticks < 1450 || modern.Ticks > 1600 {
		t.Errorf("modern: %+v", modern)
	}
	if p := modern.Players[0]; classic.Players[0].Attack >= p.Attack || narrow.Players[0].Lines < 70 || helped.Players[0].Attack != 2*p.Attack {
		t.Errorf("modern %+v\nclassic %+v\nnarrow %+v\nhelped %+v", modern, classic, narrow, helped)
	}
}

func TestSimListsEachSeatAndNeverFewerThanTwo(t *testing.T) {
	for args, want := range map[string][]int{
		"--p1 cpu:5 --p2 none --pieces 10":                            {1, 0},
		"--p1 cpu:1 --p2 cpu:1 --p3 cpu:6 --p4 none --mode Versus":    {0, 0, 1},
		"--p1 cpu:1 --p2 cpu:6 --p3 cpu:1 --p4 cpu:1 --teams 2,2,1,1": {1, 1, 0, 0},
	} {
		if r := simResult(t, args); !slices.Equal(r.Wins, want) || len(r.Players) != len(want) {
			t.Errorf("%s: %+v", args, r)
		}
	}
}

func TestNumbersAreDecimal(t *testing.T) {
	const seats = "--p1 cpu:2 --p2 none "
	padded, plain := simResult(t, seats+"--games 010 --pieces 08 --seed 010 --pps 010"), simResult(t, seats+"--games 10 --pieces 8 --seed 10 --pps 10")
	if padded.Games != 10 || !slices.Equal(padded.Players, plain.Players) || padded.Ticks != plain.Ticks {
		t.Errorf("%+v\n%+v", padded, plain)
	}
}

func TestOneIsSingular(t *testing.T) {
	var out strings.Builder
	progress := progressLine{out: &out, games: 1}
	if progress.show(sim.Result{Players: []sim.Totals{{Pieces: 1}}}); !strings.HasSuffix(out.String(), " 1 piece") || counted(0, "game") != "0 games" {
		t.Errorf("%q", out.String())
	}
}

func TestSimAndBotNameWrongUsage(t *testing.T) {
	for args, want := range map[string]string{
		"sim --p1 cpu:1":                                       "--p2",
		"sim --p1 cpu:11 --p2 none":                            "use cpu:1 to cpu:10",
		"sim --p1 human --p2 cpu:1":                            "no window for a person",
		"sim --p1 none --p2 cpu:1":                             "--p1 cannot be none",
		"sim --p1 cpu:1 --p2 cpu:1 --p4 cpu:1":                 "--p4 needs a third board",
		"sim --p1 cpu:1 --p2 none --p3 cpu:1":                  "--p3 needs a second board",
		"sim --p1 cpu:1 --p2 cpu:1 --p3 human":                 "no window for a person",
		"sim --p1 cpu:1 --p2 cpu:1 --teams 1,1,2":              "lists 3 boards, and 2 are in play",
		"sim --p1 cpu:1 --p2 cpu:1 --teams 2,2":                "nobody to play against",
		"sim --p1 cpu:1 --p2 cpu:1 --teams 1,0":                "not a team",
		"sim --p1 cpu:1 --p2 cpu:1 --teams 1,1,2,2,2":          "one team for each",
		"sim --p1 cpu:1 --p2 cpu:1 --mode sprint":              `no mode "sprint"`,
		"sim --p1 cpu:1 --p2 none --games 0":                   "--games is 0",
		"sim --p1 cpu:1 --p2 none --pieces 0":                  "--pieces is 0",
		"sim --p1 cpu:1 --p2 none --pps NaN":                   "--pps is NaN",
		"sim --p1 cpu:1 --p2 none --rules odd":                 "odd",
		"sim --p1 tbp:bot --p2 none --rules classic":           "needs the modern rules",
		"sim --p1 cpu:1 --p2 none --games 0x10":                `"0x10" is not a whole number`,
		"sim --p1 cpu:1 --p2 none --games -1":                  "--games is -1",
		"sim --p1 cpu:1 --p2 none --games --json":              "--games",
		"sim --p1 cpu:1 --p2 none --seed -1":                   "from 0",
		"sim --p1 cpu:1 --p2 none --seed 99999999999999999999": "out of range",
		"sim --p1 cpu:1 --p2 none --pps 0x1p1":                 "is not a number",
		"sim --p1 cpu:1 --p2 none --think-ms 060001":           "--think-ms is 60001",
		"bot --level 011":                                      "--level is 11",
		"bot --level 11":                                       "--level is 11",
	} {
		if status, out, errs := runComputer(t, "", args); status != exitUsage || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%s: status %d, %q, %q", args, status, out, errs)
		}
	}
}

func TestPlayRefusesABotAsSimDoes(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "none") // to open a window would be another error
	for flags, want := range map[string]int{
		"--p2 tbp:bot --rules classic":                exitUsage,
		"--p2 tbp:bot --set rules.board.width=8":      exitUsage,
		"--p2 tbp:bot --set rules.hold=false":         exitUsage,
		"--p2 tbp:isodrop-has-no-such-bot":            exitFailed,
		"--p2 tbp:./isodrop-has-no-such-bot --seed 1": exitFailed,
	} {
		simStatus, _, simSays := runComputer(t, "", "sim --p1 cpu:1 "+flags)
		status, _, says := runComputer(t, "", "play --p1 cpu:1 "+flags)
		if status != want || simStatus != want || says != simSays || !strings.Contains(says, "bot") {
			t.Errorf("%s: play gave %d, %q; sim gave %d, %q", flags, status, says, simStatus, simSays)
		}
	}
}

func TestBotSpeaksOnTheStandardStreams(t *testing.T) {
	status, out, _ := runComputer(t, `{"type":"rules"}`, "bot --level 3")
	if status != 0 || !strings.Contains(out, `"version":"level 3"`) || !strings.HasSuffix(out, `{"type":"ready"}`+"\n") {
		t.Errorf("status %d, %q", status, out)
	}
}

func TestSimPlaysTwoInOneWell(t *testing.T) {
	const pair = "--mode coop --p1 cpu:6 --p2 cpu:6 "
	if r := simResult(t, pair); !slices.Equal(r.Wins, []int{1, 1}) || r.Players[0].Lines+r.Players[1].Lines < 150 {
		t.Errorf("%+v", r)
	}
	for _, args := range []string{"sim " + pair + "--p3 cpu:1", "sim " + pair + "--teams 1,2", "sim --mode coop --p1 cpu:1 --p2 none", "--mode coop --p3 cpu:1"} {
		if status, _, errs := runComputer(t, "", args); status != 2 || !strings.Contains(errs, "coop is for two") {
			t.Errorf("%s: status %d, %q", args, status, errs)
		}
	}
}

func TestTheCoachRefusesASharedWell(t *testing.T) {
	status, out, errs := runComputer(t, "", "replay review ../../engine/replay/testdata/v1-modern-coop.replay")
	if status != 1 || out != "" || !strings.Contains(errs, "share a well") {
		t.Errorf("status %d, %q, %q", status, out, errs)
	}
}
