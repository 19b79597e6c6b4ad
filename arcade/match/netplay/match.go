package netplay

import (
	"slices"
	"time"

	"isodrop/engine"
	"isodrop/engine/heights"
	"isodrop/engine/replay"
)

// Patience is how long a match may stand still before it ends.
const Patience = 30 * time.Second

// extraPatience is time to hear the end from a host who has waited in vain, or to count down after a late return.
const extraPatience = 5 * time.Second

// noticeableWait is how long it stands still before the players are told.
const noticeableWait = 500 * time.Millisecond

// shortestOutage is how long it stands still before the other machine may be gone for good.
const shortestOutage = 2 * time.Second

// Match is one match as this machine knows it.
type Match struct {
	start     start
	presses   [2]presses
	confirmed timeline
	recorder  *replay.Recorder
	sums      []uint64 // of the confirmed match, one for each checksumFrames
	theirSums []uint64
	compared  int
	logged    []engine.Event
	heights   heights.Graph
	played    int // ticks

	screen
	player  *player  // nil on a watcher's machine
	referee *referee // nil but for a host who watches

	peers       [2]*peer // by seat, the players whom this machine hears at first hand
	absences    [2]absence
	late        engine.Seat // who is waited for, if anyone is
	longestWait time.Duration
	// stillUntil carries a watcher's wait over the few frames that come between a stop and the players' countdown.
	stillUntil time.Duration

	now, movedAt time.Duration // movedAt is when a frame was last confirmed
	finishSent   bool
	theirEnd     *end
	result       *Result
	end          end // what the result was made from
	endedAt      time.Duration
	unanswered   bool // a player may yet say something that changes the result
}

func newMatch(s *start, now time.Duration) *Match {
	m := &Match{start: *s, presses: [2]presses{newPresses(), newPresses()}, now: now, movedAt: now, late: 1}
	m.rewind()
	m.shown, m.buffer = m.confirmed, jitterBuffer{most: watcherBuffer}
	return m
}

func (m *Match) rewind() {
	m.confirmed, m.recorder = timeline{match: engine.NewMatch(m.start.Setup)}, replay.NewRecorder(m.Info())
	m.heights, m.played = heights.New(), 0
}

func (m *Match) playConfirmed(events []engine.Event) []engine.Event {
	t := &m.confirmed
	if t.phase == Playing {
		m.played++
	}
	tick := t.match.Tick
	if events = t.play(&m.presses, m.recorder, events); t.match.Tick != tick {
		m.heights.Observe(&t.match)
	}
	return events
}

// Played is the confirmed ticks of play, over all rounds.
func (m *Match) Played() int { return m.played }

// Rounds returns how the stacks stood in the latest rounds.
func (m *Match) Rounds() []heights.Round { return m.heights.Rounds(&m.confirmed.match) }

// Heights returns a seat's stack height at even steps through the round.
func (m *Match) Heights(seat engine.Seat) []int { return m.heights.Of(seat) }

// Number counts the matches of a room from 1.
func (m *Match) Number() int { return m.start.Number }

// Players is the IDs of those who play it.
func (m *Match) Players() [2]int { return m.start.Players }

// Seat is this machine's, or engine.NoSeat if it watches.
func (m *Match) Seat() engine.Seat {
	if m.player == nil {
		return engine.NoSeat
	}
	return m.player.board.seat
}

// Info says who plays what.
func (m *Match) Info() replay.Info {
	s := &m.start
	return replay.Info{Setup: s.Setup, Mode: engine.Versus, Names: [engine.MaxSeats]string{s.Names[0], s.Names[1]}, Seats: [engine.MaxSeats]string{s.Kinds[0], s.Kinds[1]}, Date: time.Unix(s.Date, 0).UTC()}
}

// Tally is the matches that each seat has won against the other in this room, with this one if it is over.
func (m *Match) Tally() [2]int {
	tally := m.start.Tally
	if m.result != nil && m.result.Winner != engine.NoSeat {
		tally[m.result.Winner]++
	}
	return tally
}

// TakeConfirmed returns what has been confirmed since the last call, for a log. It leaves out the end of the match,
// which counts only once it is the Result. The events are good until the next step.
func (m *Match) TakeConfirmed() []engine.Event {
	events := slices.DeleteFunc(m.logged, func(e engine.Event) bool { return e.Kind == engine.EventMatch })
	m.logged = m.logged[:0]
	return events
}

// StillFor is how long the match has stood still, or 0 if that is too short to mention.
func (m *Match) StillFor() time.Duration {
	switch still := m.now - m.movedAt; {
	case m.result != nil:
	case m.player != nil && m.player.stop.waiting, m.player == nil && m.now < m.stillUntil:
		return max(still, noticeableWait)
	}
	return 0
}

// known is the number of frames for which both seats' presses are here.
func (m *Match) known() int { return min(m.presses[0].frames(), m.presses[1].frames()) }

// confirm plays every frame that both seats' presses are known for.
func (m *Match) confirm() {
	t, from := &m.confirmed, m.confirmed.frame
	for t.frame < m.known() && !t.over() {
		m.logged = m.playConfirmed(m.logged)
		if t.frame%checksumFrames == 0 {
			m.sums = append(m.sums, checksum(&t.match))
		}
	}
	if t.frame == from {
		return
	}
	m.movedAt = m.now
	if m.player != nil {
		m.player.board.rebuild()
	}
}

// inSync compares the checksums that both machines have.
func (m *Match) inSync() bool {
	for ; m.compared < min(len(m.sums), len(m.theirSums)); m.compared++ {
		if m.sums[m.compared] != m.theirSums[m.compared] {
			return false
		}
	}
	return true
}
