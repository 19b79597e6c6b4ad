package store

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// album is a folder of files that are written once, of which the newest are kept.
// They are numbered, because a cabinet with no clock battery cannot tell new from old by the date.
type album struct {
	folder, extension string
	keep              int
	last              int     // the highest number so far
	waiting           []sheet // oldest first
}

// sheet is a file that has yet to be written.
type sheet struct {
	name   string
	encode func() ([]byte, error)
}

var numberedName = regexp.MustCompile(`^(\d{6,9})-\d{4}-\d\d-\d\d-(?:[a-z]+-)?[a-z2-7]{4}\.[a-z]+$`)

// numberOf is 0 for a file that the game did not name.
func numberOf(name string) int {
	parts := numberedName.FindStringSubmatch(name)
	if parts == nil {
		return 0
	}
	number, _ := strconv.Atoi(parts[1])
	return number
}

// onDisk lists the album's files, the newest first and those named by others last.
func (a *album) onDisk(s *Store) []string {
	var names []string
	numbers := map[string]int{}
	for _, name := range namesIn(s.path(a.folder)) {
		if strings.HasSuffix(name, a.extension) {
			names, numbers[name] = append(names, name), numberOf(name)
		}
	}
	slices.SortStableFunc(names, func(x, y string) int { return cmp.Compare(numbers[y], numbers[x]) })
	return names
}

func (a *album) load(s *Store) []string {
	names := a.onDisk(s)
	if len(names) > 0 {
		s.mu.Lock()
		defer s.mu.Unlock()
		a.last = max(a.last, numberOf(names[0]))
	}
	return names
}

// add queues a file and returns its name, whose random end keeps two copies of the game apart.
// The caller holds the mutex.
func (a *album) add(s *Store, kind string, encode func() ([]byte, error)) string {
	a.last++
	name := fmt.Sprintf("%06d-%s-%s%s%s", a.last, time.Now().Format(time.DateOnly), kind, randomText(4), a.extension)
	a.waiting = append(a.waiting, sheet{name, sync.OnceValues(encode)})
	s.changed()
	return name
}

func (a *album) queued(s *Store) []sheet {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(a.waiting)
}

// save writes the waiting files in order, and says whether there were any.
func (a *album) save(s *Store) (tried bool, err error) {
	waiting := a.queued(s)
	for _, file := range waiting {
		data, encodeErr := file.encode()
		if encodeErr != nil {
			err = encodeErr // trying again would not help
		} else if _, err := s.writer.replace(s.path(a.folder, file.name), data); err != nil {
			return true, err
		}
		s.mu.Lock()
		a.waiting = slices.DeleteFunc(a.waiting, func(w sheet) bool { return w.name == file.name })
		s.mu.Unlock()
	}
	return len(waiting) > 0, err
}

// prune removes our own files beyond the newest, unless they are spared.
func (a *album) prune(s *Store, spared func(name string) bool) {
	names := a.load(s)
	for _, name := range names[min(len(names), a.keep):] {
		if numberOf(name) > 0 && !spared(name) {
			_ = os.Remove(s.path(a.folder, name)) // or else the next pruning does
		}
	}
}
