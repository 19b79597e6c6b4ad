package upnp

import (
	"context"
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"
)

// router answers as one does over HTTP, with no socket, so that it runs on a simulated clock.
type router struct {
	public  string
	control string        // its control address, if not its own
	head    string        // of each answer
	name    string        // its own, as bytes
	delay   time.Duration // between doing what is asked and saying so
	refuses func(port uint16, seconds int) (errorCode int)

	mu     sync.Mutex
	cutOff bool                 // nothing reaches it, as after the game is killed
	ends   map[uint16]time.Time // of each port's lease
}

// plug makes the router the only thing on the web, and gives its location.
func (r *router) plug(t *testing.T) []location {
	r.ends = map[uint16]time.Time{}
	usual := web.Transport
	t.Cleanup(func() { web.Transport = usual })
	web.Transport = anyEncoding{r}
	return []location{{netip.MustParsePrefix("127.0.0.1/32"), &url.URL{Scheme: "http", Host: "127.0.0.1", Path: "/"}}}
}

func (r *router) RoundTrip(request *http.Request) (*http.Response, error) {
	r.mu.Lock()
	if r.cutOff {
		r.mu.Unlock()
		return nil, context.Canceled
	}
	answer := httptest.NewRecorder()
	status, body := r.serve(request)
	r.mu.Unlock()
	answer.WriteHeader(status)
	_, _ = io.WriteString(answer, r.head+body)
	select {
	case <-time.After(r.delay):
		return answer.Result(), nil
	case <-request.Context().Done():
		return nil, request.Context().Err()
	}
}

func (r *router) serve(request *http.Request) (status int, body string) {
	if request.Method == http.MethodGet {
		return http.StatusOK, `<root><device><friendlyName>` + r.name + `</friendlyName><serviceList><service>
			<serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>
			<controlURL>` + r.control + `/control</controlURL></service></serviceList></device></root>`
	}
	var call struct {
		Body struct {
			Action struct {
				XMLName          xml.Name
				NewExternalPort  uint16
				NewLeaseDuration int
			} `xml:",any"`
		}
	}
	if xml.NewDecoder(request.Body).Decode(&call) != nil {
		return http.StatusBadRequest, ""
	}
	const envelope = `<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>%s</s:Body></s:Envelope>`
	switch a := call.Body.Action; a.XMLName.Local {
	case "AddPortMapping":
		if r.refuses != nil {
			if code := r.refuses(a.NewExternalPort, a.NewLeaseDuration); code != 0 {
				fault := fmt.Sprintf(`<s:Fault><detail><UPnPError><errorCode>%d</errorCode></UPnPError></detail></s:Fault>`, code)
				return http.StatusInternalServerError, fmt.Sprintf(envelope, fault)
			}
		}
		r.ends[a.NewExternalPort] = time.Now().Add(time.Duration(a.NewLeaseDuration) * time.Second)
		if a.NewLeaseDuration == 0 {
			r.ends[a.NewExternalPort] = time.Now().AddDate(100, 0, 0)
		}
	case "DeletePortMapping":
		delete(r.ends, a.NewExternalPort)
	}
	return http.StatusOK, fmt.Sprintf(envelope, `<Response><NewExternalIPAddress>`+r.public+`</NewExternalIPAddress></Response>`)
}

// open lists the addresses that the router forwards now.
func (r *router) open() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	var all []string
	for port, end := range r.ends {
		if time.Now().Before(end) {
			all = append(all, fmt.Sprintf("%s:%d", r.public, port))
		}
	}
	return strings.Join(all, " ")
}

func (r *router) cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.cutOff = true
}
