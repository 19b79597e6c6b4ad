package main

import (
	"slices"
	"strings"
	"testing"
)

func TestSimSeatsTheBossAfterTheTeam(t *testing.T) {
	for args, want := range map[string][]int{
		"--p1 cpu:5 --p2 none":                                              {1, 0},
		"--p1 cpu:1 --p2 cpu:1 --boss 6":                                    {0, 0, 1},
		"--p1 cpu:5 --p2 cpu:4 --p3 cpu:3 --boss 1":                         {1, 1, 1, 0},
		"--p1 cpu:5 --p2 none --rules classic --set rules.clear_delay_ms=0": {1, 0},
	} {
		if r := simResult(t, "--mode boss "+args); !slices.Equal(r.Wins, want) {
			t.Errorf("%s: %+v", args, r)
		}
	}
}

func TestWrongBossFlagsNameTheFix(t *testing.T) {
	for args, want := range map[string]string{
		"--boss 3":                          "--boss needs --mode boss",
		"--mode boss --boss 0":              "from 1 to 10",
		"--mode boss --boss 11":             "from 1 to 10",
		"--mode boss --p3 cpu:1 --p4 cpu:1": "leave out --p4",
		"--mode boss --teams 1,2":           "leave out --teams",
	} {
		for _, command := range []string{"play", "sim"} {
			if status, _, errs := runComputer(t, "", command+" --p1 cpu:1 --p2 cpu:1 "+args); status != 2 || !strings.Contains(errs, want) {
				t.Errorf("%s %s: status %d, %q", command, args, status, errs)
			}
		}
	}
}
