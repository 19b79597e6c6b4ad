package online

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"slices"

	"isodrop/arcade/data/store"
	"isodrop/arcade/link"
	"isodrop/arcade/match/netplay"
)

// Network is the addresses from the command line. Either may be empty.
type Network struct{ Listen, At string }

const thisMachine = "localhost"

var errLoopbackOnly = errors.New("this run keeps to loopback")

// network is the only way from the screens to a socket. Once a loopback address is among those that the game
// started with, it keeps to loopback, whatever is typed later.
type network struct {
	Network
	off      bool
	loopback string // the address that confines it
	relay    func() string
}

func newNetwork(flags *Network, relay func() string) network {
	if flags == nil {
		return network{off: true, relay: relay}
	}
	n := network{Network: *flags, relay: relay}
	if i := slices.IndexFunc([]string{n.At, n.Listen}, link.IsLoopback); i >= 0 {
		n.loopback = []string{n.At, n.Listen}[i]
	} else if link.IsLoopback(relay()) {
		n.loopback = thisMachine
	}
	return n
}

// relayInUse is the relay's address, or "" if there is none that may be reached.
func (n *network) relayInUse() string {
	if relay := n.relay(); n.loopback == "" || link.IsLoopback(relay) {
		return relay
	}
	return ""
}

func (n *network) hostOptions(name string) link.HostOptions {
	options := link.HostOptions{Listen: n.Listen, Relay: n.relayInUse(), Name: name, Version: netplay.Version}
	if n.loopback != "" && !link.IsLoopback(options.Listen) && options.Relay == "" {
		options.Listen = n.loopback
	}
	return options
}

func (n *network) joinOptions(code link.Code, ticket string) (link.JoinOptions, error) {
	options := link.JoinOptions{Code: code, At: n.At, Relay: n.relayInUse(), Ticket: ticket, Version: netplay.Version}
	if options.Relay == "" {
		options.At = cmp.Or(options.At, n.loopback)
	}
	if n.loopback != "" && options.At != "" && !link.IsLoopback(options.At) {
		return link.JoinOptions{}, errLoopbackOnly
	}
	return options, nil
}

// browseAt is the one address to ask for a room, or "" to ask the local network.
func (n *network) browseAt() string {
	if n.loopback == "" && link.IsLoopback(n.relay()) {
		return thisMachine // a room that uses such a relay is on loopback too
	}
	return n.loopback
}

// The methods below read the settings at once, and return the slow part for another goroutine.

func (n *network) host(name string) func(context.Context) (connection, error) {
	options := n.hostOptions(name)
	return n.ifOn(func(context.Context) (c connection, err error) {
		c.door, err = link.Host(options)
		return c, err
	})
}

// visit goes by the visit's own address and relay, within the limit to loopback.
func (n *network) visit(v store.Visit, name string) func(context.Context) (connection, error) {
	if v.Code == "" {
		return n.knock(v, name)
	}
	then := *n
	then.At, then.relay = v.Address, func() string { return v.Relay }
	code, badCode := link.ParseCode(v.Code)
	options, err := then.joinOptions(code, v.Ticket)
	options.Watch, err = v.Watch, cmp.Or(badCode, err)
	return n.ifOn(func(ctx context.Context) (c connection, _ error) {
		if err == nil {
			c.host, err = link.Join(ctx, options)
		}
		return c, err
	})
}

func (n *network) knock(v store.Visit, name string) func(context.Context) (connection, error) {
	role, confined := link.Player, n.loopback != ""
	if v.Watch {
		role = link.Watcher
	}
	return n.ifOn(func(ctx context.Context) (c connection, _ error) {
		address, err := netip.ParseAddrPort(v.Address)
		switch {
		case err != nil:
			err = link.ErrBadAddress
		case confined && !address.Addr().IsLoopback():
			err = errLoopbackOnly
		default:
			c.host, err = link.KnockAt(ctx, link.LocalRoom{Address: address}, role, name, v.Ticket, netplay.Version)
		}
		return c, err
	})
}

func (n *network) ifOn(reach func(context.Context) (connection, error)) func(context.Context) (connection, error) {
	if n.off {
		return func(context.Context) (connection, error) { return connection{}, link.ErrNoNetwork }
	}
	return reach
}

func (n *network) browse() func(context.Context) ([]link.LocalRoom, error) {
	off, at := n.off, n.browseAt()
	return func(ctx context.Context) ([]link.LocalRoom, error) {
		if off {
			return nil, link.ErrNoNetwork
		}
		return link.Browse(ctx, at)
	}
}

// connection is a host's door, or a visitor's line to the host.
type connection struct {
	door *link.Room
	host *link.Conn
}

func (c connection) close() (done <-chan struct{}) {
	if c.door != nil {
		c.door.Close()
		return c.door.Done()
	}
	c.host.Close()
	return c.host.Done()
}

// line is a connection as netplay takes it.
type line struct{ *link.Conn }

func (l line) Path() netplay.Path {
	status := l.Status()
	return netplay.Path{RTT: status.RTT, Relayed: status.Relayed, Silence: status.Silence}
}

func (l line) Broken() bool { return !errors.Is(l.Err(), link.ErrLeft) }
