package limit

import (
	"net/netip"
	"testing"
	"time"
)

func TestANewPortOrIPv6AddressIsNoNewSource(t *testing.T) {
	for first, second := range map[string]string{"192.0.2.1:1": "192.0.2.1:2", "[2001:db8::1]:1": "[2001:db8::ffff:2]:1"} {
		p := New(1, time.Hour)
		if !p.Of(netip.MustParseAddrPort(first)).Allow() || p.Of(netip.MustParseAddrPort(second)).Allow() {
			t.Errorf("%s and %s do not share one token", first, second)
		}
	}
	if Source(netip.MustParseAddrPort("[2001:db8::1]:1")) == Source(netip.MustParseAddrPort("[2001:db8:0:1::1]:1")) {
		t.Error("two networks are one source")
	}
}
