//go:build unix

package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// watchSyncs lists what each sync has made safe from a power cut: a file's contents, or the names in a folder.
func watchSyncs(t *testing.T) (synced func() []string) {
	var mu sync.Mutex
	var list []string
	original := syncToDisk
	t.Cleanup(func() { syncToDisk = original })
	syncToDisk = func(f *os.File) error {
		name := filepath.Base(f.Name())
		if strings.HasPrefix(name, temporaryPrefix) {
			name = "temporary"
		}
		held, err := os.ReadFile(f.Name())
		if errors.Is(err, syscall.EISDIR) {
			held = []byte(strings.Join(namesIn(f.Name()), " "))
		}
		mu.Lock()
		defer mu.Unlock()
		list = append(list, name+": "+string(held))
		return nil
	}
	return func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(list)
	}
}

func TestEveryStepOfASaveIsSyncedInOrder(t *testing.T) {
	synced, dir := watchSyncs(t), t.TempDir()
	path := filepath.Join(dir, "data", "replays", "file")
	_, err := replaceFile(path, []byte("first"))
	must(t, errors.Join(err, overwriteFile(path, []byte("new"))))
	want := []string{filepath.Base(dir) + ": data", "data: replays", "temporary: first", "replays: file", "file: new"}
	if !slices.Equal(synced(), want) {
		t.Errorf("got %q, want %q", synced(), want)
	}
}

func TestWhatIsCalledSavedHasBeenSynced(t *testing.T) {
	synced := watchSyncs(t)
	s := Open(t.TempDir())
	defer func() { must(t, s.Close()) }()
	wantSynced := func(what string, times int) {
		t.Helper()
		if got := strings.Count(strings.Join(synced(), "\n")+"\n", what+"\n"); got < times {
			t.Errorf("%q is synced %d times", what, got)
		}
	}
	s.TakeCoin(Price{Coins: 1})
	name := s.SaveReplay(someReplay())
	must(t, s.Flush())
	files := filesIn(t, s.Dir())
	wantSynced("temporary: "+files[BooksFile], 2) // with its copy
	wantSynced("temporary: "+files[replayFolder+"/"+name], 1)
	_, err := s.SaveClip([]byte("GIF"))
	must(t, err)
	wantSynced("temporary: GIF", 1)
	_, err = s.RenameReplay(name, "Best")
	must(t, err)
	wantSynced("replays: Best.replay", 1)
}

func TestASyncAsksTheSystemAndItsFailureFailsTheSave(t *testing.T) {
	r, w, err := os.Pipe()
	must(t, err)
	if syncToDisk(w) == nil { // which no system can do for a pipe
		t.Error("the system is not asked")
	}
	must(t, errors.Join(r.Close(), w.Close()))

	watchSyncs(t)
	syncToDisk = func(*os.File) error { return syscall.EIO }
	dir := folderOf(t, map[string]string{"file": "old"})
	if replaced, err := replaceFile(filepath.Join(dir, "file"), []byte("new")); replaced || !errors.Is(err, syscall.EIO) {
		t.Error(replaced, err)
	}
	wantFiles(t, dir, map[string]string{"file": "old"})
}
