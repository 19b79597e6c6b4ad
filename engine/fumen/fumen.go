// Package fumen reads versions 110 and 115 of the board codes that players share, and writes 115.
//
// A code is a run of base-64 numbers, lowest digit first. Each page has its field, as runs of differences from the page
// before, then a piece with some flags, and perhaps a comment.
package fumen

import (
	"slices"
	"strings"

	"isodrop/engine"
)

// The size of a field.
const (
	Width  = 10
	Height = 23
)

// Row is one row of a field.
type Row [Width]engine.Kind

// Field is a board, from the bottom row up.
type Field [Height]Row

// Page is one picture of a code.
type Page struct {
	Field   Field // before the page's piece is placed
	Comment string
}

// Cleared returns the field without its full rows.
func (f *Field) Cleared() (cleared Field) {
	copy(cleared[:], slices.DeleteFunc(slices.Clone(f[:]), func(row Row) bool { return !slices.Contains(row[:], engine.Empty) }))
	return cleared
}

// Rows draws a field from the top down, without its empty top rows.
func (f *Field) Rows() []string {
	rows := []string{}
	for _, row := range slices.Backward(f[:]) {
		if len(rows) > 0 || row != (Row{}) {
			var line strings.Builder
			for _, kind := range row {
				line.WriteString(kind.String())
			}
			rows = append(rows, line.String())
		}
	}
	return rows
}

const (
	digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	// cells counts a hidden row under the floor too, which a page can push up into the field.
	cells = Width * (Height + 1)
	// same is the difference of a cell that is as it was.
	same = 8
)

// kinds are in the order of their numbers in a code.
var kinds = [...]engine.Kind{engine.Empty, engine.I, engine.L, engine.O, engine.Z, engine.T, engine.J, engine.S, engine.Garbage}

// A page's piece and flags are one number. Each of these is the weight of a part.
const (
	turnWeight  = 8
	placeWeight = 4 * turnWeight
	flagWeight  = cells * placeWeight
)

// The flags.
const (
	rises = 1 << iota
	mirrors
	coloured
	commented
	floats // the piece does not lock
)

// A comment is escaped as by JavaScript, and packed four characters to a number.
const (
	commentBase      = 96
	commentGroup     = 4
	maxCommentLength = 64*64 - 1
)
