package pages

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/picture"
)

// Call asks a passer-by to pay or to play.
type Call struct {
	Text  string // such as INSERT COIN
	Terms string // the price, or the hours
	Shut  bool   // nothing is on offer
}

// Languages is what a passer-by can choose from, by pushing the stick sideways. One alone is not shown.
type Languages struct {
	Names []string
	InUse int
}

// Attract is a kiosk's call, over the game's title unless another page is chosen.
type Attract struct {
	Call      Call
	Venue     Venue
	Languages Languages

	ShowVenue bool
	Play      *Play
	HowTo     *HowTo
	Scores    *Scores
}

// Logo is a venue's own picture.
type Logo struct{ Picture *picture.Picture }

// LoadLogo reads a PNG, JPEG, GIF, BMP or WebP file. It takes a while, so call it off the frame loop.
func LoadLogo(path string) (*Logo, error) {
	p, err := picture.Load(path)
	if err != nil {
		return nil, text.Errorf("logo %s: %s", path, err)
	}
	return &Logo{p}, nil
}

// Venue is where a cabinet stands. Any part may be missing.
type Venue struct {
	Name, Message string
	Logo          *Logo
}

// Continue offers a beaten player another try, while a count runs down.
type Continue struct {
	Stake    string // what they would go on from
	Count    int
	Progress float64 // through this number, 0 to 1
	Call     Call
}

// The switches on one side of a cabinet's panel.
const (
	SwitchLeft = iota
	SwitchRight
	SwitchUp
	SwitchDown
	SwitchButton // the first of four
	SwitchStart  = SwitchButton + 4
	SwitchCoin   = SwitchStart + 1
	Switches     = SwitchCoin + 1
)

// PanelSwitch is one switch of a panel.
type PanelSwitch struct {
	Label string // a button with none does nothing
	Held  bool
	Tried bool // in the input test
}

// PanelSide is one player's controls.
type PanelSide struct {
	Switches [Switches]PanelSwitch
	Vacant   bool // only Start and the coin slot matter
}

// Panel is a cabinet's control panel, with a side for each seat.
type Panel []PanelSide

// PanelTest is the input test of a cabinet.
type PanelTest struct {
	Title, Instruction string
	Panel              Panel
	Verdict            string
}

// GuestReady is a kiosk's ready page. The first of its rows start a game, and the rest are small choices under them.
type GuestReady struct {
	Ready
	Between string // stands between two cards
	Games   int
	Seconds int   // until it starts by itself
	Panel   Panel // in place of the cards' keys, if the players have one
}

// ChartColumns is as many as a chart shows at once.
const ChartColumns = 14

// Column is a pair of bars.
type Column struct {
	Label, Sublabel string
	Values          [2]int
}

// Chart is two series of bars, over the figures of the column under the cursor. A column is a row to a [Hit].
type Chart struct {
	Title, Subtitle string
	Series          [2]string
	Columns         []Column
	Cursor          int
	Heading         string // of that column
	Figures         []Row  // each a label and a value
	Prompts         []Prompt
}
