package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"isodrop/engine/plainfile"
)

const (
	temporaryPrefix = ".isodrop-tmp-"
	damagedInfix    = ".damaged-"
)

// syncToDisk is a variable so that tests can see what a power cut would have spared.
var syncToDisk = (*os.File).Sync

func randomText(length int) string { return strings.ToLower(rand.Text()[:length]) }

// replaceFile leaves either the old contents or the new, whenever the power goes.
// It can have replaced the file and still fail, if the folder cannot be synced.
func replaceFile(path string, data []byte) (replaced bool, err error) {
	folder := filepath.Dir(path)
	if err := makeFolder(folder); err != nil {
		return false, err
	}
	temporary := filepath.Join(folder, temporaryPrefix+randomText(12))
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, filePermissions)
	if err != nil {
		return false, err
	}
	giveToFolderOwner(f, folder)
	_, err = f.Write(data)
	err = cmp.Or(err, syncToDisk(f), f.Close())
	if err == nil {
		err = rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // or else the next start does
		return false, err
	}
	return true, syncFolder(folder)
}

// overwriteFile writes over a file in the room that it has. A power cut can leave that half done.
func overwriteFile(path string, data []byte) error {
	size, err := plainfile.Size(path, maxDocumentMB)
	if err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	// Spaces at the end mean nothing in JSON. They find out whether there is room before anything is changed,
	// and keep the file whole until it is cut to its new length.
	spaces := func(n int64) []byte { return bytes.Repeat([]byte{' '}, int(max(0, n))) }
	length := int64(len(data))
	if _, err = f.WriteAt(spaces(length-size), size); err != nil {
		length = size
	} else if _, err = f.WriteAt(slices.Concat(data, spaces(size-length)), 0); err != nil {
		length = size
	}
	return cmp.Or(err, f.Truncate(length), syncToDisk(f), f.Close())
}

// makeFolder is os.MkdirAll, with each new folder synced into its parent.
func makeFolder(folder string) error {
	_, err := os.Stat(folder)
	parent := filepath.Dir(folder)
	if !errors.Is(err, fs.ErrNotExist) || parent == folder {
		return err
	}
	if err := makeFolder(parent); err != nil {
		return err
	}
	if err := os.Mkdir(folder, folderPermissions); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return syncFolder(parent)
}

// removeTemporaries needs the lock: only then is every temporary file a dead process's.
func removeTemporaries(folder string) {
	for _, name := range namesIn(folder) {
		if strings.HasPrefix(name, temporaryPrefix) {
			_ = os.Remove(filepath.Join(folder, name)) // one that stays does no harm
		}
	}
}

// namesIn lists as much of a folder as can be listed.
func namesIn(folder string) []string {
	entries, _ := os.ReadDir(folder)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// setAside renames a file to a name that is free, and returns that name.
func setAside(path string) (string, error) {
	makePrivate(path)
	for n := 1; ; n++ {
		aside := fmt.Sprint(path, damagedInfix, n)
		if _, err := os.Lstat(aside); errors.Is(err, fs.ErrNotExist) {
			return filepath.Base(aside), rename(path, aside)
		} else if err != nil {
			return "", err
		}
	}
}
