package text

import "testing"

func TestAMemoRepeatsWithoutAllocatingAndStaysSmall(t *testing.T) {
	var memo Memo
	for n := range 1000 {
		if got, want := memo.Format("%d lines", n)+memo.Format("%d : %d", 1, n), Format("%d lines", n)+Format("%d : %d", 1, n); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	if len(memo.said) > 256 {
		t.Errorf("it holds %d messages", len(memo.said))
	}
	if n := testing.AllocsPerRun(10, func() { memo.Format("%d lines", 1200); memo.Format("%d : %d", 3, 4) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
