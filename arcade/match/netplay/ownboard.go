package netplay

import (
	"slices"

	"isodrop/engine"
)

// ownBoard is a player's own well: the confirmed match, run ahead with their presses alone.
type ownBoard struct {
	timeline
	seat      engine.Seat
	confirmed *timeline
	presses   *presses
	maxLead   int
	held      [engine.Buttons]bool
	deferred  []engine.Edge  // pressed while the well was in doubt
	events    []engine.Event // not yet shown
	scratch   []engine.Event
}

func (b *ownBoard) lead() int { return b.frame - b.confirmed.frame }

// press applies an edge at once, unless the frame is full of presses or it releases what is not held.
func (b *ownBoard) press(edge engine.Edge) {
	switch {
	case b.phase != Playing, edge.Button >= engine.Buttons:
	case edge.Down && len(b.presses.at(b.frame))+len(b.deferred) >= maxPresses:
	case edge.Down || b.held[edge.Button]:
		b.held[edge.Button] = edge.Down
		b.deferred = append(b.deferred, edge)
		b.applyDeferred()
	}
}

func (b *ownBoard) applyDeferred() {
	for len(b.deferred) > 0 {
		edge := b.deferred[0]
		if !b.try(func(t *timeline) []engine.Event { return t.apply(b.seat, edge, nil, b.scratch[:0]) }) {
			return
		}
		b.presses.add(edge)
		b.deferred = slices.Delete(b.deferred, 0, 1)
	}
}

// closeFrame runs one frame, or reports that it has to wait for the other player.
func (b *ownBoard) closeFrame() bool {
	b.applyDeferred()
	if b.lead() >= b.maxLead || len(b.deferred) > 0 || b.frame == maxFrames ||
		!b.try(func(t *timeline) []engine.Event { return t.advance(b.seat, nil, b.scratch[:0]) }) {
		return false
	}
	b.presses.closeFrame()
	if b.phase != Playing {
		b.held = [engine.Buttons]bool{}
	}
	return true
}

// try makes a change, unless garbage rises by it from a full queue. An attack that we have not heard of would have
// put off the newest in that queue, so such a change waits until the confirmed match has caught up.
func (b *ownBoard) try(change func(*timeline) []engine.Event) bool {
	inDoubt := b.lead() > 0 && b.confirmed.match.Games[b.seat].Incoming.Full()
	before := b.timeline
	events := change(&b.timeline)
	if inDoubt && slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.EventGarbage }) {
		b.timeline = before
		return false
	}
	for i := range events {
		if isOwnNews(&events[i], b.seat) {
			b.events = append(b.events, events[i])
		}
	}
	return true
}

// isOwnNews reports whether an event is certain as soon as it happens on a seat's own board.
// Whether rows are sent or cancel others depends on attacks that may still be on their way.
func isOwnNews(e *engine.Event, seat engine.Seat) bool {
	switch e.Kind {
	case engine.EventAttack, engine.EventCancel, engine.EventIncoming, engine.EventRound, engine.EventMatch:
		return false
	default:
		return e.Seat == seat || e.Kind == engine.EventRoundStart
	}
}

// rebuild runs ahead again from the confirmed match. Only the meter can come out different, or the round be over.
func (b *ownBoard) rebuild() {
	last, frame := b.match.Games[b.seat], b.frame
	for b.timeline = *b.confirmed; ; b.advance(b.seat, nil, b.scratch[:0]) {
		for _, edge := range b.presses.at(b.frame) {
			b.apply(b.seat, edge, nil, b.scratch[:0])
		}
		if b.frame == frame {
			break
		}
	}
	// The verdict came a moment ago. The well stays as its player last saw it, unless that would show a winner out.
	if g := &b.match.Games[b.seat]; b.phase == Verdict && (last.Phase != engine.ToppedOut || g.Phase == engine.ToppedOut) {
		*g = last
	}
}
