package play

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// InitialsLength is how many letters sign a record.
const InitialsLength = 3

// AskInitials names a record that is already saved, so leaving loses nothing.
// The house's entry says how long to wait, and its Done, if it has one, hears the initials.
func AskInitials(kit *ui.Kit, book *records.Book, r *records.Record, player string, entry ui.Entry) ui.Screen {
	rank, saved := book.Rank(r)
	if entry.Suggestion = book.Signed(r); entry.Suggestion == store.NoInitials {
		entry.Suggestion = "A"
	}
	entry.Name, entry.Title, entry.Length, entry.Seat = "initials", text.T("High score"), InitialsLength, r.Side
	entry.Subtitle = text.Facts(player, records.Value(r.Table.Mode, saved.Value), text.Format("No. %d in %s", rank, records.TableTitle(r.Table)))
	entry.AfterPlay = true
	signed := entry.Done
	entry.Done = func(initials string) {
		if initials == "" {
			return
		}
		if book.Sign(r, initials); signed != nil {
			signed(initials)
		}
	}
	kit.Sound.Play(sound.Record)
	return kit.OpenEntry(entry)
}

// ScoresPage shows a table, with the entry of an ID picked out.
func ScoresPage(data *store.Store, table store.Table, highlight string) pages.Scores {
	return TablePage(table, data.Scores(table), highlight)
}

// TablePage is [ScoresPage] for any entries.
func TablePage(table store.Table, entries []store.Entry, highlight string) pages.Scores {
	page := pages.Scores{Title: records.TableTitle(table), Subtitle: records.TableRules(table), Highlight: -1}
	for i, entry := range entries {
		detail := text.Date(entry.Date)
		if table.Mode.Ranking() == engine.ByScore {
			detail = text.Facts(text.Format("%d lines", entry.Lines), detail)
		}
		page.Rows = append(page.Rows, pages.Score{Initials: entry.Initials, Value: records.Value(table.Mode, entry.Value), Detail: detail})
		if entry.ID == highlight {
			page.Highlight = i
		}
	}
	return page
}
