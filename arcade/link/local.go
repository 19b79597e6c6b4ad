package link

import (
	"cmp"
	"context"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/paths"
	"isodrop/arcade/link/wire"
)

const (
	// Wi-Fi loses many broadcasts, so each question is put several times.
	askLocalTime  = 250 * time.Millisecond
	browseTime    = 3 * askLocalTime
	maxLocalRooms = 32
)

// LocalRoom is a room on the local network.
type LocalRoom struct {
	Name    string
	Address netip.AddrPort
	Full    bool // it has its player
}

// Browse asks the local network for its rooms, and returns those that answer within a second, sorted by name. Call it again
// to keep a list fresh. With at, it asks that one address instead.
func Browse(ctx context.Context, at string) ([]LocalRoom, error) {
	return browse(ctx, &machine.Real{}, at)
}

func browse(ctx context.Context, m machine.Machine, at string) ([]LocalRoom, error) {
	only, err := parseRemote(at, DefaultPort)
	if err != nil {
		return nil, err
	}
	var addrs []netip.AddrPort
	if only.given() {
		if addrs, err = only.resolve(ctx, m); err != nil {
			return nil, err
		}
	}
	question := wire.Local{Kind: wire.List, Nonce: wire.NewTag()}
	var mu sync.Mutex
	rooms := map[wire.Tag]LocalRoom{}
	endpoint, err := newGuestEndpoint(m, paths.Options{OnLocal: func(_ *paths.Endpoint, answer wire.Local, from netip.AddrPort) {
		mu.Lock()
		defer mu.Unlock()
		// A room that is heard at several addresses keeps the same one from list to list.
		known, listed := rooms[answer.Tag]
		if answer.Kind == wire.Here && answer.Nonce == question.Nonce &&
			(listed && from.Compare(known.Address) <= 0 || !listed && len(rooms) < maxLocalRooms) {
			rooms[answer.Tag] = LocalRoom{Name: cleanName(answer.Name), Address: from, Full: answer.Full}
		}
	}}, ipsOf(addrs)...)
	if err != nil {
		return nil, err
	}
	denied := false
	for range browseTime / askLocalTime {
		if addrs == nil {
			denied = endpoint.Broadcast(question.Bytes())
		}
		for _, addr := range addrs {
			endpoint.Send(question.Bytes(), addr)
		}
		if !sleep(ctx, askLocalTime) {
			break
		}
	}
	_ = endpoint.Close()
	if denied {
		return nil, ErrLocalDenied
	}
	return slices.SortedFunc(maps.Values(rooms), func(a, b LocalRoom) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), a.Address.Compare(b.Address))
	}), ctx.Err()
}

// answerLocal tells the local network, and nobody else, that the room is here.
func (r *Room) answerLocal(endpoint *paths.Endpoint, question wire.Local, from netip.AddrPort) {
	if question.Kind == wire.Here || !endpoint.IsLocal(from) || !r.allow(r.limits.questions, from) {
		return
	}
	answer := wire.Local{Kind: wire.Here, Nonce: question.Nonce}
	if question.Kind == wire.List {
		answer.Tag, answer.Name, answer.Full = r.id, r.name, r.hasPlayer()
		endpoint.Send(answer.Bytes(), from)
		return
	}
	for _, s := range r.secrets {
		if question.SignedBy(s.seek) {
			endpoint.Send(answer.Signed(s.seek).Bytes(), from)
		}
	}
}
