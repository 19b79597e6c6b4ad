package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"isodrop/arcade/app"
	"isodrop/arcade/data/config"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

type playCmd struct {
	Mode    string     `help:"Skip the menus and start ${modes}." placeholder:"MODE"`
	P1      *seat.Spec `name:"p1" help:"Who plays the first board: human, cpu:1 to cpu:10, or tbp:COMMAND." placeholder:"SEAT"`
	P2      *seat.Spec `name:"p2" help:"Who plays the second board." placeholder:"SEAT"`
	Rules   string     `help:"modern or classic." placeholder:"R"`
	Seed    *uint64    `help:"Deal the same pieces as any other run with this seed." placeholder:"N"`
	FirstTo string     `help:"The rounds that win a match." placeholder:"N"`
	Lines   string     `help:"Start a sprint of 20, 40 or 100 lines." placeholder:"N"`
	Kiosk   bool       `help:"Run unattended: fullscreen, locked, with an attract loop."`
	crowdFlags
	bossFlags
	partyFlags
	learningFlags
	onlineFlags
	windowFlags
}

// windowFlags are those of every command that opens the window.
type windowFlags struct {
	Size       frameSize `help:"The size of the window." placeholder:"WxH"`
	Fullscreen bool      `help:"Fill the screen."`
	EventLog   string    `help:"Append what happens to this file, one JSON object a line." placeholder:"FILE"`
}

// frameSize is a width and a height, written WxH.
type frameSize image.Point

var sizePattern = regexp.MustCompile(`^\s*(\d+)\s*[xX×]\s*(\d+)\s*$`)

func (s *frameSize) UnmarshalText(text []byte) error {
	const smallest, largest = 200, 8192
	if parts := sizePattern.FindStringSubmatch(string(text)); parts != nil {
		s.X, _ = strconv.Atoi(parts[1]) // too many digits give a number that is out of range
		s.Y, _ = strconv.Atoi(parts[2])
	}
	if min(s.X, s.Y) < smallest || max(s.X, s.Y) > largest {
		return fmt.Errorf("%q is not a size; give one such as 1280x720, with each side from %d to %d", text, smallest, largest)
	}
	return nil
}

// settingFlags turns the flags that were given into KEY=VALUE, from pairs of key and value.
func settingFlags(pairs ...[2]string) []string {
	var flags []string
	for _, pair := range pairs {
		if pair[1] != "" {
			flags = append(flags, pair[0]+"="+pair[1])
		}
	}
	return flags
}

// switchedOn is the value of a switch, which says nothing unless it was given.
func switchedOn(given bool) string {
	if given {
		return "true"
	}
	return ""
}

func (c *playCmd) Run(g *globals) error {
	options := app.Options{Mode: engine.Mode(strings.ToLower(c.Mode)), Seats: [engine.MaxSeats]*seat.Spec{c.P1, c.P2, c.P3, c.P4}, Seed: rand.Uint64()}
	if c.Seed != nil {
		options.Seed, options.Seeded = *c.Seed, true
	}
	if err := c.learningFlags.apply(&options); err != nil {
		return usageError{err}
	}
	if err := checkLines(c.Lines, &options); err != nil {
		return usageError{err}
	}
	if err := c.partyFlags.apply(&options, c.Host || c.Join != nil, c.Teams[0] != 0); err != nil {
		return usageError{err}
	}
	if err := checkSeats(&options); err != nil {
		return usageError{err}
	}
	if err := c.crowdFlags.apply(&options); err != nil {
		return usageError{err}
	}
	var err error
	if options.Boss, err = c.boss(options.Mode, &c.crowdFlags); err != nil {
		return usageError{err}
	}
	if err := c.onlineFlags.apply(&options); err != nil {
		return usageError{err}
	}
	return c.open(g, options, settingFlags(
		[2]string{"rules.preset", c.Rules}, [2]string{"rules.first_to", c.FirstTo}, [2]string{"kiosk.enabled", switchedOn(c.Kiosk)},
		[2]string{config.SprintLinesKey, c.Lines}, [2]string{"online.relay", c.Relay},
	))
}

// checkLines lets --lines choose the sprint, if no other flag chooses a mode.
func checkLines(flag string, o *app.Options) error {
	if flag == "" {
		return nil
	}
	lines, _ := strconv.Atoi(flag) // what is no number is no length
	switch o.Mode = cmp.Or(o.Mode, engine.Sprint); {
	case !slices.Contains(engine.SprintLengths, lines):
		return fmt.Errorf("--lines cannot be %q; use 20, 40 or 100", flag)
	case o.Mode != engine.Sprint:
		return errors.New("--lines is for a sprint; use --mode sprint")
	case o.Ghost != nil && o.Ghost.Setup.Rules.GoalLines != lines:
		return fmt.Errorf("--ghost has a sprint of %d lines; leave out --lines", o.Ghost.Setup.Rules.GoalLines)
	}
	return nil
}

func checkSeats(o *app.Options) error {
	first, second := o.Seats[0], o.Seats[1]
	if first != nil && first.None() {
		return errors.New("--p1 cannot be none; use human, cpu:1 to cpu:10, or tbp:COMMAND")
	}
	switch {
	case o.Mode == engine.Boss:
	case o.Mode == "" || !o.Mode.Solo():
		if second != nil && second.None() {
			solo := slices.DeleteFunc(engine.Modes(), func(m engine.Mode) bool { return !m.Solo() })
			return fmt.Errorf("--p2 none needs a solo game; add --mode %s", modeNames(solo))
		}
	case !slices.Contains(engine.Modes(), o.Mode):
		return fmt.Errorf("there is no mode %q; use %s", o.Mode, modeNames(engine.Modes()))
	case second != nil && !second.None() && !second.Human():
		return fmt.Errorf("%s has one board; use --p1 to say who plays it", o.Mode)
	default:
		o.Seats[1] = nil
	}
	return nil
}

// modeNames lists modes, as in "versus, sprint or ultra".
func modeNames(modes []engine.Mode) string {
	names := make([]string, len(modes))
	for i, mode := range modes {
		names[i] = string(mode)
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
