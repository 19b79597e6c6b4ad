package pages

import (
	"time"

	"isodrop/engine"
)

// Board is one well on the screen. Its place in the page's list is its seat, in events too.
type Board struct {
	Game *engine.Game // usually the match's own at that seat, but a ghost brings another's
	Player
}

// Player is who plays a board.
type Player struct {
	Name  string
	Badge string // such as "CPU 5" or "STREAK 3"
	Ghost bool
	Hint  engine.Piece // where the falling piece should go, unless its kind is Empty
	Look  Look
	Gap   Gap // to their best time
}

// Countdown is shown over the boards while Active.
type Countdown struct {
	Active   bool
	Number   int     // 3, 2, 1, then 0 for GO, which leaves the wells clear and may run into play
	Progress float64 // through this number, 0 to 1
}

// Banner announces the end of a round or a game, if it has a title.
type Banner struct {
	Title    string
	Subtitle string
	Seat     engine.Seat // whose colour it takes, or engine.NoSeat
}

// Play is a match in progress. Solo goals are read from its rules.
type Play struct {
	Match     *engine.Match // gives the rules, the clock, the teams and the verdict
	Mode      engine.Mode
	Boards    []Board // from the left, at most engine.MaxSeats
	Hidden    bool    // the wells, hold and previews are blank
	Countdown Countdown
	Banner    Banner
	Occasion  Occasion
	Stage     string // the occasion's name
	Caption   string // such as "DEMO - PRESS START"
	Replay    ReplayBar
	Lesson    Lesson
	Prompts   []Prompt
}

// NewPlay returns a page with a board for each seat of a match, for some players from the left.
func NewPlay(m *engine.Match, mode engine.Mode, players ...Player) Play {
	page := Play{Mode: mode}
	page.Show(m)
	for i := range min(len(players), len(page.Boards)) {
		page.Boards[i].Player = players[i]
	}
	return page
}

// Show puts a match's games on the first boards. Their players stay, and so do any boards beyond them.
func (p *Play) Show(m *engine.Match) {
	p.Match = m
	for len(p.Boards) < m.Boards() {
		p.Boards = append(p.Boards, Board{})
	}
	for seat := range m.Seats() {
		p.Boards[seat].Game = &m.Games[seat]
	}
}

// SideName is what a banner calls a seat's side: its team, or its player if they have no team-mate.
func (p *Play) SideName(seat engine.Seat) string {
	if p.Match.Team(seat).Len() > 1 {
		return TeamName(p.Match.Teams[seat])
	}
	return p.Boards[seat].Name
}

// Lesson is a card under the boards, shown if it has a title.
type Lesson struct {
	Title  string
	Count  string // such as "2 of 8"
	Text   string
	Keys   []Prompt
	Solved bool
	Target engine.Piece // outlined on the first board, unless its kind is Empty
}

// ReplayBar is the transport of the replay viewer, shown while Active.
type ReplayBar struct {
	Active   bool
	Position float64 // 0 to 1
	Time     time.Duration
	Length   time.Duration
	Speed    float64 // 1 is real time
	Paused   bool
	Timeline *Timeline // nil for a bare bar
}

// Moment is a mark on a replay's timeline.
type Moment struct {
	Position float64     // 0 to 1
	Seat     engine.Seat // who attacked or won the round, or engine.NoSeat
	Rows     int         // of an attack; 0 is the end of a round
}

// Timeline is what the viewer shows beside the time.
type Timeline struct {
	Marks        []Moment
	Clipping     bool    // a clip's first end has been chosen
	ClipFrom     float64 // and is here
	ShowsPresses bool
	Pressed      [engine.MaxSeats][engine.Buttons]bool
	Saving       bool // a clip is being drawn
	SavedPercent int
}
