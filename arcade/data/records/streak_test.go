package records

import (
	"testing"

	"isodrop/arcade/data/store"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

func TestAStreakThatClimbsIntoAFullTableHasItsInitials(t *testing.T) {
	book := &Book{Store: store.OpenReadOnly(t.TempDir()), Initials: func(engine.Seat) string { return "ADA" }}
	for range store.TableSize {
		book.Store.AddScore(store.Table{Mode: engine.Versus}, store.Entry{Value: 2})
	}
	var tally Tally
	tally.Seat([engine.MaxSeats]seat.Spec{}, engine.Seating{})
	match := engine.NewMatch(engine.NewSetup(engine.Modern(), 1))
	for i, want := range []string{"", "", "ADA", "BO"} {
		raised, _ := book.AddMatch(&tally, &Result{Mode: engine.Versus, Match: &match})
		if _, entry := book.Rank(raised); entry.Initials != want {
			t.Errorf("after %d wins the initials are %q, want %q", i+1, entry.Initials, want)
		}
		book.Store.SetInitials(raised.ID, "BO")
	}
}
