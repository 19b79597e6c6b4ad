package store

import "testing"

func TestTwoGamesAddTheirWinsToThoseOfTheSample(t *testing.T) {
	dir := folderOf(t, filesIn(t, "testdata/v1-bosses"))
	first, second := open(t, dir), open(t, dir)
	first.BeatBoss("guest+guest", 1, 9000)
	second.BeatBoss("guest+guest", 1, 9500)
	second.BeatBoss("guest+guest", 2, 20000)
	second.BeatBoss("guest", 3, 7000)
	must(t, first.Close())
	must(t, second.Close())
	s := OpenReadOnly(dir)
	if pair, alone := s.BossTimes("guest+guest"), s.BossTimes("guest"); pair != (BossTimes{9000, 11000}) || alone != (BossTimes{2: 7000}) {
		t.Errorf("got %v and %v", pair, alone)
	}
}

func TestTheNextBossIsTheFirstUnbeatenAndAllUpToTheStrongestCanBeChosen(t *testing.T) {
	for times, want := range map[BossTimes][2]int{{}: {1, 1}, {1, 1}: {3, 3}, {0: 1, 5: 1}: {2, 7}, {1, 1, 1, 1, 1, 1, 1, 1, 1, 1}: {10, 10}} {
		if got := [2]int{times.Next(), times.Reached()}; got != want {
			t.Errorf("%v: got %v, want %v", times, got, want)
		}
	}
}
