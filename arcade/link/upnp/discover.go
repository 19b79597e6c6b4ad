package upnp

import (
	"context"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/httpu"
	"github.com/huin/goupnp/ssdp"
)

const searchTime = 2100 * time.Millisecond

// web follows no redirect and uses no proxy, so that a request stays on the local network.
var web = sync.OnceValue(func() *http.Client {
	goupnp.HTTPClientDefault = &http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return goupnp.HTTPClientDefault
})

// discover searches all private IPv4 networks at once, and keeps their order.
func discover(ctx context.Context, networks []netip.Prefix) []gateway {
	found := make([][]gateway, len(networks))
	var searches sync.WaitGroup
	for i, network := range networks {
		if network.Addr().Is4() && network.Addr().IsPrivate() {
			searches.Go(func() {
				for _, location := range search(ctx, network.Addr()) {
					found[i] = append(found[i], describe(ctx, network, location)...)
				}
			})
		}
	}
	searches.Wait()
	return slices.Concat(found...)
}

// search finds where the routers describe themselves.
func search(ctx context.Context, from netip.Addr) (locations []*url.URL) {
	client, err := httpu.NewHTTPUClientAddr(from.String())
	if err != nil {
		return nil
	}
	defer func() { _ = client.Close() }()
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	// A router of version 2 answers for version 1 too.
	answers, _ := ssdp.RawSearch(ctx, client, "urn:schemas-upnp-org:device:InternetGatewayDevice:1", 3)
	for _, answer := range answers {
		if location, err := answer.Location(); err == nil && len(locations) < 4 {
			locations = append(locations, location)
		}
	}
	return locations
}

// describe reads a router's services. Anyone on the network may have answered, so no address outside it is followed.
func describe(ctx context.Context, network netip.Prefix, location *url.URL) (gateways []gateway) {
	inside := func(u *url.URL) bool {
		ip, err := netip.ParseAddr(u.Hostname())
		return err == nil && network.Contains(ip)
	}
	if !inside(location) {
		return nil
	}
	client := web()
	root, err := goupnp.DeviceByURLCtx(ctx, location)
	if err != nil {
		return nil
	}
	for _, kind := range []string{igd.URN_WANIPConnection_2, igd.URN_WANIPConnection_1, igd.URN_WANPPPConnection_1} {
		services, _ := goupnp.NewServiceClientsFromRootDevice(root, location, kind)
		for _, s := range services {
			if !inside(&s.SOAPClient.EndpointURL) {
				continue
			}
			s.SOAPClient.HTTPClient = *client
			g := gateway{service: &igd.WANIPConnection2{ServiceClient: s}, us: network.Addr()}
			switch kind {
			case igd.URN_WANIPConnection_1:
				g.service = &igd.WANIPConnection1{ServiceClient: s}
			case igd.URN_WANPPPConnection_1:
				g.service = &igd.WANPPPConnection1{ServiceClient: s}
			}
			gateways = append(gateways, g)
		}
	}
	return gateways
}
