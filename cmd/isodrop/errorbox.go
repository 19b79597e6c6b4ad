package main

import (
	"io"
	"io/fs"
	"os"
	"os/exec"

	"golang.org/x/term"

	"isodrop/arcade/sdlhost"
)

// errorBoxCmd is how the game runs itself to show a message box.
type errorBoxCmd struct {
	Message string `arg:""`
}

func (c *errorBoxCmd) Run() error { return sdlhost.ShowError(c.Message) }

// showIfUnread shows why the game did not start in a message box, unless standard error goes to a terminal or a pipe.
// From a desktop's menu it goes to a log, or nowhere.
func showIfUnread(stderr io.Writer, failure error) {
	if sdlhost.OwnsConsole() {
		_ = sdlhost.ShowError(failure.Error()) // there is nowhere else to say it
		return
	}
	file, ok := stderr.(*os.File)
	// A service that is restarted until it works would pile boxes up.
	if !ok || term.IsTerminal(int(file.Fd())) || os.Getenv("NOTIFY_SOCKET") != "" || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		return
	}
	if info, err := file.Stat(); err != nil || info.Mode()&fs.ModeNamedPipe != 0 {
		return
	}
	// The box is a process of its own, so that a script gets the exit status without a click.
	if self, err := os.Executable(); err == nil {
		_ = exec.Command(self, "error-box", "--", failure.Error()).Start()
	}
}
