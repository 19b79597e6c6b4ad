// Package sample has a comment on each line that the catalogue's check must find.
package sample

import (
	"errors"
	"fmt"

	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
)

const (
	quit              = "Quit to title"
	back text.Message = "Back"
)

//text:exempt a reason
var legends = []string{"Caps Lock"}

func faults(row *pages.Row, name string, n int) []string {
	*row = pages.Row{Label: "on"} // fault
	row.Value = "off"             // fault
	return []string{
		"Paused",                           // fault
		"LIST",                             // fault
		quit,                               // fault
		name + " wins",                     // fault
		fmt.Sprintf("%d wins", n),          // fault
		string(back),                       // fault
		text.Format("%s joined", "nobody"), // fault
		text.Format("%d lines", name),      // fault
		text.Format("Stage", n),            // fault
		text.Format("%d% full", n),         // fault
		text.Format("%s beat %s", name, n), // fault
		text.T("Stage %d"),                 // fault
	}
}

func sound(name string, n int) ([]string, error) {
	if name == "Left Shift" {
		return nil, errors.New("no such key: " + name)
	}
	return []string{
		text.T(back), text.T(quit), text.Named("mode", "sprint"),
		text.Format("%d%% full", n), text.Format("%[2]d for %[1]s", name, n),
		"players.p1.das_ms", fmt.Sprintf("%d · %s", n, name), "XXOO.X", "Pad A",
		"Isodrop", //text:exempt a reason
	}, fmt.Errorf("cannot read %s", name)
}
