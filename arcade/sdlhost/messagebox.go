package sdlhost

import (
	"regexp"

	"github.com/veandco/go-sdl2/sdl"
)

var fullLine = regexp.MustCompile(`(?m)(.{1,80})( +|$)`)

// ShowError shows a message box, and waits until it is closed. It needs no open [Host].
func ShowError(message string) error {
	// On X11 the box would be as wide as its longest line.
	return sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_ERROR, "Isodrop cannot start", fullLine.ReplaceAllString(message, "$1\n"), nil)
}
