//go:build !js

package socket

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/coder/websocket"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/session"
)

const (
	// fragment is the most bytes in a frame, so that the answer to a ping need not wait for a long message.
	fragment = 64 << 10
	// closeTime is how long the last messages may take to leave after Close.
	closeTime = 30 * time.Second
)

var errNotText = errors.New("a text message was not valid UTF-8")

// conn is a device.Conn. One goroutine reads and another writes, and both block while there is nothing to do.
type conn struct {
	maxMessage int
	buffered   atomic.Int64
	queued     chan struct{}
	// closing is done once either side has closed, or the game ends.
	closing    context.Context
	beginClose context.CancelFunc

	mu      sync.Mutex
	receive func(device.SocketEvent) // nil once closed
	open    bool
	queue   []message
}

type message struct {
	kind websocket.MessageType
	data []byte
}

func (c *conn) Send(data []byte, text bool) bool {
	m := message{websocket.MessageBinary, bytes.Clone(data)}
	if text {
		m.kind = websocket.MessageText
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.open {
		return false
	}
	c.queue = append(c.queue, m)
	c.buffered.Add(int64(len(data)))
	select {
	case c.queued <- struct{}{}:
	default:
	}
	return true
}

func (c *conn) Buffered() int { return int(c.buffered.Load()) }

func (c *conn) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.receive, c.open = nil, false
	c.beginClose()
}

func (c *conn) deliver(e device.SocketEvent) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.receive == nil {
		return
	}
	c.open = e.Kind != device.Closed
	c.receive(e)
	if !c.open {
		c.receive = nil
	}
}

// closure returns the event for a connection that has ended with an error.
func closure(err error) device.SocketEvent {
	if frame, ok := errors.AsType[websocket.CloseError](err); ok {
		return device.SocketEvent{Kind: device.Closed, Code: int(frame.Code), Data: []byte(frame.Reason)}
	}
	return device.SocketEvent{Kind: device.Closed, Code: device.CodeLost, Data: []byte(session.Cause(err))}
}

// run serves a connection until it has closed, or ctx is done.
func (c *conn) run(ctx context.Context, ws *websocket.Conn) {
	ctx, breakOff := context.WithCancel(ctx)
	defer breakOff()
	defer ws.CloseNow() //nolint:errcheck // it may be closed already
	ws.SetReadLimit(-1) // read has its own
	c.deliver(device.SocketEvent{Kind: device.Opened})

	var writer sync.WaitGroup
	writer.Go(func() { c.write(ctx, ws) })
	stop := context.AfterFunc(c.closing, func() {
		select {
		case <-time.After(closeTime): // the server has stopped reading
			breakOff()
		case <-ctx.Done():
		}
	})
	defer stop()

	c.deliver(closure(c.read(ctx, ws)))
	breakOff()
	c.beginClose()
	writer.Wait()
}

func (c *conn) read(ctx context.Context, ws *websocket.Conn) error {
	for {
		kind, reader, err := ws.Reader(ctx)
		if err != nil {
			return err
		}
		e := device.SocketEvent{Kind: device.GotBinary}
		e.Data, err = io.ReadAll(io.LimitReader(reader, min(int64(c.maxMessage), math.MaxInt64-1)+1))
		if err != nil {
			return err
		}
		if len(e.Data) > c.maxMessage {
			c.deliver(device.SocketEvent{Kind: device.Closed, Code: device.CodeTooBig, Data: []byte("a message is larger than Options.Buffer")})
			c.beginClose()
			if _, err := io.Copy(io.Discard, reader); err != nil { // on to the server's answer to the closing
				return err
			}
			continue
		}
		if kind == websocket.MessageText {
			if !utf8.Valid(e.Data) {
				return errNotText
			}
			e.Kind = device.GotText
		}
		c.deliver(e)
	}
}

// write sends the queue, and closes the connection after the last of it. The reader reports any fault.
func (c *conn) write(ctx context.Context, ws *websocket.Conn) {
	for last := false; !last; {
		select {
		case <-c.queued:
		case <-c.closing.Done():
			last = true
		}
		c.mu.Lock()
		messages := c.queue
		c.queue = nil
		c.mu.Unlock()
		for _, m := range messages {
			if c.send(ctx, ws, m) != nil {
				return
			}
		}
	}
	if ctx.Err() == nil {
		ws.Close(websocket.StatusNormalClosure, "")
	}
}

func (c *conn) send(ctx context.Context, ws *websocket.Conn, m message) error {
	if len(m.data) <= fragment {
		defer c.buffered.Add(-int64(len(m.data)))
		return ws.Write(ctx, m.kind, m.data)
	}
	writer, err := ws.Writer(ctx, m.kind)
	if err != nil {
		return err
	}
	for part := range slices.Chunk(m.data, fragment) {
		if _, err := writer.Write(part); err != nil {
			return err
		}
		c.buffered.Add(-int64(len(part)))
	}
	return writer.Close()
}
