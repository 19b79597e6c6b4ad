package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func fewReplays(s *Store) { s.replays.keep = 2 }

func TestKeptAndRenamedReplaysAreNeverPrunedAndTheirScoresFindThem(t *testing.T) {
	dir := t.TempDir()
	s := openWith(t, dir, unsynced, fewReplays)
	first := saveReplays(s, 2)
	kept, err := s.KeepReplay(first[0])
	must(t, err)
	_, err = s.RenameReplay(first[1], "draft")
	must(t, err)
	renamed, err := s.RenameReplay("draft.replay", " Año 1! ")
	must(t, errors.Join(err, s.Close()))

	s = openWith(t, dir, unsynced, fewReplays)
	newest := saveReplays(s, 4)[:2]
	must(t, s.Flush())
	if got := listed(s); !slices.Equal(got, append(newest, kept, renamed)) {
		t.Fatalf("listed: %q", got)
	}
	if files := s.Replays(); files[0].Kept || !files[2].Kept || files[2].Title != "" || files[3].Title != "Año 1!" || !files[3].Ours {
		t.Errorf("described as %+v", files)
	}
	for _, name := range first {
		_, err := s.LoadReplay(name)
		must(t, err)
	}

	_, err = s.ReleaseReplay(kept)
	must(t, errors.Join(err, s.DeleteReplay(renamed)))
	newest = saveReplays(s, 2)
	must(t, s.Flush())
	if got := listed(s); !slices.Equal(got, newest) || len(s.kept.get(s)) > 0 {
		t.Errorf("after releasing one and deleting the other: %q, %v", got, s.kept.get(s))
	}
}

func TestRenamingReplacesNothingAndStaysInTheFolder(t *testing.T) {
	s := openWith(t, t.TempDir(), unsynced)
	names := saveReplays(s, 2)
	_, err := s.RenameReplay(names[0], "Best")
	must(t, err)
	for title, want := range map[string]error{
		"Best": ErrNameTaken, "best.replay": ErrNameTaken, "": ErrBadName, "../up": ErrBadName, `a\b`: ErrBadName, "why?": ErrBadName,
		".isodrop-tmp-a": ErrBadName, "nul": ErrBadName, "a\nb": ErrBadName, "000009-2026-12-25-abcd": ErrBadName, strings.Repeat("x", 25): ErrBadName,
	} {
		if name, err := s.RenameReplay(names[1], title); !errors.Is(err, want) || name != names[1] {
			t.Errorf("%q: %s, %v", title, name, err)
		}
	}
	if name, err := s.RenameReplay("Best.replay", "BEST"); err != nil || !slices.Equal(listed(s), []string{name, names[1]}) {
		t.Errorf("a change of case: %v, %q", err, listed(s))
	}
}

func TestDeletingSparesWhatTheGameDidNotWrite(t *testing.T) {
	s := openWith(t, t.TempDir(), unsynced)
	replaced := saveReplays(s, 1)[0]
	must(t, s.Flush())
	data, err := os.ReadFile(s.ReplayPath(replaced))
	must(t, err)
	writeFile(t, string(data), s.ReplayPath("friend.replay"))
	writeFile(t, "something else", s.ReplayPath(replaced))
	renamed, err := s.RenameReplay("friend.replay", "Bo")
	must(t, err)
	for _, name := range []string{replaced, renamed} {
		if err := s.DeleteReplay(name); !errors.Is(err, ErrNotOurs) || !slices.Contains(listed(s), name) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheSampleOfKeptReplaysReads(t *testing.T) {
	s := OpenReadOnly("testdata/v1-kept-replays")
	if origin := s.origin("My best.replay"); origin.First != "000007-2026-12-25-sprint-k3vq.replay" || len(s.Faults()) > 0 {
		t.Errorf("%+v, %v", origin, s.Faults())
	}
}

func TestAReplayThatIsGivenItsFirstNameBackByHandStillPlays(t *testing.T) {
	s := openWith(t, t.TempDir(), unsynced)
	first := saveReplays(s, 1)[0]
	for _, title := range []string{"A", "B", "C", "D"} {
		renamed, err := s.RenameReplay(first, title)
		must(t, err)
		if path := s.ReplayPath(first); !strings.HasSuffix(path, renamed) {
			t.Errorf("%s is looked for at %s", renamed, path)
		}
		must(t, os.Rename(s.path(replayFolder, renamed), s.path(replayFolder, first)))
		if files := s.Replays(); len(files) != 1 || files[0].Err != nil {
			t.Fatalf("listed as %+v", files)
		}
	}
}

func TestCheckNamesAFolderThatIsAFile(t *testing.T) {
	for _, folder := range []string{replayFolder, "screenshots", clipFolder} {
		dir := t.TempDir()
		writeFile(t, "", filepath.Join(dir, folder))
		if faults := Check(dir); len(faults) != 1 || faults[0].File != folder {
			t.Errorf("%s: %+v", folder, faults)
		}
	}
}

func TestAReplayWithItsExtensionInCapitalsIsListed(t *testing.T) {
	s := openWith(t, t.TempDir(), unsynced)
	name := saveReplays(s, 1)[0]
	must(t, s.Flush())
	must(t, os.Rename(s.ReplayPath(name), s.ReplayPath("FINAL.REPLAY")))
	if files := s.Replays(); len(files) != 1 || files[0].Title != "FINAL" || files[0].Ours || files[0].Err != nil {
		t.Errorf("listed: %+v", files)
	}
}

func TestAReplayRenamedInAFileManagerKeepsItsScore(t *testing.T) {
	for _, keptFirst := range []bool{false, true} {
		for _, name := range []string{"My best.replay", "no extension", "000099-2026-12-25-versus-abcd.replay"} {
			s := openWith(t, t.TempDir(), unsynced, fewReplays)
			best := *someReplay()
			best.Date = best.Date.AddDate(1, 0, 0)
			first := s.SaveReplay(&best)
			s.AddScore(streaks, Entry{Value: 3, Replay: first})
			if keptFirst {
				_, err := s.KeepReplay(first)
				must(t, err)
			}
			must(t, s.Close())
			must(t, os.Rename(s.ReplayPath(first), s.path(replayFolder, name)))
			writeFile(t, "another", s.path(replayFolder, "other.replay"))

			s = openWith(t, s.Dir(), unsynced, fewReplays)
			saveReplays(s, 4)
			must(t, s.Close())
			s = OpenReadOnly(s.Dir())
			if r, err := s.LoadReplay(first); err != nil || !r.Date.Equal(best.Date) || filepath.Base(s.ReplayPath(first)) != name {
				t.Errorf("%s is looked for at %s: %v", name, s.ReplayPath(first), err)
			}
			for _, file := range s.Replays() {
				if file.HoldsScore != (file.Name == name) {
					t.Errorf("%s is listed as %+v", name, file)
				}
			}
		}
	}
}
