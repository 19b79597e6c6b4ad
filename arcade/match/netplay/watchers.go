package netplay

import (
	"errors"
	"slices"
)

const (
	feedTicks  = 6   // between feeds to a watcher who is up to date
	feedFrames = 120 // the most in one feed, which fit a message however full they are
)

// watchers are fed from the host's own record of the match, each from its own place in it. Nothing is queued for one
// who does not keep up, so a slow watcher costs neither time nor memory.
type watchers struct {
	all   []*watcher
	ticks int
}

type watcher struct {
	peer
	told   Lobby
	match  *Match // that it is watching
	frames int    // of it, that it has been sent
	done   bool   // it has been sent the end
}

func (ws *watchers) add(conn Conn, missed *Match) {
	if len(ws.all) == maxWatchers {
		conn.Close()
		return
	}
	ws.all = append(ws.all, &watcher{peer: peer{conn: conn}, match: missed, done: true})
}

// pass sends something that a watcher can do without.
func (ws *watchers) pass(m *message) {
	for _, w := range ws.all {
		if w.keepsUp() {
			w.send(m)
		}
	}
}

func (ws *watchers) step(lobby *Lobby, current *Match) {
	ws.ticks++
	for i, w := range ws.all {
		if w.readMessages(func(*message) error { return errOutOfTurn }); w.err != nil || !w.keepsUp() {
			continue
		}
		if w.told != *lobby {
			w.told = *lobby
			w.send(&message{Lobby: &w.told})
		}
		if w.done && current != w.match {
			w.match, w.frames, w.done = current, 0, false
			w.send(&message{Start: &current.start})
		}
		if !w.done && ((ws.ticks+i)%feedTicks == 0 || w.match.confirmed.frame-w.frames >= feedFrames) {
			w.feed()
		}
	}
	ws.all = slices.DeleteFunc(ws.all, func(w *watcher) bool { return w.err != nil })
}

// feed sends the next frames, and after the last of them the end.
func (w *watcher) feed() {
	m := w.match
	to := max(w.frames, min(m.confirmed.frame, w.frames+feedFrames))
	f := feed{Sums: m.sums[w.frames/checksumFrames : to/checksumFrames]}
	for seat := range f.Presses {
		f.Presses[seat] = m.presses[seat].pack(nil, w.frames, to, maxMessage)
	}
	w.send(&message{Feed: &f})
	if w.frames = to; m.result != nil && to >= m.confirmed.frame {
		w.done = true
		w.send(&message{End: &m.end})
	}
}

// dismiss closes the connections, after the end of the match for those who are near it.
func (ws *watchers) dismiss() {
	for _, w := range ws.all {
		if !w.done {
			w.feed()
		}
		w.drop(ErrLeft)
	}
}

func (m *Match) hearFeed(f *feed) error {
	if m.result != nil { // this machine alone fell out of step
		return nil
	}
	first := m.known()
	for seat := range f.Presses {
		if err := m.presses[seat].unpack(f.Presses[seat], first, first+feedFrames); err != nil {
			return err
		}
	}
	m.theirSums = append(m.theirSums, f.Sums...)
	if m.presses[0].frames() != m.presses[1].frames() || len(m.theirSums) != m.known()/checksumFrames {
		return errors.New("a feed whose parts do not agree")
	}
	m.behind = m.known()-first == feedFrames
	m.confirm()
	return nil
}
