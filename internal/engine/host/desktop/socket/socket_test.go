//go:build !js

package socket

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/session"
)

const maxMessage = 1 << 20

// rig is a game whose page is on a server that hands its sockets to the test.
type rig struct {
	*testing.T
	network
	mux    *http.ServeMux
	peers  chan *websocket.Conn
	events chan device.SocketEvent
}

func start(t *testing.T) *rig {
	r := &rig{T: t, mux: http.NewServeMux(), peers: make(chan *websocket.Conn, 1), events: make(chan device.SocketEvent, 16)}
	r.mux.HandleFunc("/game/ws", r.accept)
	server := httptest.NewServer(r.mux)
	t.Cleanup(server.Close)
	page, _ := url.Parse(server.URL + "/game/")
	r.network = network{session.New(desktop.NewFiles(nil, page))}
	t.Cleanup(r.Close)
	return r
}

func (r *rig) accept(w http.ResponseWriter, request *http.Request) {
	if peer, err := websocket.Accept(w, request, &websocket.AcceptOptions{Subprotocols: []string{"v2"}}); err == nil {
		peer.SetReadLimit(-1)
		r.peers <- peer
	}
}

func (r *rig) dial(address string, protocols ...string) device.Conn {
	c, err := r.Dial(address, protocols, maxMessage, func(e device.SocketEvent) { r.events <- e })
	r.must(err)
	return c
}

func (r *rig) open(address string, protocols ...string) (device.Conn, *websocket.Conn) {
	c := r.dial(address, protocols...)
	r.want(device.Opened, 0, "")
	peer := <-r.peers
	r.Cleanup(func() { _ = peer.CloseNow() })
	return c, peer
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) want(kind device.SocketEventKind, code int, part string) device.SocketEvent {
	r.Helper()
	e := <-r.events
	if e.Kind != kind || e.Code != code || !strings.Contains(string(e.Data), part) {
		r.Fatalf("got kind %d, code %d and %.80q; want %d, %d and %q", e.Kind, e.Code, e.Data, kind, code, part)
	}
	return e
}

// drain returns the lengths of the messages that a peer gets, and then the close code.
func drain(peer *websocket.Conn) (got []int) {
	for {
		_, data, err := peer.Read(context.Background())
		if err != nil {
			return append(got, int(websocket.CloseStatus(err)))
		}
		got = append(got, len(data))
	}
}

func TestMessagesGoBothWays(t *testing.T) {
	r := start(t)
	c, peer := r.open("ws")
	for i, data := range [][]byte{[]byte("Zoë"), {0xff, 0}, {}, bytes.Repeat([]byte("0123456789abcdef"), maxMessage/16)} {
		reused, kind := bytes.Clone(data), []device.SocketEventKind{device.GotText, device.GotBinary}[i%2]
		c.Send(reused, kind == device.GotText)
		clear(reused)
		echoKind, echo, err := peer.Read(t.Context())
		r.must(err)
		r.must(peer.Write(t.Context(), echoKind, echo))
		if got := r.want(kind, 0, ""); !bytes.Equal(got.Data, data) {
			t.Errorf("%.20q came back as %.20q", data, got.Data)
		}
	}
	r.must(peer.Ping(peer.CloseRead(t.Context())))
	if len(r.events) > 0 {
		t.Error("a ping reached the game")
	}
}

func TestTheHandshakeIsAPages(t *testing.T) {
	r := start(t)
	seen := make(chan string, 2)
	r.mux.HandleFunc("/spy", func(w http.ResponseWriter, request *http.Request) {
		seen <- fmt.Sprint(request.Header.Get("Origin") == r.Origin(), " ", request.URL.RawQuery, " ", request.Header.Get("Cookie"))
		http.SetCookie(w, &http.Cookie{Name: "id", Value: "7"})
		r.accept(w, request)
	})
	for _, want := range []string{"true name=Zo%C3%AB%20B ", "true name=Zo%C3%AB%20B id=7"} {
		_, peer := r.open("../spy?name=Zoë B#x", "v1", "v2")
		if got := <-seen; got != want || peer.Subprotocol() != "v2" {
			t.Errorf("the server saw %q and chose %q, want %q", got, peer.Subprotocol(), want)
		}
	}
}

