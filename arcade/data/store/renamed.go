package store

import (
	"os"
	"sync"

	"isodrop/engine/plainfile"
	"isodrop/engine/replay"
)

// replayFinder returns what gives the present name of a replay, for the name that the game first gave it.
// A file that was renamed in the game is on record. One that was renamed outside it is found by its hash.
func (s *Store) replayFinder() (presentName func(first string) string) {
	exists := func(name string) bool {
		_, err := os.Lstat(s.path(replayFolder, name))
		return err == nil
	}
	renamed := sync.OnceValue(s.unlistedReplays)
	return func(first string) string {
		if numberOf(first) == 0 || exists(first) {
			return first
		}
		written := s.named.get(s)[s.replays.key(first)]
		for name, kept := range s.kept.get(s) {
			if kept.First == first && exists(name) {
				return name
			} else if kept.First == first && kept.Fingerprint != "" {
				written = kept.Fingerprint
			}
		}
		if written == "" || renamed()[written] == "" {
			return first
		}
		return renamed()[written]
	}
}

// unlistedReplays has the names that the game did not give, by the fingerprints of their files.
func (s *Store) unlistedReplays() map[string]string {
	named, found := s.named.get(s), map[string]string{}
	for _, name := range namesIn(s.path(replayFolder)) {
		if named[s.replays.key(name)] != "" {
			continue
		}
		if data, err := plainfile.Read(s.path(replayFolder, name), replay.MaxFileMB); err == nil {
			found[fingerprint(data)] = name
		}
	}
	return found
}
