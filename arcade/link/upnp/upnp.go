// Package upnp asks a home router to forward a UDP port.
package upnp

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"sync"
	"time"

	"github.com/huin/goupnp/soap"
)

// Why there is no port.
var (
	ErrNoRouter      = errors.New("no router answers UPnP")
	ErrRefused       = errors.New("the router refused to open a port")
	ErrNoLeases      = errors.New("the router would keep a port open for good")
	ErrSharedAddress = errors.New("the router has no public address of its own")
)

const (
	// A port is only ever leased, so that it closes by itself after a kill or a power cut.
	lease     = 4 * time.Minute
	renewTime = lease / 4
	// answerTime is what UPnP allows a device.
	answerTime = 30 * time.Second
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

// oneAtATime keeps a slow router from closing a port for the last room after it has opened it for the next.
var oneAtATime sync.Mutex

// Forward has the router of one of these networks forward a port to ours, and tells ready the public address. It keeps the
// port until ctx ends or the router fails, and gives it back before it returns.
func Forward(ctx context.Context, networks []netip.Prefix, port uint16, ready func(public netip.AddrPort)) error {
	locations := searchAll(ctx, networks)
	oneAtATime.Lock()
	defer oneAtATime.Unlock()
	return forward(ctx, locations, port, ready)
}

func forward(ctx context.Context, locations []location, port uint16, ready func(public netip.AddrPort)) error {
	err := ErrNoRouter
	for _, l := range locations {
		for _, g := range l.gateways(ctx) {
			var m mapping
			if m, err = g.open(ctx, port); err == nil {
				return m.keep(ctx, ready)
			}
		}
	}
	return err
}

// request gives the router its time to answer, and tells its silence from its refusal.
func request(ctx context.Context, send func(context.Context) error) error {
	const onlyPermanentLeases = 725
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	err := send(ctx)
	switch fault, refused := errors.AsType[*soap.SOAPFaultError](err); {
	case err == nil:
		return nil
	case refused && fault.Detail.UPnPError.Errorcode == onlyPermanentLeases:
		return ErrNoLeases
	case ctx.Err() != nil:
		return ErrNoRouter
	}
	return fmt.Errorf("%w: %w", ErrRefused, err)
}

type mapping struct {
	gateway
	inside, outside uint16
}

func (g gateway) open(ctx context.Context, port uint16) (m mapping, err error) {
	if g.public, err = g.publicIP(ctx); err != nil {
		return mapping{}, err
	}
	m = mapping{g, port, port}
	if err = m.add(ctx); errors.Is(err, ErrRefused) && ctx.Err() == nil {
		m.outside = uint16(20000 + rand.N(10000)) // Another machine may have the port.
		err = m.add(ctx)
	}
	return m, err
}

// Carriers number the customers behind their own NAT from here.
var carrierNAT = netip.PrefixFrom(netip.AddrFrom4([4]byte{100, 64}), 10)

func (g gateway) publicIP(ctx context.Context) (netip.Addr, error) {
	var text string
	if err := request(ctx, func(ctx context.Context) (err error) {
		text, err = g.GetExternalIPAddressCtx(ctx)
		return err
	}); err != nil {
		return netip.Addr{}, err
	}
	ip, _ := netip.ParseAddr(text)
	if !ip.Is4() || !ip.IsGlobalUnicast() || ip.IsPrivate() || carrierNAT.Contains(ip) {
		return netip.Addr{}, ErrSharedAddress
	}
	return ip, nil
}

// add is not cut short by ctx: the router might open a port that we would not know to give back.
func (m mapping) add(ctx context.Context) error {
	return request(context.WithoutCancel(ctx), func(ctx context.Context) error {
		return m.AddPortMappingCtx(ctx, "", m.outside, "UDP", m.inside, m.us.String(), true, "Isodrop", uint32(lease.Seconds()))
	})
}

// giveBack may fail: the lease then ends by itself.
func (m mapping) giveBack(ctx context.Context) {
	_ = request(context.WithoutCancel(ctx), func(ctx context.Context) error { return m.DeletePortMappingCtx(ctx, "", m.outside, "UDP") })
}

func (m mapping) keep(ctx context.Context, ready func(netip.AddrPort)) error {
	defer m.giveBack(ctx)
	renewals := time.NewTicker(renewTime)
	defer renewals.Stop()
	for failures := 0; ctx.Err() == nil; {
		ready(netip.AddrPortFrom(m.public, m.outside))
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-renewals.C:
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
	return ctx.Err()
}
