//go:build !unix

package session

import (
	"os"
	"path/filepath"
)

// private reports whether a file is in the user's own folder. A file here has its folder's permissions, and no mode that says them.
func private(path string) bool {
	home, homeErr := os.UserHomeDir()
	file, fileErr := filepath.Abs(path)
	inside, err := filepath.Rel(home, file)
	return homeErr == nil && fileErr == nil && err == nil && filepath.IsLocal(inside)
}
