package upnp

import (
	"bytes"
	"context"
	"encoding/xml"
	"io"
	"net/http"
	"net/url"
	"regexp"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
)

// web follows no redirect and uses no proxy, so that a request stays on the local network.
var web = http.Client{
	Transport:     anyEncoding{&http.Transport{DisableKeepAlives: true}},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// anyEncoding makes UTF-8 of every answer, which is all that goupnp reads. Routers write their names in Latin-1 and
// other encodings, whether or not they say so. All that we need of an answer is ASCII, so the rest may be spoilt.
type anyEncoding struct{ http.RoundTripper }

var xmlDeclaration = regexp.MustCompile(`<\?xml\s[^>]*>`)

func (t anyEncoding) RoundTrip(request *http.Request) (*http.Response, error) {
	const maxAnswer = 1 << 20
	answer, err := t.RoundTripper.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(answer.Body, maxAnswer))
	if _ = answer.Body.Close(); err != nil {
		return nil, err
	}
	body = bytes.ToValidUTF8(xmlDeclaration.ReplaceAll(body, nil), []byte("?"))
	answer.Body, answer.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	return answer, nil
}

// read fetches the description. goupnp would, but gives a router only three seconds.
func (l location) read(ctx context.Context) (*goupnp.RootDevice, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, l.url.String(), http.NoBody)
	if err != nil {
		return nil, err
	}
	answer, err := web.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = answer.Body.Close() }()
	root, base := &goupnp.RootDevice{}, l.url
	if err = xml.NewDecoder(answer.Body).Decode(root); err == nil && root.URLBaseStr != "" {
		base, err = url.Parse(root.URLBaseStr)
	}
	if err != nil {
		return nil, err
	}
	root.SetURLBase(base)
	return root, nil
}

// gateways are the router's services that can forward a port.
func (l location) gateways(ctx context.Context) (found []gateway) {
	root, err := l.read(ctx)
	if err != nil {
		return nil
	}
	for _, kind := range []string{igd.URN_WANIPConnection_2, igd.URN_WANIPConnection_1, igd.URN_WANPPPConnection_1} {
		services, _ := goupnp.NewServiceClientsFromRootDevice(root, l.url, kind)
		for _, s := range services {
			if !l.holds(&s.SOAPClient.EndpointURL) {
				continue
			}
			s.SOAPClient.HTTPClient = web
			g := gateway{service: &igd.WANIPConnection2{ServiceClient: s}, us: l.network.Addr()}
			switch kind {
			case igd.URN_WANIPConnection_1:
				g.service = &igd.WANIPConnection1{ServiceClient: s}
			case igd.URN_WANPPPConnection_1:
				g.service = &igd.WANPPPConnection1{ServiceClient: s}
			}
			found = append(found, g)
		}
	}
	return found
}
