package netplay

import (
	"errors"

	"isodrop/engine"
)

const (
	// maxPresses is far more than hands can do in a frame. Releases come on top, so that no button is left held.
	maxPresses = 32
	maxEdges   = 64

	// On the wire a byte is an edge, or with no edgeBit the number of frames that end there.
	edgeBit    = 1 << 7
	downBit    = 1 << 6
	buttonMask = downBit - 1
	longestRun = edgeBit - 1
)

var errBadPresses = errors.New("presses that cannot have happened")

// presses is all that one seat has pressed and released in a match, frame by frame.
type presses struct {
	edges []engine.Edge
	ends  []int32 // of each closed frame, in edges
}

func newPresses() presses {
	const room = 10 * 60 * engine.TicksPerSecond // few matches outgrow it
	return presses{edges: make([]engine.Edge, 0, room), ends: make([]int32, 0, room)}
}

// frames is the number of closed frames.
func (p *presses) frames() int { return len(p.ends) }

func (p *presses) add(edge engine.Edge) { p.edges = append(p.edges, edge) }
func (p *presses) closeFrame()          { p.ends = append(p.ends, int32(len(p.edges))) }

// at returns the edges of a closed frame, or of the open one.
func (p *presses) at(frame int) []engine.Edge {
	edges := p.edges
	if frame < len(p.ends) {
		edges = edges[:p.ends[frame]]
	}
	if frame > 0 {
		edges = edges[p.ends[frame-1]:]
	}
	return edges
}

// pack appends the frames from first up to end, or as many of them as fit in a size.
func (p *presses) pack(out []byte, first, end, size int) []byte {
	for frame := first; frame < end; frame++ {
		edges := p.at(frame)
		if len(edges) == 0 && frame > first && out[len(out)-1] < longestRun {
			out[len(out)-1]++
			continue
		}
		if len(out)+len(edges) >= size {
			break
		}
		for _, edge := range edges {
			b := edgeBit | byte(edge.Button)
			if edge.Down {
				b |= downBit
			}
			out = append(out, b)
		}
		out = append(out, 1)
	}
	return out
}

// unpack adds those of the packed frames, which start at first, that are new. It refuses a gap, and any frame
// past a limit, and then adds nothing.
func (p *presses) unpack(packed []byte, first, limit int) error {
	frames, ok := countFrames(packed)
	if !ok || first < 0 || first > p.frames() || first+frames > min(limit, maxFrames) {
		return errBadPresses
	}
	frame := first
	for _, b := range packed {
		if b&edgeBit != 0 {
			if frame == p.frames() {
				p.add(engine.Edge{Button: engine.Button(b & buttonMask), Down: b&downBit != 0})
			}
			continue
		}
		for frame += int(b); p.frames() < frame; {
			p.closeFrame()
		}
	}
	return nil
}

func countFrames(packed []byte) (frames int, ok bool) {
	edges := 0
	for _, b := range packed {
		switch {
		case b == 0:
			return 0, false
		case b&edgeBit == 0:
			frames, edges = frames+int(b), 0
		case b&buttonMask >= engine.Buttons, edges == maxEdges:
			return 0, false
		default:
			edges++
		}
	}
	return frames, edges == 0
}
