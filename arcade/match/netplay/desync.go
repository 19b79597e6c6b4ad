package netplay

import (
	"errors"

	"isodrop/engine/replay"
)

const maxRecording = 2 << 20 // bytes, as for a replay file

// recordingSwap trades replays after a desync, so that either player has all that is needed to find the cause.
type recordingSwap struct {
	started bool
	unsent  []byte
	heard   []byte
	done    bool
}

func (m *Match) sendRecording() {
	const chunk = 16 << 10
	p, swap := m.player, &m.player.recordings
	if !swap.started {
		swap.started = true
		swap.unsent, _ = m.result.Replay.Encode() // with nothing to send, the other side keeps its own alone
	}
	if n := min(len(swap.unsent), chunk); n > 0 && p.peer.keepsUp() {
		p.peer.send(&message{Recording: &recording{Part: swap.unsent[:n], Last: n == len(swap.unsent)}})
		swap.unsent = swap.unsent[n:]
	}
}

func (m *Match) hearRecording(r *recording) (err error) {
	swap := &m.player.recordings
	switch {
	case m.result == nil, swap.done, len(swap.heard)+len(r.Part) > maxRecording:
		return errors.New("a recording that was not asked for, or is too long")
	case m.result.Ending != Desync: // we gave up before we heard
		return nil
	}
	if swap.heard = append(swap.heard, r.Part...); r.Last {
		m.result.TheirReplay, err = replay.Decode(swap.heard)
		swap.heard, swap.done = nil, true
	}
	return err
}
