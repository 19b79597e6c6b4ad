package main

import (
	"cmp"
	"errors"
	"fmt"

	"isodrop/arcade/app"
	"isodrop/engine"
	"isodrop/engine/fumen"
	"isodrop/engine/replay"
)

type learningFlags struct {
	Board *string `help:"Practise on this board: a fumen code, or a link with one." placeholder:"CODE"`
	Ghost string  `help:"Race the replay of a sprint or a dig, with the same pieces." placeholder:"FILE"`
}

// apply lets each flag choose its mode, if --mode does not.
func (f *learningFlags) apply(o *app.Options) error {
	if f.Board != nil {
		if o.Mode = cmp.Or(o.Mode, engine.Practice); o.Mode != engine.Practice {
			return errors.New("--board is for practice; use --mode practice")
		}
		if _, err := fumen.Decode(*f.Board); err != nil {
			return fmt.Errorf("--board: %w", err)
		}
		o.Board = *f.Board
	}
	if first := o.Seats[0]; o.Mode.Editable() && first != nil && !first.Human() {
		return fmt.Errorf("--mode %s is for a person; leave out --p1", o.Mode)
	}
	if f.Ghost == "" {
		return nil
	}
	ghost, err := replay.ReadFile(f.Ghost)
	if err != nil {
		return fmt.Errorf("--ghost: %w", err)
	}
	if ghost.Mode.Ranking() != engine.ByTime || ghost.Winner != 0 {
		return fmt.Errorf("--ghost: %s is not the replay of a finished sprint or dig", f.Ghost)
	}
	if o.Mode = cmp.Or(o.Mode, ghost.Mode); o.Mode != ghost.Mode {
		return fmt.Errorf("--ghost: %s is a %s; use --mode %s", f.Ghost, ghost.Mode, ghost.Mode)
	}
	o.Ghost = ghost
	return nil
}
