package text

import (
	"errors"

	"isodrop/engine/fumen"
	"isodrop/engine/replay"
)

// explainEngine words the errors of replays and board codes, whose packages know no language. It returns "" for any other.
func explainEngine(err error) string {
	if file, ok := errors.AsType[*replay.FileError](err); ok {
		return Format("%s: %s", file.Path, Explain(file.Err))
	}
	if differs, ok := errors.AsType[*replay.DiffersError](err); ok {
		return Format("the replay does not play out as recorded: it differs by tick %d", differs.Tick)
	}
	if version, ok := errors.AsType[*fumen.VersionError](err); ok {
		return Format("the board code is of version %s; open it in a fumen editor and copy it as version 115", version.Version)
	}
	if page, ok := errors.AsType[*fumen.PageError](err); ok {
		return Format(pageFaults[page.Fault], page.Page)
	}
	switch {
	case errors.Is(err, replay.ErrTooLarge):
		return Format("the file is over %d MB, too large to be a replay", replay.MaxFileMB)
	case errors.Is(err, fumen.ErrTooLong):
		return Format("the board code is longer than %d characters; share fewer pages", fumen.MaxCodeBytes)
	case errors.Is(err, fumen.ErrTooManyPages):
		return Format("the board code has more than %d pages; share fewer", fumen.MaxPages)
	}
	for _, known := range engineErrors {
		if errors.Is(err, known.err) {
			return T(known.words)
		}
	}
	return ""
}

var pageFaults = map[fumen.Fault]Message{
	fumen.CutShort:     "page %d of the board code is cut short; copy the whole code again",
	fumen.BadCells:     "page %d of the board code has cells that cannot be; copy the whole code again",
	fumen.PieceOutside: "page %d of the board code has a piece outside the board; copy the whole code again",
}

var engineErrors = []struct {
	err   error
	words Message
}{
	{fumen.ErrNoCode, "that is not a board code; a fumen code starts with v115@"},
	{fumen.ErrEmpty, "the board code ends at its @; copy the whole code"},
	{replay.ErrNewer, "the replay is from a newer version of Isodrop; update the game to play it"},
	{replay.ErrNotReplay, "this is not an Isodrop replay"},
	{replay.ErrEmpty, "the file is empty, and not a replay"},
	{replay.ErrCut, "the replay is cut short; copy it again"},
	{replay.ErrAltered, "the replay has been altered or damaged"},
	{replay.ErrUnwritable, "the replay cannot be written"},
}
