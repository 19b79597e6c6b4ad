package main

import (
	"errors"
	"fmt"

	"isodrop/engine"
)

// bossFlags are those of play and sim that choose a boss.
type bossFlags struct {
	Boss *int `help:"With --mode boss, the character to fight, 1 to 10." placeholder:"N"`
}

// boss returns the one that was asked for, or 0.
func (f *bossFlags) boss(mode engine.Mode, crowd *crowdFlags) (int, error) {
	switch {
	case mode == engine.Boss && taken(crowd.P4):
		return 0, errors.New("a boss is fought by one to three, and takes the next board itself; leave out --p4")
	case mode == engine.Boss && crowd.Teams != teamList{}:
		return 0, errors.New("all who fight a boss are one team; leave out --teams")
	case f.Boss == nil:
		return 0, nil
	case mode != engine.Boss:
		return 0, errors.New("--boss needs --mode boss")
	case *f.Boss < 1 || *f.Boss > engine.Bosses:
		return 0, fmt.Errorf("--boss is %d, and must be from 1 to %d", *f.Boss, engine.Bosses)
	}
	return *f.Boss, nil
}
