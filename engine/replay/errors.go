package replay

import (
	"errors"
	"fmt"
)

// Why a replay is refused. ErrAltered and ErrUnwritable come wrapped, with the detail.
var (
	ErrNewer      = errors.New("the replay is from a newer version of Isodrop; update the game to play it")
	ErrNotReplay  = errors.New("this is not an Isodrop replay")
	ErrEmpty      = errors.New("the file is empty, and not a replay")
	ErrCut        = errors.New("the replay is cut short; copy it again")
	ErrAltered    = errors.New("the replay has been altered or damaged")
	ErrTooLarge   = fmt.Errorf("the file is over %d MB, too large to be a replay", MaxFileMB)
	ErrUnwritable = errors.New("the replay cannot be written")
)

// FileError names the file that was refused.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return e.Path + ": " + e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }

// DiffersError says by which tick a replay has stopped playing out as it was recorded.
type DiffersError struct{ Tick int }

func (e *DiffersError) Error() string {
	return fmt.Sprintf("the replay does not play out as recorded: it differs by tick %d", e.Tick)
}
