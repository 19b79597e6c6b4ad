package link

import (
	"context"
	"net/netip"
	"time"

	"github.com/quic-go/quic-go"

	"isodrop/arcade/link/limit"
	"isodrop/arcade/link/paths"
)

const maxConnections = 128

// deserted is how long a player has been silent before their place can be taken.
const deserted = 3 * time.Second

// Policy is how a room answers those who find its player's place taken.
type Policy struct {
	OffersWatching bool // who could have played may watch
	BetweenMatches bool // anyone may replace a player who has gone silent, and not only one with their ticket
}

// SetPolicy holds for those who come from now on.
func (r *Room) SetPolicy(policy Policy) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.policy = policy
}

func (r *Room) currentPolicy() Policy {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.policy
}

// rateLimits are counted for each address and fill up again, so nobody can use up a friend's. The room's lock guards them.
type rateLimits struct {
	handshakes, guesses, knocks, questions *limit.PerSource
	connections                            int
}

func newRateLimits() rateLimits {
	return rateLimits{
		handshakes: limit.New(30, time.Second),
		guesses:    limit.New(5, 10*time.Second),
		knocks:     limit.New(5, 10*time.Second),
		questions:  limit.New(40, time.Second/20),
	}
}

func (r *Room) allow(ration *limit.PerSource, from netip.AddrPort) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return ration.Of(from).Allow()
}

// mayShakeHands bounds the work and the memory that strangers cost.
func (r *Room) mayShakeHands(ctx context.Context, client *quic.ClientInfo) (context.Context, error) {
	from, _ := r.endpoint.Origin(client.RemoteAddr.(paths.Addr))
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.limits.connections == maxConnections || !r.limits.handshakes.Of(from).Allow() {
		return nil, ErrTooManyGuesses
	}
	r.limits.connections++
	context.AfterFunc(ctx, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.limits.connections--
	})
	return ctx, nil
}

func (r *Room) answerDoor(listener *quic.Listener) {
	defer func() { _ = listener.Close() }()
	for {
		conn, err := listener.Accept(r.ctx)
		if err != nil {
			return
		}
		r.work.Go(func() { r.receive(conn) })
	}
}

// receive sees one connection through, from its greeting to its end.
func (r *Room) receive(conn *quic.Conn) {
	hangUp := func() { _ = conn.CloseWithError(goodbye, "") }
	defer hangUp()
	stranger := context.AfterFunc(r.ctx, hangUp)
	defer stranger()
	dawdling := time.AfterFunc(handshakeTime, hangUp)
	defer dawdling.Stop()

	stream, err := conn.AcceptStream(conn.Context())
	if err != nil {
		return
	}
	hello, err := readGreeting(stream)
	if err != nil {
		return
	}
	dawdling.Stop()
	reply := r.judge(conn, hello)
	dawdling.Reset(handshakeTime)
	role, in := reply.word.role()
	if !in {
		if reply.write(stream) == nil {
			<-conn.Context().Done() // The guest hangs up when it has read why.
		}
		return
	}
	path := attach(r.endpoint, conn, true)
	if path == nil {
		r.freePlace(role)
		return
	}
	_ = reply.write(stream) // If it fails, so does the Conn.
	dawdling.Stop()
	stranger()
	guest := &Conn{quic: conn, stream: stream, path: path, role: role, mark: hello.mark}
	guest.start(func() { r.freePlace(role) })
	if role == Player {
		r.mu.Lock()
		r.player = guest
		r.mu.Unlock()
	}
	defer context.AfterFunc(r.ctx, guest.Close)()
	select {
	case r.guests <- guest:
	case <-guest.Done():
	}
	<-guest.Done()
}

// judge answers a greeting. A guest who is let in has been given a place.
func (r *Room) judge(conn *quic.Conn, hello greeting) greeting {
	from, relayed := r.endpoint.Origin(conn.RemoteAddr().(paths.Addr))
	reply := greeting{version: r.version, word: comePlay}
	if !hello.word.knocks() {
		reply = r.checkCode(conn, hello, from)
	} else if relayed || !r.endpoint.IsLocal(from) || !r.allow(r.limits.knocks, from) {
		reply.word = refused
	}
	switch role, in := reply.word.role(); {
	case !in:
	case hello.version != r.version:
		reply.word, reply.seal = otherVersion, nil
		r.update(func(s *RoomStatus) { s.Mismatch = &VersionError{WeAreOlder: r.version < hello.version} })
	default:
		reply.word = r.place(conn, hello, role)
	}
	return reply
}

// place finds room for a guest whose code, or knock, is good for a role.
func (r *Room) place(conn *quic.Conn, hello greeting, role Role) word {
	policy, full := r.currentPolicy(), roomFull
	if role == Player && (hello.word == haveCodeToWatch || hello.word == knockingToWatch) {
		if role = Watcher; !policy.OffersWatching {
			return roomFull
		}
	}
	if role == Player && policy.OffersWatching {
		full = fullButWatch
	}
	var deserter *Conn
	if role == Player && r.hasPlayer() {
		if deserter = r.deserter(hello.mark, policy); deserter == nil && r.hasPlayer() {
			return full
		}
	}
	if hello.word.knocks() && !r.ask(conn, hello.name, role) {
		return refused
	}
	if deserter != nil && deserter.Status().Silence >= deserted {
		deserter.end(ErrLost)
		select {
		case <-deserter.Done():
		case <-time.After(farewell):
		}
	}
	if !r.takePlace(role) {
		return full
	}
	return [...]word{Player: comePlay, Watcher: comeWatch}[role]
}

// deserter is the player whose place a newcomer may take, without waiting for the old connection to run out.
// The ticket keeps another friend with the code from ending a match in a short outage.
func (r *Room) deserter(mark string, policy Policy) *Conn {
	r.mu.Lock()
	old := r.player
	r.mu.Unlock()
	returning := old != nil && mark != "" && old.mark == mark
	if old == nil || !returning && !policy.BetweenMatches {
		return nil
	}
	if returning { // a game starts again sooner than it is missed
		sleep(r.ctx, deserted-old.Status().Silence)
	}
	if old.Status().Silence < deserted {
		return nil
	}
	return old
}

// checkCode lets the code alone decide the role. Whoever has no guesses left learns nothing, right or wrong.
func (r *Room) checkCode(conn *quic.Conn, hello greeting, from netip.AddrPort) greeting {
	reply := greeting{version: r.version, word: wrongCode}
	for role, invitation := range [...]word{Player: comePlay, Watcher: comeWatch} {
		if r.secrets[role].provedBy(hello, conn, guestProof) {
			reply.word, reply.proof, reply.seal = invitation, r.secrets[role].prove(conn, hostProof), r.seals[role][:]
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	guesses := r.limits.guesses.Of(from)
	if guesses.Tokens() < 1 {
		return greeting{version: r.version, word: tooManyGuesses}
	}
	if reply.word == wrongCode {
		guesses.Allow()
	}
	return reply
}

func (r *Room) hasPlayer() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.inside[Player] > 0
}

func (r *Room) takePlace(role Role) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.inside[role] == [...]int{Player: 1, Watcher: maxWatchers}[role] {
		return false
	}
	r.inside[role]++
	return true
}

func (r *Room) freePlace(role Role) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.inside[role]--
}
