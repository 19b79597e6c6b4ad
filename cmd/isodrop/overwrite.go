package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"isodrop/arcade/data/config"
	"isodrop/arcade/match/session"
	"isodrop/engine/replay"
)

// openEventLog refuses a file that a line at its end would spoil.
func openEventLog(path string, settings *config.Settings) (*session.EventLog, error) {
	var what string
	switch start := startOf(path); {
	case isReplay(path):
		what = "a replay"
	case strings.HasPrefix(strings.Join(strings.Fields(start), ""), `{"version"`):
		what = "one of the game's stored files"
	case start != "" && sameFile(path, settings.Path()):
		what = "the config file"
	case sameFile(path, settings.SkinPath()):
		what = "the skin"
	default:
		return session.OpenEventLog(path)
	}
	return nil, usageError{fmt.Errorf("--event-log %s would write into %s; name another file", path, what)}
}

// pictureFormat is how a kind of picture is known, and what to call a file that is not one.
type pictureFormat struct{ magic, extension, other string }

var (
	pngFormat = pictureFormat{"\x89PNG", ".png", "a file that is not a picture"}
	gifFormat = pictureFormat{"GIF8", ".gif", "a file that is not a GIF"}
)

// preciousFile says what a picture written to a path would destroy, or "". It goes by contents and identity,
// so that no link or other spelling gets past it.
func preciousFile(path string, format pictureFormat, dataFolder string, settings *config.Settings) string {
	target := followLinks(path)
	extension := strings.ToLower(filepath.Ext(target))
	start := startOf(path)
	picture := strings.HasPrefix(start, format.magic)
	isStored := func(entry os.DirEntry) bool {
		return !picture && !strings.EqualFold(filepath.Ext(entry.Name()), format.extension) && sameFile(path, filepath.Join(dataFolder, entry.Name()))
	}
	stored, _ := os.ReadDir(dataFolder)
	folder, _ := filepath.Split(target)
	switch {
	case isReplay(path) || extension == replay.Extension:
		return "a replay"
	case slices.ContainsFunc(stored, isStored), sameFile(folder+".", dataFolder) && (extension == ".json" || extension == ".bak"):
		return "one of the game's stored files"
	case sameFile(path, settings.Path()):
		return "the config file"
	case sameFile(path, settings.SkinPath()):
		return "the skin"
	case start != "" && !picture && extension != format.extension:
		return format.other
	}
	return ""
}

// followLinks returns the name that writing to a path would use, even if no file has it yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = folder + target // not joined: cleaning away ".." is wrong after a link
		}
		path = target
	}
	return path
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func isReplay(path string) bool { return strings.HasPrefix(startOf(path), "ISODROP REPLAY") }

// startOf returns the first bytes of a plain file, or "". Reading a pipe would wait.
func startOf(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	f, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer f.Close() //nolint:errcheck // it is only read
	start, _ := io.ReadAll(io.LimitReader(f, 16))
	return string(start)
}
