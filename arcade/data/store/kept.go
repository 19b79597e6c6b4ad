package store

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"isodrop/arcade/text"
	"isodrop/engine/replay"
)

// MaxReplayTitle is the most characters of the name that a player gives a replay.
const MaxReplayTitle = 24

const keptSuffix = "-kept" + replay.Extension

// Why a replay is left as it is.
var (
	ErrNotOurs   = text.Errorf("That file is no longer what Isodrop saved, so it is left alone")
	ErrNameTaken = text.Errorf("Another replay has that name")
	ErrBadName   = text.Errorf(`A file cannot have that name. Leave out / \ : * ? " < > | and a dot at the start.`)
)

// keptReplays has the replays that were kept or renamed in the game, by their present names.
type keptReplays map[string]keptReplay

type keptReplay struct {
	First       string `json:"first"`                // the name by which a high score knows it
	Fingerprint string `json:"fingerprint,omitzero"` // of what the game wrote, if it did
}

var _ contents[keptReplays] = keptReplays{}

func (v keptReplays) checked() (keptReplays, bool) {
	for name, kept := range v {
		if name != filepath.Base(name) || kept.First != filepath.Base(kept.First) {
			return nil, false
		}
	}
	return v, true
}

func (v keptReplays) rebased(base, theirs keptReplays) keptReplays { return rebaseMap(v, base, theirs) }

// origin says what a replay was first called, and what the game wrote there.
func (s *Store) origin(name string) keptReplay {
	if kept, found := s.kept.get(s)[name]; found {
		return kept
	}
	return keptReplay{First: name, Fingerprint: s.named.get(s)[s.replays.key(name)]}
}

// describe fills in what can be done with a listed replay.
func (s *Store) describe(file *ReplayFile, waiting bool) {
	origin := s.origin(file.Name)
	file.Ours = waiting || origin.Fingerprint != ""
	file.Kept = !file.Ours || origin.First != file.Name
	if numberOf(strings.TrimSuffix(file.Name, keptSuffix)+replay.Extension)+numberOf(file.Name) == 0 {
		file.Title = replay.PlainText(strings.TrimSuffix(file.Name, filepath.Ext(file.Name)))
	}
}

// KeepReplay spares a replay from being pruned, and returns its new name. It waits for the disk.
func (s *Store) KeepReplay(name string) (string, error) {
	return s.moveReplay(name, strings.TrimSuffix(name, replay.Extension)+keptSuffix)
}

// ReleaseReplay gives a kept replay its first name back, and lets it be pruned in its turn. It waits for the disk.
func (s *Store) ReleaseReplay(name string) (string, error) {
	return s.moveReplay(name, s.origin(name).First)
}

// deviceName is what Windows keeps for itself, whatever the extension.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)

// RenameReplay names a replay's file by a title, which also keeps it, and returns its new name. It waits for the disk.
// The title must suit any system, since the file is for sharing.
func (s *Store) RenameReplay(name, title string) (string, error) {
	title = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(title), replay.Extension))
	unfit := func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) }
	if title == "" || title[0] == '.' || strings.ContainsFunc(title, unfit) || deviceName.MatchString(title) ||
		!utf8.ValidString(title) || utf8.RuneCountInString(title) > MaxReplayTitle || numberOf(title+replay.Extension) > 0 {
		return name, ErrBadName
	}
	return s.moveReplay(name, title+replay.Extension)
}

// moveReplay renames first and notes it after, so a kill between the two leaves a file that nothing removes.
func (s *Store) moveReplay(from, to string) (string, error) {
	from, to = filepath.Base(from), filepath.Base(to)
	if from == to {
		return to, nil
	}
	err := s.withFolder(func() error {
		if slices.ContainsFunc(namesIn(s.path(replayFolder)), func(name string) bool { return name == to || name != from && strings.EqualFold(name, to) }) {
			return ErrNameTaken
		}
		origin := s.origin(from)
		if err := rename(s.path(replayFolder, from), s.path(replayFolder, to)); err != nil {
			return cause(err)
		}
		s.noteKept(from, to, origin)
		if to == origin.First && origin.Fingerprint != "" {
			s.named.update(s, func(v *namedFiles) bool {
				*v = with(*v, s.replays.key(to), origin.Fingerprint)
				return true
			})
		}
		return nil
	})
	if err != nil {
		return from, err
	}
	return to, nil
}

// DeleteReplay removes a replay, if it is still what the game wrote. It waits for the disk.
func (s *Store) DeleteReplay(name string) error {
	name = filepath.Base(name)
	return s.withFolder(func() error {
		path := s.path(replayFolder, name)
		switch _, err := os.Lstat(path); {
		case errors.Is(err, fs.ErrNotExist): // someone has done it
		case !removable(path, s.origin(name).Fingerprint):
			return ErrNotOurs
		default:
			if err := os.Remove(path); err != nil {
				return cause(err)
			}
		}
		s.noteKept(name, "", keptReplay{})
		return nil
	})
}

// noteKept forgets one name, and enters another unless that is the replay's first.
func (s *Store) noteKept(old, name string, origin keptReplay) {
	s.kept.update(s, func(v *keptReplays) bool {
		before := *v
		*v = with(before, name, origin)
		delete(*v, old)
		if name == origin.First {
			delete(*v, name)
		}
		return !maps.Equal(*v, before)
	})
}

// with returns a copy of a map that has one more value.
func with[M ~map[string]V, V comparable](m M, key string, value V) M {
	changed := M{}
	maps.Copy(changed, m)
	changed[key] = value
	return changed
}

// withFolder has the writer change the replays' folder under the lock, once all that waits has been written.
func (s *Store) withFolder(change func() error) error {
	if s.readOnly {
		return fs.ErrPermission
	}
	s.requestPass() // which takes in what another game has just done to the replays
	if err := s.Flush(); err != nil && len(s.replays.queued(s)) > 0 {
		return err
	}
	done := make(chan error, 1)
	job := func() {
		unlock, err := s.lock()
		if err == nil {
			defer unlock()
			s.replays.tidied = false
			err = cmp.Or(change(), syncFolder(s.path(replayFolder)))
		}
		done <- err
	}
	select {
	case s.jobs <- job:
		return <-done
	case <-s.done:
		return errClosed
	}
}
