package home

import (
	"errors"

	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// offerActions asks what to do with a listed replay.
func (l *replayList) offerActions(file *store.ReplayFile) {
	var items []ui.Item
	message := text.T("It will go when it is no longer among the newest 200.")
	switch {
	case !file.Ours:
		message = text.T("Isodrop cannot tell that it saved this file, so it will never delete it.")
	case file.Kept:
		message = text.T("It is kept for good.")
	case file.HoldsScore:
		message = text.T("It stays for as long as its high score does.")
	}
	if file.Err == nil {
		items = append(items,
			ui.Button(text.T("Watch"), "", func() { l.archive.watch(file.Name) }),
			ui.Button(text.T("Review"), "", func() { l.archive.load(file.Name, l.archive.viewer.Review) }))
	}
	if !file.Kept {
		items = append(items, ui.Button(text.T("Keep"), "", func() {
			l.change(text.T("Kept for good"), func(s *store.Store) (string, error) { return s.KeepReplay(file.Name) })
		}))
	} else if file.Ours {
		items = append(items, ui.Button(text.T("Stop keeping"), "", func() { l.askToRelease(file) }))
	}
	items = append(items, ui.Button(text.T("Rename"), "", func() { l.askForTitle(file, file.Title) }))
	if file.Ours {
		items = append(items, ui.Button(text.T("Delete"), "", func() { l.askToDelete(file) }))
	}
	l.archive.kit.Ask("replay-actions", replayLabel(file), message, items...)
}

func (l *replayList) askToRelease(file *store.ReplayFile) {
	l.archive.kit.Confirm(text.T("Stop keeping it?"), text.T("It gets its first name back, and goes at once unless it is among the newest 200 or holds a high score."),
		text.T("Stop keeping"), func() {
			l.change(text.T("No longer kept"), func(s *store.Store) (string, error) { return s.ReleaseReplay(file.Name) })
		})
}

// askForTitle asks again after a name that no file can have, so that it need not be typed afresh.
func (l *replayList) askForTitle(file *store.ReplayFile, suggestion string) {
	l.archive.kit.OpenEntry(ui.Entry{
		Name: "replay-name", Title: text.T("Rename"), Subtitle: text.T("This names the file too, and keeps it for good."),
		Suggestion: suggestion, Length: store.MaxReplayTitle, KeepCase: true, Seat: engine.NoSeat,
		Done: func(title string) {
			if title == "" || title == file.Title {
				return
			}
			l.changeOr(text.T("Renamed"), func(s *store.Store) (string, error) { return s.RenameReplay(file.Name, title) }, func(err error) {
				if (errors.Is(err, store.ErrBadName) || errors.Is(err, store.ErrNameTaken)) && l.archive.kit.Stack.Showing(l.screen) {
					l.askForTitle(file, title)
				}
			})
		},
	})
}

func (l *replayList) askToDelete(file *store.ReplayFile) {
	message := text.Format("%s will be gone for good.", replayLabel(file))
	if file.HoldsScore {
		message = text.Format("%s will be gone for good. Its high score stays.", replayLabel(file))
	}
	l.archive.kit.Confirm(text.T("Delete this replay?"), message, text.T("Delete"), func() {
		l.change(text.T("Deleted"), func(s *store.Store) (string, error) { return "", s.DeleteReplay(file.Name) })
	})
}

// change works on the disk off the frame loop, then lists the replays afresh and says how it went.
func (l *replayList) change(done string, work func(*store.Store) (name string, err error)) {
	l.changeOr(done, work, func(error) {})
}

func (l *replayList) changeOr(done string, work func(*store.Store) (name string, err error), refused func(error)) {
	a := l.archive
	go func() {
		_, err := work(a.store)
		files := a.store.Replays()
		a.inbox.Post(func() {
			if l.show(files); err != nil {
				a.kit.Refuse(replayRefusal(err))
				refused(err)
			} else {
				a.kit.Toasts.Notify(done)
			}
		})
	}()
}

func replayRefusal(err error) string {
	if errors.Is(err, store.ErrNameTaken) || errors.Is(err, store.ErrBadName) || errors.Is(err, store.ErrNotOurs) {
		return text.Explain(err)
	}
	return text.Format("The replay is left as it was: %s", text.Explain(err))
}
