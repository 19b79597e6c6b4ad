package pages

import (
	"isodrop/engine"
	"isodrop/input"
)

// Cap is a control as it is drawn. The control decides its shape, colour and arrow.
type Cap struct {
	Control input.Control
	Label   string      // what a key types in the active layout; "" is the control's own legend
	Brand   input.Brand // of the gamepad
}

// Prompt is one hint in a page's footer.
type Prompt struct {
	Caps []Cap
	Text string
}

// Row is one line of a menu.
type Row struct {
	Label      string
	Value      string
	Adjustable bool // has arrows round its value
	More       bool // has three dots at its end, which a [Hit] takes for its right arrow
	Heading    bool // names the rows below it
	Disabled   bool
	HasBar     bool
	Bar        float64 // 0 to 1
	Caps       []Cap   // in place of a value
	Look       Look    // of a player, whose emblem stands before the label
	Icon       Icon
}

// List is the rows of a menu. A cursor outside them selects none.
type List struct {
	Rows   []Row
	Cursor int
}

// Title is the logo over a menu or, when that has no rows, over a pulsing call such as PRESS START.
type Title struct {
	List
	Call    string
	Note    string // one small line under the menu or the call
	Prompts []Prompt
}

// Menu is a page of rows that scrolls to keep the cursor in sight.
type Menu struct {
	Title    string
	Subtitle string
	List
	Columns bool          // the rows under the last two headings are the two sides', and stand side by side
	Looks   [2]Look       // of those sides
	Help    string        // about the selected row
	Board   *engine.Match // if set, its first seat is shown beside the rows
	Ghost   bool          // on that board
	Prompts []Prompt
}

// SideColumns returns the rows at which the two sides' columns start, if the page has them.
func (m *Menu) SideColumns() (left, right int, ok bool) {
	left, right = -1, -1
	for i := range m.Rows {
		if m.Rows[i].Heading {
			left, right = right, i
		}
	}
	return left, right, m.Columns && left >= 0
}

// Dialog is a box over a dimmed page. Its prompts replace the page's.
type Dialog struct {
	Title   string
	Message string // wrapped; a newline starts a new line
	List
	Keys    []KeyList
	Prompts []Prompt
}

// KeyList is one player's controls, as a dialog shows them under its rows.
type KeyList struct {
	Name string // may be ""
	Seat engine.Seat
	Keys []Prompt
}

// Hit is the part of a menu under the pointer.
type Hit struct {
	Row   int
	Arrow int // -1 on the left arrow, 1 on the right one, otherwise 0
}

// HitTrack is the row of a [Hit] on a replay's timeline. Its marks are the rows from 0.
const HitTrack = -1
