package home

import (
	"maps"
	"slices"
	"strconv"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/prefs"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// firstOpponent is the computer that a newcomer meets.
const firstOpponent = 3

// seating chooses who takes each seat, and remembers that in the settings.
type seating struct {
	prefs   *prefs.Prefs
	lineup  *lineup.Lineup
	runner  *play.Runner
	flagged [engine.MaxSeats]*seat.Spec // by --p1 to --p4, until a menu says otherwise
	teams   engine.Teams                // by --teams

	computerAssisted bool // a menu has set a computer's assist since the title
}

// planFor takes the seats from the flags, and for versus otherwise from the settings.
func (s *seating) planFor(mode engine.Mode) play.Plan {
	p := play.Plan{Mode: mode}
	for side := range engine.Seat(p.MostBoards()) {
		var spec seat.Spec
		if flagged := s.flagged[side]; flagged != nil {
			spec = *flagged
		} else if !p.Solo() {
			spec, _ = seat.Parse(s.prefs.Config().Players[side].Seat) // the config has checked it
		}
		if p.SharesWell() && spec.Outside() { // the settings' opponent in a duel, which cannot be a partner
			spec = seat.CPU(play.FirstPartner)
		}
		if spec.None() {
			if p.HasBoss() {
				p.Boards = int(side)
			}
			break
		}
		if p.Seats[side] = spec; side >= 2 {
			p.Boards = int(side) + 1
		}
	}
	if p.Teams = s.teams; p.MostBoards() <= 2 || slices.Contains(p.Teams[:p.Sides()], 0) {
		p.Teams = engine.Teams{}
	}
	return p
}

// planForPeople is the versus plan with people on the first two boards.
func (s *seating) planForPeople() play.Plan {
	p := s.planFor(engine.Versus)
	clear(p.Seats[:2])
	return p
}

// planAgainstComputer is the versus plan with at least one computer in it.
func (s *seating) planAgainstComputer() play.Plan {
	p := s.planFor(engine.Versus)
	if p.Humans().Len() == int(p.Sides()) {
		p.Seats[1] = seat.CPU(firstOpponent)
	}
	return p
}

// letPadsJoin opens the seats of a versus match, for as long as no game is chosen.
// Both chosen players are seated, so that the options and online play are theirs.
func (s *seating) letPadsJoin() {
	s.computerAssisted, s.lineup.Router.KeyboardSeats = false, 0
	s.lineup.Router.Humans = s.planFor(engine.Versus).Humans()
	s.prefs.SeatChosen(engine.SetOf(0, 1))
}

// setPlan leaves out a chosen player whose side is a computer's, so that it has nothing of theirs.
func (s *seating) setPlan(p play.Plan) {
	s.lineup.SetPlan(p)
	s.prefs.SeatChosen(p.Humans())
}

func (s *seating) seat(side engine.Seat, spec seat.Spec) {
	if p := s.lineup.Plan(); p.Cooperative() { // a partner is no opponent, so the settings keep theirs
		p.Seats[side] = spec
		s.setPlan(p)
		return
	}
	s.prefs.ChangeSides(func(from *config.Settings) map[string]string {
		change := seatChanges(from, s.plannedSeats(from))
		if side < 2 {
			change[seatKey(side)] = spec.String()
		}
		if spec.Human() != s.lineup.Plan().Seats[side].Human() {
			maps.Copy(change, players.NoHandicap(from, side))
		}
		return change
	})
	p := s.lineup.Plan()
	if p.Seats[side] = spec; side < 2 {
		s.flagged[side] = nil
	}
	s.setPlan(p)
}

// unassisted keeps the assist that a menu gave a guest from a computer that takes their side.
func (s *seating) unassisted(side engine.Seat) bool {
	return s.prefs.Settings.Chosen(config.PlayerKey(side, "assist")) && !s.computerAssisted && !s.lineup.Plan().Seats[side].Human()
}

func (s *seating) assistComputer(side engine.Seat, assist int) {
	s.computerAssisted = true
	s.prefs.Set(config.PlayerKey(side, "assist"), strconv.Itoa(max(0, min(assist, engine.MaxAssist))))
}

func seatKey(side engine.Seat) string { return config.PlayerKey(side, "seat") }

// plannedSeats is the plan as settings. A seat that no menu has chosen is read from them, so that one from
// --p1 or --p2 is never stored.
func (s *seating) plannedSeats(from *config.Settings) (seats [2]string) {
	given := s.planFor(engine.Versus)
	for side, spec := range engine.BySeat(new(s.lineup.Plan().Seats)[:2]) {
		if seats[side] = spec.String(); spec == given.Seats[side] || !spec.Human() && spec.Level() == 0 {
			seats[side] = from.Get(seatKey(side))
		}
	}
	return seats
}

func seatChanges(from *config.Settings, seats [2]string) map[string]string {
	change := map[string]string{}
	for side, value := range engine.BySeat(seats[:]) {
		if value != from.Get(seatKey(side)) {
			change[seatKey(side)] = value
		}
	}
	return change
}

// swapSides lets two people change places with all that is theirs. The keys stay, as they belong to a side of the keyboard.
func (s *seating) swapSides() {
	p := s.lineup.Plan()
	if p.Seats[0] != p.Seats[1] && !p.Cooperative() { // a computer that only the plan knows of must move too
		s.prefs.ChangeSides(func(from *config.Settings) map[string]string { return seatChanges(from, s.plannedSeats(from)) })
	}
	s.prefs.SwapSides(0, 1)
	s.runner.SwapPads(0, 1)
	s.lineup.Tally.SwapSides()
	slices.Reverse(s.flagged[:2])
	slices.Reverse(p.Seats[:2])
	s.setPlan(p)
}
