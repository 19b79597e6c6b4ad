package main

import (
	"fmt"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
	"isodrop/engine/bot/tbp"
)

type botCmd struct {
	Level int `help:"Strength, from 1 to 10." default:"10"`
}

func (c *botCmd) Run(g *globals) error {
	if c.Level < bot.MinLevel || c.Level > bot.MaxLevel {
		return usageError{fmt.Errorf("--level is %d, and must be from %d to %d", c.Level, bot.MinLevel, bot.MaxLevel)}
	}
	if _, err := g.loadConfig(); err != nil {
		return err
	}
	return tbp.Serve(g.stdin, g.stdout, c.Level)
}

// checkBots refuses an outside bot that cannot take the rules, or whose program cannot be started. A seat may be nil.
func checkBots(seats []*seat.Spec, rules engine.Rules) error {
	for i, spec := range seats {
		if spec == nil {
			continue
		}
		if err := spec.Check(&rules); err != nil {
			return usageError{err}
		}
		if err := spec.CheckProgram(); err != nil {
			return fmt.Errorf("player %d: %w", i+1, err)
		}
	}
	return nil
}
