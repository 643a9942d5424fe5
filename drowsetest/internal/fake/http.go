package fake

import (
	"bytes"
	"errors"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// HTTP is a device.HTTP for which a test acts as the server. It opens no connection.
type HTTP struct {
	// Exchanges is sorted oldest first.
	Exchanges []*Exchange
	// Handler, if set, answers each request. Otherwise requests wait.
	Handler http.Handler
	// Latency is how long an answer or a failure takes to reach the game.
	Latency time.Duration

	app     *core.App
	page    *url.URL
	cookies http.CookieJar
	offline bool
}

// Exchange is one request, and its server side.
type Exchange struct {
	Method string
	URL    *url.URL
	Header http.Header
	Body   []byte

	http        *HTTP
	maxSize     int
	withCookies bool
	done        func(device.HTTPResponse) // nil once the game has the outcome, or has canceled
	delivery    *loop.Task
}

// Send implements device.HTTP, and refuses the URLs that a browser does.
func (h *HTTP) Send(r device.HTTPRequest, done func(device.HTTPResponse)) (cancel func(), err error) {
	target, err := h.page.Parse(strings.ReplaceAll(strings.TrimSpace(r.URL), " ", "%20"))
	switch {
	case err == nil && target.Scheme != "http" && target.Scheme != "https":
		return nil, errors.New("the URL's scheme must be http or https")
	case err != nil || target.Host == "":
		return nil, errors.New("the URL is malformed")
	case target.User != nil:
		return nil, errors.New("the URL cannot hold a user's name or a password")
	}
	target.Fragment = ""
	if target.Path == "" {
		target.Path = "/"
	}
	e := &Exchange{
		Method: r.Method, URL: target, Header: http.Header{}, Body: bytes.Clone(r.Body), http: h, maxSize: r.MaxSize, done: done,
		withCookies: r.Credentials || target.Scheme == h.page.Scheme && target.Host == h.page.Host,
	}
	for name, value := range r.Header {
		e.Header.Add(name, strings.TrimSpace(value))
	}
	h.Exchanges = append(h.Exchanges, e)
	if h.offline {
		e.Fail()
	} else if h.Handler != nil {
		e.Serve(h.Handler)
	}
	return func() {
		e.done = nil
		e.delivery.Stop()
	}, nil
}

// SetOnline disconnects or reconnects the network. Going offline fails every open request at once.
func (h *HTTP) SetOnline(online bool) {
	h.offline = !online
	if online {
		return
	}
	for _, e := range slices.Clone(h.Exchanges) {
		e.delivery.Stop()
		e.deliver(device.HTTPResponse{Outcome: device.Unreachable})
	}
}

// Waiting reports whether the game still wants an answer, and none is on its way.
func (e *Exchange) Waiting() bool { return e.done != nil && e.delivery == nil }

// Fail breaks the connection.
func (e *Exchange) Fail() {
	if e.Waiting() {
		e.answer(device.HTTPResponse{Outcome: device.Unreachable})
	}
}

// Serve has handler answer the request, and any redirects from it.
func (e *Exchange) Serve(handler http.Handler) {
	if !e.Waiting() {
		return
	}
	client := http.Client{Transport: handlerTransport{handler}}
	if e.withCookies {
		if e.http.cookies == nil {
			e.http.cookies, _ = cookiejar.New(nil) // it never fails
		}
		client.Jar = e.http.cookies
	}
	e.answer(e.exchange(&client))
}

func (e *Exchange) answer(r device.HTTPResponse) {
	if e.http.Latency <= 0 {
		e.deliver(r)
		return
	}
	e.delivery = e.http.app.RealTime().After(loop.CauseHere("an HTTP answer's latency"), e.http.Latency, 0, func() { e.deliver(r) })
}

func (e *Exchange) deliver(r device.HTTPResponse) {
	if done := e.done; done != nil {
		e.done = nil
		done(r)
	}
}
