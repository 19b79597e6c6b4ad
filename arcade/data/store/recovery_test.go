package store

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"isodrop/engine"
)

// savedFolder returns a folder in which every file has been written more than once.
func savedFolder(t *testing.T) string {
	s := open(t, t.TempDir())
	s.AddScore(streaks, Entry{Value: 3, Replay: s.SaveReplay(someReplay())})
	s.SetLastGoodConfig([]byte("earlier"))
	s.SetPadSeats([engine.MaxSeats]string{"earlier"})
	s.TakeCoin(Price{})
	must(t, s.Flush())
	touchAll(s)
	s.SaveReplay(someReplay())
	must(t, s.Close())
	return s.Dir()
}

func folderOf(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		writeFile(t, text, dir, name)
	}
	return dir
}

func wantFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := filesIn(t, dir)
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("%s is\n%s\nand was\n%s", name, got[name], want[name])
		}
	}
}

func TestEveryFileIsRestoredFromEveryKindOfDamage(t *testing.T) {
	good := filesIn(t, savedFolder(t))
	names := append([]string{"named-files.json"}, documentNames...)
	for damage, spoil := range map[string]func(name, text string) string{
		"three bytes cut":  func(_, text string) string { return text[:len(text)-3] },
		"half cut":         func(_, text string) string { return text[:len(text)*2/3] },
		"emptied":          func(_, _ string) string { return "" },
		"NULs":             func(_, text string) string { return strings.Repeat("\x00", len(text)) },
		"NULs after":       func(_, text string) string { return text + "\x00\x00" },
		"an empty object":  func(_, _ string) string { return `{"version": 1, "data": {}}` },
		"an empty list":    func(_, _ string) string { return `{"version":1,"data":[]}` },
		"another file":     func(name, _ string) string { return good[names[(slices.Index(names, name)+1)%len(names)]] },
		"checksum renamed": func(_, text string) string { return strings.Replace(text, "checksum", "checksun", 1) },
		"a bit flipped": func(_, text string) string {
			flipped := []byte(text)
			flipped[bytes.LastIndexAny(flipped, "01234567")] ^= 1
			return string(flipped)
		},
		"removed": nil,
	} {
		for _, suffix := range []string{"", copySuffix} {
			t.Run(damage+suffix, func(t *testing.T) {
				files := maps.Clone(good)
				for _, name := range names {
					if delete(files, name+suffix); spoil != nil {
						files[name+suffix] = spoil(name, good[name])
					}
				}
				told := len(names)
				if spoil == nil && suffix != "" {
					told = 0
				}
				dir := folderOf(t, files)
				reader := OpenReadOnly(dir)
				wantTouched(t, reader)
				if got := reader.Faults(); len(got) != told || slices.ContainsFunc(got, func(f Fault) bool { return f.Lost }) {
					t.Errorf("the faults are %+v", got)
				}
				s := open(t, dir)
				must(t, s.Close())
				if got := problems(s); len(got) != told || strings.Contains(fmt.Sprint(got), "Not all") {
					t.Errorf("the operator is told %q", got)
				}
				wantFiles(t, dir, good)
			})
		}
	}
}

func TestDamageIsRepairedWhileTheGameIdles(t *testing.T) {
	dir := savedFolder(t)
	good := filesIn(t, dir)
	s := openWith(t, dir, unsynced, watchful)
	must(t, s.Flush())
	writeFile(t, "", dir, BooksFile+copySuffix)
	writeFile(t, "", dir, BooksFile)
	eventually(t, "both are whole", func() bool {
		found := readPair[ledger](dir, BooksFile)
		return found.file.err == nil && found.copy.err == nil
	})
	must(t, s.Close())
	wantFiles(t, dir, good)
}

func TestDamageDuringASaveIsNoticed(t *testing.T) {
	var spoilt atomic.Bool
	s := openWith(t, t.TempDir(), func(path string, data []byte) (bool, error) {
		if strings.HasSuffix(path, copySuffix) && !spoilt.Swap(true) {
			writeFile(t, "", strings.TrimSuffix(path, copySuffix))
		}
		return unsynced(path, data)
	})
	s.TakeCoin(Price{Coins: 1})
	must(t, s.Flush())
	must(t, s.Close())
	if got := OpenReadOnly(s.Dir()); got.Faults() != nil || got.Books().Credits != 1 {
		t.Errorf("%+v, %v", got.Books(), got.Faults())
	}
}

