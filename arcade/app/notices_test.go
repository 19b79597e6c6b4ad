package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/text"
)

// bootWithBooks is a kiosk that has saved a coin.
func bootWithBooks(t *testing.T) *apptest.Game {
	t.Cleanup(text.Load(text.English).Use)
	return apptest.BootKiosk(t, apptest.Paid...).Tap("5").Settle()
}

func TestRepairsOfStoredFilesAreToldInTheOwnersLanguage(t *testing.T) {
	cut := func(path string) error { return os.Truncate(path, 9) }
	both := func(path string) error {
		if err := cut(path + ".bak"); err != nil {
			return err
		}
		return cut(path)
	}
	for _, mishap := range []struct {
		file    string
		do      func(path string) error
		problem string
	}{
		{"books.json", cut, "books.json estaba dañado y se apartó como books.json.damaged-1. Se recuperó todo."},
		{"books.json", both, "books.json estaba dañado y se apartó como books.json.damaged-1. No se pudo recuperar todo."},
		{"books.json", os.Remove, "Faltaba books.json. Se recuperó todo."},
		{"books.json.bak", cut, "La copia de books.json estaba dañada y se apartó como books.json.bak.damaged-1"},
	} {
		c := bootWithBooks(t)
		c.PowerOff()
		if err := mishap.do(filepath.Join(c.Dir, mishap.file)); err != nil {
			t.Fatal(err)
		}
		apptest.BootIn(t, c.Dir, app.Options{}, "kiosk.enabled=true", "language=es").WarnsOf(mishap.problem).PowerOff()
	}
}

func TestARepairAtTheStartWaitsForTheLanguagesFont(t *testing.T) {
	c := bootWithBooks(t)
	c.PowerOff()
	if err := os.Remove(filepath.Join(c.Dir, "books.json")); err != nil {
		t.Fatal(err)
	}
	c = apptest.BootIn(t, c.Dir, app.Options{}, "kiosk.enabled=true", "language=zh")
	if locale.Drawable("zh") {
		c.WarnsOf("books.json 曾丢失，已全部恢复。")
	} else {
		c.WarnsOf("books.json was missing. All of it is restored.")
	}
}

func TestARepairIsNotToldInAGuestsLanguage(t *testing.T) {
	c := apptest.BootPolyglot(t, apptest.Paid...).Tap("5").Settle().Tap("Right").Speaks("es")
	app.TellOfStore(c.App, text.Errorf("%s was missing. All of it is restored.", "books.json"))
	c.WarnsOf("books.json was missing. All of it is restored.")
}
