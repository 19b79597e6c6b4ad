package store

import (
	"bytes"
	"fmt"
	"io"
	"sync/atomic"

	"gopkg.in/natefinch/lumberjack.v2"
)

const (
	logMegabytes    = 1
	oldLogs         = 2
	maxWaitingLines = 256
	maxLineBytes    = 16 << 10
)

// Log returns a writer to isodrop.log, which with its older parts stays within 3 MB.
// Writing never waits and never fails: lines that the disk cannot keep up with are counted and dropped.
func (s *Store) Log() io.Writer {
	if s.readOnly {
		return io.Discard
	}
	return s.log
}

type logWriter struct {
	lines      chan []byte
	dropped    atomic.Int64
	stop, done chan struct{}
}

func logFile(path string) io.WriteCloser {
	return &lumberjack.Logger{Filename: path, MaxSize: logMegabytes, MaxBackups: oldLogs}
}

func newLogWriter(file io.WriteCloser) *logWriter {
	w := &logWriter{lines: make(chan []byte, maxWaitingLines), stop: make(chan struct{}), done: make(chan struct{})}
	go w.copyTo(file)
	return w
}

func (w *logWriter) Write(p []byte) (int, error) {
	line := bytes.Clone(p[:min(len(p), maxLineBytes)])
	if len(line) < len(p) {
		line = append(line, '\n')
	}
	select {
	case w.lines <- line:
	default:
		w.dropped.Add(1)
	}
	return len(p), nil
}

func (w *logWriter) copyTo(file io.WriteCloser) {
	defer close(w.done)
	defer file.Close() //nolint:errcheck // there is nowhere left to say so
	write := func(line []byte) {
		if _, err := file.Write(line); err != nil {
			w.dropped.Add(1)
		} else if n := w.dropped.Swap(0); n > 0 {
			fmt.Fprintf(file, "%d lines of the log were dropped\n", n)
		}
	}
	for {
		select {
		case line := <-w.lines:
			write(line)
		case <-w.stop:
			for range len(w.lines) {
				write(<-w.lines)
			}
			return
		}
	}
}

func (w *logWriter) close() {
	close(w.stop)
	waitBriefly(w.done)
}
