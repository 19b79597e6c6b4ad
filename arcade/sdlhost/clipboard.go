package sdlhost

import (
	"errors"
	"slices"

	"github.com/veandco/go-sdl2/sdl"
)

// Copy puts text on the system's clipboard, and fails where there is none.
func (h *Host) Copy(text string) error {
	defer h.outliveDisplay()
	if h.lost {
		return nil
	}
	err := sdl.SetClipboardText(text)
	// With no desktop, SDL only keeps the text for this program.
	if !slices.Contains([]string{"x11", "wayland", "windows", "cocoa"}, h.driver) {
		return errors.ErrUnsupported
	}
	return err
}

// Paste returns the text on the system's clipboard, or "" if it holds none.
func (h *Host) Paste() string {
	defer h.outliveDisplay()
	if h.lost {
		return ""
	}
	text, _ := sdl.GetClipboardText() // an error is an empty clipboard
	return text
}
