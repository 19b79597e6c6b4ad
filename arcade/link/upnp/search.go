package upnp

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"sync"
	"time"

	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/libp2p/go-netroute"
)

const (
	searchPort = 1900
	// The question is put in each round, since it may be lost. A router may put off its answer for a second.
	searchRounds = 3
	roundTime    = 700 * time.Millisecond
	maxLocations = 4
)

var everyone = netip.AddrPortFrom(netip.AddrFrom4([4]byte{239, 255, 255, 250}), searchPort)

// targets has every name that a router may go by, since many answer to only one.
var targets = []string{
	"urn:schemas-upnp-org:device:InternetGatewayDevice:1", "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
	igd.URN_WANIPConnection_1, igd.URN_WANIPConnection_2, igd.URN_WANPPPConnection_1,
}

// location is where a router describes itself, on a network that has our address.
type location struct {
	network netip.Prefix
	url     *url.URL
}

// holds says whether an address is on the network. Anyone there may have answered, so none outside it is followed.
func (l location) holds(u *url.URL) bool {
	ip, err := netip.ParseAddr(u.Hostname())
	return err == nil && l.network.Contains(ip)
}

// searchAll searches all private IPv4 networks at once, and keeps their order.
func searchAll(ctx context.Context, networks []netip.Prefix) []location {
	found := make([][]location, len(networks))
	var searches sync.WaitGroup
	for i, network := range networks {
		if !network.Addr().Is4() || !network.Addr().IsPrivate() {
			continue
		}
		// Our own firewall may take the answer to a multicast for unasked, and drop it. So the gateway is asked directly too.
		ask := []netip.AddrPort{everyone}
		if ip := defaultGateway(); network.Contains(ip) {
			ask = []netip.AddrPort{netip.AddrPortFrom(ip, searchPort), everyone}
		}
		searches.Go(func() { found[i] = search(ctx, network, ask) })
	}
	searches.Wait()
	return slices.Concat(found...)
}

// defaultGateway reads the system's routes, and sends nothing.
func defaultGateway() netip.Addr {
	routes, err := netroute.New()
	if err != nil {
		return netip.Addr{}
	}
	_, gateway, _, _ := routes.Route(net.IPv4(192, 0, 2, 1)) // an address that is kept for examples
	ip, _ := netip.AddrFromSlice(gateway)
	return ip.Unmap()
}

// search lists first what the first who is asked has answered. It has one socket for all questions, which goupnp's
// search has not, so that asking a router directly lets in its answer to the multicast too.
func search(ctx context.Context, network netip.Prefix, ask []netip.AddrPort) (found []location) {
	socket, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(network.Addr(), 0)))
	if err != nil {
		return nil
	}
	defer func() { _ = socket.Close() }()
	defer context.AfterFunc(ctx, func() { _ = socket.Close() })()
	packet := make([]byte, 2048)
	for range searchRounds {
		for _, to := range ask {
			for _, target := range targets {
				const question = "M-SEARCH * HTTP/1.1\r\nHOST: %s\r\nMAN: \"ssdp:discover\"\r\nMX: 1\r\nST: %s\r\n\r\n"
				_, _ = socket.WriteToUDPAddrPort(fmt.Appendf(nil, question, to, target), to)
			}
		}
		_ = socket.SetReadDeadline(time.Now().Add(roundTime))
		for {
			n, from, err := socket.ReadFromUDPAddrPort(packet)
			if err != nil {
				break
			}
			l := location{network, readAnswer(packet[:n])}
			switch {
			case l.url == nil || !l.holds(l.url) || slices.ContainsFunc(found, func(known location) bool { return *known.url == *l.url }):
			case from.Addr() == ask[0].Addr():
				found = slices.Insert(found, 0, l)
			default:
				found = append(found, l)
			}
			found = found[:min(len(found), maxLocations)]
		}
	}
	return found
}

// readAnswer is nil unless the packet is a router's answer. Some other devices answer every search.
func readAnswer(packet []byte) *url.URL {
	answer, err := http.ReadResponse(bufio.NewReader(bytes.NewReader(packet)), nil)
	if err != nil {
		return nil
	}
	defer func() { _ = answer.Body.Close() }()
	if answer.StatusCode != http.StatusOK || !slices.Contains(targets, answer.Header.Get("ST")) {
		return nil
	}
	described, _ := answer.Location()
	return described
}
