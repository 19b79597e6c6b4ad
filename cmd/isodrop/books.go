package main

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"isodrop/arcade/data/store"
)

type booksCmd struct {
	JSON bool `help:"Print one JSON object: the totals, and the days." xor:"format"`
	CSV  bool `help:"Print a row a day, for a spreadsheet." xor:"format"`
}

// Run prints what can be read, and fails if that may not be all.
func (c *booksCmd) Run(g *globals) error {
	data, lost := g.readStoreFor(store.BooksFile)
	books, days := data.Books(), data.Days()
	if folder := g.configOptions().DataFolder(); lost == nil && books == (store.Books{}) && len(days) == 0 {
		// An empty sheet must not pass for a week without takings.
		g.warn(fmt.Sprintf("no kiosk has kept books in %s; name its folder with --data-dir", folder))
	}
	switch {
	case lost != nil && books == store.Books{} && len(days) == 0:
		return lost
	case c.JSON:
		return errors.Join(lost, json.NewEncoder(g.stdout).Encode(struct {
			store.Books
			Days []store.Day `json:"days"`
		}{books, append([]store.Day{}, days...)}))
	case c.CSV:
		return errors.Join(lost, csv.NewWriter(g.stdout).WriteAll(dayRows(days)))
	}
	return errors.Join(lost, printBooks(g.stdout, books, days))
}

// dayRows has plain numbers, which a spreadsheet can add up.
func dayRows(days []store.Day) [][]string {
	rows := [][]string{{"date", "coins", "plays", "free_plays", "play_seconds", "takings"}}
	for _, d := range days {
		rows = append(rows, []string{
			d.Date, strconv.Itoa(d.Coins), strconv.Itoa(d.Plays), strconv.Itoa(d.FreePlays),
			fmt.Sprintf("%.0f", d.PlayTime.Seconds()), fmt.Sprintf("%d.%02d", d.Takings/100, d.Takings%100),
		})
	}
	return rows
}

func printBooks(to io.Writer, books store.Books, days []store.Day) error {
	if books.Since.IsZero() && len(days) == 0 {
		_, err := fmt.Fprintln(to, "Nothing is in the books yet.")
		return err
	}
	out := tabwriter.NewWriter(to, 0, 0, 2, ' ', tabwriter.AlignRight)
	if len(days) > 0 {
		for _, row := range dayRows(days) {
			fmt.Fprintln(out, strings.Join(row, "\t")+"\t")
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "Since %s: %s, %s, %v of play.\n", books.Since.Local().Format(time.DateOnly),
		counted(books.TotalCoins, "coin"), counted(books.Plays, "play"), books.PlayTime.Round(time.Second))
	fmt.Fprintf(out, "Waiting to be played: %s, and %s towards the next.\n", counted(books.Credits, "credit"), counted(books.Coins, "coin"))
	return out.Flush()
}