func TestEndsHaveABrowsersCodes(t *testing.T) {
	for _, test := range []struct {
		end    func(*websocket.Conn) error
		code   int
		reason string
	}{
		{func(p *websocket.Conn) error { return p.Close(4001, "kicked") }, 4001, "kicked"},
		{func(p *websocket.Conn) error { return p.Close(websocket.StatusNoStatusRcvd, "") }, 1005, ""},
		{(*websocket.Conn).CloseNow, 1006, ""},
		{func(p *websocket.Conn) error { return p.Write(t.Context(), websocket.MessageText, []byte{0xff}) }, 1006, "UTF-8"},
		{func(p *websocket.Conn) error { // a message that has not ended
			w, _ := p.Writer(t.Context(), websocket.MessageBinary)
			_, err := w.Write(make([]byte, maxMessage+8192))
			return err
		}, 1009, "Buffer"},
	} {
		r := start(t)
		c, peer := r.open("ws")
		_ = test.end(peer) // the game may close first
		r.want(device.Closed, test.code, test.reason)
		if c.Send(nil, false) {
			t.Errorf("a message was taken after code %d", test.code)
		}
	}
}

func TestRefusals(t *testing.T) {
	r := start(t)
	r.mux.Handle("/moved", http.RedirectHandler("/game/ws", http.StatusFound))
	r.dial("/moved")
	r.want(device.Closed, 1006, "302")
	r.dial("/missing")
	r.want(device.Closed, 1006, "404")
	r.dial("ws", "v9")
	r.want(device.Closed, 1006, "subprotocols")
	for _, bad := range [][]string{{"file:///ws"}, {"ws://"}, {"ws", "a b"}, {"ws", "a", "a"}, {"ws", ""}} {
		if _, err := r.Dial(bad[0], bad[1:], 1, nil); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestSendQueuesWhileTheServerStallsAndCloseSendsTheRest(t *testing.T) {
	r := start(t)
	c, peer := r.open("ws")
	const count, size = 32, 1 << 20 // more than the system buffers
	for range count {
		c.Send(make([]byte, size), false)
	}
	if got := c.Buffered(); got < size || got > count*size {
		t.Errorf("%d bytes are buffered", got)
	}
	c.Close()
	got := drain(peer)
	r.Close()
	if len(got) != count+1 || got[count-1] != size || got[count] != 1000 || c.Buffered() != 0 || len(r.events) > 0 {
		t.Errorf("the server got %v; %d bytes are buffered, and %d events followed Close", got, c.Buffered(), len(r.events))
	}
}

func TestCloseAbandonsAnAttempt(t *testing.T) {
	r := start(t)
	steps := make(chan bool)
	r.mux.HandleFunc("/slow", func(_ http.ResponseWriter, request *http.Request) {
		steps <- true
		<-request.Context().Done()
		steps <- true
	})
	c := r.dial("/slow")
	<-steps
	sent := c.Send(nil, false)
	c.Close()
	<-steps
	if r.Close(); sent || len(r.events) > 0 {
		t.Errorf("Send gave %v, and %d events followed Close", sent, len(r.events))
	}
}

func TestTheLastMessageLeavesWhenTheGameEnds(t *testing.T) {
	r := start(t)
	c, peer := r.open("ws")
	got := make(chan []int)
	go func() { got <- drain(peer) }()
	c.Send([]byte("bye"), true)
	r.Close()
	if got := fmt.Sprint(<-got); got != "[3 1000]" {
		t.Errorf("the server got %s", got)
	}
}
