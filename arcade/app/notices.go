package app

import (
	"regexp"
	"strings"

	"isodrop/arcade/text"
)

// storeNotices are the sentences in which the store, which speaks only English, says what it has put right.
var storeNotices = []text.Message{
	"A game was cut short, and what was paid for it is given back.",
	"Files were deleted from the data folder, and are written again from memory.",
	"The copy of %s was damaged, and is set aside as %s",
	"%s was damaged, and is set aside as %s. All of it is restored.",
	"%s was damaged, and is set aside as %s. Not all of it could be restored.",
	"%s was missing. All of it is restored.",
	"%s was missing. Not all of it could be restored.",
}

// tellOfStore is [App.Warn] for a problem of the store's. The log keeps the English, and so does a kiosk
// while it speaks a guest's language, which its operator may not read.
func (a *App) tellOfStore(problem string) {
	a.log.Warn(problem)
	if !a.prefs.Language.Visited() {
		problem = translateNotice(problem)
	}
	a.kit.Toasts.Warn(problem)
}

// translateNotice leaves an error of the system's as it is.
func translateNotice(problem string) string {
	for _, notice := range storeNotices {
		pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(string(notice)), "%s", `(\S+)`) + "$"
		switch files := regexp.MustCompile(pattern).FindStringSubmatch(problem); len(files) {
		case 1:
			return text.T(notice)
		case 2:
			return text.Format(notice, files[1])
		case 3:
			return text.Format(notice, files[1], files[2])
		}
	}
	return problem
}
