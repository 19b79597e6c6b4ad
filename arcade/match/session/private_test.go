//go:build unix

package session

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestThePlayingCodeIsLoggedOnlyWhereNobodyElseCanReadIt(t *testing.T) {
	file := func(path string) error { return os.WriteFile(path, nil, 0o600) }
	pipe := func(path string) error { return syscall.Mkfifo(path, 0o600) }
	for name, c := range map[string]struct {
		create        func(string) error
		before, after os.FileMode // the log is opened
		told          bool
	}{
		"a private file":                  {file, 0o600, 0o600, true},
		"a private pipe":                  {pipe, 0o600, 0o600, true},
		"a shared file":                   {file, 0o644, 0o644, false},
		"a group's file":                  {file, 0o640, 0o640, false},
		"a shared pipe":                   {pipe, 0o644, 0o644, false},
		"shared later":                    {file, 0o600, 0o644, false},
		"one that others could have open": {file, 0o644, 0o600, false},
	} {
		path := filepath.Join(t.TempDir(), "events")
		must(t, c.create(path))
		must(t, os.Chmod(path, c.before))
		log, err := OpenEventLog(path)
		must(t, err)
		reader, err := os.Open(path)
		must(t, err)
		must(t, os.Chmod(path, c.after))
		log.Room("PLAY", "WATCH")
		log.Close()
		line, _ := bufio.NewReader(reader).ReadString('\n')
		must(t, reader.Close())
		if strings.Contains(line, "PLAY") != c.told || !strings.Contains(line, "WATCH") {
			t.Errorf("%s has %s", name, line)
		}
	}
}

func TestANewLogAndItsOlderPartArePrivate(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "events")
	log, err := OpenEventLog(path)
	must(t, err)
	must(t, os.Truncate(path, logMegabytes<<20))
	log.Room("PLAY", "WATCH")
	log.Close()
	parts, _ := filepath.Glob(path + "*")
	if logged, _ := os.ReadFile(path); len(parts) != 2 || !private(parts[0]) || !private(parts[1]) || !strings.Contains(string(logged), "PLAY") {
		t.Errorf("%q: the newer has %.80q", parts, logged)
	}
}
