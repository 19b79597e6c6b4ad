package app

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"isodrop/arcade/screen/locale"
	"isodrop/arcade/text"
)

func (c *cabinet) warnsOf(problem string) *cabinet {
	c.t.Helper()
	return c.await(problem, func() bool { return slices.Contains(c.kit.Toasts.Problems(), problem) })
}

// bootWithBooks is a kiosk that has saved a coin.
func bootWithBooks(t *testing.T) *cabinet {
	t.Cleanup(text.Load(text.English).Use)
	return bootKiosk(t, paid...).tap("5").settle()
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
		c.powerOff()
		if err := mishap.do(filepath.Join(c.dir, mishap.file)); err != nil {
			t.Fatal(err)
		}
		bootIn(t, c.dir, Options{}, "kiosk.enabled=true", "language=es").warnsOf(mishap.problem).powerOff()
	}
}

func TestARepairAtTheStartWaitsForTheLanguagesFont(t *testing.T) {
	c := bootWithBooks(t)
	c.powerOff()
	if err := os.Remove(filepath.Join(c.dir, "books.json")); err != nil {
		t.Fatal(err)
	}
	c = bootIn(t, c.dir, Options{}, "kiosk.enabled=true", "language=zh")
	if locale.Drawable("zh") {
		c.warnsOf("books.json 曾丢失，已全部恢复。")
	} else {
		c.warnsOf("books.json was missing. All of it is restored.")
	}
}

func TestARepairIsNotToldInAGuestsLanguage(t *testing.T) {
	c := bootPolyglot(t, paid...).tap("5").settle().tap("Right").speaks("es")
	c.tellOfStore("books.json was missing. All of it is restored.")
	c.warnsOf("books.json was missing. All of it is restored.")
}
