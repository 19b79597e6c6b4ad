package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"isodrop/arcade"
	"isodrop/arcade/store"
)

type scoresCmd struct {
	JSON bool `help:"Print one JSON object."`
}

type scoreTable struct {
	store.Table
	Entries []store.Entry `json:"entries"`
}

func (c *scoresCmd) Run(g *globals) error {
	data := g.readStore()
	tables := []scoreTable{}
	for _, table := range data.Tables() {
		tables = append(tables, scoreTable{table, data.Scores(table)})
	}
	if c.JSON {
		return json.NewEncoder(g.stdout).Encode(map[string][]scoreTable{"tables": tables})
	}
	if len(tables) == 0 {
		fmt.Fprintln(g.stdout, "No high scores yet.")
	}
	out := tabwriter.NewWriter(g.stdout, 0, 0, 2, ' ', 0)
	for i, table := range tables {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintln(out, strings.TrimSuffix(arcade.TableTitle(table.Table)+": "+table.Rules, ": "))
		for rank, entry := range table.Entries {
			fmt.Fprintf(out, "%2d\t%s\t%s\t%d lines\t%s\t%s\n", rank+1, entry.Initials, arcade.RecordValue(table.Mode, entry.Value),
				entry.Lines, entry.Date.Local().Format(time.DateOnly), entry.Replay)
		}
	}
	return out.Flush()
}
