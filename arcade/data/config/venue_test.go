package config

import (
	"strings"
	"testing"

	"isodrop/arcade/data/hours"
	"isodrop/arcade/data/saved"
)

func TestHoursMayBeTextAListOrASection(t *testing.T) {
	for _, hours := range []string{
		"mon-fri 9:00-17:00; sat 10-02", "[Mon-Fri 9-17, Sat 10am-2am]", "{weekdays: 9am-5pm, Saturday: 10:00-02:00, Sunday: closed}", "\n    - Mon-Fri: 9-17\n    - Sat: 10-02",
	} {
		s, err := fromText(("isodrop: 1\nkiosk:\n  hours: " + hours))
		if err != nil || s.Config().Kiosk.Hours != "Mon-Fri 09:00-17:00, Sat 10:00-02:00" {
			t.Errorf("%q: %v", hours, err)
		}
	}
}

func TestABadPriceOrHourNamesItsCause(t *testing.T) {
	for line, cause := range map[string]string{"hours: Fry 1-2": "fry", "free_hours: always": "daily", "coin_value: a dime": "$0.25", "credits_per_coin: 0": "9"} {
		if _, err := fromText(("isodrop: 1\nkiosk:\n  " + line)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestTheThirdStartGivesWayToAKeyWithAnotherJob(t *testing.T) {
	for other, want := range map[string]string{"": "3", "kiosk.service: 3": "", "players.p1.keys.hold: 3": "", "players.p2.keys.rotate_180: 3": ""} {
		s, err := fromText("isodrop: 1\nkiosk.enabled: true\nkiosk.controls: cabinet\n" + other)
		if err != nil {
			t.Errorf("%q: %v", other, err)
		} else if starts := s.Config().Kiosk.Start; FormatControls(starts[2]...) != want || FormatControls(starts[3]...) != "4" {
			t.Errorf("%q: the Starts are %v", other, starts)
		}
	}
}

func TestStoredHoursKeepTheirMeaning(t *testing.T) {
	s := mustLoad(t, "kiosk.hours: Mon 10am-2am")
	s.SetChoices(saved.Choices{Menu: saved.Menu{"kiosk.hours": {Value: "Daily 10:00-12:00, Sun 14:00-18:00", FileValue: "Mon 10:00-02:00", InFile: true}}})
	if week, err := hours.Parse(s.Config().Kiosk.Hours); err != nil || len(week) != 2 || week[0].Days != hours.EveryDay {
		t.Errorf("they read as %v, %v", week, err)
	}
}

func TestHoursThatAnEarlierMenuStoredStillHoldOverTheSameFile(t *testing.T) {
	s, err := fromText("isodrop: 1\nkiosk:\n  hours: daily 10-22, Sun 12-18")
	if err != nil {
		t.Fatal(err)
	}
	s.SetChoices(saved.Choices{Menu: saved.Menu{"kiosk.hours": {
		Value: "Mon-Sun 10:00-22:00, Sun 12:00-11:00", FileValue: "Mon-Sun 10:00-22:00, Sun 12:00-18:00", InFile: true,
	}}})
	if got := s.Config().Kiosk.Hours; got != "Mon-Sun 10:00-22:00 + Sun 12pm-11am" {
		t.Error(got)
	}
}
