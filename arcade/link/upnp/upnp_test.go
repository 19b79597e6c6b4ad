package upnp

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"testing"
	"testing/synctest"
	"time"
)

type router struct {
	public  string
	refuses func(port uint16, seconds uint32) bool
	ends    map[uint16]time.Time
}

func (r *router) GetExternalIPAddressCtx(context.Context) (string, error) { return r.public, nil }

func (r *router) AddPortMappingCtx(_ context.Context, _ string, port uint16, _ string, _ uint16, _ string, _ bool, _ string, seconds uint32) error {
	if r.refuses(port, seconds) {
		return errors.New("no")
	}
	r.ends[port] = time.Now().Add(time.Duration(seconds) * time.Second)
	return nil
}

func (r *router) DeletePortMappingCtx(ctx context.Context, _ string, port uint16, _ string) error {
	if ctx.Err() == nil {
		delete(r.ends, port)
	}
	return ctx.Err()
}

func TestRouters(t *testing.T) {
	never := func(uint16, uint32) bool { return false }
	for name, c := range map[string]struct {
		router
		want error
	}{
		"willing":            {router{public: "192.0.2.1", refuses: never}, nil},
		"port taken":         {router{public: "192.0.2.1", refuses: func(port uint16, _ uint32) bool { return port == 7 }}, nil},
		"only endless":       {router{public: "192.0.2.1", refuses: func(_ uint16, seconds uint32) bool { return seconds > 0 }}, nil},
		"unwilling":          {router{public: "192.0.2.1", refuses: func(uint16, uint32) bool { return true }}, ErrRefused},
		"behind a carrier":   {router{public: "100.70.0.1", refuses: never}, ErrSharedAddress},
		"behind another one": {router{public: "192.168.0.2", refuses: never}, ErrSharedAddress},
	} {
		synctest.Test(t, func(t *testing.T) {
			c.ends = map[uint16]time.Time{}
			m, err := gateway{service: &c.router}.open(t.Context(), 7)
			if !errors.Is(err, c.want) {
				t.Fatalf("%s: %v", name, err)
			}
			if err == nil {
				ctx, cancel := context.WithTimeout(t.Context(), time.Hour+time.Second)
				defer cancel()
				var last time.Time
				_ = m.keep(ctx, func(public netip.AddrPort) {
					if last = time.Now(); public.Addr().String() != c.public || c.ends[public.Port()].Before(last) {
						t.Errorf("%s: %v is not open", name, public)
					}
				})
				if time.Since(last) > renewTime {
					t.Errorf("%s: the lease was not renewed", name)
				}
			}
			if len(c.ends) > 0 {
				t.Errorf("%s: left open: %v", name, c.ends)
			}
		})
	}
}

func TestADescriptionLeadsNowhereOutsideTheNetwork(t *testing.T) {
	asked := 0
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked++
		if r.URL.Path == "/moved" {
			http.Redirect(w, r, "/?/control", http.StatusFound)
			return
		}
		fmt.Fprintf(w, `<root><device><serviceList><service><serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>
			<controlURL>%s</controlURL></service></serviceList></device></root>`, r.URL.RawQuery)
	}))
	defer server.Close()
	for _, c := range []struct {
		network, path   string
		asked, gateways int
	}{
		{"127.0.0.1/32", "/?/control", 1, 1},
		{"127.0.0.1/32", "/?http://127.0.0.2/control", 1, 0},
		{"127.0.0.1/32", "/moved", 1, 0},
		{"127.0.0.2/32", "/?/control", 0, 0},
	} {
		asked = 0
		location, _ := url.Parse(server.URL + c.path)
		if got := describe(t.Context(), netip.MustParsePrefix(c.network), location); asked != c.asked || len(got) != c.gateways {
			t.Errorf("%+v: asked %d times, and found %d", c, asked, len(got))
		}
	}
}
