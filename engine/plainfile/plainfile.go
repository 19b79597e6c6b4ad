// Package plainfile reads files that come from outside the game, so that none can hang it or fill its memory.
package plainfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// MB is the unit of the limits.
const MB = 1 << 20

// ErrNotPlain refuses a pipe, whose opening can wait for ever, and a device, which may have no end.
var ErrNotPlain = errors.New("it is a pipe or a device, not a file")

// TooLargeError refuses a file that is over its limit.
type TooLargeError struct{ Megabytes int }

func (e TooLargeError) Error() string { return fmt.Sprintf("it is larger than %d MB", e.Megabytes) }

// Size returns the length of a plain file of at most so many megabytes. Its errors are of type [*fs.PathError].
func Size(path string, megabytes int) (int64, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return 0, &fs.PathError{Op: "open", Path: path, Err: errors.Unwrap(err)}
	case info.IsDir():
		err = syscall.EISDIR
	case !info.Mode().IsRegular():
		err = ErrNotPlain
	case info.Size() > int64(megabytes)*MB:
		err = TooLargeError{megabytes}
	default:
		return info.Size(), nil
	}
	return 0, &fs.PathError{Op: "read", Path: path, Err: err}
}

// Read is [os.ReadFile] for a plain file of at most so many megabytes.
func Read(path string, megabytes int) ([]byte, error) {
	if _, err := Size(path, megabytes); err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	// The file may be growing, or be one of the system's that claim to be empty.
	data, err := io.ReadAll(io.LimitReader(file, int64(megabytes)*MB+1))
	if len(data) > megabytes*MB {
		return nil, &fs.PathError{Op: "read", Path: path, Err: TooLargeError{megabytes}}
	}
	return data, err
}
