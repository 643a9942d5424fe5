package socket_test

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/socket"
)

type client struct {
	*drowsetest.Game
	t       *testing.T
	scene   *drowse.Scene
	socket  *socket.Socket
	log     []string
	retries []time.Duration
}

func dial(t *testing.T, options socket.Options) *client {
	c := &client{t: t}
	c.Game = drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) (err error) {
		white := image.NewRGBA(image.Rect(0, 0, 8, 8))
		draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
		c.scene = app.NewScene()
		hero := c.scene.NewLayer().NewSprite(app.NewImage(white))
		options.OnOpen = func() { c.log = append(c.log, "open") }
		options.OnMessage = func(m socket.Message) {
			c.log = append(c.log, fmt.Sprintf("%.8s %v", m.Data, m.Text))
			switch string(m.Data) {
			case "move":
				hero.Move(geom.V(5, 5))
			case "quit":
				c.socket.Close()
			}
		}
		options.OnClose = func(closure socket.Closure) {
			c.log, c.retries = append(c.log, fmt.Sprint("close ", closure.Code)), append(c.retries, closure.Retry)
			if closure.Reason == "banned" {
				c.socket.Close()
			}
		}
		c.socket, err = socket.Dial(c.scene, "../ws?room=1", options)
		return err
	}, drowsetest.Options{URL: "https://example.test/games/office/?name=A"})
	return c
}

func (c *client) expect(want ...string) {
	c.t.Helper()
	c.Settle()
	if !slices.Equal(c.log, want) {
		c.t.Fatalf("got %q, want %q", c.log, want)
	}
	c.log = nil
}

func TestMessagesGoBothWaysAndOnlyChangesDraw(t *testing.T) {
	c := dial(t, socket.Options{Protocols: []string{"v1"}})
	if err := c.socket.SendText("early"); !errors.Is(err, socket.ErrNotConnected) {
		t.Errorf("sending before the open gave %v", err)
	}
	peer := c.Accept()
	if peer.URL() != "wss://example.test/games/ws?room=1" || !slices.Equal(peer.Protocols(), []string{"v1"}) || !c.socket.Connected() {
		t.Errorf("dialed %s with %q", peer.URL(), peer.Protocols())
	}
	c.AssertAsleep()
	if err := errors.Join(c.socket.SendText("a"), c.socket.Send([]byte{0xff})); err != nil || c.socket.SendText("\xff") == nil {
		t.Errorf("sending gave %v, or bad text was accepted", err)
	}
	if got := fmt.Sprintf("%q", peer.Receive()); got != `["a" "\xff"]` {
		t.Errorf("the peer got %s", got)
	}

	quiet := c.Count(func() { peer.SendText("one"); peer.Send([]byte("two")); c.Advance(time.Hour) })
	moved := c.Count(func() { peer.SendText("move"); c.Advance(time.Hour) })
	if quiet.Ticks != 1 || quiet.Frames != 0 || moved.Frames != 1 {
		t.Errorf("quiet messages cost %+v, and a move %+v", quiet, moved)
	}
	c.expect("open", "one true", "two false", "move true")
}

func TestBackOffDoublesWithJitterUntilAConnectionLasts(t *testing.T) {
	c := dial(t, socket.Options{MinDelay: time.Second, MaxDelay: 8 * time.Second})
	var attempts []time.Duration
	c.Serve(func(p *drowsetest.Peer) {
		attempts = append(attempts, c.App.Now())
		p.Accept()
		p.Drop()
	})
	c.Advance(time.Minute)
	for i, wait := range c.retries[:len(attempts)-1] {
		most := time.Second << min(i, 3)
		if late := attempts[i+1] - attempts[i] - wait; wait < most/2 || wait > most || late < 0 || late > 50*time.Millisecond {
			t.Errorf("retry %d waited %v and came %v late, want from half of %v", i, wait, late, most)
		}
	}
	if len(attempts) < 8 || c.retries[4] == c.retries[5] {
		t.Errorf("the waits were %v", c.retries)
	}

	var peer *drowsetest.Peer
	c.Serve(func(p *drowsetest.Peer) { peer = p; p.Accept() })
	c.Advance(time.Minute)
	peer.Drop()
	c.Step()
	if c.retries[len(c.retries)-1] > time.Second {
		t.Errorf("after a steady connection the waits were %v", c.retries)
	}
}