func TestADeletedFolderComesBack(t *testing.T) {
	for when, wait := range map[string]bool{"at once": true, "at the end": false} {
		t.Run(when, func(t *testing.T) {
			dir := savedFolder(t)
			s := openWith(t, dir, unsynced, func(s *Store) {
				if wait {
					watchful(s)
				}
			})
			s.SaveScreenshot(image.NewGray(image.Rect(0, 0, 1, 1)))
			must(t, s.Flush())
			s.requestPass() // which reads back the last one's writes, and leaves the writer at rest
			must(t, s.Flush())
			good := filesIn(t, dir)
			must(t, os.Rename(dir, filepath.Join(t.TempDir(), "bin")))
			eventually(t, "it is written again", func() bool { return !wait || len(namesIn(s.path(s.shots.folder))) > 0 })
			must(t, s.Close())
			wantFiles(t, dir, good)
			if got := problems(s); len(got) != 1 || !strings.Contains(got[0], "deleted") {
				t.Errorf("the operator is told %q", got)
			}
		})
	}
}

func TestRemovingAFileWithItsCopyResetsIt(t *testing.T) {
	dir := savedFolder(t)
	must(t, errors.Join(os.Remove(filepath.Join(dir, BooksFile)), os.Remove(filepath.Join(dir, BooksFile+copySuffix))))
	s := open(t, dir)
	must(t, s.Close())
	if got := problems(s); s.Books() != (Books{}) || got != nil || len(s.Scores(marathon)) != 1 {
		t.Errorf("%+v, %q", s.Books(), got)
	}
}

func TestTheFileIfItsChecksumHoldsElseItsCopyElseWhatParses(t *testing.T) {
	books := func(credits int) string {
		raw, err := encode(BooksFile, ledger{Books: Books{Credits: credits}})
		must(t, err)
		return string(raw)
	}
	unsigned := func(credits int) string {
		return regexp.MustCompile(`"checksum": "\w+",`).ReplaceAllString(books(credits), "")
	}
	altered := strings.Replace(books(9), `"credits": 9`, `"credits": 1`, 1)
	const cut, none = `{"version": 1, "data": {"credits": 1,`, "none"
	for name, test := range map[string]struct {
		file, copy                 string
		credits                    int
		fileAside, copyAside, lost bool
	}{
		"both hold":                 {file: books(1), copy: books(2), credits: 1},
		"the copy has no checksum":  {file: books(1), copy: unsigned(2), credits: 1, copyAside: true},
		"the file has no checksum":  {file: unsigned(1), copy: books(2), credits: 2, fileAside: true},
		"the file is altered":       {file: altered, copy: books(2), credits: 2, fileAside: true},
		"edited as the manual says": {file: unsigned(1), copy: none, credits: 1},
		"neither has a checksum":    {file: unsigned(1), copy: unsigned(2), credits: 1, copyAside: true},
		"altered, with no copy":     {file: altered, copy: none, credits: 1, fileAside: true, lost: true},
		"only the copy parses":      {file: cut, copy: unsigned(2), credits: 2, fileAside: true, copyAside: true, lost: true},
		"nothing parses":            {file: cut, copy: cut, fileAside: true, copyAside: true, lost: true},
		"brackets without end":      {file: strings.Repeat("[", 900_000), copy: books(2), credits: 2, fileAside: true},
		"too many values":           {file: `{"version": 1, "data": {"credits": 1, "x": [` + strings.Repeat("0,", maxDocumentValues) + `0]}}`, copy: none, fileAside: true, lost: true},
		"over the limit":            {file: books(1) + strings.Repeat(" ", maxDocumentMB<<20), copy: books(2), credits: 2, fileAside: true},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{BooksFile: test.file, BooksFile + copySuffix: test.copy}
			maps.DeleteFunc(files, func(_, text string) bool { return text == none })
			s := open(t, folderOf(t, files))
			must(t, s.Close())
			if got := slices.ContainsFunc(s.Faults(), func(f Fault) bool { return f.Lost }); got != test.lost {
				t.Errorf("the faults are %+v", s.Faults())
			}
			want := map[string]string{BooksFile: books(test.credits), BooksFile + copySuffix: books(test.credits)}
			if test.fileAside {
				want[BooksFile+damagedInfix+"1"] = test.file
			}
			if test.copyAside {
				want[BooksFile+copySuffix+damagedInfix+"1"] = test.copy
			}
			if got := filesIn(t, s.Dir()); !maps.Equal(got, want) {
				t.Errorf("it leaves %q, and %d credits", slices.Sorted(maps.Keys(got)), s.Books().Credits)
			}
		})
	}
}

