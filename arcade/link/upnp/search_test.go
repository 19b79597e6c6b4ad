package upnp

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"testing"
)

// device listens on loopback, and answers a search for one target, or with "" every search as something else.
func device(t *testing.T, target, location string) netip.AddrPort {
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.Close() })
	go func() {
		for packet := make([]byte, 2048); ; {
			n, from, err := socket.ReadFromUDPAddrPort(packet)
			if err != nil {
				return
			}
			if question, err := http.ReadRequest(bufio.NewReader(bytes.NewReader(packet[:n]))); err == nil && (target == "" || question.Header.Get("ST") == target) {
				answer := fmt.Appendf(nil, "HTTP/1.1 200 OK\r\nST: %s\r\nLOCATION: %s\r\n\r\n", cmp.Or(target, "upnp:rootdevice"), location)
				_, _ = socket.WriteToUDPAddrPort(answer, from)
			}
		}
	}()
	return socket.LocalAddr().(*net.UDPAddr).AddrPort()
}

func TestEveryKindOfRouterIsFoundOnceAndNothingElse(t *testing.T) {
	const upnp = "urn:schemas-upnp-org:"
	var found []string
	for _, l := range search(t.Context(), netip.MustParsePrefix("127.0.0.1/32"), []netip.AddrPort{
		device(t, upnp+"device:InternetGatewayDevice:1", "http://127.0.0.1/1"),
		device(t, upnp+"device:InternetGatewayDevice:2", "http://127.0.0.1/2"),
		device(t, upnp+"service:WANIPConnection:1", "http://127.0.0.1/ip"),
		device(t, upnp+"service:WANPPPConnection:1", "http://127.0.0.1/ppp"),
		device(t, upnp+"device:InternetGatewayDevice:1", "http://127.0.0.2/outside"),
		device(t, "", "http://127.0.0.1/lamp"),
	}) {
		found = append(found, l.url.Path)
	}
	if slices.Sort(found); fmt.Sprint(found) != "[/1 /2 /ip /ppp]" {
		t.Error(found)
	}
}
