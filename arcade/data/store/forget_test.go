package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/data/saved"
	"isodrop/engine/daily"
)

func TestNoFileKeepsAForgottenPlayerThoughAnotherWindowSaves(t *testing.T) {
	const gone, stays = "gone-player", "staying-player"
	play := func(s *Store, id, rival string, day daily.Day) {
		s.ChangeCareer(id, saved.Career{}, func(c *saved.Career) { c.Evened[rival] = int(day) })
		s.AddDaily(id, daily.Result{Day: day})
		s.SetPace(id, marathon, []int{int(day)})
		s.BeatBoss(TeamMember(id), int(day), 100)
	}
	dir := t.TempDir()
	s := open(t, dir)
	play(s, gone, stays, 1)
	play(s, stays, gone, 1)
	s.BeatBoss("cpu+"+TeamMember(gone)+"+"+TeamMember(stays), 1, 100)
	must(t, s.Flush())
	stale := read(dir, false)
	s.Forget(gone)
	must(t, s.Close())
	play(stale, stays, "guest", 2)
	stale.start()
	must(t, stale.Close())
	for _, name := range []string{CareersFile, "daily.json", "paces.json", "bosses.json"} {
		file, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil || bytes.Contains(file, []byte(gone)) || !bytes.Contains(file, []byte(stays)) {
			t.Errorf("%s has %s: %v", name, file, err)
		}
	}
}
