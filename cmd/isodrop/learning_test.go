package main

import (
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

func TestABoardOrAGhostChoosesItsModeAndRefusesAnother(t *testing.T) {
	const goldens = "../../engine/replay/testdata/"
	empty, sprint := new("v115@vhAAgH"), goldens+"v1-modern-sprint.replay"
	for _, c := range []struct {
		flags   learningFlags
		options app.Options
		says    string // the mode that is chosen, or part of the refusal
	}{
		{flags: learningFlags{Board: empty}, says: "mode practice."},
		{flags: learningFlags{Ghost: goldens + "v1-modern-dig.replay"}, says: "mode dig."},
		{learningFlags{Board: empty}, app.Options{Mode: engine.Sprint}, "--board is for practice"},
		{flags: learningFlags{Board: new("")}, says: "--board: "},
		{learningFlags{Ghost: sprint}, app.Options{Mode: engine.Dig}, "use --mode sprint"},
		{flags: learningFlags{Ghost: goldens + "v1-modern-versus.replay"}, says: "not the replay of a finished sprint"},
		{flags: learningFlags{Ghost: "none.replay"}, says: "none.replay"},
		{options: app.Options{Mode: engine.Tutorial, Seats: [engine.MaxSeats]*seat.Spec{new(seat.CPU(3))}}, says: "is for a person"},
	} {
		err := c.flags.apply(&c.options)
		said := "mode " + string(c.options.Mode) + "."
		if err != nil {
			said = err.Error()
		}
		if !strings.Contains(said, c.says) {
			t.Errorf("got %q, want %q", said, c.says)
		}
	}
}

func TestLinesAreForASprintOfAKnownLength(t *testing.T) {
	command(t.TempDir(), "", "--lines", "30").expect(t, 2, "use 20, 40 or 100")
	command(t.TempDir(), "", "--lines", "20", "--mode", "daily").expect(t, 2, "--lines is for a sprint")
}
