package store

import (
	"maps"
	"slices"
	"testing"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// twoWindows opens a folder that has Ana in it twice, has each game make its change unaware of the other's, and returns what is stored.
func twoWindows(t *testing.T, first, second func(*Store)) *Store {
	dir := t.TempDir()
	s := open(t, dir)
	s.ChangePlayers(func(all *saved.Players) {
		all.ByID["ana"] = saved.Player{Name: "Ana", Rating: 1000}
	})
	must(t, s.Close())
	stale := read(dir, false)
	s = open(t, dir)
	first(s)
	must(t, s.Close())
	second(stale)
	stale.start()
	must(t, stale.Close())
	return OpenReadOnly(dir)
}

func changeAna(change func(*saved.Player)) func(*Store) {
	return func(s *Store) {
		s.ChangePlayers(func(all *saved.Players) {
			ana := all.ByID["ana"]
			change(&ana)
			all.ByID["ana"] = ana
		})
	}
}

func TestTwoWindowsKeepEachOthersResults(t *testing.T) {
	play := func(lesson string, score int, bests map[string]int) func(*Store) {
		return func(s *Store) {
			s.PassLesson(lesson)
			s.TakeCoin(Price{Coins: 1})
			id, _ := s.AddScore(marathon, Entry{Value: score, Replay: s.SaveReplay(someReplay())})
			s.AddWeeklyScore(marathon, Entry{ID: id, Value: score})
			changeAna(func(p *saved.Player) {
				p.Rating, p.Won, p.Best = p.Rating+10, map[string]int{"guest": 1}, bests
			})(s)
		}
	}
	s := twoWindows(t,
		play("a", 900, map[string]int{"marathon/modern": 900, "sprint/modern": 3000, "ultra/modern": 1, "dig/modern": 70}),
		play("b", 500, map[string]int{"marathon/modern": 500, "sprint/modern": 4000, "ultra/modern": 2}))
	wantValues(t, s, marathon, 900, 500)
	if !slices.Equal(s.LessonsPassed(), []string{"a", "b"}) || s.Books().Credits != 2 || len(s.weekly.value) != 2 || len(s.named.value) != 2 {
		t.Errorf("%q, %+v, %v, %v", s.LessonsPassed(), s.Books(), s.weekly.value, s.named.value)
	}
	bests := map[string]int{"marathon/modern": 900, "sprint/modern": 3000, "ultra/modern": 2, "dig/modern": 70}
	if ana := s.Players().ByID["ana"]; ana.Rating != 1020 || ana.Won["guest"] != 2 || !maps.Equal(ana.Best, bests) {
		t.Errorf("%+v", ana)
	}
}

func TestAWindowStoresOnlyThePadsAndThePlaceThatItChanged(t *testing.T) {
	moved := Window{Width: 800, Height: 600}
	for second, want := range map[padSeats]padSeats{{"", "b"}: {"a", "b"}, {"", "a"}: {"", "a"}, {}: {"a"}, {"b"}: {"b"}} {
		dir := t.TempDir()
		one, other := open(t, dir), open(t, dir)
		one.SetPadSeats([engine.MaxSeats]string{"a"})
		one.ChangeWindow(Window{}, moved)
		must(t, one.Close())
		other.requestPass() // it learns of that, but its router and its window do not
		must(t, other.Flush())
		other.SetPadSeats([engine.MaxSeats]string(second[:]))
		other.ChangeWindow(Window{}, Window{})
		must(t, other.Close())
		if got := OpenReadOnly(dir).settings.value; got.PadSeats != want || got.Window != moved {
			t.Errorf("after %q: %+v", second, got)
		}
	}
}

func TestPadSeatsHoldFourAndThoseOfTwoAreWrittenAsBefore(t *testing.T) {
	for seats, want := range map[padSeats]string{{}: `["",""]`, {"a"}: `["a",""]`, {"", "", "", "d"}: `["","","","d"]`} {
		if got, err := seats.MarshalJSON(); string(got) != want {
			t.Errorf("%s, %v", got, err)
		}
		raw, err := encode("name", settings{PadSeats: seats})
		must(t, err)
		if got := decode[settings]("name", raw).value.PadSeats; got != seats {
			t.Errorf("%q reads back as %q", seats, got)
		}
	}
}

func TestANameThatTwoWindowsGiveAtOnceIsNumbered(t *testing.T) {
	add := func(id, name string) func(*Store) {
		return func(s *Store) { s.ChangePlayers(func(all *saved.Players) { all.ByID[id] = saved.Player{Name: name} }) }
	}
	for _, id := range []string{"second", "ana"} { // a new player, and one who is renamed
		got := twoWindows(t, add("first", "Zoë"), add(id, "ZOË")).Players().ByID
		if got["first"].Name != "Zoë" || got[id].Name != "ZOË 2" {
			t.Errorf("%+v", got)
		}
	}
}
