package sdlhost

import "golang.org/x/sys/windows"

// askForRealPixels stops Windows from stretching the picture on a dense display. SDL 2.0.12 has no hint for it.
func askForRealPixels() {
	if aware := windows.NewLazySystemDLL("user32.dll").NewProc("SetProcessDPIAware"); aware.Find() == nil {
		_, _, _ = aware.Call()
	}
}
