package netplay

import "time"

// restartGrace is how long after a countdown the other player's frames may take to flow again: they may have been told
// later, and have as far to come.
const restartGrace = 2 * time.Second

// standstill holds a player's board through a stop that a person can notice, and through a countdown after it.
//
// Each datagram carries a count that only grows. A side makes its own odd when it notices a stop, and rounds it up to
// even when it hears that the other knows too. Two equal, even counts prove that packets pass both ways, and so both
// sides count down together. It is no part of the match: no piece moves meanwhile.
type standstill struct {
	mine, theirs byte
	waiting      bool
	countdown    int // ticks that are left
	resumedAt    int // the frame that followed the last countdown

	heardAt, graceEnd time.Duration
}

func (s *standstill) holds() bool { return s.waiting || s.countdown > 0 }

// after compares counts that wrap round.
func after(a, b byte) bool { return int8(a-b) > 0 }

func (s *standstill) hear(theirs byte, now time.Duration) {
	if s.heardAt = now; after(theirs, s.theirs) {
		s.theirs = theirs
	}
}

// step is given when a frame was last confirmed, and the frame that the board is at.
func (s *standstill) step(now, movedAt time.Duration, frame int) {
	stuck := now-s.heardAt >= noticeableWait || now >= s.graceEnd && now-movedAt >= noticeableWait
	if !s.waiting && (stuck || after(s.theirs, s.mine)) {
		s.waiting, s.countdown = true, 0
		s.mine++
	}
	if !after(s.mine, s.theirs) {
		s.mine = s.theirs + s.theirs%2
	}
	switch {
	case s.waiting && s.mine == s.theirs:
		s.waiting, s.countdown, s.resumedAt = false, 3*CountFrames, frame
	case s.countdown > 0:
		s.countdown--
	default:
		return
	}
	s.graceEnd = now + restartGrace
}
