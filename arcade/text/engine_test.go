package text

import (
	"fmt"
	"strings"
	"testing"

	"isodrop/engine/fumen"
	"isodrop/engine/replay"
)

func TestTheEnginesErrorsAreInTheLanguageInUse(t *testing.T) {
	t.Cleanup(Load(English).Use)
	problems := []error{
		replay.ErrNewer, replay.ErrNotReplay, replay.ErrEmpty, replay.ErrTooLarge, replay.ErrUnwritable, &replay.DiffersError{Tick: 60},
		&replay.FileError{Path: "a", Err: replay.ErrCut}, fmt.Errorf("%w: its header cannot be read", replay.ErrAltered),
		fumen.ErrTooLong, fumen.ErrTooManyPages, &fumen.PageError{Page: 2, Fault: fumen.PieceOutside},
	}
	for _, code := range []string{"hello", "v100@A", "v115@", "v115@vh", "v115@AAAAAA"} {
		_, err := fumen.Decode(code)
		problems = append(problems, err)
	}
	for _, code := range []string{"es", "zh"} {
		Load(code).Use()
		for _, err := range problems {
			if said := " " + Explain(err); strings.Contains(said, " the ") || strings.Contains(said, " is ") {
				t.Errorf("%s: %s", code, said)
			}
		}
	}
}
