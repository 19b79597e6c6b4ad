package store

import (
	"cmp"
	"errors"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// renamePatience is how long a rename waits for a reader, such as a virus scanner, to let go of either file.
const renamePatience = time.Second

// rename returns once the new name is on the disk, which stands in for a sync of the folder.
func rename(from, to string) error {
	source, sourceErr := windows.UTF16PtrFromString(from)
	target, targetErr := windows.UTF16PtrFromString(to)
	err := cmp.Or(sourceErr, targetErr)
	for start := time.Now(); cmp.Or(sourceErr, targetErr) == nil; time.Sleep(10 * time.Millisecond) {
		if err = windows.MoveFileEx(source, target, windows.MOVEFILE_REPLACE_EXISTING|windows.MOVEFILE_WRITE_THROUGH); err == nil {
			return nil
		}
		inUse := errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
		if !inUse || time.Since(start) > renamePatience {
			break
		}
	}
	return &os.LinkError{Op: "rename", Old: from, New: to, Err: err}
}

func syncFolder(string) error { return nil }

func giveToFolderOwner(*os.File, string) {}

func diskFull(err error) bool {
	return errors.Is(err, windows.ERROR_DISK_FULL) || errors.Is(err, windows.ERROR_HANDLE_DISK_FULL)
}
