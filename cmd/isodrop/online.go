package main

import (
	"errors"
	"fmt"

	"isodrop/arcade/app"
	"isodrop/engine"
)

// onlineFlags are those of play that concern another machine.
type onlineFlags struct {
	Host   bool    `help:"Open a room for a friend on another machine."`
	Join   *string `help:"Enter the room with this code, or watch it if this is its watching code." placeholder:"CODE"`
	Listen string  `help:"Open the room at this UDP address." placeholder:"ADDR:PORT"`
	At     string  `help:"Reach the host at this UDP address, and by no other path." placeholder:"ADDR:PORT"`
	Relay  string  `help:"Meet at this isodrop-relay." placeholder:"ADDR:PORT"`
}

func (f *onlineFlags) apply(o *app.Options) error {
	o.Online = &app.Online{Host: f.Host, Listen: f.Listen, At: f.At}
	if f.Join != nil {
		o.Online.Join = *f.Join
	}
	switch {
	case !f.Host && f.Join == nil: // the addresses are for the menus
	case f.Host && f.Join != nil:
		return errors.New("--host opens a room and --join enters another's; give one of them")
	case f.Join != nil && *f.Join == "":
		return errors.New("--join needs the code from the host's screen")
	case f.Host && f.At != "":
		return errors.New("--at is the address that --join goes to; use --listen to say where a room is open")
	case f.Join != nil && f.Listen != "":
		return errors.New("--listen is where --host opens a room; use --at for the host's address")
	case o.Mode != "" && o.Mode != engine.Versus:
		return fmt.Errorf("%s cannot be played online; use --mode versus, or leave it out", o.Mode)
	case taken(o.Seats[2]) || o.Teams != engine.Teams{}:
		return errors.New("online play has two boards; leave out --p3, --p4 and --teams")
	case o.Seats[1] != nil:
		return errors.New("online, the other machine plays the other board; use --p1 to say who plays this one")
	}
	return o.Online.Check()
}
