package link

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"isodrop/arcade/link/machine"
)

const (
	lookUpTime   = 8 * time.Second
	maxAddresses = 3 // of one name
)

// address is what someone typed: an IP address or a name, and a port. The zero address was left empty.
type address struct {
	ip   netip.Addr
	name string
	port uint16
}

// CheckAddress says whether text can be an At or a Relay, without looking anything up. Its errors are ErrBadAddress.
func CheckAddress(text string) error {
	_, err := parseRemote(text, DefaultPort)
	return err
}

func parseRemote(text string, defaultPort uint16) (address, error) {
	a, err := parseAddress(text, defaultPort)
	if err == nil && strings.TrimSpace(text) != "" && (a.port == 0 || a.name == "" && !isOneMachine(a.ip)) {
		return address{}, fmt.Errorf("%w: %q does not name one machine and port", ErrBadAddress, text)
	}
	return a, err
}

func isOneMachine(ip netip.Addr) bool {
	return ip.IsGlobalUnicast() || ip.IsLoopback() || ip.IsLinkLocalUnicast()
}

// parseAddress reads HOST, HOST:PORT, :PORT, or an IPv6 address with or without brackets.
func parseAddress(text string, defaultPort uint16) (address, error) {
	host := strings.TrimSpace(text)
	if host == "" {
		return address{}, nil
	}
	a := address{port: defaultPort}
	bareIPv6 := strings.Count(host, ":") > 1 && host[0] != '['
	if colon := strings.LastIndexByte(host, ':'); !bareIPv6 && colon > strings.LastIndexByte(host, ']') {
		port, err := strconv.ParseUint(host[colon+1:], 10, 16)
		if err != nil {
			return address{}, fmt.Errorf("%w: the port in %q must be a number up to 65535", ErrBadAddress, text)
		}
		host, a.port = host[:colon], uint16(port)
	}
	if strings.HasPrefix(host, "[") && strings.HasSuffix(host, "]") {
		host = host[1 : len(host)-1]
	}
	name := strings.TrimSuffix(strings.ToLower(host), ".")
	switch ip, err := netip.ParseAddr(host); {
	case err == nil && !strings.ContainsAny(ip.Zone(), ":[]"):
		a.ip = ip.Unmap()
	case host == "":
		a.ip = netip.IPv6Unspecified()
	case name == "localhost" || strings.HasSuffix(name, ".localhost"):
		a.ip = loopback4 // without asking anyone
	case isHostName(name):
		a.name = host
	default:
		return address{}, fmt.Errorf("%w: %q is no IP address or name", ErrBadAddress, host)
	}
	return a, nil
}

var loopback4 = netip.AddrFrom4([4]byte{127, 0, 0, 1})

func isHostName(name string) bool {
	labels := strings.Split(name, ".")
	for _, label := range labels {
		if label == "" || strings.Trim(label, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
			return false
		}
	}
	// One that ends in a number is a mistyped IP address.
	return len(name) <= 253 && strings.ContainsFunc(labels[len(labels)-1], unicode.IsLetter)
}

func (a address) given() bool { return a != address{} }

// resolve looks a name up. An IP address needs no one.
func (a address) resolve(ctx context.Context, m machine.Machine) ([]netip.AddrPort, error) {
	if a.name == "" {
		return []netip.AddrPort{netip.AddrPortFrom(a.ip, a.port)}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookUpTime)
	defer cancel()
	ips, _ := m.LookUp(ctx, a.name) // Whatever went wrong, the advice is the same.
	var found []netip.AddrPort
	for _, ip := range ips {
		if ip = ip.Unmap(); isOneMachine(ip) {
			found = append(found, netip.AddrPortFrom(ip, a.port))
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%w: %s", ErrNameNotFound, a.name)
	}
	// IPv4 first: two games can go direct only if the relay saw both in the same family.
	slices.SortFunc(found, netip.AddrPort.Compare)
	if len(found) > maxAddresses {
		found = append(found[:maxAddresses-1], found[len(found)-1])
	}
	return found, nil
}
