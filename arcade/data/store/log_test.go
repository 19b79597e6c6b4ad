package store

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestTheLogIsWrittenByClose(t *testing.T) {
	s := open(t, t.TempDir())
	fmt.Fprintln(s.Log(), "one")
	fmt.Fprintln(s.Log(), strings.Repeat("x", 2<<20))
	must(t, s.Close())
	fmt.Fprintln(s.Log(), "too late")
	if got := filesIn(t, s.Dir())["isodrop.log"]; got != "one\n"+strings.Repeat("x", 16<<10)+"\n" {
		t.Errorf("the log has %d bytes", len(got))
	}
}

func TestTheLogIsBounded(t *testing.T) {
	dir := t.TempDir()
	file := logFile(filepath.Join(dir, "isodrop.log"))
	for range 3 * (oldLogs + 1) {
		_, err := file.Write(make([]byte, logMegabytes<<20))
		must(t, err)
		time.Sleep(2 * time.Millisecond) // old parts are named by the millisecond
	}
	must(t, file.Close())
	// They are removed in the background.
	for tries := 0; len(namesIn(dir)) != oldLogs+1; tries++ {
		if time.Sleep(10 * time.Millisecond); tries == 3000 {
			t.Fatal(namesIn(dir))
		}
	}
}
