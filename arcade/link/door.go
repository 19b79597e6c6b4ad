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

// deserted is how long a player has been silent before they may take their own place again.
const deserted = 3 * time.Second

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
	reply.name = r.name
	path := attach(r.endpoint, conn, true)
	if path == nil {
		r.freePlace(role)
		return
	}
	_ = reply.write(stream) // If it fails, so does the Conn.
	dawdling.Stop()
	stranger()
	guest := &Conn{quic: conn, stream: stream, path: path, role: role, name: hello.name}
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
	if hello.word != knocking {
		reply.word, reply.proof = r.checkCode(conn, hello, from)
	} else if relayed || !r.endpoint.IsLocal(from) || !r.allow(r.limits.knocks, from) {
		reply.word = refused
	}
	role, in := reply.word.role()
	switch {
	case !in:
	case hello.version != r.version:
		reply.word = otherVersion
		r.update(func(s *RoomStatus) { s.Mismatch = &VersionError{WeAreOlder: r.version < hello.version} })
	case hello.word == knocking && r.hasPlayer():
		reply.word = roomFull
	case hello.word == knocking && !r.ask(conn, hello.name):
		reply.word = refused
	case !r.takePlace(role) && (role != Player || !r.retakePlace(hello.name)):
		reply.word = roomFull
	}
	return reply
}

// retakePlace lets a player whose game was killed come back without waiting for their old connection to run out.
// The name keeps another friend with the code from ending a match in a short outage.
func (r *Room) retakePlace(name string) bool {
	r.mu.Lock()
	old := r.player
	r.mu.Unlock()
	if old == nil || old.name != name || old.Status().Silence < deserted {
		return false
	}
	old.end(ErrLost)
	select {
	case <-old.Done():
		return r.takePlace(Player)
	case <-time.After(farewell):
		return false
	}
}

// checkCode lets the code alone decide the role. Whoever has no guesses left learns nothing, right or wrong.
func (r *Room) checkCode(conn *quic.Conn, hello greeting, from netip.AddrPort) (verdict word, ours proof) {
	verdict = wrongCode
	for role, invitation := range [...]word{Player: comePlay, Watcher: comeWatch} {
		if r.secrets[role].provedBy(hello, conn, guestProof) {
			verdict, ours = invitation, r.secrets[role].prove(conn, hostProof)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	guesses := r.limits.guesses.Of(from)
	if guesses.Tokens() < 1 {
		return tooManyGuesses, proof{}
	}
	if verdict == wrongCode {
		guesses.Allow()
	}
	return verdict, ours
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
