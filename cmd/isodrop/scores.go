package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
)

type scoresCmd struct {
	JSON bool `help:"Print one JSON object."`
}

type scoreTable struct {
	store.Table
	Entries []store.Entry `json:"entries"`
}

// readStoreFor opens the data folder and warns of its faults. The error is for one file, if some of that may be lost.
func (g *globals) readStoreFor(file string) (data *store.Store, lost error) {
	data = store.OpenReadOnly(g.configOptions().DataFolder())
	if err := store.CheckFolder(data.Dir()); err != nil {
		return data, err
	}
	for _, fault := range data.Faults() {
		if fault.File == file && fault.Lost {
			lost = fault.Problem
		} else {
			g.warn(fault.Problem.Error())
		}
	}
	return data, lost
}

// Run prints what can be read, and fails if that may not be all.
func (c *scoresCmd) Run(g *globals) error {
	data, lost := g.readStoreFor(store.ScoresFile)
	tables := []scoreTable{}
	for _, table := range data.Tables() {
		entries := data.Scores(table)
		for i, entry := range entries {
			if entry.Replay != "" { // it may have been kept or renamed since
				entries[i].Replay = filepath.Base(data.ReplayPath(entry.Replay))
			}
		}
		tables = append(tables, scoreTable{table, entries})
	}
	if lost != nil && len(tables) == 0 {
		return lost
	}
	if c.JSON {
		return errors.Join(lost, json.NewEncoder(g.stdout).Encode(map[string][]scoreTable{"tables": tables}))
	}
	if len(tables) == 0 {
		fmt.Fprintln(g.stdout, "No high scores yet.")
	}
	out := tabwriter.NewWriter(g.stdout, 0, 0, 2, ' ', 0)
	for i, table := range tables {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintln(out, strings.TrimSuffix(records.TableTitle(table.Table)+": "+table.Rules, ": "))
		for rank, entry := range table.Entries {
			fmt.Fprintf(out, "%2d\t%s\t%s\t%s\t%s\t%s\n", rank+1, entry.Initials, records.Value(table.Mode, entry.Value),
				counted(entry.Lines, "line"), entry.Date.Local().Format(time.DateOnly), entry.Replay)
		}
	}
	return errors.Join(lost, out.Flush())
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
