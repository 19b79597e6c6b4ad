package main

import (
	"errors"
	"slices"

	"isodrop/arcade/app"
	"isodrop/arcade/house/party"
	"isodrop/engine/bot/seat"
)

// partyFlags are those of play that start a party.
type partyFlags struct {
	Party  *string `help:"Start a party of 3 to 16 names and computers, such as Ana,Bo,cpu:4. --mode gives its game, or mix." placeholder:"LIST"`
	Format string  `help:"The party's format: knockout, league, king or cup." placeholder:"F"`
	Boards *int    `help:"How many of the party play at once, 2 to 4." placeholder:"N"`
}

// apply takes the mode out of the options, since it is the party's game.
func (f *partyFlags) apply(o *app.Options, online, teams bool) error {
	switch {
	case f.Party == nil && f.Format != "":
		return errors.New("--format is a party's; add its entrants, as in --party Ana,Bo,cpu:4")
	case f.Party == nil && f.Boards != nil:
		return errors.New("--boards is a party's; add its entrants, as in --party Ana,Bo,cpu:4, or for one match use --p3 and --p4")
	case f.Party == nil:
		return nil
	case online:
		return errors.New("a party is played on one machine; leave out --host and --join")
	case teams || slices.ContainsFunc(o.Seats[:], func(s *seat.Spec) bool { return s != nil }):
		return errors.New("a party arranges its own matches; leave out --p1 to --p4 and --teams")
	case o.Ghost != nil || o.Board != "":
		return errors.New("a party arranges its own matches; leave out --ghost and --board")
	}
	request, err := party.ParseRequest(*f.Party, party.Terms{Format: f.Format, Game: string(o.Mode), Boards: f.Boards})
	if err != nil {
		return err
	}
	o.Party, o.Mode = &request, ""
	return nil
}
