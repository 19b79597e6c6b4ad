package store

import (
	"maps"
	"os"
	"slices"

	"isodrop/engine/plainfile"
)

// maxRememberedMB is room for about 300 replays of a frantic three minutes.
const maxRememberedMB = 4

// remember keeps the contents of as many of the files as there is room for, the first first.
func (f *numberedFolder) remember(s *Store, names []string) {
	remembered, room := map[string][]byte{}, int64(maxRememberedMB*plainfile.MB)
	for _, name := range names {
		data, ok := f.remembered[name]
		if path := s.path(f.folder, name); !ok {
			if size, err := plainfile.Size(path, maxRememberedMB); err == nil && size <= room {
				data, err = plainfile.Read(path, maxRememberedMB)
				ok = err == nil
			}
		}
		if ok && int64(len(data)) <= room {
			remembered[name], room = data, room-int64(len(data))
		}
	}
	f.remembered = remembered
}

// bringBack queues the remembered files that have gone.
func (f *numberedFolder) bringBack(s *Store) {
	var gone []unwrittenFile
	for _, name := range slices.Sorted(maps.Keys(f.remembered)) {
		data := f.remembered[name]
		if _, err := os.Lstat(s.path(f.folder, name)); err != nil {
			gone = append(gone, unwrittenFile{name: name, encode: func() ([]byte, error) { return data, nil }, restored: true})
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	f.waiting = append(gone, f.waiting...)
}
