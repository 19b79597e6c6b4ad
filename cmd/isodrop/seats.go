package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"isodrop/arcade/app"
	"isodrop/arcade/data/config"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// crowdFlags are those of play and sim that add boards and teams.
type crowdFlags struct {
	P3    *seat.Spec `name:"p3" help:"Who plays a third board." placeholder:"SEAT"`
	P4    *seat.Spec `name:"p4" help:"Who plays a fourth board." placeholder:"SEAT"`
	Teams teamList   `help:"Each board's team, such as 1,1,2,2." placeholder:"LIST"`
}

// teamList is a team for each seat, written 1,1,2,2.
type teamList engine.Teams

func (t *teamList) UnmarshalText(text []byte) error {
	numbers := strings.FieldsFunc(string(text), func(r rune) bool { return strings.ContainsRune(", ，", r) })
	if len(numbers) < 2 || len(numbers) > engine.MaxSeats {
		return fmt.Errorf("%q needs one team for each of 2 to %d boards, such as 1,1,2,2", text, engine.MaxSeats)
	}
	*t = teamList{}
	for i, number := range numbers {
		team, err := strconv.Atoi(number)
		if err != nil || team < 1 || team > engine.MaxSeats {
			return fmt.Errorf("%q is not a team: use 1 to %d, as in 1,1,2,2", number, engine.MaxSeats)
		}
		t[i] = team
	}
	return nil
}

var errCoopIsForTwo = errors.New("coop is for two, --p1 and --p2; leave out --p3, --p4 and --teams")

func taken(spec *seat.Spec) bool { return spec != nil && !spec.None() }

// boards returns how many the flags ask for, which is 2 if they add none. The second seat is nil if no flag gives it.
func (f *crowdFlags) boards(second *seat.Spec) (int, error) {
	switch {
	case taken(f.P4) && !taken(f.P3):
		return 0, errors.New("--p4 needs a third board; add --p3, or call this one --p3")
	case taken(f.P3) && second != nil && second.None():
		return 0, errors.New("--p3 needs a second board, and --p2 is none")
	case taken(f.P4):
		return 4, nil
	case taken(f.P3):
		return 3, nil
	}
	return 2, nil
}

// teams returns the teams of so many boards, which are all 0 without the flag.
func (f *crowdFlags) teams(boards int) (engine.Teams, error) {
	teams, listed := engine.Teams(f.Teams), f.Teams.listed()
	switch seating := engine.NewSeating(boards, teams); {
	case listed == 0:
	case listed != boards:
		return teams, fmt.Errorf("--teams lists %d boards, and %d are in play; give one team for each of --p1 to --p%[2]d", listed, boards)
	case seating.Team(0).Len() == boards:
		return teams, errors.New("--teams puts everyone in one team, with nobody to play against; use at least two, as in 1,1,2,2")
	}
	return teams, nil
}

// apply checks the flags against the rest of play's.
func (f *crowdFlags) apply(o *app.Options) error {
	boards, err := f.boards(o.Seats[1])
	switch {
	case err != nil:
		return err
	case o.Mode != "" && o.Mode.Solo() && (boards > 2 || f.Teams != teamList{}):
		return fmt.Errorf("%s has one board; leave out --p3, --p4 and --teams", o.Mode)
	case o.Mode == engine.Coop && (boards > 2 || f.Teams != teamList{}):
		return errCoopIsForTwo
	}
	o.Teams = engine.Teams(f.Teams)
	return nil
}

func (t teamList) listed() (boards int) {
	for _, team := range t {
		boards += min(team, 1)
	}
	return boards
}

// checkTeams refuses teams that do not fit the boards which the flags and the config seat together.
func checkTeams(o *app.Options, cfg *config.Config) error {
	boards := 2
	for ; boards < engine.MaxSeats; boards++ {
		if spec := o.Seats[boards]; !taken(spec) && (spec != nil || cfg.Players[boards].Seat == "none") {
			break
		}
	}
	_, err := (&crowdFlags{Teams: teamList(o.Teams)}).teams(boards)
	return err
}
