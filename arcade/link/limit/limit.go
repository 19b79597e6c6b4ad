// Package limit rations what each address may do, in a fixed amount of memory.
package limit

import (
	"hash/maphash"
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

// Source is who stands behind an address. With IPv6 that is a whole /64, which one machine can have to itself.
func Source(addr netip.AddrPort) netip.Addr {
	ip := addr.Addr()
	if ip.Is6() {
		network, _ := ip.Prefix(64)
		return network.Addr()
	}
	return ip
}

// PerSource has a token bucket for every Source. Now and then two share one, and nobody can choose with whom.
// It is not safe for concurrent use.
type PerSource struct {
	seed    maphash.Seed
	buckets [1 << 12]*rate.Limiter
	every   time.Duration
	burst   int
}

// New allows burst at once, and then one every so often.
func New(burst int, every time.Duration) *PerSource {
	return &PerSource{seed: maphash.MakeSeed(), every: every, burst: burst}
}

// Of is the bucket of an address.
func (p *PerSource) Of(addr netip.AddrPort) *rate.Limiter {
	bucket := &p.buckets[maphash.Comparable(p.seed, Source(addr))%uint64(len(p.buckets))]
	if *bucket == nil {
		*bucket = rate.NewLimiter(rate.Every(p.every), p.burst)
	}
	return *bucket
}
