package netplay

import (
	"slices"

	"isodrop/engine"
)

// screen is what a match looks like on this machine.
type screen struct {
	shown   timeline // follows the confirmed match at an even pace
	buffer  jitterBuffer
	news    []engine.Event
	picture engine.Match
	behind  bool // a watcher is being sent the past, which is skipped
}

// Side returns where a seat is shown, 0 being the left, and also the seat that is shown on a side.
// Players see their own boards on the left.
func (m *Match) Side(seat engine.Seat) engine.Seat {
	if seat != engine.NoSeat && m.player != nil && m.player.board.seat == 1 {
		return 1 - seat
	}
	return seat
}

// Phase returns what is going on, and for how many frames it has been.
func (m *Match) Phase() (Phase, int) {
	p := m.player
	switch {
	case p == nil:
		return m.shown.phase, m.shown.phaseFrames
	case p.stop.countdown > 0 && p.board.phase == Counting:
		return Counting, min(3*CountFrames-p.stop.countdown, p.board.phaseFrames)
	case p.board.phase != Playing:
		return p.board.phase, p.board.phaseFrames
	case p.stop.countdown > 0:
		return Counting, 3*CountFrames - p.stop.countdown
	}
	return Playing, min(p.board.phaseFrames, p.board.frame-p.stop.resumedAt)
}

// Picture returns the match to draw, by sides. The pointer stays the same, and each call brings it up to date.
func (m *Match) Picture() *engine.Match {
	m.picture = m.shown.match
	if m.player == nil {
		return &m.picture
	}
	own := &m.player.board
	if m.picture = own.match; m.shown.match.Round == own.match.Round {
		m.picture.Games[1-own.seat] = m.shown.match.Games[1-own.seat]
	}
	if own.seat == 1 {
		m.picture.SwapSeats()
	}
	return &m.picture
}

// TakeNews returns what has happened in the picture since the last call, by sides. Each event comes once:
// a player's own moves as they are made, and all else when it is confirmed. They are good until the next press or step.
func (m *Match) TakeNews() []engine.Event {
	news := m.news
	if m.player != nil {
		own := &m.player.board
		news = slices.DeleteFunc(news, func(e engine.Event) bool { return isOwnNews(&e, own.seat) })
		news, own.events = append(news, own.events...), own.events[:0]
	}
	for i := range news {
		news[i].Seat = m.Side(news[i].Seat)
	}
	m.news = news[:0]
	return news
}

// show moves the picture on by a tick.
func (m *Match) show() {
	waiting := m.confirmed.frame - m.shown.frame
	if m.behind {
		m.skip()
		return
	}
	frames := m.buffer.due(waiting)
	if m.player != nil && m.confirmed.phase == Verdict {
		frames = waiting // the player's own board has stopped, so the reason must show
	}
	for range min(frames, waiting) {
		m.news = m.shown.play(&m.presses, nil, m.news)
	}
}

// skip brings the picture up to the confirmed match, with no news of what it passes.
func (m *Match) skip() { m.shown = m.confirmed }
