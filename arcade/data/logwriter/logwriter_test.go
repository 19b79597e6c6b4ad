package logwriter

import (
	"bytes"
	"fmt"
	"io"
	"testing"
)

func TestAStuckReaderHoldsNothingUpAndIsToldWhatItMissed(t *testing.T) {
	reader, stuck := io.Pipe()
	log := NewLines(stuck)
	for range 3 * waitingLines {
		fmt.Fprintln(log, "kept")
	}
	go log.Close()
	text, err := io.ReadAll(reader)
	dropped := 3*waitingLines - bytes.Count(text, []byte("kept"))
	if err != nil || dropped == 0 || !bytes.Contains(text, fmt.Appendf(nil, "\nlines dropped from the log: %d\n", dropped)) {
		t.Errorf("%d were dropped, and the log starts %.80q: %v", dropped, text, err)
	}
}
