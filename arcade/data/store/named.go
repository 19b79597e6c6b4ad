package store

import (
	"errors"
	"maps"
	"os"
	"slices"
	"strings"

	"isodrop/engine/plainfile"
	"isodrop/engine/replay"
)

// namedFiles is the proof that the game named a replay, without which it removes none.
// It has the fingerprint of what was written under each name, as in "replays/NAME".
type namedFiles map[string]string

func (v namedFiles) checked() (namedFiles, bool) { return v, true }

func (v namedFiles) rebased(base, theirs namedFiles) namedFiles { return rebaseMap(v, base, theirs) }

func (f *numberedFolder) key(name string) string { return f.folder + "/" + name }

// removable reports whether a file is still what the game wrote under its name, and not the work of a newer game.
func removable(path, written string) bool {
	data, err := plainfile.Read(path, replay.MaxFileMB)
	if err != nil || fingerprint(data) != written {
		return false
	}
	_, err = replay.Decode(data)
	return !errors.Is(err, replay.ErrNewer)
}

// enterNames lists the files that are about to be written, strikes off those that have gone, and saves the list.
// One that a high score holds stays listed, since it may only have been renamed. A folder that is never pruned needs no list.
func (f *numberedFolder) enterNames(s *Store, waiting []unwrittenFile) error {
	before := s.named.get(s) // only the writer changes it
	named := namedFiles{}
	maps.Copy(named, before)
	if entries, err := os.ReadDir(s.path(f.folder)); err == nil && len(waiting) > 0 {
		heldByScore := s.heldByScores()
		maps.DeleteFunc(named, func(key, _ string) bool {
			name, here := strings.CutPrefix(key, f.key(""))
			present := slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == name }) ||
				slices.ContainsFunc(waiting, func(w unwrittenFile) bool { return w.name == name })
			return here && !present && !heldByScore(name)
		})
	}
	for _, file := range waiting {
		if data, err := file.encode(); err == nil && !file.restored && f.keep > 0 {
			named[f.key(file.name)] = fingerprint(data)
		}
	}
	s.mu.Lock()
	if d := s.named; !maps.Equal(named, before) {
		d.value, d.edited, d.dirty = named, true, true
	}
	save := s.named.snapshot(s)
	s.mu.Unlock()
	return save()
}
