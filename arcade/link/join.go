package link

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/quic-go/quic-go"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/paths"
	"isodrop/arcade/link/wire"
)

// JoinOptions say which room to join, and where to look for it.
type JoinOptions struct {
	Code    Code
	At      string // the host's address, which is then the only path; empty: the local network and the relay
	Relay   string // empty: none
	Ticket  string // a secret of the guest's own making, by which they get their place back in a match
	Version uint16
	Watch   bool // although the code would let us play: see ErrFullButWatch
}

// Join finds a room and proves its code. The code decides the Conn's Role. Join gives up by itself after some seconds; ctx
// can end it sooner, and has no hold on the Conn.
func Join(ctx context.Context, options JoinOptions) (*Conn, error) {
	return join(ctx, &machine.Real{}, options)
}

// KnockAt asks for a role in a room that Browse found, and waits for the host to answer. For the ticket, see [JoinOptions].
func KnockAt(ctx context.Context, room LocalRoom, role Role, name, ticket string, version uint16) (*Conn, error) {
	return knockAt(ctx, &machine.Real{}, room, role, name, ticket, version)
}

func join(ctx context.Context, m machine.Machine, options JoinOptions) (*Conn, error) {
	if options.Code == (Code{}) {
		return nil, ErrBadCode
	}
	at, err := parseRemote(options.At, DefaultPort)
	if err != nil {
		return nil, err
	}
	relay, err := parseRemote(options.Relay, DefaultRelayPort)
	if err != nil {
		return nil, err
	}
	v := visit{
		hello: greeting{version: fullVersion(options.Version), word: haveCode, mark: markOf(options.Ticket)},
		code:  options.Code, keys: options.Code.stretch(), wait: handshakeTime,
	}
	if options.Watch {
		v.hello.word = haveCodeToWatch
	}
	if at.given() {
		v.endpoint, v.ways, err = reachAt(ctx, m, at, relay)
	} else {
		v.endpoint, v.ways, err = findRoom(ctx, m, relay, v.keys)
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	return v.enter(ctx)
}

func knockAt(ctx context.Context, m machine.Machine, room LocalRoom, role Role, name, ticket string, version uint16) (*Conn, error) {
	if !isOneMachine(room.Address.Addr()) {
		return nil, ErrBadAddress
	}
	endpoint, err := newGuestEndpoint(m, paths.Options{Searches: true}, room.Address.Addr())
	if err != nil {
		return nil, err
	}
	return visit{
		endpoint: endpoint, ways: []paths.Addr{{Session: wire.NewSession(), First: room.Address}},
		hello: greeting{version: fullVersion(version), word: [...]word{Player: knocking, Watcher: knockingToWatch}[role], name: cleanName(name), mark: markOf(ticket)},
		wait:  knockTime[role] + handshakeTime,
	}.enter(ctx)
}

// visit is a guest on its way in.
type visit struct {
	endpoint *paths.Endpoint
	ways     []paths.Addr
	hello    greeting
	code     Code // zero for a knock
	keys     secrets
	wait     time.Duration // for the host's greeting
}

// enter closes the endpoint when it fails, or when the Conn ends.
func (v visit) enter(ctx context.Context) (*Conn, error) {
	transport := &quic.Transport{Conn: v.endpoint}
	release := func() {
		_ = transport.Close()
		_ = v.endpoint.Close()
	}
	conn, err := v.dial(ctx, transport)
	if err == nil {
		var host *Conn
		if host, err = v.greet(ctx, conn); err == nil {
			host.start(release)
			return host, nil
		}
		_ = conn.CloseWithError(goodbye, "")
	}
	release()
	return nil, cmp.Or(ctx.Err(), err)
}

// dial tries every way at once, and keeps the first that answers.
func (v visit) dial(ctx context.Context, transport *quic.Transport) (first *quic.Conn, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type result struct {
		conn *quic.Conn
		err  error
	}
	results := make(chan result)
	for _, way := range v.ways {
		go func() {
			conn, err := transport.Dial(ctx, way, guestTLS(), quicConfig(-1))
			results <- result{conn, err}
		}()
	}
	err = ErrNoAnswer
	for range v.ways {
		switch r := <-results; {
		case r.err != nil:
			if refusal, ok := errors.AsType[*quic.TransportError](r.err); ok && refusal.ErrorCode == quic.ConnectionRefused {
				err = ErrTooManyGuesses
			}
		case first == nil:
			first = r.conn
			cancel()
		default:
			_ = r.conn.CloseWithError(goodbye, "")
		}
	}
	if first == nil {
		return nil, err
	}
	return first, nil
}

func (v visit) greet(ctx context.Context, conn *quic.Conn) (*Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, v.wait)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = conn.CloseWithError(goodbye, "") })()
	if !v.hello.word.knocks() {
		v.hello.proof = v.keys.prove(conn, guestProof)
	}
	stream, err := conn.OpenStream()
	if err != nil || v.hello.write(stream) != nil {
		return nil, ErrNoAnswer
	}
	reply, err := v.readReply(conn, stream)
	role, in := reply.word.role()
	switch {
	case err != nil:
		return nil, err
	case reply.word == roomFull:
		return nil, ErrFull
	case reply.word == fullButWatch:
		return nil, ErrFullButWatch
	case !in:
		return nil, ErrRefused
	}
	return &Conn{quic: conn, stream: stream, path: attach(v.endpoint, conn, false), role: role}, nil
}

// readReply returns a greeting only from a host of our version, and if we have a code, only from the one who made it.
func (v visit) readReply(conn *quic.Conn, stream *quic.Stream) (greeting, error) {
	reply, err := readGreeting(stream)
	switch {
	case err != nil:
		return greeting{}, ErrNoAnswer
	case reply.word == tooManyGuesses:
		return greeting{}, ErrTooManyGuesses
	case !v.hello.word.knocks() && !v.keys.provedBy(reply, conn, hostProof):
		return greeting{}, ErrWrongCode // whatever it says: it is not our host
	case reply.version != v.hello.version:
		return greeting{}, &VersionError{WeAreOlder: v.hello.version < reply.version}
	case v.hello.word.knocks():
		return reply, nil
	}
	switch genuine, err := v.code.madeBy(conn, stream); {
	case err != nil:
		return greeting{}, ErrNoAnswer
	case !genuine:
		return greeting{}, ErrWrongCode
	}
	return reply, nil
}
