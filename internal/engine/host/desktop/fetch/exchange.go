//go:build !js

package fetch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/session"
)

// maxRedirects is the Fetch Standard's limit.
const maxRedirects = 20

// exchange is a request on its way through redirects. An http.Client would follow them by other rules than a
// browser's: it turns a PUT into a GET, and takes Authorization along to another port.
type exchange struct {
	session     *session.Session
	method      string
	url         *url.URL
	header      http.Header
	body        []byte
	credentials bool
	// left is true once the request has gone to another origin than the page's.
	left bool
	// tainted is true once such an origin has sent it on to another, which must not take it for the page's own.
	tainted bool
}

func (e *exchange) run(ctx context.Context, maxSize int) device.HTTPResponse {
	for range maxRedirects + 1 {
		response, err := e.send(ctx)
		if err != nil {
			return unreachable(err)
		}
		if !isRedirect(response) {
			return read(response, maxSize)
		}
		response.Body.Close()
		if err := e.redirect(response); err != nil {
			return unreachable(fmt.Errorf("it was redirected, and %w", err))
		}
	}
	return unreachable(errors.New("it was redirected too often"))
}

func (e *exchange) send(ctx context.Context) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, e.method, e.url.String(), bytes.NewReader(e.body))
	if err != nil {
		return nil, err
	}
	request.Header = e.header.Clone()
	origin := e.session.Origin()
	e.left = e.left || session.OriginOf(e.url) != origin
	switch {
	case origin == "":
	case e.tainted:
		request.Header.Set("Origin", "null")
	case e.left || !isRead(e.method):
		request.Header.Set("Origin", origin)
	}
	withCookies := e.credentials || !e.left
	if withCookies {
		for _, cookie := range e.session.Cookies.Cookies(e.url) {
			request.AddCookie(cookie)
		}
	}
	response, err := e.session.Transport.RoundTrip(request)
	if err == nil && withCookies {
		e.session.Cookies.SetCookies(e.url, response.Cookies())
	}
	return response, err
}

func isRead(method string) bool { return method == http.MethodGet || method == http.MethodHead }

func isRedirect(response *http.Response) bool {
	switch response.StatusCode {
	case 301, 302, 303, 307, 308:
		return response.Header.Get("Location") != ""
	}
	return false
}

func (e *exchange) redirect(response *http.Response) error {
	next, err := session.Follow(e.url, response.Header.Get("Location"))
	if err == nil {
		err = check(next)
	}
	if err != nil {
		return err
	}
	if status := response.StatusCode; status <= 302 && e.method == http.MethodPost || status == 303 && !isRead(e.method) {
		e.method, e.body = http.MethodGet, nil
		for _, name := range []string{"Content-Type", "Content-Encoding", "Content-Language", "Content-Location"} {
			e.header.Del(name)
		}
	}
	if session.OriginOf(next) != session.OriginOf(e.url) {
		e.header.Del("Authorization")
		e.tainted = e.left
	}
	e.url = next
	return nil
}
