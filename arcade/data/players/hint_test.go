package players

import (
	"testing"

	"isodrop/engine"
)

func TestAHintMovesNobodysRating(t *testing.T) {
	r := openRoster(t, t.TempDir())
	sides := Sides{mustAdd(t, r, "Ana"), mustAdd(t, r, "Bo")}
	for hinted := range 3 {
		played := engine.NewSetup(engine.Modern(), 0)
		played.Players[hinted].Hint = true
		if points := r.Record(sides, DuelPlaces(0), &played).Points; (points == [engine.MaxSeats]int{}) != (hinted < 2) {
			t.Errorf("with the hint on side %d of two, the points are %v", hinted+1, points)
		}
	}
}
