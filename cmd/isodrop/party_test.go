package main

import (
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/engine"
)

func TestABadPartyIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct {
		list, format string
		mode         engine.Mode
		boards       *int
		cause        string
	}{
		{list: " Ana , Bo,CPU:4,cpu:4,", format: "League"},
		{list: "Ana,Bo", cause: "this list has 2"},
		{list: "", cause: "this list has 0"},
		{list: strings.Repeat("cpu:1,", 17), cause: "this list has 17"},
		{list: "Ana,Bo,ANA", cause: `"ANA" twice`},
		{list: "Ana,Bo,cpu:11", cause: "cpu:1 to cpu:10"},
		{list: "Ana,Bo,cpu", cause: "cpu:1 to cpu:10"},
		{list: "Ana,Bo,cpu4", cause: "write cpu:4"},
		{list: "Ana,Bo,CPU 4", cause: "write cpu:4"},
		{list: "Ana,Bo,cpu-10", cause: "write cpu:10"},
		{list: "Ana,Bo,cpu=4", cause: "write cpu:4"},
		{list: "Ana,Bo,ｃｐｕ：４", cause: "write cpu:4"},
		{list: "Ana,Bo,Computer level 4", cause: "write cpu:4"},
		{list: "Ana,Bo,bot:4", cause: "write cpu:4"},
		{list: "Ana,Bo,4cpu", cause: "write cpu:4"},
		{list: "Ana,Bo,Cy cpu:4", cause: "write cpu:4"},
		{list: "Ana,Bo,cpu44", cause: "cpu:1 to cpu:10"},
		{list: "Ana,Bo,computer", cause: "cpu:1 to cpu:10"},
		{list: "Ai,Kai 2,Abbot 1,Botond,R2D2"},
		{list: "Ana,Bo,tbp:bot", cause: "outside bot"},
		{list: "Ana,Bo," + strings.Repeat("é", 25), cause: "more than 24"},
		{list: "Ana,Bo,Cy", format: "swiss", cause: "knockout, league, king or cup"},
		{list: "Ana,Bo,Cy", format: "cup", mode: "mix", boards: new(4)},
		{list: "Ana,Bo,Cy", boards: new(5), cause: "from 2 to 4"},
		{list: "Ana,Bo,Cy", boards: new(0), cause: "from 2 to 4"},
		{list: "Ana,Bo,Cy", mode: engine.Sprint, cause: "leave out --mode"},
	} {
		options := app.Options{Mode: c.mode}
		err := (&partyFlags{Party: &c.list, Format: c.format, Boards: c.boards}).apply(&options, false, false)
		if (err == nil) != (c.cause == "") || (err == nil) != (options.Party != nil) || err != nil && !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	for _, flags := range []partyFlags{{Format: "king"}, {Boards: new(3)}} {
		if flags.apply(&app.Options{}, false, false) == nil {
			t.Errorf("%+v is taken with no party", flags)
		}
	}
}
