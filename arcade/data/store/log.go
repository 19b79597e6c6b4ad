package store

import (
	"io"
	"os"
	"regexp"

	"gopkg.in/natefinch/lumberjack.v2"

	"isodrop/engine/plainfile"
)

const (
	logName      = "isodrop.log"
	logMegabytes = 1
	oldLogs      = 2
)

// logPart matches the log and its older parts.
var logPart = regexp.MustCompile(`^isodrop(-[-.T\d]+)?\.log$`)

// Log returns a writer to isodrop.log, which with its older parts stays within 3 MB.
// Writing never waits and never fails: lines that the disk cannot keep up with are counted and dropped.
func (s *Store) Log() io.Writer {
	if s.readOnly {
		return io.Discard
	}
	return s.log
}

// rotatingLog starts a new file if its own has been removed.
type rotatingLog struct{ *lumberjack.Logger }

func logFile(path string) io.WriteCloser {
	return rotatingLog{&lumberjack.Logger{Filename: path, MaxSize: logMegabytes, MaxBackups: oldLogs}}
}

func (l rotatingLog) Write(line []byte) (int, error) {
	if info, err := os.Stat(l.Filename); err != nil {
		_ = l.Close() // the next write opens it again
	} else if !info.Mode().IsRegular() {
		return 0, plainfile.ErrNotPlain
	}
	return l.Logger.Write(line)
}
