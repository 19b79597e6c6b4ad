package theme

import (
	"testing"

	"isodrop/engine"
)

func TestOnlyTeamMatesLookAlike(t *testing.T) {
	choices := []Look{{}, {Team: 1}, {Team: 3}}
	for _, c := range playerColors {
		choices = append(choices, Look{Color: c})
	}
	n := len(choices)
	for _, theme := range []Theme{Midnight, Classic, Contrast} {
		for i := range n * n * n * n {
			looks := [engine.MaxSeats]Look{choices[i%n], choices[i/n%n], choices[i/n/n%n], choices[i/n/n/n]}
			theme.Wear(looks, engine.AllSeats)
			teamed := false
			for seat, look := range engine.BySeat(looks[:]) {
				teamed = teamed || look.Team > 0
				for other := range seat {
					if mates := look.Team > 0 && look.Team == looks[other].Team; mates != alike(theme.Seat(seat), theme.Seat(other)) {
						t.Fatalf("%x are drawn as %x", looks, theme.Worn)
					}
				}
			}
			if own := looks[0].Color; own != 0 && !teamed && !theme.Patterned && theme.Seat(0) != own {
				t.Fatalf("the first player lost %x", own)
			}
		}
	}
}
