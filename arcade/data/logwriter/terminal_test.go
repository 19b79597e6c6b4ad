package logwriter

import (
	"io"
	"testing"
)

func TestAStoppedTerminalHoldsNothingUp(t *testing.T) {
	reader, stopped := io.Pipe()
	terminal := NewTerminal(stopped)
	defer terminal.Close()
	defer reader.Close() //nolint:errcheck // a pipe's cannot fail
	for range 1000 {
		_, _ = io.WriteString(terminal, "warning\n")
	}
	line := make([]byte, 8)
	if _, err := io.ReadFull(reader, line); err != nil || string(line) != "warning\n" {
		t.Errorf("once it runs again: %q, %v", line, err)
	}
}
