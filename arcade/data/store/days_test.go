package store

import (
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"isodrop/engine/plainfile"
)

// christmas is a Friday evening there, and Saturday in UTC.
var christmas = time.Date(2026, 12, 25, 23, 30, 0, 0, time.FixedZone("", -5*3600))

func setClock(s *Store, t time.Time) { s.SetClock(func() time.Time { return t }) }

func wantDays(t *testing.T, dir string, want ...Day) {
	t.Helper()
	if got := OpenReadOnly(dir).Days(); !slices.Equal(got, want) {
		t.Errorf("the days are %+v, want %+v", got, want)
	}
}

func TestEverySampleOfTheBooksCarriesOver(t *testing.T) {
	for sample, days := range map[string][]Day{"v1": nil, "v1-checksums": nil, "v1-days": {{"2026-12-24", 4, 2, 1, time.Minute, 200}}} {
		s := open(t, folderOf(t, filesIn(t, filepath.Join("testdata", sample))))
		setClock(s, christmas)
		s.TakeCoin(Price{Coins: 2, Credits: 3, CoinWorth: 50})
		must(t, s.Close())
		got, refunded := OpenReadOnly(s.Dir()).Books(), map[string]int{"v1-checksums": 1}[sample]
		if got != (Books{5 + refunded, 0, 42, 18 - refunded, 90 * time.Minute, time.Date(2026, 12, 25, 6, 0, 0, 0, time.UTC)}) || s.Faults() != nil {
			t.Errorf("%s: %+v, %v", sample, got, s.Faults())
		}
		wantDays(t, s.Dir(), append(days, Day{Date: "2026-12-25", Coins: 1, Takings: 50})...)
	}
}

func TestTwoKiosksAddUpTheirDaysAndARefundLeavesTheDayThatSoldIt(t *testing.T) {
	dir := t.TempDir()
	both := []*Store{open(t, dir), open(t, dir)}
	for _, s := range both {
		setClock(s, christmas)
		s.TakeCoin(Price{Coins: 1})
		s.AddPlayTime(time.Minute)
		s.UsePlay(s.BuyPlay(0))
	}
	ticket := mustBuy(t, both[0])
	setClock(both[0], christmas.Add(time.Hour))
	both[0].RefundPlay(ticket)
	both[0].TakeCoin(Price{Coins: 1})
	both[0].ResetBooks()
	must(t, both[0].Close())
	must(t, both[1].Close())
	wantDays(t, dir, Day{"2026-12-25", 2, 2, 2, 2 * time.Minute, 0}, Day{Date: "2026-12-26", Coins: 1})
}

func TestAWrongClockLosesNoCoinAndNoDay(t *testing.T) {
	s := open(t, t.TempDir())
	for _, now := range []time.Time{christmas.AddDate(20000, 0, 0), christmas, time.Unix(0, 0).UTC(), christmas.AddDate(200, 0, 0), {}, christmas} {
		setClock(s, now)
		s.TakeCoin(Price{Coins: 1})
		must(t, s.Flush())
	}
	wantDays(t, s.Dir(), Day{Date: "1970-01-01", Coins: 3}, Day{Date: "2026-12-25", Coins: 2}, Day{Date: "2226-12-25", Coins: 1})
	for i := range maxDays {
		setClock(s, christmas.AddDate(0, 0, -1-i))
		s.TakeCoin(Price{Coins: 1})
	}
	if days := s.Days(); len(days) != maxDays || days[maxDays-1].Date != "2026-12-24" || s.Books().Credits != 6+maxDays {
		t.Error(len(days), days[len(days)-1], s.Books())
	}
}

func TestADiskWithoutOneSpareByteTakesNewDays(t *testing.T) {
	var full atomic.Bool
	s := openWith(t, t.TempDir(), failing(&full), func(s *Store) {
		s.writer.overwrite = func(path string, data []byte) error {
			if size, _ := plainfile.Size(path, maxDocumentMB); int64(len(data)) > size {
				return syscall.ENOSPC
			}
			return overwriteFile(path, data)
		}
	})
	for day := range 40 {
		full.Store(day >= 30)
		setClock(s, christmas.AddDate(0, 0, day))
		s.TakeCoin(Price{Coins: 1})
		must(t, s.Flush())
	}
	if got := OpenReadOnly(s.Dir()); got.Books().Credits != 40 || len(got.Days()) != 40 || got.Faults() != nil {
		t.Error(got.Books(), got.Faults())
	}
}

func addBoth(s *Store, table Table, entry Entry) string {
	entry.ID, _ = s.AddScore(table, entry)
	s.AddWeeklyScore(table, entry)
	return entry.ID
}

func TestTheWeekHasRoomWhenTheTableIsFullAndOutlastsAWrongClock(t *testing.T) {
	s := open(t, t.TempDir())
	setClock(s, christmas.AddDate(0, 0, -5))
	for range TableSize {
		addBoth(s, streaks, Entry{Value: 50})
	}
	setClock(s, christmas)
	s.SetInitials(addBoth(s, streaks, Entry{Value: 2}), "ADA")
	for _, years := range []int{-56, 100} {
		setClock(s, christmas.AddDate(years, 0, 0))
		addBoth(s, streaks, Entry{Value: 3})
	}
	must(t, s.Close())
	s = OpenReadOnly(s.Dir())
	setClock(s, christmas.AddDate(0, 0, 2))
	if got := s.WeeklyScores(streaks); len(got) != 1 || got[0].Initials != "ADA" {
		t.Error(got)
	}
	if setClock(s, christmas.AddDate(0, 0, 2).Add(time.Hour)); s.WeeklyTables() != nil {
		t.Error("Monday starts with", s.WeeklyTables())
	}
}

func TestARemovedScoreNeverComesBack(t *testing.T) {
	s := open(t, t.TempDir())
	addBoth(s, streaks, Entry{Value: 1})
	rude := addBoth(s, streaks, Entry{Value: 2, Initials: "BUM"})
	must(t, s.Flush())
	before, other := filesIn(t, s.Dir()), open(t, s.Dir())
	wantGone := func() {
		t.Helper()
		reader := OpenReadOnly(s.Dir())
		if wantValues(t, reader, streaks, 1); len(reader.WeeklyScores(streaks)) != 1 {
			t.Error(reader.WeeklyScores(streaks))
		}
	}
	s.RemoveScore(rude)
	must(t, s.Close())
	addBoth(other, streaks, Entry{ID: rude, Value: 3})
	must(t, other.Close())
	wantGone()

	writeFile(t, before[ScoresFile], s.Dir(), ScoresFile+copySuffix)
	must(t, os.Remove(s.path(ScoresFile)))
	wantGone()
	must(t, open(t, s.Dir()).Close())
	if got := OpenReadOnly(s.Dir()); got.scores.value.find(rude) >= 0 {
		t.Error("it is still in the file")
	}
}

func TestTheSamplesOfTheWeekAndOfRemovedScoresRead(t *testing.T) {
	s := OpenReadOnly(filepath.Join("testdata", "v1-days"))
	setClock(s, christmas)
	if got := s.WeeklyScores(streaks); len(got) != 1 || got[0].Initials != "ADA" || len(s.weekly.value) != 2 {
		t.Error(got)
	}
}
