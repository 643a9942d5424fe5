// Package socket keeps a WebSocket open, and reconnects when it is lost.
//
// Its callbacks run in a tick, even in a hidden tab or a paused scene, so they may change the
// scene. Only a visible change draws a frame. An open socket needs no timer. Have the server send
// protocol pings, which the browser answers without waking the game.
//
// Under go test there is no network, and the test acts as the server: see drowsetest.Peer.
package socket

import (
	"cmp"
	"errors"
	"time"
	"unicode/utf8"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// The errors that sending can return. The message is dropped, and the socket stays as it was.
var (
	ErrNotConnected = errors.New("socket: not connected")
	ErrFull         = errors.New("socket: the message does not fit in the send buffer")
)

var errNotText = errors.New("socket: a text message must be valid UTF-8; use Send for other bytes")

// Options is a socket's callbacks and limits. Any may be left out.
type Options struct {
	// OnOpen is called each time that the socket has connected.
	OnOpen func()
	// OnMessage is called for each message, in order.
	OnMessage func(Message)
	// OnClose is called when a connection has ended or an attempt has failed, but not after
	// [Socket.Close]. To stop retrying, call Close from OnClose.
	OnClose func(Closure)

	// Protocols are the subprotocols to offer.
	Protocols []string
	// MinDelay is the delay before the first retry. The delay doubles with each failure, up to
	// MaxDelay, and is shortened at random by up to half. The defaults are 0.5 s and 10 s.
	MinDelay, MaxDelay time.Duration
	// Buffer is the most bytes that may be queued for sending, and also the most that may be queued for
	// OnMessage. The default is 4 MiB. If more arrives, the connection ends with code 1009.
	Buffer int
}

// Message is a message from the server.
type Message struct {
	// Data belongs to the receiver, which may keep it.
	Data []byte
	// Text is whether the message was sent as text, and not as binary.
	Text bool
}

// Closure says why a socket is not connected.
type Closure struct {
	// Code is the WebSocket close code. It is 1006 for a connection that broke or never opened.
	Code   int
	Reason string
	// Retry is the wait until the next attempt.
	Retry time.Duration
}

// Socket is a connection that reconnects automatically. It belongs to its scene's goroutine.
type Socket struct {
	app     *drowse.App
	network *network
	url     string
	options Options
	hooks   []*drowse.Task

	current  *connection // nil between attempts
	open     bool
	openedAt time.Duration
	delay    time.Duration // before jitter; zero after a stable connection
	timer    *drowse.Task  // for the next attempt, or for giving up this one
	closed   bool
}

// Dial starts connecting, and returns at once. The URL has the scheme ws, wss, http or https, or is
// relative to the page, such as "chat?room=1". Dial returns an error for a URL that can never work.
// If the server is down, the socket retries. The socket closes with the scene.
func Dial(scene *drowse.Scene, url string, options Options) (*Socket, error) {
	app := scene.App()
	if ext.Devices(app).Network == nil {
		return nil, &ext.NamedError{Name: "socket: " + url, Err: device.ErrMissing}
	}
	options.MinDelay = cmp.Or(max(options.MinDelay, 0), 500*time.Millisecond)
	options.MaxDelay = cmp.Or(max(options.MaxDelay, 0), max(options.MinDelay, 10*time.Second))
	options.Buffer = cmp.Or(max(options.Buffer, 0), 4<<20)
	s := &Socket{app: app, network: watchNetwork(app), url: url, options: options}
	s.hooks = []*drowse.Task{scene.OnClose(s.Close), s.retryWhenShown(scene), (*drowse.Task)(s.network.onOnline.Add(loop.Cause{}, s.retryNow))}
	if err := s.connect(); err != nil {
		s.Close()
		return nil, &ext.NamedError{Name: "socket: " + url, Err: err}
	}
	return s, nil
}

// Connected reports whether the socket is open.
func (s *Socket) Connected() bool { return s.open }

// Send sends a copy of data as a binary message. Nothing is kept for a later connection.
func (s *Socket) Send(data []byte) error { return s.send(data, false) }

// SendText is Send for a text message.
func (s *Socket) SendText(text string) error {
	if !utf8.ValidString(text) {
		return errNotText
	}
	return s.send([]byte(text), true)
}

func (s *Socket) send(data []byte, text bool) error {
	switch {
	case !s.open:
		return ErrNotConnected
	case s.current.conn.Buffered()+len(data) > s.options.Buffer:
		return ErrFull
	case !s.current.conn.Send(data, text):
		return ErrNotConnected
	}
	return nil
}

// Close closes the socket permanently, with code 1000, after the messages that were already sent.
// No callback is called afterwards.
func (s *Socket) Close() {
	s.closed = true
	s.disconnect()
	for _, hook := range s.hooks {
		hook.Stop()
	}
}

func (s *Socket) handle(e device.SocketEvent) {
	switch e.Kind {
	case device.Opened:
		s.timer.Stop()
		s.open, s.openedAt = true, s.now()
		if s.options.OnOpen != nil {
			s.options.OnOpen()
		}
	case device.Closed:
		s.handleLoss(e.Code, string(e.Data))
	default:
		if s.options.OnMessage != nil {
			s.options.OnMessage(Message{e.Data, e.Kind == device.GotText})
		}
	}
}
