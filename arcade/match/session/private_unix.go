//go:build unix

package session

import (
	"os"
	"syscall"
)

// private reports whether no other user can read a file, a pipe or a device.
func private(path string) bool {
	const othersRead = 0o044
	info, err := os.Stat(path)
	return err == nil && info.Mode()&othersRead == 0 && int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid()
}
