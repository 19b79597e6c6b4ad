// Package logwriter writes lines on a goroutine of its own, so that a slow disk, pipe or terminal never holds up a frame.
package logwriter

import (
	"bytes"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// patience is how long closing waits for a reader that is stuck.
const patience = time.Second

// Format turns entries into lines. It runs on the writer's goroutine.
type Format[T comparable] struct {
	Line    func(T) []byte
	Dropped func(count int) []byte
}

// Writer queues entries. Those that do not fit, or cannot be written, are counted, and the next line is followed by the count.
type Writer[T comparable] struct {
	queue      chan T
	dropped    atomic.Int64
	stop, done chan struct{}
	stopOnce   sync.Once
}

// New returns a writer with room for so many waiting entries. It closes out in the end.
func New[T comparable](out io.WriteCloser, room int, format Format[T]) *Writer[T] {
	w := &Writer[T]{queue: make(chan T, room), stop: make(chan struct{}), done: make(chan struct{})}
	go w.copyTo(out, format)
	return w
}

// Add never waits, and may be called from any goroutine, also after Close.
func (w *Writer[T]) Add(entry T) {
	select {
	case w.queue <- entry:
	default:
		w.dropped.Add(1)
	}
}

func (w *Writer[T]) copyTo(out io.WriteCloser, format Format[T]) {
	defer close(w.done)
	defer out.Close() //nolint:errcheck // there is nowhere left to say so
	write := func(entry T) {
		if _, err := out.Write(format.Line(entry)); err != nil {
			w.dropped.Add(1)
		} else if n := w.dropped.Swap(0); n > 0 {
			if _, err := out.Write(format.Dropped(int(n))); err != nil {
				w.dropped.Add(n)
			}
		}
	}
	for {
		select {
		case entry := <-w.queue:
			write(entry)
		case <-w.stop:
			for range len(w.queue) {
				write(<-w.queue)
			}
			return
		}
	}
}

// Close writes what is waiting, unless the reader is stuck.
func (w *Writer[T]) Close() {
	w.stopOnce.Do(func() { close(w.stop) })
	select {
	case <-w.done:
	case <-time.After(patience):
	}
}

const (
	waitingLines = 256
	maxLineBytes = 16 << 10
)

// Lines is an [io.Writer] of lines of text that never waits and never fails.
type Lines struct{ *Writer[string] }

// NewLines returns a writer of text, which closes out in the end.
func NewLines(out io.WriteCloser) Lines {
	return Lines{New(out, waitingLines, Format[string]{
		Line:    func(line string) []byte { return []byte(line) },
		Dropped: func(count int) []byte { return fmt.Appendf(nil, "lines dropped from the log: %d\n", count) },
	})}
}

func (l Lines) Write(p []byte) (int, error) {
	line := p
	if len(p) > maxLineBytes {
		line = append(bytes.Clone(p[:maxLineBytes]), '\n')
	}
	l.Add(string(line))
	return len(p), nil
}

// NewTerminal is [NewLines] for standard error, which Ctrl+S may stop. It leaves out open.
func NewTerminal(out io.Writer) Lines { return NewLines(leftOpen{out}) }

type leftOpen struct{ io.Writer }

func (leftOpen) Close() error { return nil }
