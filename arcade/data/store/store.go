// Package store keeps what the game remembers: menu settings, players, high scores, replays, the operator's books,
// the last good config, screenshots and the log.
//
// How it works:
//
//  1. [Open] reads each JSON file into memory, as a document. Methods read and change memory, from any goroutine,
//     and none waits for the disk unless it says so.
//  2. A change wakes the writer, which is the one goroutine that saves. It locks the folder against other running games.
//  3. For each document it reads the file again, and makes to that only the changes that were made here (rebased).
//     So nothing that another game has saved is erased.
//  4. It writes a temporary file, syncs it, renames it over the old one and syncs the folder. Then it writes a copy
//     in the same way. Only now is the change [Saved].
//  5. Once a second it looks for files that others have changed, and takes those in. Of a damaged file it takes the
//     copy, and sets the file aside.
//  6. What fails is reported once by [Store.Problems] and tried again, while the game goes on from memory.
//
// To add a file, which then gets its copy, repair, merging and check in the doctor:
//
//  1. Define its contents, with the methods of [contents]: checked validates what was read, and rebased merges our
//     changes with another running game's.
//  2. Add a field to [Store], and open it in read with [openDocument].
//  3. Read it with get. To change it, clone the value inside update and change the clone.
//  4. Add a sample to testdata, a test that reads it, and a row to docs/formats.md.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"isodrop/arcade/data/logwriter"
	"isodrop/arcade/text"
	"isodrop/engine/background"
	"isodrop/engine/replay"
)

// Store is the game's data folder.
type Store struct {
	dir      string
	readOnly bool
	problems chan error
	log      logwriter.Lines

	wake       chan struct{}
	jobs       chan func() // for the writer to do between its passes
	stop, done chan struct{}
	closing    sync.Once
	writer     writer // only the writing goroutine touches this

	runner    string       // names this run of the game in the plays that it sells
	documents []storedFile // in the order of writing
	faults    []Fault
	clock     atomic.Pointer[func() time.Time]

	otherVisitor atomic.Pointer[string] // the running game that the visit belongs to, unless that is this one

	mu        sync.Mutex // never held while the disk is in use
	books     *document[ledger]
	scores    *document[scores]
	weekly    *document[scores]
	removed   *document[removedScores]
	settings  *document[settings]
	config    *document[goodConfig]
	named     *document[namedFiles]
	players   *document[players]
	kept      *document[keptReplays]
	party     *document[party]
	lessons   *document[lessons]
	visit     *document[Visit]
	careers   *document[careers]
	dailies   *document[dailies]
	paces     *document[paces]
	bosses    *document[bosses]
	replays   numberedFolder
	shots     numberedFolder
	progress  progress
	givenPads padSeats // as this game last seated them

}

// Open reads the folder, which need not exist, and starts the writer. It cannot fail: see [Store.Problems].
func Open(dir string) *Store {
	s := read(dir, false)
	s.start()
	return s
}

// OpenReadOnly reads the folder, and never creates, changes or moves anything in it. It needs no Close.
func OpenReadOnly(dir string) *Store { return read(dir, true) }

// CheckFolder says why a data folder cannot be read at all, as when it is a file. One that is yet to be made is fine.
func CheckFolder(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && !info.IsDir():
		err = syscall.ENOTDIR
	case err == nil:
		_, err = os.ReadDir(dir)
	}
	if err != nil {
		return text.Errorf("cannot read the data folder %s: %s", dir, cause(err))
	}
	return nil
}

// The files that [Store.StatusOf] can be asked about, and that a [Fault] may name.
const (
	BooksFile  = "books.json"
	ScoresFile = "scores.json"
)

func read(dir string, readOnly bool) *Store {
	s := &Store{
		dir: dir, readOnly: readOnly, problems: make(chan error, maxProblems),
		wake: make(chan struct{}, 1), jobs: make(chan func()), stop: make(chan struct{}), done: make(chan struct{}),
		writer: writer{
			replace: replaceFile, overwrite: overwriteFile,
			retryAfter: 5 * time.Second, lookEvery: time.Second, reported: map[string]string{},
		},
		runner:   randomText(runnerLength),
		replays:  numberedFolder{folder: replayFolder, extension: replay.Extension, keep: maxReplays},
		shots:    numberedFolder{folder: "screenshots", extension: ".png"},
		progress: progress{passEnded: make(chan struct{})},
	}
	s.books = openDocument[ledger](s, BooksFile)
	s.removed = openDocument[removedScores](s, "removed-scores.json") // before the scores, so that a crash between them removes too
	s.scores = openDocument[scores](s, ScoresFile)
	s.weekly = openDocument[scores](s, "weekly-scores.json")
	s.settings = openDocument[settings](s, "settings.json")
	s.config = openDocument[goodConfig](s, "last-good-config.json")
	s.party = openDocument[party](s, "party.json")
	s.careers = openDocument[careers](s, CareersFile) // before the players, so that a new one is never saved without
	s.players = openDocument[players](s, PlayersFile)
	s.lessons = openDocument[lessons](s, "lessons.json")
	s.visit = openDocument[Visit](s, "visit.json")
	s.dailies = openDocument[dailies](s, "daily.json")
	s.paces = openDocument[paces](s, "paces.json")
	s.bosses = openDocument[bosses](s, "bosses.json")
	s.named = openDocument[namedFiles](s, "named-files.json")
	s.kept = openDocument[keptReplays](s, "kept-replays.json")
	s.lookAtVisitor()
	s.replays.load(s)
	s.shots.load(s)
	s.givenPads = s.settings.value.PadSeats
	return s
}

func (s *Store) start() {
	s.log = logwriter.NewLines(logFile(s.path(logName)))
	s.requestPass() // the first pass tidies up after a crash, and shows at once if the folder cannot be written
	background.Go(s.keepWriting)
}

// Dir returns the data folder.
func (s *Store) Dir() string { return s.dir }

func (s *Store) path(names ...string) string { return filepath.Join(s.dir, filepath.Join(names...)) }

// Close gives back the plays that are still open, flushes, and stops the writer and the log. Later changes stay in memory.
func (s *Store) Close() (err error) {
	if s.readOnly {
		return nil
	}
	s.closing.Do(func() {
		s.refundPlaysOf(s.runner)
		s.requestPass() // to restore what has just been removed
		err = s.Flush()
		close(s.stop)
		s.log.Close()
		waitBriefly(s.done)
	})
	return err
}

func waitBriefly(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(time.Second):
	}
}
