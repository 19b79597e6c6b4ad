package sdlhost

import "github.com/veandco/go-sdl2/sdl"

// SetTextInput turns typed characters on or off. While they are on, an input method may take keys for itself.
func (h *Host) SetTextInput(on bool) {
	defer h.outliveDisplay()
	if h.lost {
		return
	}
	h.typing = on
	if on {
		// The slots are in the middle of the window, and an input method's panel belongs under them.
		width, height := h.window.GetSize()
		sdl.SetTextInputRect(&sdl.Rect{X: width / 3, Y: height * 2 / 5, W: width / 3, H: height / 5})
		sdl.StartTextInput()
	} else {
		sdl.StopTextInput()
	}
}
