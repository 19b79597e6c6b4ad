package text

import "testing"

func TestALapAgreesWithTheStopwatch(t *testing.T) {
	const first, second = 1081, 1730
	got := [...]string{Stopwatch(first), Stopwatch(second), string(AppendDecimal(nil, Lap(0, first), 2)), string(AppendDecimal(nil, Lap(first, second), 2))}
	if want := [...]string{"0:18.01", "0:28.83", "18.01", "10.82"}; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
