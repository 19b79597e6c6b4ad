package store

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"isodrop/engine"
	"isodrop/engine/replay"
)

var someReplay = sync.OnceValue(func() *replay.Replay {
	info := replay.Info{Setup: engine.NewSetup(engine.Modern(), 1), Mode: engine.Versus, Names: [engine.MaxSeats]string{"Ada", "Bo"}}
	match := engine.NewMatch(info.Setup)
	return replay.NewRecorder(info).Finish(&match)
})

// unsynced spares a test the wait for each sync.
func unsynced(path string, data []byte) (bool, error) {
	temporary := filepath.Join(filepath.Dir(path), temporaryPrefix+randomText(12))
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(temporary, data, 0o644), os.Rename(temporary, path))
	return err == nil, err
}

func saveReplays(s *Store, n int) (newestFirst []string) {
	for range n {
		newestFirst = append(newestFirst, s.SaveReplay(someReplay()))
	}
	slices.Reverse(newestFirst)
	return newestFirst
}

func listed(s *Store) (names []string) {
	for _, file := range s.Replays() {
		names = append(names, file.Name)
	}
	return names
}

func TestTheNewestReplaysAndThoseOfScoresAreKept(t *testing.T) {
	dir := t.TempDir()
	s := openWith(t, dir, unsynced)
	old := saveReplays(s, 4)
	s.AddScore(streaks, Entry{Value: 1, Replay: old[0]})
	must(t, s.Close())
	writeFile(t, "ISODROP REPLAY\r\n\xff"+strings.Repeat("\x00", 20), s.ReplayPath(old[1]))
	writeFile(t, `[{"replay": "`+old[2], dir, "scores.json"+damagedInfix+"1")
	writeFile(t, "not a replay", s.ReplayPath("my best.replay"))

	s = openWith(t, dir, unsynced)
	want := slices.Concat(saveReplays(s, maxReplays+5)[:maxReplays], old[:3], []string{"my best.replay"})
	must(t, s.Flush())
	if got := listed(s); !slices.Equal(got, want) {
		t.Fatalf("%d are kept, ending in %q", len(got), got[len(got)-6:])
	}
	files := s.Replays()
	if files[0].Names[0] != "Ada" || !errors.Is(files[maxReplays+1].Err, replay.ErrNewer) || files[maxReplays+3].Err == nil {
		t.Errorf("the listing ends in %+v", files[maxReplays:])
	}
}

func TestOnlyWhatTheGameCanProveItNamedIsRemoved(t *testing.T) {
	s := openWith(t, t.TempDir(), unsynced, func(s *Store) { s.replays.keep = 3 })
	picture := image.NewGray(image.Rect(0, 0, 1, 1))
	old, shot := saveReplays(s, 3), s.SaveScreenshot(picture)
	must(t, s.Flush())
	kept := []string{
		s.ReplayPath("000003-2026-12-25-versus-anna.replay"),
		s.ReplayPath("000001" + old[1][6:]),
		s.ReplayPath("999999999-2026-12-25-versus-best.replay"),
		s.ReplayPath(old[2]), // another file has been put under a name of the game's
		filepath.Join(filepath.Dir(shot), "000001-2026-12-25-anna.png"),
	}
	must(t, errors.Join(os.Rename(s.ReplayPath(old[0]), kept[0]), os.Rename(s.ReplayPath(old[1]), kept[1]), os.Rename(shot, kept[4])))
	writeFile(t, "a friend's", kept[2])
	writeFile(t, "a friend's", kept[3])
	for range 8 {
		s.SaveReplay(someReplay())
		s.SaveScreenshot(picture)
		must(t, s.Flush())
	}
	for _, path := range kept {
		_, err := os.Stat(path)
		must(t, err)
	}
	if replays, shots := listed(s), namesIn(filepath.Dir(shot)); len(replays) != 3+4 || len(shots) != 8+1 || len(s.named.get(s)) > 3+1+1 {
		t.Errorf("the folders hold %q and %q, and the list %v", replays, shots, s.named.get(s))
	}
}

func TestReplaysWaitInBoundedMemoryForAFullDisk(t *testing.T) {
	var full atomic.Bool
	full.Store(true)
	s := openWith(t, t.TempDir(), failing(&full))
	best := s.SaveReplay(someReplay())
	s.AddScore(streaks, Entry{Value: 1, Replay: best})
	want := slices.Concat(saveReplays(s, 2*maxReplays)[:maxReplays], []string{best})
	if got := listed(s); !slices.Equal(got, want) {
		t.Errorf("%d are waiting", len(got))
	}
	if r, err := s.LoadReplay(best); err != nil || r.Info != someReplay().Info {
		t.Error("a waiting replay cannot be watched:", err)
	}
}

func TestNoScreenshotIsEverRemoved(t *testing.T) {
	const old, more = "000001-2026-12-25-abcd.png", 105
	dir := t.TempDir()
	list, err := encode("named-files.json", namedFiles{"screenshots/" + old: fingerprint([]byte("old"))}) // as the last release left it
	must(t, err)
	writeFile(t, string(list), dir, "named-files.json")
	writeFile(t, "old", dir, "screenshots", old)
	s := openWith(t, dir, unsynced)
	for range more {
		s.SaveScreenshot(image.NewGray(image.Rect(0, 0, 1, 1)))
		must(t, s.Flush())
	}
	if names := namesIn(s.path("screenshots")); len(names) != 1+more || names[0] != old {
		t.Error(names)
	}
}