func TestRetriesAtOnceWhenOnlineOrShown(t *testing.T) {
	c := dial(t, socket.Options{MinDelay: time.Hour})
	c.Serve((*drowsetest.Peer).Accept)
	c.expect("open")
	c.SetOnline(false)
	c.expect("close 1006")
	c.SetOnline(true)
	c.expect("open")

	c = dial(t, socket.Options{MinDelay: time.Hour})
	c.Accept().Drop()
	c.SetHidden(true)
	c.expect("open", "close 1006")
	c.Serve((*drowsetest.Peer).Accept)
	c.SetHidden(false)
	c.expect("open")
	c.AssertAsleep()
}

func TestGoesOnHiddenAndPaused(t *testing.T) {
	c := dial(t, socket.Options{})
	peer := c.Accept()
	c.Settle()
	c.scene.SetPaused(true)
	c.SetHidden(true)
	hidden := c.Count(func() {
		peer.SendText("move")
		peer.Close(1012, "restart")
		c.Serve((*drowsetest.Peer).Accept)
		c.Advance(10 * time.Minute)
	})
	c.expect("open", "move true", "close 1012", "open")
	c.SetHidden(false)
	if hidden.Frames != 0 || c.Picture().RGBAAt(8, 8).R != 255 {
		t.Errorf("hidden it drew %d frames, or the move does not show", hidden.Frames)
	}
}

func TestAnAttemptThatHangsIsGivenUp(t *testing.T) {
	c := dial(t, socket.Options{})
	var peers []*drowsetest.Peer
	c.Serve(func(p *drowsetest.Peer) { peers = append(peers, p) })
	c.Advance(25 * time.Second)
	c.expect("close 1006")
	if len(peers) != 2 || !peers[0].Closed() {
		t.Errorf("%d attempts, or the first is still open", len(peers))
	}
}

func TestEveryWayOfClosingIsFinal(t *testing.T) {
	for name, test := range map[string]struct {
		end  func(*client, *drowsetest.Peer)
		want []string
	}{
		"in OnClose":   {func(_ *client, p *drowsetest.Peer) { p.Close(4003, "banned") }, []string{"open", "close 4003"}},
		"in OnMessage": {func(_ *client, p *drowsetest.Peer) { p.SendText("quit"); p.SendText("more") }, []string{"open", "quit true"}},
		"by the scene": {func(c *client, p *drowsetest.Peer) { p.SendText("late"); c.scene.Close() }, []string{"open"}},
		"in a wait":    {func(c *client, p *drowsetest.Peer) { p.Drop(); c.Step(); c.socket.Close() }, []string{"open", "close 1006"}},
	} {
		t.Run(name, func(t *testing.T) {
			c := dial(t, socket.Options{})
			peer := c.Accept()
			c.Serve(func(*drowsetest.Peer) { t.Error("it connected again") })
			test.end(c, peer)
			c.Advance(time.Minute)
			if !peer.Closed() || c.socket.Connected() {
				t.Error("it is still open")
			}
			c.SetOnline(false)
			c.SetOnline(true)
			c.expect(test.want...)
			c.AssertAsleep()
		})
	}
}

func TestBuffersAreBounded(t *testing.T) {
	c := dial(t, socket.Options{Buffer: 1000})
	peer := c.Accept()
	peer.SetStalled(true)
	if first, second := c.socket.Send(make([]byte, 600)), c.socket.Send(make([]byte, 600)); first != nil || !errors.Is(second, socket.ErrFull) {
		t.Errorf("sending to a stalled peer gave %v and %v", first, second)
	}
	peer.SetStalled(false)
	if c.socket.Send(make([]byte, 1000)) != nil || len(peer.Receive()) != 2 {
		t.Error("sending did not recover")
	}

	for range 3 {
		peer.SendText(strings.Repeat("x", 1000))
		c.Step()
	}
	c.expect("open", "xxxxxxxx true", "xxxxxxxx true", "xxxxxxxx true")
	for range 1000 {
		peer.Send(nil)
	}
	c.Step()
	if len(c.log) > 100 || c.log[len(c.log)-1] != "close 1009" || !peer.Closed() {
		t.Errorf("a flood gave %q", c.log)
	}
}

func TestABadURLIsAnError(t *testing.T) {
	g := drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{})
	for _, url := range []string{"ftp://example.test/", "ws://[bad"} {
		if _, err := socket.Dial(g.App.Scene, url, socket.Options{}); err == nil || !strings.Contains(err.Error(), url) {
			t.Errorf("%s gave %v", url, err)
		}
	}
	g.AssertAsleep()
}
