// Command isodrop is a falling-block arcade game for up to four players on isometric boards.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"isodrop/arcade/text/terminal"
	"isodrop/engine"
	"isodrop/engine/bot/tbp"
	"isodrop/engine/replay"
)

// version is stamped in by the linker.
var version string

const (
	exitFailed = 1
	exitUsage  = 2
)

// globals holds the flags of every command, and the streams.
type globals struct {
	Config  string   `help:"Read this config file." placeholder:"FILE"`
	Set     []string `help:"Override a setting, such as rules.first_to=5. May be repeated." placeholder:"KEY=VALUE" sep:"none"`
	DataDir string   `help:"Keep scores, replays and settings here, and look for no config in the user's folders." placeholder:"DIR"`

	stdin          io.Reader
	stdout, stderr io.Writer // they spell out control characters
	console        *os.File  // standard error itself, if that is a terminal
	opened         bool      // the window
}

type cli struct {
	globals
	Version kong.VersionFlag `help:"Print the version."`

	Settings configCmd   `cmd:"" name:"config" help:"Show, check or write the settings."`
	Play     playCmd     `cmd:"" default:"withargs" help:"Open the game. This is the default."`
	Replay   replayCmd   `cmd:"" help:"List, watch, check and draw replays."`
	Scores   scoresCmd   `cmd:"" help:"Print the high scores."`
	Books    booksCmd    `cmd:"" help:"Print a kiosk's coins and plays, by day."`
	Players  playersCmd  `cmd:"" help:"Print the saved players, with their ratings and head-to-head results."`
	Board    boardCmd    `cmd:"" help:"Print the boards in a fumen code."`
	Place    placeCmd    `cmd:"" help:"Answer placement questions, one JSON line each."`
	Sim      simCmd      `cmd:"" help:"Play computer players against each other, with no window, as fast as it can."`
	Bot      botCmd      `cmd:"" help:"Be the computer player for another program, by the Tetris Bot Protocol."`
	ErrorBox errorBoxCmd `cmd:"" hidden:""`
	Doctor   doctorCmd   `cmd:"" help:"Report the displays, sound, pads and files found, and what to do about each problem."`
}

// usageError is a mistake in the command line or the config.
type usageError struct{ err error }

func (e usageError) Error() string { return e.err.Error() }
func (e usageError) Unwrap() error { return e.err }

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	commands := cli{globals: globals{stdin: stdin, stdout: terminal.NewWriter(stdout), stderr: terminal.NewWriter(stderr)}}
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		commands.console = file
	}
	defer tbp.AwaitClosed()
	answered := false // by --help or --version
	parser := kong.Must(&commands,
		kong.Name("isodrop"),
		kong.Description("A falling-block arcade game for up to four players on isometric boards.\n\n"+
			`With no command it opens the game, and takes the flags of "isodrop play --help", such as --mode and --kiosk.`),
		kong.Vars{"version": "isodrop " + versionName(), "modes": modeNames(engine.Modes()), "simModes": modeNames(simModes())},
		decimalNumbers(),
		kong.Writers(stdout, stderr), // only the help, which fits itself to the terminal
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { answered = true }),
	)
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	var names []string
	for _, command := range parser.Model.Children {
		if !command.Hidden {
			names = append(names, command.Name)
		}
	}
	if namesAReplayAlone(parser, args, names) {
		args = append([]string{"replay", "play"}, args...)
	}
	ctx, err := parser.Parse(args)
	switch {
	case answered:
		return 0
	case err != nil && len(args) > 0 && strings.HasPrefix(err.Error(), "unexpected argument "+args[0]):
		err = usageError{fmt.Errorf("there is no command %q; use %s", args[0], strings.Join(names, ", "))}
	case err != nil:
		err = usageError{fmt.Errorf("%w\nSee isodrop --help", err)}
	default:
		err = ctx.Run(&commands.globals)
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(commands.stderr, "isodrop:", err)
	if ctx != nil && ctx.Selected() != nil && ctx.Selected().Name == "play" && !commands.opened {
		showIfUnread(stderr, err)
	}
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailed
}

// namesAReplayAlone reports whether args are those of "replay play" without these two words.
// A file manager opens a replay so, also one that a download has left without its extension.
func namesAReplayAlone(parser *kong.Kong, args, commands []string) bool {
	if len(args) == 0 {
		return false
	}
	file := args[0]
	if strings.HasPrefix(file, "-") {
		// Only the parser can tell the file from a flag's value.
		trace, err := kong.Trace(parser, append([]string{"replay", "play"}, args...))
		if err != nil || trace.Error != nil {
			return false
		}
		at := slices.IndexFunc(trace.Path, func(step *kong.Path) bool { return step.Positional != nil })
		if at < 0 {
			return false
		}
		file = trace.Value(trace.Path[at]).String()
	}
	return !slices.Contains(commands, file) && (strings.EqualFold(filepath.Ext(file), replay.Extension) || isReplay(file))
}

func versionName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
