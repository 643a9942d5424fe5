//go:build !js

// Package shipping_test runs built sites in Chromium: offline ones, and the manual's page for a portal.
package shipping_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

const gamePackage = "./testdata/game"

// assets is one folder for all tests, so that they share their builds.
var assets string

func TestMain(m *testing.M) {
	var err error
	if assets, err = os.MkdirTemp("", "drowse-shipping"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(assets)
	browsertest.Main(m)
}

// host is a static host that can stop, and can get single files wrong.
type host struct {
	t        *testing.T
	url, dir string

	mu       sync.Mutex
	stopped  bool
	faults   map[string]http.HandlerFunc // by the file's name
	requests []string
}

func newHost(t *testing.T) *host {
	h := &host{t: t, dir: t.TempDir()}
	h.url = browsertest.Serve(t, h)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	stopped, fault := h.stopped, h.faults[path.Base(r.URL.Path)]
	h.requests = append(h.requests, path.Base(r.URL.Path))
	h.mu.Unlock()
	// Whatever starts without this host must have come from the service worker.
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case stopped:
		panic(http.ErrAbortHandler) // it keeps its port, which another program might take
	case fault != nil:
		fault(w, r)
	case strings.HasPrefix(r.URL.Path, "/api/"):
		_, _ = io.WriteString(w, r.Method)
	default:
		http.FileServer(http.Dir(h.dir)).ServeHTTP(w, r)
	}
}

func (h *host) setStopped(stopped bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stopped = stopped
}

// setFaults also forgets the requests so far.
func (h *host) setFaults(faults map[string]http.HandlerFunc) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.faults, h.requests = faults, nil
}

func (h *host) served(name string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Contains(h.requests, name)
}

// ship writes a build whose changing assets all hold its number.
func (h *host) ship(folder string, number int, offline bool) {
	h.t.Helper()
	for _, name := range []string{"first.txt", "maps/é #2.txt", "late.txt"} {
		sitetest.Write(h.t, filepath.Join(assets, name), fmt.Sprint(number))
	}
	sitetest.Write(h.t, filepath.Join(assets, "same.txt"), "0123456789")
	built := browsertest.Build(h.t, site.Options{Package: gamePackage, Assets: []string{assets}, Offline: offline})
	if _, err := built.Write(h.t.Context(), filepath.Join(h.dir, folder), site.None); err != nil {
		h.t.Fatal(err)
	}
}

// tab runs testdata/game.
type tab struct {
	*browsertest.Page
	t *testing.T
}

func (p tab) take(n int) string {
	p.t.Helper()
	var lines string
	p.WaitFor(fmt.Sprint("window.lines?.length >= ", n))
	p.Eval("lines.splice(0).join(' ')", &lines)
	return lines
}

func (p tab) expect(want string) {
	p.t.Helper()
	if got := p.take(len(strings.Fields(want))); got != want {
		p.t.Fatalf("the game reported %q, want %q", got, want)
	}
}

func (p tab) send(name, data string) {
	p.t.Helper()
	p.Eval(fmt.Sprintf("game.send(%q, %q)", name, data), nil)
}

func (p tab) expectValue(script, want string) {
	p.t.Helper()
	var got string
	if p.Eval(script, &got); got != want {
		p.t.Fatalf("%s is %q, want %q", script, got, want)
	}
}
