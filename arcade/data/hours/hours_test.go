package hours

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func mustParse(t *testing.T, text string) Week {
	t.Helper()
	week, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return week
}

func TestANightBelongsToTheDayOnWhichItStarts(t *testing.T) {
	week := mustParse(t, "Sat 18:00-02:00")
	for at, want := range map[string]bool{
		"26 01:00": false, "26 17:59": false, "26 18:00": true, "27 01:59": true, "27 02:00": false, "27 19:00": false,
	} {
		if moment, err := time.Parse("2006-01-02 15:04", "2026-12-"+at); err != nil || week.Covers(moment) != want {
			t.Errorf("on the %s it is not %v: %v", at, want, err)
		}
	}
	next, _ := week.Next(time.Date(2026, 12, 27, 2, 0, 0, 0, time.UTC))
	if _, changes := mustParse(t, "daily").Next(time.Now()); changes || next != (Change{Day: time.Saturday, Minute: 18 * 60}) {
		t.Error(changes, next)
	}
}

func TestHoursFollowTheWallClockThroughSummerTime(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	week := mustParse(t, "Sat 22:00-04:00")
	for saturday, want := range map[time.Time]int{time.Date(2027, 3, 27, 12, 0, 0, 0, berlin): 5, time.Date(2027, 10, 30, 12, 0, 0, 0, berlin): 7} {
		open := 0
		for hour := range time.Duration(24) {
			if week.Covers(saturday.Add(hour * time.Hour)) {
				open++
			}
		}
		if open != want {
			t.Errorf("%v has %d hours, want %d", saturday, open, want)
		}
	}
}
