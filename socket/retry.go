package socket

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

const (
	// connectTimeout limits a connection attempt. A browser would wait minutes for a server that does not answer.
	connectTimeout = 20 * time.Second
	// stableAfter is how long a connection must last to reset the back-off, so that a server
	// which accepts and then drops everyone is not hammered.
	stableAfter = 5 * time.Second
)

// network is what an app's sockets share.
type network struct {
	device.Network
	onOnline loop.List[func()]
}

func watchNetwork(app *drowse.App) *network {
	return ext.PerApp(app, func() *network {
		n := &network{Network: ext.Devices(app).Network}
		n.OnOnline(func() {
			app.Post(func() { n.onOnline.Each(func(_ *loop.Task, fn func()) { fn() }) })
		})
		return n
	})
}

func (s *Socket) now() time.Duration { return ext.RealTime(s.app).Now() }

func (s *Socket) after(what string, d time.Duration, fn func()) *drowse.Task {
	return ext.After(ext.RealTime(s.app), loop.CauseHere(what), d, fn)
}

func (s *Socket) connect() (err error) {
	l := newConnection(s)
	if l.conn, err = s.network.Dial(s.url, s.options.Protocols, s.options.Buffer, l.receive); err != nil {
		return err
	}
	s.current = l
	s.timer = s.after("socket connecting", connectTimeout, func() { s.handleLoss(device.CodeLost, "the server did not answer") })
	return nil
}

func (s *Socket) disconnect() {
	s.timer.Stop()
	if s.current != nil {
		s.current.conn.Close()
	}
	s.current, s.open = nil, false
}

func (s *Socket) handleLoss(code int, reason string) {
	if s.open && s.now()-s.openedAt >= stableAfter {
		s.delay = 0
	}
	s.disconnect()
	s.delay = min(max(s.delay+min(s.delay, s.options.MaxDelay-s.delay), s.options.MinDelay), s.options.MaxDelay)
	wait := s.delay - time.Duration(float64(s.delay/2)*s.network.Random())
	s.timer = s.after("socket reconnecting", wait, s.retryNow)
	if s.options.OnClose != nil {
		s.options.OnClose(Closure{code, reason, wait})
	}
}

// retryNow skips the wait between two attempts.
func (s *Socket) retryNow() {
	if s.closed || s.current != nil {
		return
	}
	s.timer.Stop()
	if err := s.connect(); err != nil {
		s.handleLoss(device.CodeLost, err.Error())
	}
}

// retryWhenShown makes up for hidden tabs, whose timers may be a minute late.
func (s *Socket) retryWhenShown(scene *drowse.Scene) *drowse.Task {
	hidden := ext.DisplayOf(s.app).TabHidden
	return scene.OnStatus(func() {
		wasHidden := hidden
		hidden = ext.DisplayOf(s.app).TabHidden
		if wasHidden && !hidden {
			s.retryNow()
		}
	})
}
