package store

import "time"

const clipFolder = "clips"

// SaveClip writes a GIF under a new name, and returns its path. No clip is ever removed. It waits for the disk.
func (s *Store) SaveClip(gif []byte) (string, error) {
	unlock, err := s.lock()
	if err != nil {
		return "", cannotSave(s.dir, err)
	}
	defer unlock()
	removeTemporaries(s.path(clipFolder))
	path := s.path(clipFolder, time.Now().Format("2006-01-02-150405-")+randomText(4)+".gif")
	if _, err := replaceFile(path, gif); err != nil {
		return "", cannotSave(s.path(clipFolder), err)
	}
	return path, nil
}
