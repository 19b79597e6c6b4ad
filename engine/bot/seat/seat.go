// Package seat names who plays a board: a person, our computer player, an outside bot or nobody.
package seat

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/tbp"
)

// Spec says who takes a seat. The zero value is a person, and specs can be compared with ==.
type Spec struct {
	none    bool
	level   int
	command string
}

// CPU returns the seat of our computer player at a level, which is brought within the levels there are.
func CPU(level int) Spec { return Spec{level: min(max(level, bot.MinLevel), bot.MaxLevel)} }

// Parse reads human, cpu:LEVEL, tbp:COMMAND or none.
func Parse(text string) (Spec, error) {
	kind, detail, hasDetail := strings.Cut(text, ":")
	kind, detail = strings.ToLower(strings.TrimSpace(kind)), strings.TrimSpace(detail)
	switch {
	case kind == "human" && !hasDetail:
		return Spec{}, nil
	case kind == "none" && !hasDetail:
		return Spec{none: true}, nil
	case kind == "cpu":
		level, err := strconv.Atoi(detail)
		if err != nil || level < bot.MinLevel || level > bot.MaxLevel {
			return Spec{}, fmt.Errorf("%q is not a computer level: use cpu:%d to cpu:%d", text, bot.MinLevel, bot.MaxLevel)
		}
		return CPU(level), nil
	case kind == "tbp":
		if _, err := tbp.SplitCommand(detail); err != nil {
			return Spec{}, fmt.Errorf("%q: %w", text, err)
		}
		return Spec{command: detail}, nil
	}
	return Spec{}, fmt.Errorf("%q is not a seat: use human, cpu:%d to cpu:%d, tbp:COMMAND or none", text, bot.MinLevel, bot.MaxLevel)
}

// UnmarshalText is [Parse], for flags and files.
func (s *Spec) UnmarshalText(text []byte) (err error) {
	*s, err = Parse(string(text))
	return err
}

// String returns the text that [Parse] reads.
func (s Spec) String() string {
	switch {
	case s.none:
		return "none"
	case s.level > 0:
		return "cpu:" + strconv.Itoa(s.level)
	case s.command != "":
		return "tbp:" + s.command
	}
	return "human"
}

// Name is what to call the seat on screen: "CPU 7", or an outside bot's program. A person's own name is not known here.
func (s Spec) Name() string {
	switch {
	case s.none:
		return "Nobody"
	case s.level > 0:
		return "CPU " + strconv.Itoa(s.level)
	case s.command != "":
		words, _ := tbp.SplitCommand(s.command) // Parse has checked it
		return strings.TrimSuffix(filepath.Base(words[0]), ".exe")
	}
	return "Human"
}

// Human reports whether a person takes the seat.
func (s Spec) Human() bool { return s == Spec{} }

// None reports whether the seat stays empty.
func (s Spec) None() bool { return s.none }

// Outside reports whether another program takes the seat.
func (s Spec) Outside() bool { return s.command != "" }

// Level is the level of our computer player, and 0 for any other seat.
func (s Spec) Level() int { return s.level }

// Check says why the seat cannot be played under a set of rules, or returns nil.
func (s Spec) Check(r *engine.Rules) error {
	if s.command == "" {
		return nil
	}
	return tbp.Check(r)
}

// CheckProgram says why an outside bot's program cannot be started, or returns nil. It runs nothing.
func (s Spec) CheckProgram() error {
	if s.command == "" {
		return nil
	}
	return tbp.CheckProgram(s.command)
}

// Open starts the seat's driver, which the caller must close. A person or an empty seat has none.
func (s Spec) Open(options bot.Options) (bot.Driver, error) {
	switch {
	case s.level > 0:
		return bot.New(s.level, options), nil
	case s.command != "":
		return tbp.Start(s.command, options)
	}
	return nil, nil
}
