//go:build !js

package devices_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// farEnd is the server's side of one connection.
type farEnd struct {
	*websocket.Conn
	t   *testing.T
	ctx context.Context
}

func openSocket(t *testing.T, query string) (p page, accept func() farEnd) {
	conns := make(chan *websocket.Conn, 8)
	p = open(t, query, "", map[string]http.HandlerFunc{"ws": func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{"test"}})
		if err != nil || r.URL.RawQuery != "room=1" || conn.Subprotocol() != "test" {
			t.Errorf("a bad request for %s: %v", r.URL, err)
			return
		}
		conns <- conn
	}})
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	return p, func() farEnd {
		t.Helper()
		select {
		case conn := <-conns:
			t.Cleanup(func() { _ = conn.CloseNow() })
			return farEnd{conn, t, ctx}
		case <-ctx.Done():
			t.Fatal("the game did not connect")
			return farEnd{}
		}
	}
}

func (f farEnd) write(kind websocket.MessageType, data string) {
	f.t.Helper()
	if err := f.Write(f.ctx, kind, []byte(data)); err != nil {
		f.t.Fatal(err)
	}
}

func (f farEnd) echo(kind websocket.MessageType, data string) {
	f.t.Helper()
	f.write(kind, data)
	if gotKind, got, err := f.Read(f.ctx); err != nil || gotKind != kind || string(got) != data {
		f.t.Fatalf("%v %q came back as %v %q: %v", kind, data, gotKind, got, err)
	}
}

func (f farEnd) expectClosed() {
	f.t.Helper()
	if _, _, err := f.Read(f.ctx); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		f.t.Fatalf("want a normal closure, got %v", err)
	}
}

func TestSocketSleepsAndDrawsOnlyChanges(t *testing.T) {
	p, accept := openSocket(t, "test=socket")
	far := accept()
	p.expect("open")
	p.AssertAsleep()

	before := p.Counts()
	far.echo(websocket.MessageText, "\ufeffé")
	far.echo(websocket.MessageBinary, "\x00\xff")
	far.echo(websocket.MessageBinary, "")
	p.expect(`"\ufeff\u00e9" true`, `"\x00\xff" false`, `"" false`)
	p.AssertAsleep()
	if did := p.Counts().Since(before); did.Frames+did.Timers != 0 {
		t.Errorf("messages that changed nothing ran %+v", did)
	}
	far.write(websocket.MessageText, "move")
	p.expect(`"move" true`)
	p.WaitQuiet()
	if did := p.Counts().Since(before); did.Frames != 1 {
		t.Errorf("a message that moved a sprite drew %d frames", did.Frames)
	}

	p.send("dial", "ftp://localhost/")
	if got := p.take(1)[0]; !strings.HasPrefix(got, "socket: ftp://localhost/: ") {
		t.Errorf("a bad URL gave %q", got)
	}
	p.send("close", "")
	far.expectClosed()
	p.expect("closed")
	p.AssertAsleep()
}

func TestSocketReconnectsInAHiddenTab(t *testing.T) {
	p, accept := openSocket(t, "test=socket")
	far := accept()
	p.expect("open")
	p.WaitQuiet()
	p.SetHidden(true)
	before := p.Counts()
	_ = far.Close(4001, "restart")
	far = accept()
	far.echo(websocket.MessageText, "hi")
	far.write(websocket.MessageText, "move")
	p.expect("close 4001 restart", "open", `"hi" true`, `"move" true`)
	p.AssertAsleep()
	if did := p.Counts().Since(before); did.Frames != 0 {
		t.Errorf("a hidden tab drew: %+v", did)
	}
	p.SetHidden(false)
	p.WaitQuiet()
	if shot := p.Screenshot(); shot.RGBAAt(30, 20).R != 255 || shot.RGBAAt(20, 20).R != 0 {
		t.Error("the move made while hidden does not show")
	}
	p.Eval("game.destroy()", nil)
	far.expectClosed()
}

func TestSocketRetriesAtOnceWhenOnlineOrShown(t *testing.T) {
	p, accept := openSocket(t, "test=socket&retry=slow")
	far := accept()
	p.expect("open")
	_ = far.CloseNow()
	p.expect("close 1006")
	p.Eval(`dispatchEvent(new Event("online"))`, nil)
	far = accept()
	p.expect("open")

	p.SetHidden(true)
	_ = far.CloseNow()
	p.expect("close 1006")
	p.SetHidden(false)
	accept()
	p.expect("open")
	p.AssertAsleep()
	p.Errors() // Chromium may log the broken lines
}

func TestSocketClosesWhileItsPageIsLeft(t *testing.T) {
	p, accept := openSocket(t, "test=socket")
	far := accept()
	p.expect("open")
	p.Eval("window.kept = true", nil)
	p.Navigate("about:blank")
	far.expectClosed()

	p.Leave("history.back()")
	accept().echo(websocket.MessageText, "back")
	p.WaitFor("window.kept") // so the page came from the back/forward cache
}
