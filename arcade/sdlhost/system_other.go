//go:build !windows

package sdlhost

// Only Windows needs these.

func askForRealPixels() {}
func closeOwnConsole()  {}
