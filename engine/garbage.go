package engine

const noHole = -1

// GarbageQueue holds the attacks that wait to rise, oldest first.
type GarbageQueue struct {
	attacks [32]waitingAttack
	count   int
}

type waitingAttack struct {
	rows    int
	readyAt int // tick of the match
	hole    int // drawn when its first row rises, so all players see the same run of holes
}

// Rows counts all waiting rows.
func (q *GarbageQueue) Rows() int {
	rows := 0
	for _, a := range q.attacks[:q.count] {
		rows += a.rows
	}
	return rows
}

// Ready counts the rows that have waited long enough to rise at a tick of the match.
func (q *GarbageQueue) Ready(tick int) int {
	rows := 0
	for _, a := range q.attacks[:q.count] {
		if a.readyAt <= tick {
			rows += a.rows
		}
	}
	return rows
}

func (q *GarbageQueue) add(rows, readyAt int) {
	if q.count == len(q.attacks) {
		// No row is lost: a full queue grows its newest attack.
		q.attacks[q.count-1].rows += rows
		q.attacks[q.count-1].readyAt = readyAt
		return
	}
	q.attacks[q.count] = waitingAttack{rows: rows, readyAt: readyAt, hole: noHole}
	q.count++
}

func (q *GarbageQueue) removeRow() {
	if q.attacks[0].rows--; q.attacks[0].rows == 0 {
		copy(q.attacks[:], q.attacks[1:q.count])
		q.count--
		q.attacks[q.count] = waitingAttack{}
	}
}

// holeDrawer draws the holes of one player, never the same column twice in a row unless assist keeps it.
type holeDrawer struct {
	random random
	last   int
	drawn  bool
	risen  int // rows since the last draw
}

func (h *holeDrawer) draw(width, leastRows int) int {
	if h.drawn && h.risen < leastRows {
		return h.last
	}
	h.risen = 0
	if h.drawn {
		h.last = (h.last + 1 + h.random.below(width-1)) % width
	} else {
		h.last, h.drawn = h.random.below(width), true
	}
	return h.last
}

func (p *play) attack(rows, lines int) {
	hundredths := p.player.AttackHundredths(rows, lines) + max(0, lines*p.help.LinePercent-100*rows) + p.remainder
	rows, p.remainder = hundredths/100, hundredths%100
	p.Stats.Attack += rows

	sent := rows - p.cancel(rows, &p.Incoming, p.seat)
	if sent == 0 || p.rules.Solo || p.rules.SharedWell {
		return
	}
	p.outgoing += sent
	// In a crowd the tick decides where the rows go, and reports it.
	if p.rival != NoSeat {
		p.report(Event{Kind: EventAttack, Count: sent, To: p.rival})
	}
}

// cancel spends up to so many rows of attack on a seat's waiting rows, and returns how many it spent.
func (p *play) cancel(rows int, waiting *GarbageQueue, owner Seat) int {
	cancelled := min(rows, waiting.Rows())
	for range cancelled {
		waiting.removeRow()
	}
	if cancelled > 0 {
		p.report(Event{Kind: EventCancel, Count: cancelled, To: owner})
	}
	return cancelled
}

func (p *play) receive(rows int, from Seat) {
	rows = scale(rows, p.assist().garbagePercent, &p.arriving)
	if rows > 0 {
		p.Incoming.add(rows, p.tick+p.rules.GarbageDelay)
		p.report(Event{Kind: EventIncoming, Count: rows, From: from})
	}
}

func (p *play) raiseGarbage() {
	risen := Event{Kind: EventGarbage, Count: min(p.Incoming.Ready(p.tick), p.rules.GarbagePerLock)}
	if risen.Count == 0 {
		return
	}
	inside := true
	for i := range risen.Count {
		oldest := &p.Incoming.attacks[0]
		if oldest.hole == noHole {
			oldest.hole = p.holes.draw(p.rules.Width, p.assist().rowsPerHole)
		}
		p.holes.risen++
		risen.Holes[i] = int8(oldest.hole)
		inside = p.Space.raise(Garbage, oldest.hole) && inside
		p.Items.raise()
		p.Incoming.removeRow()
	}
	p.report(risen)
	if !inside {
		p.topOut()
	}
}

// raiseSolidRow carries the falling piece up only if the stack would otherwise reach into it.
func (p *play) raiseSolidRow() {
	if p.Phase == ToppedOut {
		return
	}
	inside := p.Space.raise(Solid, noHole)
	p.Glowing <<= 1
	p.Items.raise()
	p.report(Event{Kind: EventSolid})
	if p.Phase == Falling {
		if p.Space.Fits(p.Piece) {
			p.spin = NoSpin
		} else {
			p.Piece.Y++
			p.Lock.lowest++
			inside = inside && p.Space.Fits(p.Piece)
		}
	}
	if !inside {
		p.topOut()
	}
}
