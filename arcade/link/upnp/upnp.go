// Package upnp asks a home router to forward a UDP port.
package upnp

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"time"
)

// Why there is no port.
var (
	ErrNoRouter      = errors.New("no router answers UPnP")
	ErrRefused       = errors.New("the router refused to open a port")
	ErrSharedAddress = errors.New("the router has no public address of its own")
)

const (
	// A lease runs out by itself if the game is killed.
	lease       = 20 * time.Minute
	renewTime   = lease / 4
	requestTime = 3 * time.Second
)

// service is what the three kinds of WAN connection have in common.
type service interface {
	GetExternalIPAddressCtx(ctx context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, remoteHost string, externalPort uint16, protocol string,
		internalPort uint16, internalClient string, enabled bool, description string, seconds uint32) error
	DeletePortMappingCtx(ctx context.Context, remoteHost string, externalPort uint16, protocol string) error
}

// gateway is a router's service, our address on its network, and its own on the internet.
type gateway struct {
	service
	us, public netip.Addr
}

// Forward has the router of one of these networks forward a port to ours, and tells ready the public address. It keeps the
// port until ctx ends or the router fails, and gives it back before it returns.
func Forward(ctx context.Context, networks []netip.Prefix, port uint16, ready func(public netip.AddrPort)) error {
	err := ErrNoRouter
	for _, g := range discover(ctx, networks) {
		var m mapping
		if m, err = g.open(ctx, port); err == nil {
			return m.keep(ctx, ready)
		}
	}
	return err
}

type mapping struct {
	gateway
	inside, outside uint16
	lease           time.Duration
}

func (g gateway) open(ctx context.Context, port uint16) (m mapping, err error) {
	if g.public, err = g.publicIP(ctx); err != nil {
		return mapping{}, err
	}
	// Another machine may have the port, and old routers take only leases without end.
	other := uint16(20000 + rand.N(10000))
	for _, m = range []mapping{{g, port, port, lease}, {g, port, other, lease}, {g, port, port, 0}, {g, port, other, 0}} {
		if err = m.add(ctx); err == nil || ctx.Err() != nil {
			break
		}
	}
	return m, err
}

// Carriers number the customers behind their own NAT from here.
var carrierNAT = netip.PrefixFrom(netip.AddrFrom4([4]byte{100, 64}), 10)

func (g gateway) publicIP(ctx context.Context) (netip.Addr, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	text, err := g.GetExternalIPAddressCtx(ctx)
	if err != nil {
		return netip.Addr{}, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	ip, _ := netip.ParseAddr(text)
	if !ip.Is4() || !ip.IsGlobalUnicast() || ip.IsPrivate() || carrierNAT.Contains(ip) {
		return netip.Addr{}, ErrSharedAddress
	}
	return ip, nil
}

// add is not cut short by ctx: the router might open a port that we would not know to give back.
func (m mapping) add(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTime)
	defer cancel()
	if err := m.AddPortMappingCtx(ctx, "", m.outside, "UDP", m.inside, m.us.String(), true, "Isodrop", uint32(m.lease.Seconds())); err != nil {
		return fmt.Errorf("%w: %w", ErrRefused, err)
	}
	return nil
}

func (m mapping) keep(ctx context.Context, ready func(netip.AddrPort)) error {
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTime)
		defer cancel()
		_ = m.DeletePortMappingCtx(ctx, "", m.outside, "UDP") // The lease is the second line of defence.
	}()
	for failures := 0; ; {
		ready(netip.AddrPortFrom(m.public, m.outside))
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(renewTime):
		}
		// The lease outlasts a few failures, and a match may be running over the port.
		if err := m.add(ctx); err == nil {
			failures = 0
			if ip, err := m.publicIP(ctx); err == nil {
				m.public = ip
			}
		} else if failures++; failures == int(lease/renewTime) {
			return err
		}
	}
}
