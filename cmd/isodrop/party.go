package main

import (
	"errors"

	"isodrop/arcade/app"
)

// partyFlags are those of play that start a party.
type partyFlags struct {
	Party  *string `help:"Start a party of 3 to 16 names and computers, such as Ana,Bo,cpu:4." placeholder:"LIST"`
	Format string  `help:"The party's format: knockout, league or king." placeholder:"F"`
}

func (f *partyFlags) apply(o *app.Options) (err error) {
	switch {
	case f.Party == nil && f.Format != "":
		return errors.New("--format is a party's; add its entrants, as in --party Ana,Bo,cpu:4")
	case f.Party == nil:
		return nil
	case o.Online.Host || o.Online.Join != "":
		return errors.New("a party is played on one machine; leave out --host and --join")
	case o.Mode != "" || o.Seats[0] != nil || o.Seats[1] != nil:
		return errors.New("a party arranges its own matches; leave out --mode, --p1 and --p2")
	}
	o.Party, err = app.ParseParty(*f.Party, f.Format)
	return err
}
