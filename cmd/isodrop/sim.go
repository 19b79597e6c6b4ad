package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
	"isodrop/engine/bot/sim"
)

type simCmd struct {
	P1 seat.Spec `name:"p1" required:"" help:"cpu:1 to cpu:10, or tbp:COMMAND." placeholder:"SEAT"`
	P2 seat.Spec `name:"p2" required:"" help:"The same, or none for a solo run." placeholder:"SEAT"`
	crowdFlags
	bossFlags
	Mode    string   `default:"versus" help:"The game to play: ${simModes}." placeholder:"MODE"`
	Games   int      `default:"1" help:"Games to play."`
	FirstTo int      `default:"1" help:"Rounds that win a game." placeholder:"N"`
	PPS     *float64 `name:"pps" help:"Pieces a second for all players, in place of each one's own pace." placeholder:"X"`
	Pieces  *int     `help:"End a game when a player has placed this many. A solo run stops at 1000 unless told." placeholder:"N"`
	ThinkMS int      `name:"think-ms" help:"Milliseconds that an outside bot gets to think about each piece." placeholder:"N"`
	Seed    uint64   `default:"1" help:"Seed of the first game. Each game after it has the next."`
	Rules   string   `help:"modern or classic." placeholder:"R"`
	JSON    bool     `name:"json" help:"Print the totals as one JSON object."`
}

const slowestPPS, fastestPPS = 0.05, engine.TicksPerSecond

const longestThinkMS = 60_000

func (c *simCmd) check() error {
	switch {
	case c.anySeat(seat.Spec.Human):
		return errors.New("sim has no window for a person to play in: use cpu:1 to cpu:10 or tbp:COMMAND")
	case c.P1.None():
		return errors.New("--p1 cannot be none; use cpu:1 to cpu:10 or tbp:COMMAND")
	case c.Games < 1:
		return fmt.Errorf("--games is %d, and must be at least 1", c.Games)
	case c.FirstTo < 1 || c.FirstTo > engine.MaxFirstTo:
		return fmt.Errorf("--first-to is %d, and must be from 1 to %d", c.FirstTo, engine.MaxFirstTo)
	case c.Pieces != nil && *c.Pieces < 1:
		return fmt.Errorf("--pieces is %d, and must be at least 1", *c.Pieces)
	case c.ThinkMS < 0 || c.ThinkMS > longestThinkMS:
		return fmt.Errorf("--think-ms is %d, and must be from 0 to %d", c.ThinkMS, longestThinkMS)
	case c.PPS != nil && !(*c.PPS >= slowestPPS && *c.PPS <= fastestPPS):
		return fmt.Errorf("--pps is %g, and must be from %g to %d", *c.PPS, slowestPPS, fastestPPS)
	}
	return nil
}

func (c *simCmd) seats() [engine.MaxSeats]*seat.Spec {
	return [...]*seat.Spec{&c.P1, &c.P2, c.P3, c.P4}
}

// seatsWith is the seats that were given, and a boss after them.
func (c *simCmd) seatsWith(seating *engine.Seating) [engine.MaxSeats]*seat.Spec {
	seats := c.seats()
	if seating.HasBoss() {
		seats[seating.BossSeat()] = new(seat.CPU(seating.Boss.Level))
	}
	return seats
}

// anySeat reports whether a seat that was given is of some kind.
func (c *simCmd) anySeat(is func(seat.Spec) bool) bool {
	seats := c.seats()
	return slices.ContainsFunc(seats[:], func(spec *seat.Spec) bool { return spec != nil && is(*spec) })
}

// simModes are the modes that have several seats.
func simModes() []engine.Mode { return slices.DeleteFunc(engine.Modes(), engine.Mode.Solo) }

// table returns the mode and the seating that the flags ask for.
func (c *simCmd) table() (engine.Mode, engine.Seating, error) {
	mode := engine.Mode(strings.ToLower(c.Mode))
	boards, err := c.boards(&c.P2)
	switch {
	case err != nil:
		return mode, engine.Seating{}, err
	case !slices.Contains(simModes(), mode):
		return mode, engine.Seating{}, fmt.Errorf("sim has no mode %q; use %s", c.Mode, modeNames(simModes()))
	case mode.PartyGame() && c.P2.None():
		return mode, engine.Seating{}, fmt.Errorf("%s needs two to four boards, and --p2 is none", mode)
	case (mode.PartyGame() || mode == engine.Boss || mode == engine.Coop) && c.FirstTo > 1:
		return mode, engine.Seating{}, fmt.Errorf("%s is one round; leave out --first-to, and use --games", mode)
	case mode == engine.Coop && (boards > 2 || c.P2.None() || c.Teams != teamList{}):
		return mode, engine.Seating{}, errCoopIsForTwo
	case c.P2.None():
		boards = 1
	}
	if boards == 1 && mode == engine.Versus {
		mode = engine.Endless
	}
	boss, err := c.boss(mode, &c.crowdFlags)
	if err != nil {
		return mode, engine.Seating{}, err
	}
	if mode == engine.Boss {
		return mode, engine.BossSeating(boards, max(boss, 1)), nil
	}
	teams, err := c.teams(boards)
	return mode, engine.NewSeating(boards, teams), err
}

