package netplay

import (
	"slices"

	"isodrop/engine"
)

// maxTickets bounds what a host remembers of those who have gone.
const maxTickets = 256

// person is what a host knows of someone, also while they are away.
type person struct {
	id     int
	seat   Seat
	member *member // nil for the host

	admitted, wantsTurn bool
	readyFor            int
	visits, wins        int
	beaten              map[int]int // how often, by the opponent's ID
	bout                *bout       // their last
	left                int         // the match that they own up to leaving
}

func (p *person) silent() bool { return p.member != nil && p.member.silent() }

// canStart is false for one who is still being sent the last match, or who was ready and is now gone.
func (p *person) canStart() bool { return p.member == nil || p.member.done && !p.silent() }

func (p *person) public() Person {
	return Person{
		ID: p.id, Name: p.seat.Name, Kind: p.seat.Kind, Wins: p.wins, Visits: min(p.visits, maxCount),
		Admitted: p.admitted, WantsTurn: p.wantsTurn, Silent: p.silent(),
	}
}

func (p *person) lastOutcome() Outcome {
	if p.bout == nil || p.bout.winner == engine.NoSeat {
		return Outcome{}
	}
	return Outcome{Match: p.bout.number, Won: p.bout.players[p.bout.winner] == p}
}

// bout is a match, as far as the tally goes.
type bout struct {
	number  int
	players [2]*person
	winner  engine.Seat
	over    bool
	cutOff  bool // and it is not yet known who left
}

// award counts the match for a seat, in place of whoever it was counted for.
func (b *bout) award(winner engine.Seat) {
	b.count(-1)
	b.winner = winner
	b.count(1)
}

func (b *bout) count(wins int) {
	if b.winner != engine.NoSeat {
		p := b.players[b.winner]
		p.wins += wins
		p.beaten[b.players[1-b.winner].id] += wins
	}
}

// seating is who plays next. The winner stays on, and the loser gives way to whoever has waited longest.
type seating struct {
	self    *person
	people  []*person // who are here, in the order of their turns
	seated  [2]*person
	loser   *person // of the last match, until anyone takes a seat
	bout    *bout
	tickets map[string]*person
	lastID  int
}

func newSeating(me Seat) seating {
	s := seating{tickets: map[string]*person{}}
	s.self = s.newPerson("")
	s.self.seat, s.self.admitted, s.self.wantsTurn, s.self.visits = me, true, true, 1
	s.people, s.seated[0] = []*person{s.self}, s.self
	return s
}

func (s *seating) newPerson(ticket string) *person {
	s.lastID++
	p := &person{id: s.lastID, beaten: map[int]int{}}
	if ticket != "" && len(s.tickets) < maxTickets {
		s.tickets[ticket] = p
	}
	return p
}

func (s *seating) find(id int) *person {
	if i := slices.IndexFunc(s.people, func(p *person) bool { return p.id == id }); i >= 0 {
		return s.people[i]
	}
	return nil
}

func (s *seating) sendToBack(p *person) {
	s.people = append(slices.DeleteFunc(s.people, func(other *person) bool { return other == p }), p)
}

func (s *seating) remove(p *person) {
	s.people = slices.DeleteFunc(s.people, func(other *person) bool { return other == p })
	if seat := slices.Index(s.seated[:], p); seat >= 0 {
		s.seated[seat] = nil
	}
}

func (s *seating) nextInLine() *person {
	for _, p := range s.people {
		if p.admitted && p.wantsTurn && !slices.Contains(s.seated[:], p) && !p.silent() {
			return p
		}
	}
	return nil
}

// fillSeats never leaves seat 0 empty, since the host always wants a turn.
func (s *seating) fillSeats() {
	for seat, p := range s.seated {
		if next := s.nextInLine(); next != nil && (p == nil || p == s.loser) {
			if p != nil {
				s.sendToBack(p)
			}
			s.seated[seat], s.loser = next, nil
		}
	}
	if s.seated[1] == s.self {
		s.seated[0], s.seated[1] = s.self, s.seated[0]
	}
}

func (s *seating) openBout(number int) {
	s.bout, s.loser = &bout{number: number, players: s.seated, winner: engine.NoSeat}, nil
	s.seated[0].bout, s.seated[1].bout = s.bout, s.bout
}

// keepScore follows the last match's result, and the word of those who have come back.
func (s *seating) keepScore(last *Match) {
	b := s.bout
	if last != nil && last.result != nil && !b.over {
		b.over, b.cutOff = true, last.result.Ending == Lost
	}
	for _, p := range s.people {
		s.hearWhoLeft(p, last)
	}
	if last == nil || !last.Settled() || last.result.Winner == b.winner {
		return
	}
	b.award(last.result.Winner)
	if s.loser = nil; b.winner != engine.NoSeat {
		s.loser = b.players[1-b.winner]
	}
}

// hearWhoLeft settles a match that was cut off. A visitor's word counts only against themselves, since nothing can prove it.
func (s *seating) hearWhoLeft(p *person, last *Match) {
	b := p.bout
	if b == nil || !b.cutOff || p.left != b.number {
		return
	}
	winner := 1 - engine.Seat(slices.Index(b.players[:], p))
	b.cutOff = false
	if b.award(winner); b == s.bout {
		last.blame(1 - winner)
	}
}
