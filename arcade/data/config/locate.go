package config

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"isodrop/arcade/data/config/internal/document"
	"isodrop/arcade/data/config/internal/mistake"
)

const fileName = "config.yaml"

// Options is what the command line says about the settings.
type Options struct {
	File    string   // --config
	DataDir string   // --data-dir
	Flags   []string // KEY=VALUE; a later one wins
}

// DataFolder is where the game writes: --data-dir, or the user's data folder. It may not exist yet.
func (o Options) DataFolder() string {
	if o.DataDir != "" {
		return o.DataDir
	}
	return filepath.Join(xdg.DataHome, "isodrop")
}

// Candidates lists the files that are looked for, in order. The last is where a new one belongs.
func (o Options) Candidates() []string {
	switch {
	case o.File != "":
		return []string{o.File}
	case o.DataDir != "":
		return []string{fileName}
	}
	return []string{fileName, filepath.Join(xdg.ConfigHome, "isodrop", fileName)}
}

// Locate returns the file that is in force, or "" if there is none.
func (o Options) Locate() string {
	if o.File != "" {
		return o.File
	}
	for _, path := range o.Candidates() {
		if !isRegular(path) {
			continue
		}
		if path != fileName {
			return path
		}
		if data, err := readFile(path); err == nil && document.IsOurs(data) {
			return path
		}
	}
	return ""
}

// prefers reports whether one of the candidates is looked for before another.
func (o Options) prefers(first, second string) bool {
	at := slices.Index(o.Candidates(), first)
	return at >= 0 && at < slices.Index(o.Candidates(), second)
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// readFile stops one byte past the limit, which is enough to refuse the file.
func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close() //nolint:errcheck // it was only read
	data, err := io.ReadAll(io.LimitReader(f, document.MaxBytes+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	return data, nil
}

func unreadable(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errorIn(path, mistake.New("there is no such file", "check the path, or write one with \"isodrop config init\""))
	}
	if inner := errors.Unwrap(err); inner != nil {
		err = inner
	}
	return errorIn(path, mistake.Errorf("cannot be read (%s)", err).Advise("name a config file that you may read"))
}

// placeOf spells a path the same from every folder, whether or not the file is there.
func placeOf(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if parent := filepath.Dir(path); parent != path {
		folder, err := filepath.EvalSymlinks(parent)
		if err != nil {
			folder = placeOf(parent)
		}
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}

// Path returns the file in force, or "" if there is none.
func (s *Settings) Path() string { return s.file.path }

// Folder returns the folder of the file in force, or the one where a new file belongs.
func (s *Settings) Folder() string {
	if s.file.path != "" {
		return filepath.Dir(s.file.path)
	}
	candidates := s.options.Candidates()
	return filepath.Dir(candidates[len(candidates)-1])
}

// SkinPath returns the file that video.skin names, or "" for none.
// A relative path starts at the config file, or at the working folder if a flag gave it.
func (s *Settings) SkinPath() string { return s.pathOf(skinKey, s.config.Video.Skin) }

// LogoPath is [Settings.SkinPath] for kiosk.logo.
func (s *Settings) LogoPath() string { return s.pathOf(logoKey, s.config.Kiosk.Logo) }

func (s *Settings) pathOf(key, path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		return filepath.Join(xdg.Home, rest)
	}
	if _, flagged := s.flags[key]; flagged || path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(s.Folder(), filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")))
}
