package main

import (
	"fmt"

	"isodrop/engine/bot"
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
