package background

import (
	"testing"

	"golang.org/x/sys/unix"
)

func policy() uint32 {
	attr, _ := unix.SchedGetAttr(0, 0)
	return attr.Policy
}

func TestOnlyTheWorkItselfIsPutBehind(t *testing.T) {
	usual, policies := policy(), make(chan uint32)
	for range 20 {
		Go(func() { policies <- policy() })
		if got := <-policies; got != unix.SCHED_BATCH {
			t.Fatalf("the work has policy %d", got)
		}
		go func() { policies <- policy() }()
		if got := <-policies; got != usual {
			t.Fatalf("a later goroutine has policy %d", got)
		}
	}
}

func TestWorkWaitsForAFrameButNotForEver(t *testing.T) {
	defer SetUrgent(false)
	SetUrgent(true)
	GiveWay()
	if urgent() {
		t.Error("the work went on in the middle of the frame")
	}
}
