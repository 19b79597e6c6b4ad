package home

import (
	"slices"

	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// The third and fourth boards and the teams last until the title, and are not stored: the next launch is a duel again.

// addBoard returns the new board's side. In a match of teams it joins a smallest one.
func (s *seating) addBoard(spec seat.Spec) engine.Seat {
	p := s.lineup.Plan()
	side, seating := p.Sides(), p.Seating()
	p.Seats[side], p.Boards = spec, int(side)+1
	smallest := engine.Seat(0)
	for other := range side {
		if seating.Team(other).Len() < seating.Team(smallest).Len() {
			smallest = other
		}
	}
	p.Teams[side] = p.Teams[smallest]
	s.setPlan(p)
	return side
}

// removeBoard fills the gap with the last board, so that nobody on the keyboard changes sides.
func (s *seating) removeBoard(side engine.Seat) {
	p := s.lineup.Plan()
	last := p.Sides() - 1
	s.runner.SeatPad(side, input.TheKeyboard)
	if side != last {
		s.movePerson(last, side)
	}
	s.lineup.Router.Readmit()
	p.Seats[side], p.Teams[side] = p.Seats[last], p.Teams[last]
	p.Seats[last], p.Teams[last], p.Boards = seat.Spec{}, 0, int(last)
	if !makesTeams(p) {
		p.Teams = engine.Teams{}
	}
	s.setPlan(p)
}

// movePerson takes a side's pad and saved player to another.
func (s *seating) movePerson(from, to engine.Seat) {
	device, _ := s.lineup.Router.PadFor(from)
	s.runner.SeatPad(to, device)
	id := s.prefs.Seats.Who(from).ID
	s.prefs.Choose(from, "")
	s.prefs.Choose(to, id)
}

// stepTeam moves a side to the next team that leaves it an opponent. Without teams, each side is its own.
func (s *seating) stepTeam(side engine.Seat, step int) {
	p := s.lineup.Plan()
	if p.Teams == (engine.Teams{}) {
		for each := range p.Sides() {
			p.Teams[each] = int(each) + 1
		}
	}
	for {
		p.Teams[side] = ui.Wrap(p.Teams[side]-1+step, engine.MaxSeats) + 1
		if slices.Min(p.Teams[:p.Sides()]) != slices.Max(p.Teams[:p.Sides()]) {
			break
		}
	}
	s.setPlan(p)
}

// makesTeams reports whether someone has a team-mate, and someone an opponent.
func makesTeams(p play.Plan) bool {
	teams := len(slices.Compact(slices.Sorted(slices.Values(p.Teams[:p.Sides()]))))
	return teams > 1 && teams < int(p.Sides())
}
