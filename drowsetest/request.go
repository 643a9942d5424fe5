package drowsetest

import (
	"io"
	"net/http"
	"time"

	"github.com/drowse-engine/drowse/drowsetest/internal/fake"
)

// Request is the server side of one request of package fetch. Its answer reaches the game in the next
// tick, or after the latency. Only the first answer counts.
type Request struct {
	Method string
	// URL is absolute.
	URL    string
	Header http.Header
	Body   []byte

	exchange *fake.Exchange
}

// Requests returns all that the game has sent, oldest first. None reaches the network: a request that
// the test does not answer waits until its time limit.
func (g *Game) Requests() []Request {
	var all []Request
	for _, e := range g.devices.HTTP.Exchanges {
		all = append(all, Request{Method: e.Method, URL: e.URL.String(), Header: e.Header, Body: e.Body, exchange: e})
	}
	return all
}

// HandleHTTP has handler answer each request, whatever its host, including those that are already waiting.
// Redirects are followed and cookies are kept, but CORS is not checked. The handler runs on the test's
// goroutine, and breaks the connection if it panics with http.ErrAbortHandler. With nil, requests wait again.
func (g *Game) HandleHTTP(handler http.Handler) {
	g.devices.HTTP.Handler = handler
	if handler != nil {
		for _, r := range g.Requests() {
			r.Serve(handler)
		}
	}
}

// SetHTTPLatency sets how long each later answer or failure takes to reach the game. The default is 0.
func (g *Game) SetHTTPLatency(d time.Duration) { g.devices.HTTP.Latency = d }

// Waiting reports whether the request has not been answered, failed, been canceled or timed out.
func (r Request) Waiting() bool { return r.exchange.Waiting() }

// Respond answers with a status and a body.
func (r Request) Respond(status int, body string) {
	r.Serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body) // fails only for a status that has no body
	}))
}

// Serve is [Game.HandleHTTP] for this request alone. Use it to answer with headers.
func (r Request) Serve(handler http.Handler) { r.exchange.Serve(handler) }

// Fail breaks the connection. The game sees fetch.ErrNetwork.
func (r Request) Fail() { r.exchange.Fail() }
