package pages

// LetterRows is the grid of letters on which pads and sticks type. The [GridCommand] keys are a last row under it.
//
//text:exempt no words
var LetterRows = [...][]rune{
	[]rune("abcdefghijklm"),
	[]rune("nopqrstuvwxyz"),
	[]rune("áàâäãåæçéèêëí"),
	[]rune("ìîïñóòôöõøúùü"),
	[]rune("ßœûýąćčęěğıİł"),
	[]rune("ńřśšşżž-'.!?&"),
	[]rune("1234567890:/#"),
}

// The size of the grid, with its row of commands.
const (
	GridColumns = 13
	GridRows    = len(LetterRows) + 1
)

// GridCommand is a wide key of the grid's last row.
type GridCommand int

// The commands, from the left.
const (
	GridOK GridCommand = iota
	GridShift
	GridSpace
	GridDelete
	GridCommands
)

// GridKey is a place on the grid.
type GridKey struct{ Row, Column int }

// Command returns the command at a place, or false for a letter.
func (k GridKey) Command() (GridCommand, bool) {
	return GridCommand(k.Column * int(GridCommands) / GridColumns), k.Row == len(LetterRows)
}

// Key is the first place of a command.
func (c GridCommand) Key() GridKey {
	return GridKey{len(LetterRows), (int(c)*GridColumns + int(GridCommands) - 1) / int(GridCommands)}
}

// Typist is someone who is typing a name.
type Typist struct {
	Device   string
	Text     string
	Selected bool // typing would replace it
	OnGrid   bool // false for the keyboard, which needs no cursor there
	At       GridKey
	Capital  bool // the next letter is one
}
