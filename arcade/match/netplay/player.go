package netplay

import (
	"errors"
	"time"

	"isodrop/engine"
	"isodrop/engine/bot"
)

// player is the part of a match that only the two players' machines have.
type player struct {
	board    ownBoard
	peer     *peer
	drift    drift
	stop     standstill
	acked    int // of our frames, those that the other player has
	sumsSent int
	stalled  bool
	waited   int // ticks

	driver bot.Driver
	driven int // frames in which the driver has had its say
	edges  []engine.Edge
	packet []byte

	recordings recordingSwap
}

func newPlayersMatch(s *start, seat engine.Seat, other *peer, now time.Duration) *Match {
	m := newMatch(s, now)
	m.buffer.most = playerBuffer
	m.player = &player{peer: other, packet: make([]byte, 0, maxDatagram), board: ownBoard{
		timeline: m.confirmed, seat: seat, confirmed: &m.confirmed, presses: &m.presses[seat],
		maxLead: min(s.Setup.Rules.GarbageDelay, maxLead), scratch: make([]engine.Event, 0, 64),
	}}
	if m.player.stop.heardAt = now; !s.refereed() {
		m.peers[1-seat] = other
	}
	return m
}

// Apply takes a press or release of this machine's player at once. A board that is held takes only releases.
func (m *Match) Apply(edge engine.Edge) {
	if m.player != nil && m.player.driver == nil && m.result == nil && (!edge.Down || !m.player.stop.holds()) {
		m.player.board.press(edge)
	}
}

// Drive lets a computer play this machine's board. If it fails it gives up. The caller closes it.
func (m *Match) Drive(driver bot.Driver) { m.player.driver = driver }

// Waited is the number of ticks for which this machine's board has stood still in play, waiting for the other player.
func (m *Match) Waited() int {
	if m.player == nil {
		return 0
	}
	return m.player.waited
}

// hear takes a datagram from the other player.
func (m *Match) hear(packet []byte) error {
	d, err := parseDatagram(packet)
	if err != nil || d.match != byte(m.start.Number) || m.result != nil {
		return err
	}
	p := m.player
	if d.heard > p.board.frame {
		return errUnsentFrames
	}
	p.acked = max(p.acked, d.heard)
	p.drift.hear(d.lead)
	p.stop.hear(d.stops, m.now)
	return m.hearPresses(1-p.board.seat, d.presses, d.first)
}

func (m *Match) hearPresses(from engine.Seat, packed []byte, first int) error {
	return m.presses[from].unpack(packed, first, m.presses[1-from].frames()+min(m.start.Setup.Rules.GarbageDelay, maxLead))
}

// hearOpponent takes a message from the other player.
func (m *Match) hearOpponent(said *message) error {
	e, own := said.End, m.Seat()
	switch {
	case said.Sum != nil:
		return m.hearSum(*said.Sum)
	case said.Recording != nil:
		return m.hearRecording(said.Recording)
	case e == nil:
		return errOutOfTurn
	case m.result != nil:
		m.hearLateEnd(1-own, e)
		return nil
	case e.Ending == GaveUp && e.Quitter == own, e.Ending == Abandoned && e.Quitter == own && m.longestWait < Patience-extraPatience:
		return errors.New("a claim that we left")
	}
	return m.hearPlayersEnd(1-own, e)
}

func (m *Match) hearSum(sum uint64) error {
	if m.theirSums = append(m.theirSums, sum); len(m.theirSums)*checksumFrames > m.player.board.frame {
		return errors.New("a checksum of frames that were never played")
	}
	return nil
}

// play is a player's tick. The board runs between two confirmations, so that it may lead as far as it can, and a
// side that is behind confirms its own frame at once.
func (m *Match) play() {
	p := m.player
	p.stop.step(m.now, m.movedAt, p.board.frame)
	m.confirm()
	if !m.confirmed.over() {
		m.runOwnBoard()
		m.confirm()
	}
	if m.result != nil {
		return
	}
	for ; p.sumsSent < len(m.sums); p.sumsSent++ {
		p.peer.send(&message{Sum: &m.sums[p.sumsSent]})
	}
	d := datagram{match: byte(m.start.Number), lead: p.drift.report(), stops: p.stop.mine, heard: m.presses[1-p.board.seat].frames(), first: p.acked}
	p.packet = p.board.presses.pack(d.appendHeader(p.packet[:0]), p.acked, p.board.frame, maxDatagram)
	_ = p.peer.conn.SendDatagram(p.packet) // see Conn
}

func (m *Match) runOwnBoard() {
	p, own := m.player, &m.player.board
	// After a wait the board goes on only with room to spare. At the very limit it would stutter with every late packet.
	p.stalled = p.stalled && own.lead() > (own.maxLead+p.peer.travelFrames())/2
	// A break between rounds runs on under the countdown, so that no number is counted twice.
	if !p.stalled && !p.stop.waiting && (p.stop.countdown == 0 || own.phase != Playing) {
		p.drift.observe(own.frame - m.presses[1-own.seat].frames())
		for range p.drift.due(own.phase) {
			if err := p.drive(); err != nil {
				m.GiveUp()
				return
			}
			p.stalled = !own.closeFrame()
		}
	}
	if (p.stalled || p.stop.holds()) && own.phase == Playing {
		p.waited++
	}
}

func (p *player) drive() (err error) {
	own := &p.board
	if p.driver == nil || own.phase != Playing || p.driven > own.frame {
		return nil
	}
	p.driven = own.frame + 1
	p.edges, err = p.driver.Edges(&own.match, own.seat, p.edges[:0])
	for _, edge := range p.edges {
		own.press(edge)
	}
	return err
}
