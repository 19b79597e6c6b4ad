package kiosk

import (
	"cmp"
	"slices"
	"strings"

	"isodrop/arcade/data/hours"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// signWheel is what a stick dials in a name or a message.
const signWheel = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,'!?&-: " //text:exempt no words

func (o *operator) openVenue() {
	row := func(label text.Message, key string, length int) ui.Item {
		it := ui.Button(text.T(label), text.T("Shown in the attract loop."), func() {
			o.entry = o.kit.OpenEntry(ui.Entry{
				Name: "sign", Title: text.T(label), Suggestion: o.options.Prefs.Get(key), Length: length, Seat: engine.NoSeat, KeepCase: true,
				Wheel: signWheel, //text:exempt no words
				Done:  func(words string) { o.typed(words); o.options.Prefs.Set(key, words) },
			})
		})
		it.Value = cmp.Or(o.options.Prefs.Get(key), "-")
		return it
	}
	o.kit.OpenMenu(ui.MenuPage{Name: "venue", Title: "Venue", Items: func() []ui.Item {
		logo := ui.Fact(text.T("Logo"), cmp.Or(o.config().Kiosk.Logo, "-"))
		logo.Help = text.T("Name a picture as kiosk.logo in the config file.")
		return []ui.Item{row("Name", "kiosk.venue", 40), row("Message", "kiosk.message", 120), logo}
	}})
}

func (o *operator) openHours() {
	days := slices.Clone(usualDays)
	for _, span := range slices.Concat(o.schedule.open, o.schedule.free) { // so that a step away from them can be taken back
		if !slices.Contains(days, span.Days) {
			days = append(days, span.Days)
		}
	}
	o.kit.OpenMenu(ui.MenuPage{Name: "hours", Title: "Hours", Items: func() []ui.Item {
		s, now := o.schedule, o.schedule.now()
		clock := ui.Fact(text.T("The clock says"), text.Facts(text.T(weekdays[now.Weekday()]), text.Day(now), hours.Clock(now.Hour()*60+now.Minute())))
		clock.Help = text.T("It is the system's clock, and is set there.")
		items := []ui.Item{clock}
		if s.closed() {
			items = append(items, ui.Button(text.T("Open now"), text.T("Until the next closing time, or a restart."), func() { s.keptOpen = true; o.followClock(0) }))
		}
		return slices.Concat(items,
			[]ui.Item{ui.Heading(text.T("Opening hours"))}, o.hourRows("kiosk.hours", s.open, days, "Add opening hours", "With none, the cabinet is always open."),
			[]ui.Item{ui.Heading(text.T("Free play"))}, o.hourRows("kiosk.free_hours", s.free, days, "Add free hours", "Credits are kept for afterwards."))
	}})
}

// usualDays are what the menu always offers. The config file takes any days.
var usualDays = []hours.Days{hours.EveryDay, hours.Weekdays, hours.Weekend, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 0}

func (o *operator) hourRows(key string, week hours.Week, dayChoices []hours.Days, add, help text.Message) (items []ui.Item) {
	save := func(w hours.Week) { o.options.Prefs.Set(key, w.String()) }
	for i, span := range week {
		spinner := func(label text.Message, value string, change func(s *hours.Span, step int)) ui.Item {
			return ui.Spinner(text.T(label), value, text.T("Hours that end before they start run past midnight."), func(step int) {
				changed := slices.Clone(week)
				change(&changed[i], step)
				save(changed)
			})
		}
		items = append(items,
			spinner("Days", dayWords(span.Days), func(s *hours.Span, step int) {
				s.Days = dayChoices[ui.Wrap(slices.Index(dayChoices, s.Days)+step, len(dayChoices))]
			}),
			spinner("From", hours.Clock(span.From), func(s *hours.Span, step int) { s.From = ui.Wrap(s.From+30*step, hours.Day) }),
			spinner("Until", hours.Clock(span.Until), func(s *hours.Span, step int) { s.Until = ui.Wrap(s.Until+30*step, hours.Day) }),
			ui.Button(text.T("Remove these hours"), text.T(help), func() { save(slices.Delete(slices.Clone(week), i, i+1)) }),
		)
	}
	return append(items, ui.Button(text.T(add), text.T(help), func() {
		span := hours.Span{Days: hours.EveryDay, From: 10 * 60, Until: 22 * 60}
		about := text.Format("Every day from %s to %s, starting now. You can then change the days and times.", hours.Clock(span.From), hours.Clock(span.Until))
		o.kit.Confirm(text.T(add), about, text.T("Add"), func() { save(append(slices.Clone(week), span)) })
	}))
}

func dayWords(days hours.Days) string {
	var parts []string
	for _, run := range days.Runs() {
		if first, last := text.T(weekdays[run[0]]), text.T(weekdays[run[1]]); first == last {
			parts = append(parts, first)
		} else {
			parts = append(parts, text.Format("%s to %s", first, last))
		}
	}
	return strings.Join(parts, text.T(", "))
}

// openScores lists every score that a guest can see, to take one out.
func (o *operator) openScores() {
	o.kit.OpenMenu(ui.MenuPage{Name: "removescore", Title: "Remove a score", Items: func() []ui.Item {
		tables := o.store.Tables()
		for _, table := range o.store.WeeklyTables() {
			if !slices.Contains(tables, table) {
				tables = append(tables, table)
			}
		}
		var items []ui.Item
		for _, table := range tables {
			items = append(items, ui.Heading(text.Facts(records.TableTitle(table), records.TableRules(table))))
			listed := map[string]bool{}
			for _, entry := range slices.Concat(o.store.Scores(table), o.store.WeeklyScores(table)) {
				if !listed[entry.ID] {
					listed[entry.ID], items = true, append(items, o.scoreRow(table, entry))
				}
			}
		}
		if items == nil {
			return []ui.Item{ui.Fact(text.T("There are no scores"), "")}
		}
		return items
	}})
}

func (o *operator) scoreRow(table store.Table, entry store.Entry) ui.Item {
	about := text.Facts(records.Value(table.Mode, entry.Value), text.Date(entry.Date))
	it := ui.Button(entry.Initials, text.T("Takes this one out of its table, and of the week's."), func() {
		o.kit.Confirm(text.T("Remove this score?"), text.Facts(entry.Initials, about), text.T("Remove"), func() { o.store.RemoveScore(entry.ID) })
	})
	it.Value = about
	return it
}
