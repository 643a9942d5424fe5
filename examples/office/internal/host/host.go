//go:build !js

// Package host is the HTTP side of an office node: the page, the maps, the sockets, health and metrics.
package host

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/hub"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// Defaults for a Config.
const (
	DefaultMaxClients = 10_000
	// DefaultHeartbeat makes a dead node's people vanish within 8 s, and brings a live node's people back
	// within 4 s after NATS recovers.
	DefaultHeartbeat = 2 * time.Second

	defaultTimeout = 10 * time.Second
)

// Bus is the connection to the other nodes.
type Bus interface {
	hub.Bus
	Connected() bool
}

// Config sets up a Host. The first four fields are required.
type Config struct {
	Page http.Handler // the built client
	Maps *Maps
	Bus  Bus
	Log  *slog.Logger

	DefaultMap string
	Token      string
	Origins    []string // host patterns of the other sites whose pages may connect
	MaxClients int
	Heartbeat  time.Duration // see hub.Config
	// Timeout is how long a page has to send its Hello, to accept a batch and to answer a ping. It is
	// also the interval between pings.
	Timeout time.Duration
}

// Host is one node, and the http.Handler that serves it.
type Host struct {
	config Config
	hub    *hub.Hub
	mux    *http.ServeMux

	mu       sync.Mutex
	closing  bool
	admitted int // sockets within MaxClients
	queued   int // sockets that are being told that the office is full
	rejected int
	sockets  sync.WaitGroup
}

// New starts a node.
func New(config Config) *Host {
	config.MaxClients = cmp.Or(config.MaxClients, DefaultMaxClients)
	config.Timeout = cmp.Or(config.Timeout, defaultTimeout)
	h := &Host{config: config, mux: http.NewServeMux()}
	h.hub = hub.New(hub.Config{
		Maps: config.Maps.files, Bus: config.Bus, Log: config.Log, Token: config.Token, Heartbeat: config.Heartbeat,
	})
	h.mux.HandleFunc("GET /ws", h.serveSocket)
	h.mux.HandleFunc("GET /healthz", h.serveHealth)
	h.mux.Handle("GET /metrics", h.metrics())
	h.mux.HandleFunc("GET /"+protocol.ConfigFile, h.serveConfig)
	h.mux.Handle("GET /", config.Maps.over(config.Page, h.hub.MapFile))
	return h
}

func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A proxy that replaces /team/office by / leaves two slashes. The mux would redirect, and lose the prefix.
	if strings.HasPrefix(r.URL.Path, "//") {
		http.StripPrefix("/", h.mux).ServeHTTP(w, r)
		return
	}
	h.mux.ServeHTTP(w, r)
}

// Shutdown tells every page to reconnect, and waits until their sockets have closed or ctx is done.
func (h *Host) Shutdown(ctx context.Context) error {
	h.mu.Lock()
	h.closing = true
	h.mu.Unlock()
	h.hub.Close()
	done := make(chan struct{})
	go func() {
		h.sockets.Wait()
		close(done)
	}()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// serveHealth stays at 200 without NATS: the node still serves its own people, and a load balancer
// that removed it would remove every node at once.
func (h *Host) serveHealth(w http.ResponseWriter, _ *http.Request) {
	h.mu.Lock()
	closing := h.closing
	h.mu.Unlock()
	code, status := http.StatusOK, "ok"
	if closing {
		code, status = http.StatusServiceUnavailable, "shutting down"
	} else if !h.config.Bus.Connected() {
		status = "no NATS"
	}
	writeJSON(w, code, map[string]any{"status": status})
}

func (h *Host) serveConfig(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, http.StatusOK, map[string]any{"socket": "ws", "map": h.config.DefaultMap, "token": h.config.Token != ""})
}

func writeJSON(w http.ResponseWriter, code int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(value) // it fails only if the caller has gone
}
