//go:build !js

package host

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/drowse-engine/drowse/examples/office/internal/hub"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// maxQueued is how many sockets past the cap may be accepted just to be told that the office is
// full. A page cannot read an HTTP status.
const maxQueued = 64

func (h *Host) serveSocket(w http.ResponseWriter, r *http.Request) {
	count := h.admit()
	if count == nil {
		http.Error(w, "The office is full or shutting down.", http.StatusServiceUnavailable)
		return
	}
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: h.config.Origins, InsecureSkipVerify: fromForwardedHost(r)})
	if err != nil {
		h.config.Log.Info("rejected a connection", "remote", r.RemoteAddr, "error", err, "hint", proxyHint)
		h.release(count, true)
		return
	}
	conn.SetReadLimit(protocol.MaxMessage)
	s := &socket{conn: conn, timeout: h.config.Timeout}
	// A new goroutine lets the request and its deep stack be freed.
	go func() {
		full := count == &h.queued
		defer h.release(count, full)
		defer s.Abort()
		if full {
			s.sayFull()
		} else {
			s.serve(h.hub.Connect(s))
		}
	}()
}

const proxyHint = "a proxy must pass on the Upgrade and Connection headers, and the Host with its port; --origin admits another host"

// fromForwardedHost reports whether the page is on the host that a proxy says it was asked for. That is as safe
// as comparing with Host, since a page cannot add headers to a WebSocket's request.
func fromForwardedHost(r *http.Request) bool {
	forwarded, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Host"), ",") // the first proxy's
	_, origin, _ := strings.Cut(r.Header.Get("Origin"), "://")
	return origin != "" && strings.EqualFold(origin, strings.TrimSpace(forwarded))
}

// admit counts a new socket as seated or queued and returns that count, or nil if there is no room at all.
func (h *Host) admit() (count *int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case !h.closing && h.admitted < h.config.MaxClients:
		count = &h.admitted
	case !h.closing && h.queued < maxQueued:
		count = &h.queued
	default:
		h.rejected++
		return nil
	}
	*count++
	h.sockets.Add(1)
	return count
}

func (h *Host) release(count *int, rejected bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	*count--
	if rejected {
		h.rejected++
	}
	h.sockets.Done()
}

// socket is a hub.Link. Errors in closing are dropped: the read loop ends either way.
type socket struct {
	conn    *websocket.Conn
	timeout time.Duration
	wrote   atomic.Bool // a batch has been written since the last ping
}

func (s *socket) Write(batch []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), s.timeout)
	defer cancel()
	s.wrote.Store(true)
	return s.conn.Write(ctx, websocket.MessageBinary, batch)
}

func (s *socket) Close() { _ = s.conn.Close(websocket.StatusNormalClosure, "") }

func (s *socket) Abort() { _ = s.conn.CloseNow() }

func (s *socket) sayFull() {
	if s.Write(protocol.Append(nil, &protocol.Refusal{Reason: protocol.Full, Text: "The office is full."})) == nil {
		s.Close()
	}
}

func (s *socket) serve(client *hub.Client) {
	defer client.Close()
	stop := s.keepAlive(client)
	defer stop()
	for {
		kind, batch, err := s.conn.Read(context.Background())
		if err != nil {
			return
		}
		if kind != websocket.MessageBinary {
			_ = s.conn.Close(websocket.StatusUnsupportedData, "binary messages only")
			return
		}
		client.Receive(batch)
	}
}

// keepAlive pings until stop is called, and drops a page that does not answer or never says hello.
// The browser answers pings by itself, so the page sleeps through them.
func (s *socket) keepAlive(client *hub.Client) (stop func()) {
	var mu sync.Mutex
	var timer *time.Timer // nil once stopped
	mu.Lock()
	defer mu.Unlock()
	timer = time.AfterFunc(s.timeout, func() {
		if !client.Greeted() || !s.ping(client) {
			s.Abort()
			return
		}
		mu.Lock()
		defer mu.Unlock()
		if timer != nil {
			timer.Reset(s.timeout)
		}
	})
	return func() {
		mu.Lock()
		defer mu.Unlock()
		timer.Stop()
		timer = nil
	}
}

// ping reports whether the page answers. The system's buffers hold megabytes, so a page that reads too slowly
// seldom blocks a write. It is found out here, because the ping waits behind the batches that it has not read.
func (s *socket) ping(client *hub.Client) bool {
	ctx, cancel := context.WithTimeout(context.Background(), s.timeout)
	defer cancel()
	behindBatches := s.wrote.Swap(false)
	err := s.conn.Ping(ctx)
	if errors.Is(err, context.DeadlineExceeded) && (behindBatches || s.wrote.Load()) {
		client.DropSlow("a ping timed out with batches unread")
	}
	return err == nil
}
