package sound

import (
	"sync/atomic"

	"isodrop/assets/effects"
)

type request struct {
	effect *effects.Effect
	size   int
	from   source
}

const queueSize = 128

// queue carries requests from one goroutine to one other with no lock.
type queue struct {
	requests      [queueSize]request
	pushed, taken atomic.Uint32
}

// push drops the request if there is no room. Minor effects leave most of the room to the others.
func (q *queue) push(r request) {
	room := uint32(queueSize)
	if r.effect.Minor {
		room /= 4
	}
	if at := q.pushed.Load(); at-q.taken.Load() < room {
		q.requests[at%queueSize] = r
		q.pushed.Store(at + 1)
	}
}

func (q *queue) take() (request, bool) {
	at := q.taken.Load()
	if at == q.pushed.Load() {
		return request{}, false
	}
	r := q.requests[at%queueSize]
	q.taken.Store(at + 1)
	return r, true
}
