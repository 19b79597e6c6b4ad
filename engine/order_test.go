package engine

import "testing"

func TestTeamMatesStandSideBySide(t *testing.T) {
	for teams, want := range map[Teams][MaxSeats]Seat{
		{}: {0, 1, 2, 3}, {1, 2, 1, 2}: {0, 2, 1, 3}, {2, 1, 1, 2}: {0, 3, 1, 2}, {3, 1, 2, 1}: {0, 1, 3, 2},
	} {
		if got := teams.Order(AllSeats); got != want {
			t.Errorf("teams %v stand as %v, want %v", teams, got, want)
		}
	}
}
