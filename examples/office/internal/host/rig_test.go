//go:build !js

package host_test

import (
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/drowse-engine/drowse/examples/office/internal/bus"
	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

var quiet = slog.New(slog.DiscardHandler)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func folder(tb testing.TB, files map[string]string) *os.Root {
	tb.Helper()
	dir := tb.TempDir()
	for name, content := range files {
		must(tb, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o750))
		must(tb, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	root, err := os.OpenRoot(dir)
	must(tb, err)
	tb.Cleanup(func() { _ = root.Close() })
	return root
}

func field(side int) string { return string(officetest.Plan(officetest.Field(side)...)) }

// node is a Host on a loopback port.
type node struct {
	*host.Host
	url string
}

// start fills in what config leaves out: an embedded bus, no page, and the one map m.tmj.
func start(tb testing.TB, config host.Config) node {
	tb.Helper()
	config.Log = cmp.Or(config.Log, quiet)
	if config.Page == nil {
		config.Page = http.NotFoundHandler()
	}
	if config.Maps == nil {
		config.Maps = host.NewMaps(folder(tb, map[string]string{"m.tmj": field(20)}))
	}
	if config.Bus == nil {
		embedded, err := bus.Embed(quiet)
		must(tb, err)
		tb.Cleanup(embedded.Close)
		config.Bus = embedded
	}
	h := host.New(config)
	server := httptest.NewServer(h)
	tb.Cleanup(func() {
		must(tb, h.Shutdown(context.Background()))
		server.Close()
	})
	return node{h, server.URL}
}

func (n node) get(tb testing.TB, path string, header ...string) (status int, body string, reply http.Header) {
	tb.Helper()
	request, err := http.NewRequestWithContext(tb.Context(), http.MethodGet, n.url+path, nil)
	must(tb, err)
	if len(header) == 2 {
		request.Header.Set(header[0], header[1])
	}
	response, err := http.DefaultClient.Do(request)
	must(tb, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(tb, err)
	return response.StatusCode, string(data), response.Header
}

func (n node) dial(tb testing.TB) *websocket.Conn {
	tb.Helper()
	conn, _, err := websocket.Dial(tb.Context(), n.url+"/ws", nil) //nolint:bodyclose // Dial closes it
	must(tb, err)
	conn.SetReadLimit(-1)
	tb.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

func hello(name string, x, y float32) *protocol.Hello {
	h := &protocol.Hello{Attempt: 1, Room: "m.tmj", Name: name, Pose: protocol.Pose{Pos: geom.V(x, y)}, View: geom.XYWH(0, 0, 640, 640)}
	_, _ = rand.Read(h.Session[:]) // it never fails
	return h
}

func send(conn *websocket.Conn, m protocol.Message) error {
	return conn.Write(context.Background(), websocket.MessageBinary, protocol.Append(nil, m))
}

// page reads a socket into a mirror.
type page struct {
	t    testing.TB
	conn *websocket.Conn

	mu sync.Mutex
	officetest.Mirror
	err error // why it stopped reading
}

func (n node) enter(t testing.TB, h *protocol.Hello) *page {
	t.Helper()
	p := &page{t: t, conn: n.dial(t)}
	must(t, send(p.conn, h))
	go func() {
		for err := error(nil); err == nil; {
			var batch []byte
			_, batch, err = p.conn.Read(context.Background())
			p.mu.Lock()
			if err == nil {
				err = p.Apply(batch)
			}
			p.err = err
			p.mu.Unlock()
		}
	}()
	return p
}

// eventually waits for a condition. Its limit is only there to end a test that has failed.
func eventually(done func() bool) bool {
	for limit := time.Now().Add(30 * time.Second); time.Now().Before(limit); time.Sleep(5 * time.Millisecond) {
		if done() {
			return true
		}
	}
	return false
}

func (p *page) await(what string, done func() bool) {
	p.t.Helper()
	var state string
	var err error
	if !eventually(func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		state, err = p.String(), p.err
		return done()
	}) {
		p.t.Fatalf("waited in vain for %s; the page knows %q; its socket: %v", what, state, err)
	}
}

func (p *page) knows(want string) {
	p.t.Helper()
	p.await(want, func() bool { return p.String() == want })
}

func (p *page) refused(reason protocol.Reason) {
	p.t.Helper()
	p.await("a refusal", func() bool { return p.err != nil })
	if len(p.Refusals) != 1 || p.Refusals[0] != reason || websocket.CloseStatus(p.err) != websocket.StatusNormalClosure {
		p.t.Fatalf("got the refusals %v and then %v, want %v", p.Refusals, p.err, reason)
	}
}
