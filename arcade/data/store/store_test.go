package store

import (
	"errors"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

var (
	marathon = TableFor(engine.Marathon, engine.Modern())
	sprint   = TableFor(engine.Sprint, engine.Classic())
	streaks  = TableFor(engine.Versus, engine.Modern())
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// openWith opens a store whose files are written by the given function.
func openWith(t testing.TB, dir string, replace func(string, []byte) (bool, error), options ...func(*Store)) *Store {
	s := read(dir, false)
	s.writer.replace, s.writer.retryAfter = replace, 5*time.Millisecond
	s.writer.overwrite = func(string, []byte) error { return syscall.ENOSPC }
	for _, option := range options {
		option(s)
	}
	s.start()
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func open(t testing.TB, dir string) *Store { return openWith(t, dir, unsynced) }

// watchful makes a store notice at once what others do in its folder.
func watchful(s *Store) { s.writer.lookEvery = time.Millisecond }

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(time.Millisecond) {
		if time.Since(start) > 20*time.Second {
			t.Fatal("gave up waiting until", what)
		}
	}
}

// failing is a disk that is full for as long as the flag is set.
func failing(full *atomic.Bool) func(string, []byte) (bool, error) {
	return func(path string, data []byte) (bool, error) {
		if full.Load() {
			return false, &fs.PathError{Op: "write", Path: randomText(8), Err: syscall.ENOSPC}
		}
		return replaceFile(path, data)
	}
}

func problems(s *Store) (all []string) {
	for len(s.Problems()) > 0 {
		all = append(all, (<-s.Problems()).Error())
	}
	return all
}

func filesIn(t testing.TB, dir string) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path == ".lock" {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		files[path] = string(data)
		return err
	}))
	return files
}

func writeFile(t testing.TB, text string, path ...string) {
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(path...)), 0o755))
	must(t, os.WriteFile(filepath.Join(path...), []byte(text), 0o644))
}

var documentNames = []string{"settings.json", "scores.json", "books.json", "last-good-config.json"}

// touchAll changes every document.
func touchAll(s *Store) {
	s.SetMenu(Menu{"audio.music": {Value: "5", FileValue: "60", InFile: true}})
	s.SetPadSeats([engine.MaxSeats]string{"", "/dev/input/event7"})
	s.AddScore(marathon, Entry{Value: 1200})
	s.TakeCoin(Price{Coins: 1})
	s.SetLastGoodConfig([]byte("\xff\xfei\x00"))
}

func wantTouched(t *testing.T, s *Store) {
	t.Helper()
	if s.Menu()["audio.music"].Value != "5" || s.PadSeats()[1] != "/dev/input/event7" || len(s.Scores(marathon)) != 1 ||
		s.Books().Credits != 1 || string(s.LastGoodConfig()) != "\xff\xfei\x00" {
		t.Errorf("it holds %v, %q, %v, %+v, %q", s.Menu(), s.PadSeats(), s.Scores(marathon), s.Books(), s.LastGoodConfig())
	}
}

func TestEverythingComesBackAfterARestart(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "there", "yet")
	s := Open(dir)
	touchAll(s)
	must(t, s.Close())
	must(t, s.Close())
	wantTouched(t, OpenReadOnly(dir))
	if got := problems(s); got != nil {
		t.Error(got)
	}
}

func TestVersion1FilesStillRead(t *testing.T) {
	for _, sample := range []string{"v1", "v1-checksums"} {
		s := OpenReadOnly(filepath.Join("testdata", sample))
		wantVersion1(t, s)
		if list := s.Replays(); len(list) != 1 || list[0].Name != sampleReplay || list[0].Err != nil || problems(s) != nil {
			t.Errorf("the replays are %+v", list)
		}
	}
	s := OpenReadOnly(filepath.Join("testdata", "v1-checksums"))
	if len(s.books.value.Open) != 1 || !removable(s.ReplayPath(sampleReplay), s.named.value[s.replays.key(sampleReplay)]) {
		t.Error(s.books.value.Open, s.named.value)
	}
}

const sampleReplay = "000007-2026-12-25-sprint-k3vq.replay"

func wantVersion1(t *testing.T, s *Store) {
	t.Helper()
	date := time.Date(2026, 12, 25, 6, 0, 0, 0, time.UTC)
	if got := s.Menu(); !maps.Equal(got, Menu{"players.p1.keys.left": {Value: "J, Left Shift", FileValue: "A", InFile: true}}) {
		t.Error(got)
	}
	if s.PadSeats() != [engine.MaxSeats]string{"/dev/input/event7", ""} || string(s.LastGoodConfig()) != "isodrop: 1\n" {
		t.Errorf("%q, %q", s.PadSeats(), s.LastGoodConfig())
	}
	if got := s.Books(); got != (Books{2, 1, 41, 18, 90 * time.Minute, date}) {
		t.Error(got)
	}
	table := TableFor(engine.Sprint, engine.Modern())
	if !slices.Equal(s.Tables(), []Table{table, streaks}) || !slices.Equal(s.Scores(table), []Entry{{"m2xq7a4kd5tb", "ADA", 3600, 40, 5, 3600, date, sampleReplay}}) {
		t.Error(s.Tables(), s.Scores(table))
	}
}

