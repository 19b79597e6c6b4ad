package hours

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestHoursAreReadAsPeopleWriteThem(t *testing.T) {
	for want, forms := range map[string][]string{
		"": {"", " "},
		"Fri 17:00-18:00": {
			"5pm-6pm Friday", "5-6pm on Fridays", "Friday 5 p.m. to 6 p.m.", "5pm-6pm, Friday", "Fri. 17h-18h", "every Friday from 5 till 6 PM",
			"between 5pm and 6pm (Fri)", "Fri: 5p−6p", "Friday\n5:00\u202fPM\u2009–\u20096:00\u202fPM", "Fri - 1700-1800", "17.00～18.00 Fr", "Fri 5pm-18:00",
			"Happy hour: Fri 5 ’til 6pm", "Fri 5 o'clock to 6pm", "Opening times： Fri １７：００～１８：００", "Fri 05:00 pm - 06:00 pm",
		},
		"Mon-Fri 09:30-17:00": {"Mon–Fri: 9.30 to 17.00", "M-F 9:30 a.m.—5 p.m.", "9:30-5pm weekdays", "Monday through Friday, 9h30-17h00", "Mon.-Fri. 930-1700"},
		"Mon-Sun 10:00-22:00": {"10-22", "Everyday 10am-10pm", "10-10pm daily", "Open 7 days a week, 10:00 - 22:00", "Mo-Su 10:00-22:00"},
		"Mon-Sun 00:00-24:00": {"24/7", "daily", "Open 24 hours", "24 hours a day, 7 days a week", "0-24", "24/7/365"},
		"Mon-Sun 12:00-00:00": {"every day noon-midnight", "12 noon to 12 midnight", "12pm-12am"},
		"Mon-Sun 00:00-23:59": {"12am-11:59pm"},
		"Mon-Sun 09:00-12:00": {"9-noon", "09:00-12:00", "9am-12pm"},
		"Mon-Sat 00:00-24:00": {"24/7; Su off", "closed Sundays", "daily except Sunday"},
		"Sat-Sun 00:00-24:00": {"sat and sun all day", "weekends", "Sa,Su", "24 hours Sat/Sun"},
		"Tue-Sun 11:00-21:00": {
			"11-9pm, Monday closed", "11-21, closed Mondays", "closed Mondays, 11-21", "Mon closed Tue-Sun 11-21", "11-21 daily closed on Mon", "Mo off; Mo-Su 11:00-21:00",
			"daily 11-21 except Mon", "every day except Monday 11-21", "Closed Mon, Tue-Sun 11-21", "Tue-Sun 11-21 (closed Mondays).",
		},
		"Wed-Sun 11:00-21:00":     {"closed Mon and Tue, Wed-Sun 11-21", "daily 11-21; Mo,Tu off", "daily except Mon, Tue 11-21"},
		"Mon Fri-Sun 18:00-02:00": {"FRI-MON 6pm - 2AM", "18-2 Fri to Mon"},
		"Tue Thu 17:00-19:00":     {"Tuesdays, Thurs 5-7pm", "5-7pm Tues, Thu", "Tu,Th 17:00-19:00"},
		"Mon-Sat 10:00-22:00, Sun 12:00-18:00": {
			"daily 10-22, Sun 12-18", "10-22, Sun 12-18", "10am-10pm daily, noon-6pm Sunday", "Mo-Su 10:00-22:00; Su 12:00-18:00",
			"10-22 Mon-Sat, Sun 12-18", "Mon-Sat 10-22 Sun 12-18", "10-22 Mon-Sat 12-18 Sun", "Mon-Sat, 10-22, Sun, 12-18",
		},
		"Mon-Thu 10:00-22:00, Fri-Sat 12:00-02:00":                  {"weekdays 10-22, Fri Sat 12:00-02:00"},
		"Mon 09:00-12:00, Mon 14:00-18:00":                          {"Mon 9-12, Mon 14-18", "Mo 09:00-12:00,14:00-18:00", "9-12 and 14-18 Monday"},
		"Mon-Sun 10:00-18:00 + Fri 20:00-23:00":                     {"daily 10-18 + Fri 20-23"},
		"Fri 10:00-02:00, Mon-Thu Sat-Sun 10:00-22:00":              {"Fri 10am-2am, daily 10-22"},
		"Mon-Fri 09:00-12:00, Mon-Fri 14:00-18:00, Sun 00:00-24:00": {"weekdays 9-12, 1400-1800; Sun"},
		"Mon-Sat 09:00-12:00, Mon-Sat 14:00-18:00, Sun 10:00-12:00": {"daily 9-12, daily 14-18, Sun 10-12"},
		"Mon 09:00-12:00, Mon 14:00-18:00, Tue-Wed 10:00-12:00":     {"Mon 9-12, 14-18, Tue, Wed 10-12"},
	} {
		for _, form := range append(forms, want) {
			if week, err := Parse(form); err != nil || week.String() != want {
				t.Errorf("%q is read as %q, want %q: %v", form, week, want, err)
			}
		}
	}
}

