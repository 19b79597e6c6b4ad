package app

import (
	"io"

	"isodrop/arcade/data/logwriter"
)

// NeverWait returns a writer of lines that cannot hold up a frame, even if out is a terminal that Ctrl+S has stopped.
// Closing it writes what it can, and leaves out open.
func NeverWait(out io.Writer) io.WriteCloser { return lineWriter{logwriter.NewLines(leftOpen{out})} }

type lineWriter struct{ logwriter.Lines }

func (w lineWriter) Close() error {
	w.Lines.Close()
	return nil
}

type leftOpen struct{ io.Writer }

func (leftOpen) Close() error { return nil }
