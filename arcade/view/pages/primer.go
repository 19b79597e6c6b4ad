package pages

import (
	"isodrop/arcade/text"
	"isodrop/engine"
)

// Primer explains a game in pictures, before it starts.
type Primer struct {
	Title    string
	Subtitle string
	Sketches []Sketch // one to three
	List              // buttons in one line, if there is a choice
	Progress float64  // from 0 to 1, of a page that has no buttons and leaves by itself
	Prompts  []Prompt
}

// SketchHeight is the rows of a sketch's well.
const SketchHeight = 7

// Sketch is one picture with its words. It shows a well if it has a space, else a character, else an icon built of cubes.
type Sketch struct {
	Title, Text text.Message

	Space   *engine.Space // see [SketchSpace]
	Glowing engine.RowSet
	Gifts   []engine.Cell
	Waiting int             // rows in the meter
	Pair    [2]engine.Piece // falling in a shared well, by seat, unless their kind is Empty

	Character int // a level
	Icon      Icon
	Stamp     text.Message // a word or a figure across the picture
}

// SketchSpace reads the well of a sketch, whose rows are compiled in and drawn as for [engine.ParseSpace].
func SketchSpace(rows ...string) *engine.Space {
	rules := engine.Modern()
	rules.Width = len(rows[0])
	space, err := engine.ParseSpace(&rules, rows)
	if err != nil {
		panic(err)
	}
	return &space
}
