package store

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"isodrop/engine/plainfile"
	"isodrop/engine/replay"
)

const (
	replayFolder = "replays"

	maxReplays = 200
)

// SaveReplay queues a replay and returns its file's name at once, for an [Entry] to hold.
func (s *Store) SaveReplay(r *replay.Replay) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	// While the disk fails, memory keeps the same replays that the disk would.
	if excess := len(s.replays.waiting) - maxReplays; excess >= 0 {
		if i := slices.IndexFunc(s.replays.waiting[:excess+1], func(w unwrittenFile) bool { return !s.scores.value.hold(w.name) }); i >= 0 {
			s.replays.waiting = slices.Delete(s.replays.waiting, i, i+1)
		}
	}
	return s.replays.add(s, string(r.Mode)+"-", r.Encode)
}

func (v scores) hold(name string) bool {
	return slices.ContainsFunc(v, func(r record) bool { return r.Replay == name })
}

// ReplayPath returns where the replay of a name is, or will be. It follows one that has been kept or renamed,
// in the game or outside it, and for that it waits for the disk.
func (s *Store) ReplayPath(name string) string {
	return s.path(replayFolder, s.replayFinder()(filepath.Base(name)))
}

// LoadReplay returns the replay of a name, even one that could not be written yet. It waits for the disk.
func (s *Store) LoadReplay(name string) (*replay.Replay, error) {
	for _, file := range s.replays.queued(s) {
		if file.name == name {
			data, err := file.encode()
			if err != nil {
				return nil, err
			}
			return replay.Decode(data)
		}
	}
	return replay.ReadFile(s.ReplayPath(name))
}

// ReplayFile is one line of a listing of replays.
type ReplayFile struct {
	Name       string
	Err        error  // why it cannot be played; then Info and Result are empty
	Title      string // the name without its extension, if a person chose it
	Kept       bool   // it is never pruned
	Ours       bool   // the game saved it, and so may delete it
	HoldsScore bool
	replay.Info
	replay.Result
}

// Replays lists the replays, the newest first. It waits for the disk, so call it off the frame loop.
func (s *Store) Replays() []ReplayFile {
	var names []string
	for _, file := range slices.Backward(s.replays.queued(s)) {
		names = append(names, file.name)
	}
	waiting, onDisk := len(names), s.replays.onDisk(s)
	slices.SortStableFunc(onDisk, func(x, y string) int { return cmp.Compare(numberOf(s.origin(y).First), numberOf(s.origin(x).First)) })
	for _, name := range onDisk {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	presentName, holdsScore := s.replayFinder(), map[string]bool{}
	for _, score := range s.scores.get(s) {
		holdsScore[presentName(score.Replay)] = true
	}
	files := make([]ReplayFile, len(names))
	for i, name := range names {
		r, err := s.LoadReplay(name)
		files[i] = ReplayFile{Name: name, Err: err, HoldsScore: holdsScore[name]}
		if err == nil {
			files[i].Info, files[i].Result = r.Info, r.Result
		}
		s.describe(&files[i], i < waiting)
	}
	return files
}

// heldByScores searches the score files as plain bytes, so that a newer or a set-aside one keeps its replays too.
func (s *Store) heldByScores() func(name string) bool {
	var mentions []byte
	for _, name := range namesIn(s.dir) {
		if strings.HasPrefix(name, ScoresFile) {
			data, err := plainfile.Read(s.path(name), maxDocumentMB)
			if leftAlone(err) && name == ScoresFile {
				return func(string) bool { return true }
			}
			mentions = append(mentions, data...)
		}
	}
	return func(name string) bool { return bytes.Contains(mentions, []byte(name)) || s.scores.get(s).hold(name) }
}