func (c *simCmd) plan(ctx context.Context, g *globals) (sim.Plan, error) {
	mode, seating, err := c.table()
	if err = cmp.Or(c.check(), err); err != nil {
		return sim.Plan{}, usageError{err}
	}
	settings, err := g.loadConfig(settingFlags([2]string{"rules.preset", c.Rules})...)
	if err != nil {
		return sim.Plan{}, err
	}
	plan := sim.Plan{Setup: settings.Config().Setup(mode, c.Seed), Games: c.Games, FirstTo: c.FirstTo}
	plan.Setup.Seating = seating
	if settings.Config().Rules.EvenItUp && mode == engine.Versus && !seating.Crowded() {
		plan.Adjust = evenItUp([2]int{c.P1.Level(), c.P2.Level()})
	}
	if seating.HasBoss() {
		plan.Setup.SeatBoss(int(seating.BossSeat()), seating.Boss.Level)
	}
	seats := c.seatsWith(&seating)
	if err := checkBots(seats[:], plan.Setup.Rules); err != nil {
		return plan, err
	}
	// An outside bot is started once, and its thinking is timed.
	if !c.anySeat(seat.Spec.Outside) {
		plan.Tables = runtime.GOMAXPROCS(0)
	}
	listed := plan.Setup.Listed()
	for i := range listed {
		bot.TakeOver(&plan.Setup.Players[i])
	}
	if c.Pieces != nil {
		plan.Pieces = *c.Pieces
	}
	plan.Open = func(i engine.Seat, seed uint64) (bot.Driver, error) {
		// Two players of one level must not make the same mistakes.
		options := bot.Options{Seed: uint64(listed)*seed + uint64(i), Think: time.Duration(c.ThinkMS) * time.Millisecond, Cancel: ctx.Done()}
		if c.PPS != nil {
			options.PPS = *c.PPS
		}
		return seats[i].Open(options)
	}
	return plan, nil
}

func (c *simCmd) Run(g *globals) error {
	ctx, stop := untilStopped()
	defer stop()
	plan, err := c.plan(ctx, g)
	if err != nil {
		return err
	}
	progress := progressLine{games: c.Games}
	if g.console != nil {
		progress.out, plan.Progress = g.console, progress.show
	}
	result, err := sim.Run(ctx, plan)
	progress.erase()
	if ctx.Err() != nil {
		err = fmt.Errorf("stopped after %d of %s", result.Games, counted(c.Games, "game"))
	}
	for _, forfeit := range result.Forfeits {
		fmt.Fprintln(g.stderr, "isodrop:", forfeit)
	}
	switch {
	case result.Games == 0:
	case c.JSON:
		err = errors.Join(err, json.NewEncoder(g.stdout).Encode(result))
	default:
		printTotals(g.stdout, result, c.seatsWith(&plan.Setup.Seating))
	}
	return err
}

func printTotals(out io.Writer, r sim.Result, seats [engine.MaxSeats]*seat.Spec) {
	played := time.Duration(r.Ticks) * time.Second / engine.TicksPerSecond
	fmt.Fprintf(out, "Games: %d   Draws: %d   Time played: %v\n", r.Games, r.Draws, played.Round(time.Second))
	fmt.Fprintln(out, "Seat  Wins  Top-outs   Pieces    Lines   Attack  Rows/piece  Pieces/s  Player")
	for i, p := range r.Players {
		if spec := seats[i]; !spec.None() {
			fmt.Fprintf(out, "%4d %5d %9d %8d %8d %8d %11.3f %9.2f  %v\n", i+1, r.Wins[i], p.TopOuts,
				p.Pieces, p.Lines, p.Attack, p.AttackPerPiece(), float64(p.Pieces)/played.Seconds(), spec)
		}
	}
	if len(r.Assist) > 0 {
		fmt.Fprint(out, "Assist in each game:")
		for _, assist := range r.Assist {
			fmt.Fprintf(out, " %s", joinNumbers(assist, ":"))
		}
		fmt.Fprintln(out)
	}
}

func joinNumbers(numbers []int, between string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, between)
}

// progressLine rewrites one line of a terminal, ten times a second at most.
type progressLine struct {
	out   io.Writer
	games int
	shown time.Time
	width int
}

func (p *progressLine) show(r sim.Result) {
	if time.Since(p.shown) < 100*time.Millisecond {
		return
	}
	pieces := 0
	for _, player := range r.Players {
		pieces += player.Pieces
	}
	line := fmt.Sprintf("game %d of %d, wins %s, %s", r.Games+1, p.games, joinNumbers(r.Wins, "-"), counted(pieces, "piece"))
	p.shown, p.width = time.Now(), max(p.width, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
}

func (p *progressLine) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
	}
}

// evenItUp returns what sets two computers' assist before each of their matches, given the last one or at first nil.
// A level of 0 is an outside bot, which is rated as a guest is.
func evenItUp(levels [2]int) func(next *engine.Setup, last *engine.Match) {
	var balance records.Balance
	return func(next *engine.Setup, last *engine.Match) {
		if last != nil && last.Stage == engine.MatchOver {
			balance.Count(last, last.Winner)
		}
		ratings := [2]int{players.ComputerRating(levels[0]), players.ComputerRating(levels[1])}
		for seat, assist := range balance.Assist(players.EvenDial(ratings, next.Players)) {
			next.Players[seat].Assist = assist
		}
	}
}
