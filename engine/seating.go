package engine

import "errors"

// Teams gives each seat's team, from 1. All zeros is everyone for themselves.
type Teams [MaxSeats]int

// Seating is how many play, in which teams, and the rules that only such a match has.
// The zero value is a duel, or a solo game under [Rules.Solo]. [NewSeating] makes any other.
type Seating struct {
	Count int   `json:"boards"`
	Teams Teams `json:"teams,omitzero"`

	// FreshBoardDelay is the ticks from topping out to playing on as a spoiler.
	FreshBoardDelay int `json:"fresh_board_delay"`
	// ComebackLines is what a team must clear to bring back a player who is out.
	ComebackLines int `json:"comeback_lines,omitzero"`
	// Help makes up for being in a smaller team.
	Help [MaxSeats]TeamHelp `json:"help,omitzero"`
	// Boss makes the last seat a boss. [BossSeating] fills it in.
	Boss BossRules `json:"boss,omitzero"`
}

// TeamHelp is what a player in a smaller team gets. The zero value is none.
type TeamHelp struct {
	MorePercent int `json:"more_percent"` // added to the rows that they send
	LessPercent int `json:"less_percent"` // taken off the rows that they receive
	// LinePercent is the least attack for each line cleared, in hundredths of a row. Beginners have few attacks to multiply.
	LinePercent int `json:"line_percent,omitzero"`
}

// lonePlayerHelp is by the number of boards and then the size of the largest team. It is tuned with `isodrop sim`:
// LinePercent matters most to weak players and LessPercent to strong ones. docs/balance.md has the results.
var lonePlayerHelp = [MaxSeats + 1][MaxSeats]TeamHelp{
	3: {2: {MorePercent: 80, LessPercent: 48, LinePercent: 60}},
	4: {2: {MorePercent: 50, LessPercent: 25, LinePercent: 55}, 3: {MorePercent: 130, LessPercent: 66, LinePercent: 90}},
}

// NewSeating returns the seating of so many boards.
func NewSeating(boards int, teams Teams) Seating {
	clear(teams[boards:])
	if boards <= 2 && teams == (Teams{}) {
		return Seating{}
	}
	s, largest := Seating{Count: boards, Teams: teams, FreshBoardDelay: 3 * TicksPerSecond / 2}, 1
	for seat := range Seat(boards) {
		largest = max(largest, s.Team(seat).Len())
	}
	if largest == 1 || largest == boards {
		return s
	}
	s.ComebackLines = 8
	for seat := range Seat(boards) {
		if s.Team(seat).Len() == 1 {
			s.Help[seat] = lonePlayerHelp[boards][largest]
		}
	}
	return s
}

// Crowded reports whether there are over two boards, or teams: a round then goes on when a player is out.
func (s *Seating) Crowded() bool { return s.Count > 0 }

// HasTeams reports whether the seats were given teams.
func (s *Seating) HasTeams() bool { return s.Teams != Teams{} }

// Team returns a seat and its team-mates. That of [NoSeat] is empty.
func (s *Seating) Team(seat Seat) SeatSet {
	team := SetOf(seat)
	for mate := range Seat(s.Count) {
		if seat != NoSeat && s.Teams[seat] != 0 && s.Teams[mate] == s.Teams[seat] {
			team |= SetOf(mate)
		}
	}
	return team
}

// Seats is the number of seats in play, to range over.
func (s *Setup) Seats() Seat {
	if s.Rules.Solo {
		return 1
	}
	return Seat(max(s.Count, 2))
}

// Boards is the number of seats in play, to count with.
func (s *Setup) Boards() int { return int(s.Seats()) }

// Listed is how many seats files and reports list: those in play, and never fewer than two.
func (s *Setup) Listed() int { return max(s.Count, 2) }

func (v *validator) seating(s *Seating, solo bool) {
	if *s == (Seating{}) {
		return
	}
	v.within("boards", 2, MaxSeats, s.Count)
	v.within("fresh_board_delay", 1, 60*TicksPerSecond, s.FreshBoardDelay)
	v.within("comeback_lines", 0, 1000, s.ComebackLines)
	for _, help := range s.Help {
		v.within("more_percent", 0, 1000, help.MorePercent)
		v.within("line_percent", 0, 1000, help.LinePercent)
		v.within("less_percent", 0, 100, help.LessPercent)
	}
	if v.err != nil {
		return
	}
	if s.HasTeams() {
		v.within("a team", 1, MaxSeats, s.Teams[:s.Count]...)
	}
	switch {
	case v.err != nil:
	case solo:
		v.err = errors.New("a solo game has one board")
	case s.Team(0).Len() == s.Count:
		v.err = errors.New("everyone is in one team, with nobody to play against")
	}
}