func TestHoursWithTwoReadingsAreRefusedWithBoth(t *testing.T) {
	for form, readings := range map[string][2]string{
		"9-5":                            {"09:00-17:00", "09:00-05:00"},
		"9:00-5:00":                      {"09:00-17:00", "09:00-05:00"},
		"5pm-6":                          {"17:00-18:00", "17:00-06:00"},
		"noon-5":                         {"12:00-17:00", "12:00-05:00"},
		"5-7":                            {"17:00-19:00", "05:00-07:00"},
		"10-2am":                         {"22:00-02:00", "10:00-02:00"},
		"11-midnight":                    {"23:00-00:00", "11:00-00:00"},
		"18-12":                          {"18:00-00:00", "6pm-noon"},
		"5pm-12pm":                       {"17:00-00:00", "5pm-noon"},
		"12am-3pm":                       {"12:00-15:00", "00:00-15:00"},
		"05:00-06:00 pm":                 {"17:00-18:00", "05:00-18:00"},
		"11:00-11:00":                    {"11:00-23:00", "11am-11am"},
		"Mon 9-17, Sat 10-2":             {"10:00-14:00", "10:00-02:00"},
		"Mon 9-17, Sat 1-5":              {"13:00-17:00", "01:00-05:00"},
		"Sun 12-18, daily 10-22":         {`"Sun 12:00-18:00"`, "Sun 10:00-22:00"},
		"5-6pm Fri, Sat, Sun 1-2pm":      {"Fri-Sat 17:00-18:00", "Sat-Sun 13:00-14:00"},
		"9-17, Mon-Fri, Sat 10:00-14:00": {"Mon-Fri 09:00-17:00", "Mon-Sat 10:00-14:00"},
	} {
		if week, err := Parse(form); err == nil || !strings.Contains(err.Error(), readings[0]) || !strings.Contains(err.Error(), readings[1]) {
			t.Errorf("%q is read as %q: %v", form, week, err)
		}
	}
}

func TestBadHoursNameTheirFault(t *testing.T) {
	for form, want := range map[string]string{
		"10-25": "10-25", "9:60-10": "9:60", "13pm-2": "13pm", "Mno 1-2": "mno", "Mon 10:00": "10:00", "daily closed": "no day", "closed": "not clear",
		"Fri 5pm-late": "5pm-late", "18:00+": "18:00+", "10:00-22:00+": "22:00+", "Mo-Fr 09:00-17:00; PH off": "holidays", "Dec 24-26": "dec",
		"Fri 24:00-02:00": "24:00-02:00", "Mon-Wed-Fri 10-22": "mon-wed-fri", "Sun-Sun": "sun-sun", "Fri 5-6pm and Sat": "not clear", "closed Mon 12-13": "not clear",
		"daily 10-22 except 12-13": "not clear", "Mo 12:00-13:00 off": "not clear", "Sun 10-22, Sun closed": "both open and closed", "Su[1] 10-22": "[1]",
		"Fri 18:00 - Sun 22:00": "18:00", strings.Repeat("1-22,", maxSpans+1): "more than", strings.Repeat("Mon ", 1<<20): "more than",
	} {
		if week, err := Parse(form); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q is read as %q: %v", form, week, err)
		}
	}
}

// The menu of the first releases joined its spans with commas, and wrote every time on the 24-hour clock.
func TestWhateverTheMenuStoresKeepsItsMeaning(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 48 * 49 {
		week := Week{{From: n / 49 * 30, Until: n % 49 * 30}}
		for range random.IntN(3) {
			week = append(week, Span{From: random.IntN(Day), Until: random.IntN(Day)})
		}
		var old []string
		for i := range week {
			week[i].Days = Days(1 + random.IntN(int(EveryDay)))
			old = append(old, week[i].Days.String()+" "+Clock(week[i].From)+"-"+Clock(week[i].Until))
		}
		for _, form := range []string{week.String(), FromMenu(week.String()), FromMenu(strings.Join(old, ", "))} {
			if got, err := Parse(form); !slices.Equal(got, week) {
				t.Fatalf("%q is read as %q, want %q: %v", form, got, week, err)
			}
		}
	}
}
