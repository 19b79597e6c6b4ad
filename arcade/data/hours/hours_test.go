package hours

import (
	"strings"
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

func TestHoursAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "",
		"10-22":                         "Mon-Sun 10:00-22:00",
		"Mon–Fri: 9.30 to 17.00":        "Mon-Fri 09:30-17:00",
		"FRI-MON 6pm - 2AM":             "Mon Fri-Sun 18:00-02:00",
		"Tuesdays, Thurs 5-7pm":         "Tue Thu 17:00-19:00",
		"weekdays 9-12, 1400-1800; Sun": "Mon-Fri 09:00-12:00, Mon-Fri 14:00-18:00, Sun 00:00-24:00",
		"every day noon-midnight":       "Mon-Sun 12:00-00:00",
		"11-9pm, Monday closed":         "Tue-Sun 11:00-21:00",
		"sat and sun all day":           "Sat-Sun 00:00-24:00",
	} {
		if got := mustParse(t, text).String(); got != want || mustParse(t, got).String() != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}

func TestBadHoursNameTheirFault(t *testing.T) {
	for text, want := range map[string]string{
		"10-25": "10-25", "9:60-10": "9:60", "13pm-2": "13pm", "Mno 1-2": "mno", "Mon 10:00": "10:00", "daily closed": "no day",
		"closed": "closed", strings.Repeat("1-2,", maxSpans+1): "more than",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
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
