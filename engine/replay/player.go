package replay

import (
	"isodrop/engine"
)

// A player keeps at most maxKeyframes snapshots, and no closer together than minKeyframeGap ticks.
const (
	maxKeyframes   = 256
	minKeyframeGap = 5 * engine.TicksPerSecond
)

// position is all that playing back changes.
type position struct {
	match   engine.Match
	next    cursor
	buttons [engine.MaxSeats][engine.Buttons]buttonState

	edges, edits int // applied so far
	keys         [engine.MaxSeats]int
}

// Player plays a replay back, for a viewer.
type Player struct {
	replay    *Replay
	now       position
	keyframes []position // one for every gap ticks that have been played
	gap       int
	discarded []engine.Event
	err       error
}

// NewPlayer returns a player at tick 0.
func NewPlayer(r *Replay) *Player {
	p := &Player{
		replay: r,
		now:    position{match: engine.NewMatch(r.Setup), next: r.firstEdge()},
		gap:    max(minKeyframeGap, r.Ticks/maxKeyframes+1),
	}
	p.keyframes = make([]position, 0, r.Ticks/p.gap+1)
	p.arrive(p.applyEdits(nil))
	return p
}

// Match returns the state at the current tick. The pointer stays the same, and the caller must not change the match.
func (p *Player) Match() *engine.Match { return &p.now.match }

// Done reports whether there is no tick left to play.
func (p *Player) Done() bool {
	return p.now.match.Tick >= p.replay.Ticks || p.now.match.Stage == engine.MatchOver
}

// Err says where the match first differed from the recorded one, in the part that has been played.
func (p *Player) Err() error { return p.err }

// Step plays one tick, unless it is done, and appends what happened to events.
func (p *Player) Step(events []engine.Event) []engine.Event {
	if p.Done() {
		return events
	}
	m := &p.now.match
	events = m.Advance(p.applyEdges(events))
	if m.Tick%checksumEvery == 0 && checksum(m) != p.replay.checksums[m.Tick/checksumEvery-1] {
		p.differ()
	}
	return p.arrive(events)
}

func (p *Player) applyEdges(events []engine.Event) []engine.Event {
	for c := &p.now.next; !c.ended && c.tick == p.now.match.Tick; c.next() {
		events = p.now.match.Apply(c.seat, c.edge, p.applyEdits(events))
		p.now.notePress(c)
		p.now.edges++
	}
	return p.applyEdits(events)
}

// arrive settles on a tick. At the last one it applies the edges that no tick followed, and checks the result.
func (p *Player) arrive(events []engine.Event) []engine.Event {
	m, r := &p.now.match, p.replay
	if p.Done() {
		events = p.applyEdges(events)
		forfeited := engine.NoSeat
		if r.Ending == Forfeited {
			forfeited = 1 - r.Winner
		}
		if checksum(m) != r.checksums[len(r.checksums)-1] || resultOf(m, forfeited) != r.Result {
			p.differ()
		}
	}
	if m.Stage != engine.Playing {
		clear(p.now.buttons[:]) // a round starts with none held
	}
	if m.Tick == len(p.keyframes)*p.gap {
		p.keyframes = append(p.keyframes, p.now)
	}
	return events
}

func (p *Player) differ() {
	if tick := p.now.match.Tick; p.err == nil {
		p.err = &DiffersError{tick}
	}
}

// Seek goes to a tick, forwards or back, or to the nearer end if there is no such tick.
func (p *Player) Seek(tick int) {
	tick = min(max(tick, 0), p.replay.Ticks)
	keyframe := &p.keyframes[min(tick/p.gap, len(p.keyframes)-1)]
	if now := p.now.match.Tick; tick < now || keyframe.match.Tick > now {
		p.now = *keyframe
	}
	for p.now.match.Tick < tick && !p.Done() {
		p.discarded = p.Step(p.discarded[:0])
	}
}

// Verify plays the whole replay. It returns the result that the engine reached,
// with an error if that, or any checksum on the way, is not what was recorded.
func (r *Replay) Verify() (Result, error) {
	p := NewPlayer(r)
	p.Seek(r.Ticks)
	if p.err != nil {
		return resultOf(p.Match(), engine.NoSeat), p.err
	}
	return r.Result, nil
}
