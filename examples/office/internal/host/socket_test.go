//go:build !js

package host_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

func TestPeopleMeetChatAndAreToldOfAShutdown(t *testing.T) {
	t.Parallel()
	n := start(t, host.Config{})
	ann, bob := n.enter(t, hello("Ann", 100, 100)), n.enter(t, hello("Bob", 130, 100))
	ann.knows("here Ann Bob; sees Bob; (Ann Bob)")
	must(t, send(ann.conn, &protocol.Say{Text: "hi"}))
	bob.await("chat", func() bool { return len(bob.Chat) == 1 && bob.Chat[0] == "Ann: hi" })

	if _, body, _ := n.get(t, "/metrics"); !strings.Contains(body, "\noffice_clients 2\n") || !strings.Contains(body, "\noffice_rooms 1\n") {
		t.Errorf("metrics:\n%s", body)
	}
	if status, body, _ := n.get(t, "/healthz"); status != http.StatusOK || !strings.Contains(body, `"ok"`) {
		t.Errorf("health: %d %s", status, body)
	}
	must(t, n.Shutdown(t.Context()))
	ann.refused(protocol.ShuttingDown)
	if status, _, _ := n.get(t, "/healthz"); status != http.StatusServiceUnavailable {
		t.Errorf("health after shutdown: %d", status)
	}
}

func TestOrigins(t *testing.T) {
	t.Parallel()
	n := start(t, host.Config{Origins: []string{"*.example.com"}})
	for origin, want := range map[string]bool{n.url: true, "https://a.example.com": true, "https://example.org": false, "null": false} {
		conn, _, err := websocket.Dial(t.Context(), n.url+"/ws", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}) //nolint:bodyclose // Dial closes it
		if (err == nil) != want {
			t.Errorf("origin %s: %v", origin, err)
		}
		if err == nil {
			must(t, conn.CloseNow())
		}
	}
}

func TestBehindAProxy(t *testing.T) {
	t.Parallel()
	var log officetest.Log
	n := start(t, host.Config{Log: log.Logger()})
	for _, c := range []struct {
		origin, forwarded string
		admitted          bool
	}{
		{"https://example.org:8443", "Example.org:8443, inner", true}, {"https://[::1]", "[::1]", true},
		{"https://example.org:8443", "example.org", false}, {"https://example.org", "*", false}, {"null", "", false},
	} {
		header := http.Header{"Origin": {c.origin}, "X-Forwarded-Host": {c.forwarded}}
		conn, _, err := websocket.Dial(t.Context(), n.url+"/ws", &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial closes it
		if (err == nil) != c.admitted {
			t.Errorf("%+v: %v", c, err)
		}
		if err == nil {
			must(t, conn.CloseNow())
		}
	}
	if !eventually(func() bool { return log.Count("--origin") == 3 }) {
		t.Errorf("the log:\n%s", &log)
	}
	reply := httptest.NewRecorder()
	n.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, n.url+"//m.tmj", nil))
	if reply.Code != http.StatusOK {
		t.Errorf("a path with two slashes: %d", reply.Code)
	}
}

func TestTokenSizeAndCap(t *testing.T) {
	t.Parallel()
	n := start(t, host.Config{Token: "secret", MaxClients: 1, DefaultMap: "m.tmj"})
	if _, body, _ := n.get(t, "/office-server.json"); body != `{"map":"m.tmj","socket":"ws","token":true}`+"\n" {
		t.Errorf("the page is told %s", body)
	}
	member := hello("Ann", 100, 100)
	member.Token = "secret"
	ann := n.enter(t, member)
	ann.knows("here Ann; sees")
	n.enter(t, member).refused(protocol.Full)

	must(t, send(ann.conn, &protocol.Say{Text: strings.Repeat("x", protocol.MaxMessage)}))
	ann.await("a close for size", func() bool { return websocket.CloseStatus(ann.err) == websocket.StatusMessageTooBig })
	var stranger *page
	eventually(func() bool { // the seat is freed a moment after the close
		stranger = n.enter(t, hello("Bob", 100, 100))
		stranger.await("a refusal", func() bool { return stranger.err != nil })
		return stranger.Refusals[0] != protocol.Full
	})
	stranger.refused(protocol.WrongToken)
}

func TestSilentSocketsAreDropped(t *testing.T) {
	t.Parallel()
	n := start(t, host.Config{Timeout: time.Second})
	ann := n.enter(t, hello("Ann", 100, 100))
	ann.knows("here Ann; sees")
	mute := n.dial(t)
	must(t, send(n.dial(t), hello("Deaf", 300, 300))) // it never reads, so it answers no ping
	ann.await("the deaf page's departure", func() bool { return ann.Departures == 1 && ann.err == nil })
	if _, _, err := mute.Read(t.Context()); err == nil {
		t.Error("a socket that never said hello got a message")
	}
}
