package link

import (
	"errors"
	"fmt"

	"isodrop/arcade/link/upnp"
)

// Why a room could not be opened or joined. Test for them with errors.Is. A failure may also be a *VersionError, or the
// error of the context.
var (
	ErrBadCode          = errors.New("that is not a room code")
	ErrBadAddress       = errors.New("that is not an address")
	ErrNameNotFound     = errors.New("no machine has that name")
	ErrPortInUse        = errors.New("another program is using that port")
	ErrNoNetwork        = errors.New("this machine cannot use that network")
	ErrLocalDenied      = errors.New("the system keeps this program off the local network")
	ErrNoAnswer         = errors.New("the host does not answer")
	ErrNoRoom           = errors.New("no open room has that code")
	ErrWrongCode        = errors.New("the host's room has another code")
	ErrTooManyGuesses   = errors.New("too many wrong codes came from this address; wait a minute")
	ErrFull             = errors.New("the room is full")
	ErrRefused          = errors.New("the host did not let you in")
	ErrRelayUnreachable = errors.New("the relay does not answer")
	ErrRelayFull        = errors.New("the relay is full")
)

// ErrFullButWatch is an ErrFull from a host who would let them watch.
var ErrFullButWatch = fmt.Errorf("%w, but it can be watched", ErrFull)

// Why the router gave no port.
var (
	ErrNoRouter      = upnp.ErrNoRouter
	ErrRouterRefused = upnp.ErrRefused
	ErrNoLeases      = upnp.ErrNoLeases
	ErrSharedAddress = upnp.ErrSharedAddress
)

// Why a Conn ended.
var (
	ErrClosed   = errors.New("the connection was closed")
	ErrLeft     = errors.New("the other side left")
	ErrLost     = errors.New("the connection was lost")
	ErrTooSlow  = errors.New("the receiver could not keep up")
	ErrProtocol = errors.New("the other side broke the protocol")
)

// ErrTooLarge refuses one datagram or message. The Conn goes on.
var ErrTooLarge = errors.New("too large to send")

// VersionError says that two programs cannot talk, and which of them must be updated.
type VersionError struct {
	WeAreOlder bool
	Relay      bool // the other program is the relay, not the other player's game
}

func (e *VersionError) Error() string {
	other := "the other player's game"
	if e.Relay {
		other = "the relay"
	}
	if e.WeAreOlder {
		return other + " is newer than this game: update this game"
	}
	return other + " is older than this game, and must be updated"
}
