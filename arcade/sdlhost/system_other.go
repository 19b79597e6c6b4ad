//go:build !windows

package sdlhost

func closeOwnConsole() {}

// OwnsConsole is false: only Windows opens a console for a double click.
func OwnsConsole() bool { return false }
