package store

import (
	"os"
	"slices"
	"strings"
)

// A kiosk's PIN can be in the settings, the last good config, and any copy of them. So all that is stored is private.
const (
	filePermissions   = 0o600
	folderPermissions = 0o700
)

// makePrivate takes a plain file away from other users. It follows no link, which could lead to anyone's file.
func makePrivate(path string) {
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && info.Mode().Perm()&^filePermissions != 0 {
		_ = os.Chmod(path, info.Mode().Perm()&filePermissions) // some disks have no permissions
	}
}

// makeOldFilesPrivate tightens what earlier releases left. The folder may hold other people's files too, which stay as they are.
func (s *Store) makeOldFilesPrivate() {
	for _, name := range namesIn(s.dir) {
		isDocument := slices.ContainsFunc(s.documents, func(d storedFile) bool { return strings.HasPrefix(name, d.fileName()) })
		if isDocument || logPart.MatchString(name) || name == lockName {
			makePrivate(s.path(name))
		}
	}
	for _, folder := range []string{s.replays.folder, s.shots.folder, clipFolder} {
		for _, name := range namesIn(s.path(folder)) {
			makePrivate(s.path(folder, name))
		}
	}
}
