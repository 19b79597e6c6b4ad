package upnp

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const (
	public = "192.0.2.1"
	slow   = 29 * time.Second
)

func refusing(code int, when func(port uint16, seconds int) bool) func(uint16, int) int {
	return func(port uint16, seconds int) int {
		if when(port, seconds) {
			return code
		}
		return 0
	}
}

// eachRouter runs a test on a simulated clock. The error is why that router gives no port, if it gives none.
func eachRouter(t *testing.T, test func(t *testing.T, r *router, refusal error)) {
	leased := func(_ uint16, seconds int) bool { return seconds > 0 }
	for name, c := range map[string]struct {
		*router
		refusal error
	}{
		"willing":              {&router{public: public}, nil},
		"slow":                 {&router{public: public, delay: slow}, nil},
		"port taken":           {&router{public: public, refuses: refusing(718, func(port uint16, _ int) bool { return port == 7 })}, nil},
		"Latin-1":              {&router{public: public, head: `<?xml version="1.0" encoding="ISO-8859-1"?>`, name: "Bo\xeete"}, nil},
		"Latin-1, undeclared":  {&router{public: public, name: "Bo\xeete"}, nil},
		"silent":               {&router{public: public, delay: time.Hour}, ErrNoRouter},
		"only endless":         {&router{public: public, refuses: refusing(725, leased)}, ErrNoLeases},
		"only endless, unsaid": {&router{public: public, refuses: refusing(402, leased)}, ErrRefused},
		"behind a carrier":     {&router{public: "100.70.0.1"}, ErrSharedAddress},
		"behind another one":   {&router{public: "192.168.0.2"}, ErrSharedAddress},
		"leading elsewhere":    {&router{public: public, control: "http://127.0.0.2"}, ErrNoRouter},
	} {
		t.Run(name, func(t *testing.T) { synctest.Test(t, func(t *testing.T) { test(t, c.router, c.refusal) }) })
	}
}

// room asks the router for port 7, until it is closed.
type room struct {
	public atomic.Pointer[netip.AddrPort]
	close  func() error
}

func openRoom(t *testing.T, r *router) *room {
	ctx, cancel := context.WithCancel(t.Context())
	locations, ended := r.plug(t), make(chan error)
	opened := &room{close: func() error { cancel(); return <-ended }}
	go func() { ended <- forward(ctx, locations, 7, func(at netip.AddrPort) { opened.public.Store(&at) }) }()
	return opened
}

func TestAPortIsOpenForAsLongAsTheRoom(t *testing.T) {
	eachRouter(t, func(t *testing.T, r *router, refusal error) {
		room := openRoom(t, r)
		time.Sleep(2 * time.Minute)
		for i := 0; i < 3600 && refusal == nil; i++ {
			if time.Sleep(time.Second); room.public.Load() == nil || r.open() != room.public.Load().String() {
				t.Fatalf("the room is at %v, and the router forwards %q: %v", room.public.Load(), r.open(), room.close())
			}
		}
		if err := room.close(); refusal != nil && !errors.Is(err, refusal) || r.open() != "" {
			t.Errorf("ended with %v, and left %q open", err, r.open())
		}
	})
}

func TestNoPortOutlivesARoomThatClosesAtAnyMoment(t *testing.T) {
	eachRouter(t, func(t *testing.T, r *router, _ error) {
		for after := time.Second; after < 4*time.Minute; after += 7 * time.Second {
			room := openRoom(t, r)
			if time.Sleep(after); room.close() == nil || r.open() != "" {
				t.Errorf("closed after %v, it left %q open", after, r.open())
			}
		}
	})
}

func TestNoPortOutlivesAKilledGameByFourMinutes(t *testing.T) {
	eachRouter(t, func(t *testing.T, r *router, _ error) {
		room := openRoom(t, r)
		time.Sleep(10 * time.Minute)
		r.cut()
		if time.Sleep(4 * time.Minute); r.open() != "" {
			t.Errorf("left %q open", r.open())
		}
		_ = room.close()
	})
}

func TestARedirectIsNotFollowed(t *testing.T) {
	var asked atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		http.Redirect(w, r, "/elsewhere", http.StatusFound)
	}))
	defer server.Close()
	at, _ := url.Parse(server.URL)
	if found := (location{netip.MustParsePrefix("127.0.0.1/32"), at}).gateways(t.Context()); len(found) > 0 || asked.Load() != 1 {
		t.Errorf("asked %d times, and found %v", asked.Load(), found)
	}
}