func TestReadOnlyTouchesNothing(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, "{", dir, "scores.json")
	for _, folder := range []string{dir, filepath.Join(dir, "missing")} {
		s := OpenReadOnly(folder)
		touchAll(s)
		must(t, s.Close())
		if s.Status(s.Mark()) != Failed || (len(problems(s)) == 1) != (folder == dir) {
			t.Error("it claims to have saved, or hides the damage")
		}
	}
	if got := namesIn(dir); !slices.Equal(got, []string{"scores.json"}) {
		t.Error(got)
	}
}

func TestDamagedFilesAreSetAsideAndNeverOverwritten(t *testing.T) {
	dir := t.TempDir()
	damages := []string{"", `{"version": 1, "data": {"cre`, "\x00\x00\x00", `{"version": 1}`, `{"data": {}}`, `{"version": 1, "data": 7}`}
	for _, damage := range damages {
		for _, name := range documentNames {
			writeFile(t, damage, dir, name)
			must(t, os.RemoveAll(filepath.Join(dir, name+copySuffix)))
		}
		s := open(t, dir)
		touchAll(s)
		must(t, s.Close())
		wantTouched(t, OpenReadOnly(dir))
		if got := problems(s); len(got) != len(documentNames) || !strings.Contains(got[0], "set aside") || !strings.Contains(got[0], "Not all") {
			t.Errorf("%q is reported as %q", damage, got)
		}
	}
	files := filesIn(t, dir)
	for i, damage := range damages {
		for _, name := range documentNames {
			if got, ok := files[name+damagedInfix+string(rune('1'+i))]; !ok || got != damage {
				t.Errorf("%s lost %q", name, damage)
			}
		}
	}
}

func TestDamageWhileRunningLosesNothing(t *testing.T) {
	s := open(t, t.TempDir())
	s.AddScore(marathon, Entry{Value: 1})
	must(t, s.Flush())
	writeFile(t, "oops", s.Dir(), "scores.json")
	s.AddScore(marathon, Entry{Value: 2})
	must(t, s.Flush())
	wantValues(t, OpenReadOnly(s.Dir()), marathon, 2, 1)
}

func TestNewerFilesAreLeftAlone(t *testing.T) {
	dir := t.TempDir()
	for _, name := range documentNames {
		writeFile(t, `{"version": 2, "data": "of another shape"}`, dir, name)
	}
	before := filesIn(t, dir)
	s := open(t, dir)
	touchAll(s)
	if err := s.Close(); !errors.Is(err, errNewer) || !maps.Equal(filesIn(t, dir), before) {
		t.Errorf("%v, leaving %v", err, filesIn(t, dir))
	}
	wantTouched(t, s)
}

func TestAFullDiskIsReportedOnceAndTriedAgain(t *testing.T) {
	var full atomic.Bool
	full.Store(true)
	s := openWith(t, t.TempDir(), failing(&full))
	touchAll(s)
	mark := s.Mark()
	for range 3 {
		if err := s.Flush(); !errors.Is(err, syscall.ENOSPC) || s.Status(mark) != Failed {
			t.Fatalf("%v, with status %v", err, s.Status(mark))
		}
	}
	wantTouched(t, s)
	if got := problems(s); len(got) != len(documentNames) {
		t.Errorf("%q", got)
	}
	full.Store(false)
	eventually(t, "it is saved", func() bool { return s.Status(mark) == Saved })
	wantTouched(t, OpenReadOnly(s.Dir()))
}

func TestAFolderThatCannotBeMadeStillOpens(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "file")
	writeFile(t, "", obstacle)
	s := open(t, filepath.Join(obstacle, "data"))
	touchAll(s)
	if got := s.Flush(); got == nil || len(problems(s)) != 1 {
		t.Errorf("got %v, and not one problem", got)
	}
	wantTouched(t, s)
	must(t, os.Remove(obstacle))
	must(t, s.Flush())
	wantTouched(t, OpenReadOnly(s.Dir()))
}

func TestAFailedSyncOfTheFolderCountsNoCoinTwice(t *testing.T) {
	var writes atomic.Int32
	s := openWith(t, t.TempDir(), func(path string, data []byte) (bool, error) {
		replaced, err := replaceFile(path, data)
		if writes.Add(1) == 1 {
			err = syscall.EIO
		}
		return replaced, err
	})
	s.TakeCoin(Price{Coins: 1})
	_ = s.Flush() // the first write may or may not have been retried by now
	must(t, s.Flush())
	if got := OpenReadOnly(s.Dir()).Books(); got.TotalCoins != 1 || writes.Load() != 3 { // the file twice, and its copy
		t.Errorf("%+v after %d writes", got, writes.Load())
	}
}

