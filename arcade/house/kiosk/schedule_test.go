package kiosk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/data/config"
)

func TestAClockThatStandsStillDoesNotCloseACabinetForGood(t *testing.T) {
	s := &schedule{now: func() time.Time { return time.Date(2026, 12, 25, 3, 0, 0, 0, time.UTC) }}
	s.configure(&config.Kiosk{Hours: "Sat 10:00-11:00", FreeHours: "Fri"})
	if s.follow(7 * 24 * 3600); !s.closed() {
		t.Error("it is open within a week")
	}
	if changed := s.follow(2 * 24 * 3600); !changed || s.period != usualPrice || !s.wrongClock {
		t.Errorf("%+v", s)
	}
}

func TestANewTimeZoneIsFollowed(t *testing.T) {
	t.Setenv("TZ", "")
	path := filepath.Join(t.TempDir(), "localtime")
	oneHourEast := "TZif" + strings.Repeat("\x00", 35) + "\x01\x00\x00\x00\x04" + "\x00\x00\x0e\x10\x00\x00" + "CET\x00"
	if os.Unsetenv("TZ") != nil || os.WriteFile(path, []byte(oneHourEast), 0o600) != nil {
		t.Fatal("cannot set the zone")
	}
	var zone systemZone
	zone.read(path)
	zone.read(path + ".gone")
	if name, offset := zone.now().Zone(); name != "CET" || offset != 3600 {
		t.Error(name, offset)
	}
}
