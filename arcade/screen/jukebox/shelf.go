package jukebox

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"isodrop/arcade/text"
)

const (
	largestSongMB = 256 // a song is held in memory
	longestTitle  = 48  // letters
)

type kind uint8

const (
	recording kind = iota + 1
	tracker
)

var kinds = map[string]kind{
	".ogg": recording, ".oga": recording, ".mp3": recording, ".flac": recording, ".opus": recording, ".wav": recording,
	".mod": tracker, ".xm": tracker, ".s3m": tracker, ".it": tracker,
	".669": tracker, ".med": tracker, ".mtm": tracker, ".okt": tracker, ".stm": tracker,
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

type song struct {
	path string
	file []byte
}

func (s *song) name() string { return filepath.Base(s.path) }

// title is a file's name as it is shown.
func title(name string) string { return printable(strings.TrimSuffix(name, filepath.Ext(name))) }

func printable(name string) string {
	letters := []rune(strings.Join(strings.FieldsFunc(name, unicode.IsControl), " "))
	if len(letters) > longestTitle {
		return string(letters[:longestTitle/2]) + "…" + string(letters[len(letters)-longestTitle/2:])
	}
	return string(letters)
}

// shelf deals out the songs of a folder and those inside it, in a random order and each once before any comes again.
// All that it does may take long.
type shelf struct {
	folder  string
	waiting []string
	last    string
	leftOut map[string]int64 // with their sizes, so that a file that was still being copied is tried again
}

// take reads the next song, or returns nil if there is none. The error is the first problem on the way.
func (s *shelf) take(damaged []string) (next *song, problem error) {
	for _, path := range damaged {
		s.leaveOut(path)
	}
	for listed := false; ; {
		if len(s.waiting) == 0 {
			if listed {
				return nil, problem
			}
			if err := s.list(); err != nil && problem == nil {
				return nil, err
			}
			listed = true
			continue
		}
		path := s.waiting[0]
		s.waiting = s.waiting[1:]
		if size, bad := s.leftOut[path]; bad && size == sizeOf(path) {
			continue
		}
		file, err := readSong(path)
		if err == nil {
			s.last = path
			return &song{path, file}, problem
		}
		if s.leaveOut(path); problem == nil {
			problem = err
		}
	}
}

func (s *shelf) leaveOut(path string) {
	if s.leftOut == nil {
		s.leftOut = map[string]int64{}
	}
	s.leftOut[path] = sizeOf(path)
}

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return -1
	}
	return info.Size()
}

func (s *shelf) list() error {
	root := s.folder + string(filepath.Separator) // so that a link to a folder is followed
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case path == root:
			return err
		case !strings.HasPrefix(entry.Name(), "."):
			if !entry.IsDir() && kinds[extension(path)] != 0 {
				s.waiting = append(s.waiting, path)
			}
		case entry.IsDir():
			return fs.SkipDir
		}
		return nil
	})
	if err != nil {
		return text.Errorf("The game's own music plays, because audio.folder cannot be opened: %s", err)
	}
	if len(s.waiting) == 0 {
		return text.Errorf("The game's own music plays, because %s has no Ogg, MP3, FLAC, Opus, WAV or tracker files", s.folder)
	}
	swap := func(a, b int) { s.waiting[a], s.waiting[b] = s.waiting[b], s.waiting[a] }
	if rand.Shuffle(len(s.waiting), swap); s.waiting[0] == s.last {
		swap(0, len(s.waiting)-1)
	}
	return nil
}

func readSong(path string) (file []byte, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case info.Size() > largestSongMB<<20:
		return nil, text.Errorf("%s is larger than %d MB, and is left out", printable(info.Name()), largestSongMB)
	case info.Mode().IsRegular(): // a pipe would never end
		file, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, text.Errorf("A song is left out: %s", err)
	}
	if len(file) == 0 {
		return nil, notMusic(path)
	}
	return file, nil
}