func TestTheFirstReleasesFilesGetChecksumsAndCopies(t *testing.T) {
	s := open(t, folderOf(t, filesIn(t, filepath.Join("testdata", "v1"))))
	must(t, s.Close())
	wantVersion1(t, s)
	if got := problems(s); got != nil {
		t.Error(got)
	}
	for _, name := range documentNames {
		must(t, os.Remove(s.path(name)))
	}
	wantVersion1(t, OpenReadOnly(s.Dir()))
}

func TestWhatCouldNotBeReadBackIsNotWritten(t *testing.T) {
	s := open(t, t.TempDir())
	s.PassLesson("first")
	must(t, s.Flush())
	s.PassLesson(strings.Repeat("x", maxDocumentMB<<20))
	if err, kept := s.Close(), OpenReadOnly(s.Dir()).LessonsPassed(); err == nil || !slices.Equal(kept, []string{"first"}) {
		t.Errorf("%v, leaving %d lessons", err, len(kept))
	}
}

func TestAFileIsSavedWhateverBecomesOfTheOthersAndOfItsCopy(t *testing.T) {
	var broken atomic.Bool
	dir := savedFolder(t)
	s := openWith(t, dir, func(path string, data []byte) (bool, error) {
		if broken.Load() && filepath.Base(path) != ScoresFile {
			return false, errors.New("broken")
		}
		return unsynced(path, data)
	})
	broken.Store(true)
	s.SetPadSeats([engine.MaxSeats]string{"new"})
	s.AddScore(marathon, Entry{Value: 7})
	mark := s.Mark()
	if s.Flush() == nil || s.StatusOf(ScoresFile, mark) != Saved || s.StatusOf("settings.json", mark) != Failed || s.Status(mark) != Failed {
		t.Errorf("the scores have status %v, and all files %v", s.StatusOf(ScoresFile, mark), s.Status(mark))
	}
	// The copy is behind, so it is not what the file is restored from.
	writeFile(t, "", dir, ScoresFile)
	_ = s.Flush() // still broken
	broken.Store(false)
	must(t, s.Flush())
	wantValues(t, OpenReadOnly(dir), marathon, 1200, 7)
}

func TestAFullDiskSavesCoinsInBooksThatHaveNoCopyYet(t *testing.T) {
	var full atomic.Bool
	full.Store(true)
	dir := folderOf(t, filesIn(t, filepath.Join("testdata", "v1")))
	s := openWith(t, dir, failing(&full), func(s *Store) { s.writer.overwrite = overwriteFile })
	s.TakeCoin(Price{Coins: 1})
	mustBuy(t, s)
	if got := OpenReadOnly(dir).Books(); got.TotalCoins != 42 || got.Plays != 19 {
		t.Errorf("%+v", got)
	}
}

func TestAFullDiskStillSavesCoinsInTheRoomThatTheBooksHave(t *testing.T) {
	var full atomic.Bool
	full.Store(true)
	s := openWith(t, savedFolder(t), failing(&full), func(s *Store) { s.writer.overwrite = overwriteFile })
	s.TakeCoin(Price{Coins: 1})
	ticket := mustBuy(t, s) // which makes the file longer
	s.UsePlay(ticket)       // and shorter
	must(t, s.Flush())
	files := filesIn(t, s.Dir())
	if got := OpenReadOnly(s.Dir()); got.Books().TotalCoins != 3 || got.Books().Plays != 1 || got.Faults() != nil || files[BooksFile] != files[BooksFile+copySuffix] {
		t.Errorf("%+v, %v", got.Books(), got.Faults())
	}
}

func TestFilesAsWindowsSavesThemAreNotDamaged(t *testing.T) {
	for _, saver := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		files := map[string]string{}
		for name, text := range filesIn(t, savedFolder(t)) {
			if strings.HasSuffix(name, ".json") {
				saved, err := saver.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
				must(t, err)
				files[name] = saved
			}
		}
		s := open(t, folderOf(t, files))
		wantTouched(t, s)
		if found := problems(s); len(found) > 0 {
			t.Errorf("%v: %q", saver, found)
		}
	}
}