func TestNothingWaitsForAStuckDisk(t *testing.T) {
	entered, release := make(chan bool, 100), make(chan bool)
	s := openWith(t, t.TempDir(), func(path string, data []byte) (bool, error) {
		entered <- true
		<-release
		return replaceFile(path, data)
	})
	s.AddPlayTime(time.Second)
	<-entered
	touchAll(s)
	s.SaveReplay(someReplay())
	picture := image.NewRGBA(image.Rect(0, 0, 3, 2))
	var paths []string
	for range maxWaitingScreenshots + 1 {
		paths = append(paths, s.SaveScreenshot(picture))
	}
	wantTouched(t, s)
	if s.Status(s.Mark()) != Pending || paths[maxWaitingScreenshots] != "" || len(problems(s)) != 1 {
		t.Errorf("status %v, screenshots %q", s.Status(s.Mark()), paths)
	}
	close(release)
	must(t, s.Flush())
	wantTouched(t, OpenReadOnly(s.Dir()))
	data, err := os.ReadFile(paths[0])
	must(t, err)
	if read, err := png.Decode(strings.NewReader(string(data))); err != nil || read.Bounds() != picture.Bounds() {
		t.Error("the screenshot:", err)
	}
}

func TestTemporaryFilesOfACrashAreRemoved(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, "half", dir, temporaryPrefix+"a")
	writeFile(t, "half", dir, replayFolder, temporaryPrefix+"b")
	writeFile(t, "mine", dir, "notes.tmp")
	must(t, Open(dir).Close())
	if got := filesIn(t, dir); !maps.Equal(got, map[string]string{"notes.tmp": "mine"}) {
		t.Error(got)
	}
}

func TestTwoCopiesKeepEachOthersMenuChanges(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	first.SetMenu(Menu{"a": {Value: "1"}, "gone": {Value: "1"}})
	must(t, first.Flush())
	for _, value := range []string{"1", "2"} {
		second.SetMenu(Menu{"b": {Value: value}})
		must(t, second.Flush())
	}
	first.ChangeChoices(saved.Choices{Menu: Menu{"gone": {Value: "1"}}}, saved.Choices{})
	must(t, first.Flush())
	if got := OpenReadOnly(dir).Menu(); !maps.Equal(got, Menu{"a": {Value: "1"}, "b": {Value: "2"}}) {
		t.Error(got)
	}
}

func TestTheBooks(t *testing.T) {
	s := open(t, t.TempDir())
	for range 5 {
		s.TakeCoin(Price{Coins: 2})
	}
	s.TakeCoin(Price{})
	s.AddPlayTime(time.Minute)
	for _, price := range []int{1, 2, 0} { // there are too few credits for the second
		s.UsePlay(s.BuyPlay(price))
	}
	must(t, s.Flush())
	got := OpenReadOnly(s.Dir()).Books()
	if want := (Books{Credits: 1, Coins: 1, TotalCoins: 6, Plays: 2, PlayTime: time.Minute, Since: got.Since}); got != want || got.Since.IsZero() {
		t.Errorf("%+v", got)
	}
	s.ResetBooks()
	s.AddCredits(2)
	must(t, s.Flush())
	if got := OpenReadOnly(s.Dir()).Books(); got != (Books{Credits: 3, Coins: 1, Since: got.Since}) || got.Since.IsZero() {
		t.Errorf("after a reset: %+v", got)
	}
}

// FuzzDocuments holds that whatever a file is read as can be merged, written and read again.
func FuzzDocuments(f *testing.F) {
	for name, text := range filesIn(f, filepath.Join("testdata", "v1")) {
		if slices.Contains(documentNames, name) {
			f.Add([]byte(text))
			f.Add([]byte(text[:len(text)/2]))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		wantStable[settings](t, data)
		wantStable[scores](t, data)
		wantStable[ledger](t, data)
		wantStable[namedFiles](t, data)
		wantStable[goodConfig](t, data)
	})
}

func wantStable[T contents[T]](t *testing.T, data []byte) {
	found := decode[T]("name", data)
	if !found.parsed {
		return
	}
	first, err := encode("name", found.value.rebased(found.value, found.value))
	must(t, err)
	again := decode[T]("name", first)
	must(t, again.err)
	second, err := encode("name", again.value.rebased(found.value, again.value))
	must(t, err)
	if string(first) != string(second) {
		t.Fatalf("%s\nbecomes\n%s", first, second)
	}
}
