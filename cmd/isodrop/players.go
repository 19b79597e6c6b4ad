package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
)

type playersCmd struct {
	JSON bool `help:"Print one JSON object."`
}

// Run prints what can be read, and fails if that may not be all.
func (c *playersCmd) Run(g *globals) error {
	data, lost := g.readStoreFor(store.PlayersFile)
	all := players.Roster{Store: data}.Summaries()
	switch {
	case lost != nil && len(all) == 0:
		return lost
	case c.JSON:
		return errors.Join(lost, json.NewEncoder(g.stdout).Encode(map[string][]players.Summary{"players": all}))
	case len(all) == 0:
		fmt.Fprintln(g.stdout, "No saved players yet. Add one under Records, or with Players on the ready screen.")
	}
	out := tabwriter.NewWriter(g.stdout, 0, 0, 2, ' ', 0)
	for i, p := range all {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "%s: rating %d, won %d, lost %d", p.Name, p.Rating, p.Won, p.Lost)
		if p.Assist > 0 {
			fmt.Fprintf(out, ", assist %d", p.Assist)
		}
		if len(p.Career.Medals) > 0 {
			fmt.Fprintf(out, ", %s", counted(len(p.Career.Medals), "medal"))
		}
		fmt.Fprintln(out)
		for _, opponent := range p.HeadToHead {
			fmt.Fprintf(out, "  against %s\twon %d, lost %d\n", opponent.Name, opponent.Won, opponent.Lost)
		}
		for _, best := range p.Records {
			fmt.Fprintf(out, "  %s\t%s\n", strings.TrimSuffix(records.TableTitle(best.Table)+": "+best.Rules, ": "), records.Value(best.Mode, best.Value))
		}
	}
	return errors.Join(lost, out.Flush())
}
