package players

import (
	"testing"

	"isodrop/engine"
)

func TestAHintMovesNobodysRating(t *testing.T) {
	r := openRoster(t, t.TempDir())
	sides := [2]Who{mustAdd(t, r, "Ana"), mustAdd(t, r, "Bo")}
	for hinted := range 3 {
		played := [3]engine.Player{engine.DefaultPlayer(), engine.DefaultPlayer()}
		played[hinted].Hint = true
		if points := r.Record(sides, 0, [engine.MaxSeats]engine.Player(played[:2])).Points; (points == [2]int{}) != (hinted < 2) {
			t.Errorf("with the hint on side %d of two, the points are %v", hinted+1, points)
		}
	}
}
