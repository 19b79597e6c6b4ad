package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"isodrop/engine/fumen"
	"isodrop/engine/replay"
)

type boardCmd struct {
	Code string `arg:"" help:"A fumen code (version 115 or 110), bare or inside a link or a message."`
	JSON bool   `help:"Print one JSON object."`
}

func (c *boardCmd) Run(g *globals) error {
	decoded, err := fumen.Decode(c.Code)
	if err != nil {
		return err
	}
	pages := make([]boardPage, len(decoded))
	for i := range decoded {
		pages[i] = boardPage{Comment: decoded[i].Comment, Board: decoded[i].Field.Rows()}
	}
	if c.JSON {
		return json.NewEncoder(g.stdout).Encode(map[string][]boardPage{"pages": pages})
	}
	var out strings.Builder
	for i, page := range pages {
		if i > 0 {
			out.WriteString("\n")
		}
		fmt.Fprintln(&out, strings.TrimSuffix(fmt.Sprintf("Page %d: %s", i+1, replay.PlainText(page.Comment)), ": "))
		if len(page.Board) == 0 {
			out.WriteString("(empty)\n")
		}
		for _, row := range page.Board {
			fmt.Fprintln(&out, row)
		}
	}
	_, err = fmt.Fprint(g.stdout, out.String())
	return err
}

// boardPage is one page of a fumen code.
type boardPage struct {
	Comment string `json:"comment"`
	// Board is the field before the page's piece is placed, from its highest filled row down.
	Board []string `json:"board"`
}
