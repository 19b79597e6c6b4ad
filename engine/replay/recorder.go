package replay

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"isodrop/engine"
)

// usualEdgeBytes holds almost half an hour at 60 edges a second.
const usualEdgeBytes = 128 << 10

// Recorder follows one match from its first tick. It takes its memory at the start, and more only in a very long match.
type Recorder struct {
	// replay.Result and wholeEdges are those of the last checksum, which is where a full recorder ends.
	replay     Replay
	wholeEdges int
	lastTick   int // of an edge
	edgeCount  int
	editBytes  int
	full       bool
}

// NewRecorder starts to record a match made by engine.NewMatch(info.Setup).
func NewRecorder(info Info) *Recorder {
	for seat, look := range info.Looks {
		info.Names[seat], info.Seats[seat] = label(info.Names[seat]), label(info.Seats[seat])
		info.Looks[seat] = Look{Colour: label(look.Colour), Emblem: label(look.Emblem)}
	}
	listed := info.Setup.Listed()
	clear(info.Setup.Players[listed:])
	clear(info.Names[listed:])
	clear(info.Seats[listed:])
	clear(info.Looks[listed:])
	info.Date = info.Date.Truncate(time.Second)
	return &Recorder{replay: Replay{
		Info:      info,
		Result:    Result{Ending: Stopped, Winner: engine.NoSeat},
		edges:     make([]byte, 0, usualEdgeBytes),
		checksums: make([]uint32, 0, MaxTicks/checksumEvery),
	}}
}

// PlainText returns text without its control characters, which makes it safe to list on a terminal.
func PlainText(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text)
}

func label(text string) string {
	runes := []rune(PlainText(text))
	return string(runes[:min(len(runes), maxLabel)])
}

// Edge notes a call of [engine.Match.Apply], just before or just after it.
func (r *Recorder) Edge(m *engine.Match, seat engine.Seat, edge engine.Edge) {
	if seat < 0 || seat >= m.Seats() || edge.Button >= engine.Buttons {
		return
	}
	if r.full = r.full || len(r.replay.edges)+longEdge > maxEdgeBytes; !r.full {
		r.replay.edges = packingOf(&m.Setup).appendEdge(r.replay.edges, m.Tick-r.lastTick, seat, edge)
		r.lastTick = m.Tick
		r.edgeCount++
	}
}

// Advanced must follow every call of [engine.Match.Advance], before any further edge.
func (r *Recorder) Advanced(m *engine.Match) {
	if r.full = r.full || m.Tick > MaxTicks; r.full || m.Tick/checksumEvery == len(r.replay.checksums) {
		return
	}
	r.replay.checksums = append(r.replay.checksums, checksum(m))
	r.replay.Result, r.wholeEdges = resultOf(m, engine.NoSeat), len(r.replay.edges)
}

// Clone returns a recorder that goes on from here by itself. The two share what is recorded so far, so it costs a few words.
func (r *Recorder) Clone() *Recorder {
	clone := *r
	clone.replay.edges, clone.replay.checksums = slices.Clip(r.replay.edges), slices.Clip(r.replay.checksums)
	clone.replay.edits = slices.Clip(r.replay.edits)
	return &clone
}

// Finish returns the replay of the match so far, whether or not it is over.
func (r *Recorder) Finish(m *engine.Match) *Replay { return r.Forfeit(m, engine.NoSeat) }

// Forfeit is [Recorder.Finish] for a duel that a seat loses by giving up or failing.
func (r *Recorder) Forfeit(m *engine.Match, loser engine.Seat) *Replay {
	replay := r.replay
	var last uint32
	switch {
	case !r.full:
		replay.Result, last = resultOf(m, loser), checksum(m)
	case len(replay.checksums) > 0:
		replay.edges, last = replay.edges[:r.wholeEdges], replay.checksums[len(replay.checksums)-1]
	default:
		start := engine.NewMatch(replay.Setup)
		replay.edges, last = nil, checksum(&start)
	}
	replay.edits = slices.DeleteFunc(slices.Clone(replay.edits), func(e timedEdit) bool { return r.full && e.Tick >= replay.Ticks })
	// The copies let go of the recorder's memory.
	replay.edges, replay.checksums = slices.Clone(replay.edges), slices.Concat(replay.checksums, []uint32{last})
	return &replay
}
