//go:build !windows

package sdlhost

// askForRealPixels has nothing to add here to the window's own flag.
func askForRealPixels() {}
