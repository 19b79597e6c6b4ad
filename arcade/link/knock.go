package link

import (
	"context"
	"time"

	"github.com/quic-go/quic-go"
)

const maxKnocks = 4

// knockTime is how long a knock waits for its answer. One who would watch may have to wait for a match to end.
var knockTime = [...]time.Duration{Player: time.Minute, Watcher: 15 * time.Minute}

// Knock is someone on the local network who asks to play or to watch. Unanswered for too long, it is refused.
type Knock struct {
	Name string // as they give it: printable text of at most maxName bytes
	Role Role

	answer chan bool
	gone   chan struct{}
}

// Admit lets them in: their Conn comes on the room's Guests.
func (k *Knock) Admit() { k.say(true) }

// Refuse gives them ErrRefused.
func (k *Knock) Refuse() { k.say(false) }

// Gone is closed when the knock needs no answer any more: it has one, or they gave up.
func (k *Knock) Gone() <-chan struct{} { return k.gone }

func (k *Knock) say(yes bool) {
	select {
	case k.answer <- yes:
	default:
	}
}

// ask puts a knock to the host, and waits for the answer.
func (r *Room) ask(conn *quic.Conn, name string, role Role) bool {
	knock := &Knock{Name: name, Role: role, answer: make(chan bool, 1), gone: make(chan struct{})}
	defer close(knock.gone)
	select {
	case r.knocks <- knock:
	default:
		return false
	}
	ctx, cancel := context.WithTimeout(r.ctx, knockTime[role])
	defer cancel()
	select {
	case yes := <-knock.answer:
		return yes
	case <-conn.Context().Done():
	case <-ctx.Done():
	}
	return false
}
