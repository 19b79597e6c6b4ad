package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// numberedFolder is a folder of files that are written once.
// They are numbered, because a cabinet with no clock battery cannot tell new from old by the date.
type numberedFolder struct {
	folder, extension string
	keep              int             // so many of the newest stay; 0 is all
	last              int             // the highest number so far
	waiting           []unwrittenFile // oldest first

	// Only the writer touches these.
	tidied     bool              // since the last new file
	remembered map[string][]byte // contents, for if the data folder is deleted
}

// unwrittenFile is a file that has yet to be written.
type unwrittenFile struct {
	name   string
	encode func() ([]byte, error)
	// restored is a file that has been on the disk before, and that the game need not have named.
	restored bool
}

var numberedName = regexp.MustCompile(`^(\d{6,9})-\d{4}-\d\d-\d\d-(?:[a-z]+-)?[a-z2-7]{4}\.[a-z]+$`)

// highestNumber is more than the game ever reaches, so a file beyond it does not set the next number.
const highestNumber = 99_999_999

// numberOf is 0 for a name that has not the form of the game's.
func numberOf(name string) int {
	parts := numberedName.FindStringSubmatch(name)
	if parts == nil {
		return 0
	}
	number, _ := strconv.Atoi(parts[1])
	return number
}

// onDisk lists the folder's files, the newest first and those named by others last.
func (f *numberedFolder) onDisk(s *Store) []string {
	var names []string
	numbers := map[string]int{}
	for _, name := range namesIn(s.path(f.folder)) {
		if strings.EqualFold(filepath.Ext(name), f.extension) {
			names, numbers[name] = append(names, name), numberOf(name)
		}
	}
	slices.SortStableFunc(names, func(x, y string) int { return cmp.Compare(numbers[y], numbers[x]) })
	return names
}

func (f *numberedFolder) load(s *Store) []string {
	names := f.onDisk(s)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, name := range names {
		if _, ours := s.named.value[f.key(name)]; ours || numberOf(name) <= highestNumber {
			f.last = max(f.last, numberOf(name))
		}
	}
	return names
}

// add queues a file and returns its name, whose random end keeps two copies of the game apart.
// The caller holds the mutex.
func (f *numberedFolder) add(s *Store, kind string, encode func() ([]byte, error)) string {
	f.last++
	name := fmt.Sprintf("%06d-%s-%s%s%s", f.last, time.Now().Format(time.DateOnly), kind, randomText(4), f.extension)
	f.waiting = append(f.waiting, unwrittenFile{name: name, encode: sync.OnceValues(encode)})
	s.changed()
	return name
}

func (f *numberedFolder) queued(s *Store) []unwrittenFile {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(f.waiting)
}

// save writes the waiting files in order. Their names are entered first, so that a kill leaves no file unaccounted for.
func (f *numberedFolder) save(s *Store) []error {
	waiting := f.queued(s)
	listErr := s.reportSave(s.named.name, f.enterNames(s, waiting))
	var err error
	for _, file := range waiting {
		f.tidied = false
		data, encodeErr := file.encode()
		if encodeErr != nil {
			err = encodeErr // trying again would not help
		} else if _, err = s.writer.replace(s.path(f.folder, file.name), data); err != nil {
			break
		}
		s.mu.Lock()
		f.waiting = slices.DeleteFunc(f.waiting, func(w unwrittenFile) bool { return w.name == file.name })
		s.mu.Unlock()
	}
	return []error{s.reportSave(f.folder, err), listErr}
}

// tidy removes our own files beyond the newest, unless a high score holds them, and remembers the rest.
func (f *numberedFolder) tidy(s *Store) {
	if f.tidied {
		return
	}
	f.tidied = true
	var precious, others []string
	heldByScore, named, ours := s.heldByScores(), s.named.get(s), 0
	for _, name := range f.load(s) {
		written, listed := named[f.key(name)]
		if listed {
			ours++
		}
		switch {
		case heldByScore(name):
			precious = append(precious, name)
		case listed && f.keep > 0 && ours > f.keep && removable(s.path(f.folder, name), written):
			_ = os.Remove(s.path(f.folder, name)) // or else the next tidying does
		default:
			others = append(others, name)
		}
	}
	f.remember(s, append(precious, others...))
}
