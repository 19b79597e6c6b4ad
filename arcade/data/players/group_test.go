package players

import (
	"maps"
	"testing"

	"isodrop/engine"
)

func TestAMatchOfFourIsRatedByPlaces(t *testing.T) {
	for name, c := range map[string]struct {
		teams  engine.Teams
		places Places
		points [engine.MaxSeats]int
	}{
		"everyone for themselves": {places: Places{3, 1, 4, 2}, points: [engine.MaxSeats]int{-13, 40, -40, 13}},
		"a shared place":          {places: Places{1, 2, 2, 4}, points: [engine.MaxSeats]int{40, 0, 0, -40}},
		"two against two":         {engine.Teams{1, 1, 2, 2}, Places{2, 2, 1, 1}, [engine.MaxSeats]int{-40, -40, 40, 40}},
	} {
		r, setup := openRoster(t, t.TempDir()), *even
		setup.Seating = engine.NewSeating(4, c.teams)
		sides := Sides{mustAdd(t, r, "Ana"), mustAdd(t, r, "Bo"), mustAdd(t, r, "Cy"), mustAdd(t, r, "Di")}
		receipt := r.Record(sides, c.places, &setup)
		if receipt.Points != c.points {
			t.Errorf("%s: the points are %v, want %v", name, receipt.Points, c.points)
		}
		for side, who := range sides {
			p, _ := r.Get(who.ID)
			counted := map[bool]map[string]int{true: p.Won, false: p.Lost}[c.places[side] == 1]
			if won, lost := p.Matches(); won+lost != 1 || !maps.Equal(counted, map[string]int{groupKey: 1}) {
				t.Errorf("%s: %s has won %v and lost %v", name, p.Name, p.Won, p.Lost)
			}
		}
		r.TakeBack(receipt)
		if p, _ := r.Get(sides[0].ID); p.Rating != FirstRating || len(p.Won)+len(p.Lost) > 0 {
			t.Errorf("%s: taken back, it leaves %+v", name, p)
		}
	}
}
