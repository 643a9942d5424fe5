package fake

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net/url"
	"slices"
	"sync"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// Network is a device.Network for which a test acts as the server.
type Network struct {
	// Serve, if set, is called for each connection attempt. Otherwise attempts wait for Take.
	Serve func(*Conn)

	page     *url.URL
	conns    []*Conn
	offline  bool
	onOnline []func()
	random   *rand.Rand
}

// Dial implements device.Network, and refuses the URLs that a browser does.
func (n *Network) Dial(address string, protocols []string, _ int, receive func(device.SocketEvent)) (device.Conn, error) {
	target, err := n.page.Parse(address)
	if err != nil {
		return nil, err
	}
	scheme, ok := map[string]string{"http": "ws", "ws": "ws", "https": "wss", "wss": "wss"}[target.Scheme]
	if !ok {
		return nil, errors.New("the URL's scheme must be ws, wss, http or https")
	}
	target.Scheme, target.Fragment = scheme, ""
	c := &Conn{URL: target.String(), Protocols: protocols, receive: receive}
	n.conns = append(slices.DeleteFunc(n.conns, (*Conn).Closed), c)
	if n.offline {
		c.End(device.CodeLost, "")
	} else if n.Serve != nil {
		c.taken = true
		n.Serve(c)
	}
	return c, nil
}

// Take returns the oldest attempt that nobody has answered, or nil.
func (n *Network) Take() *Conn {
	for _, c := range n.conns {
		if !c.taken && !c.Closed() {
			c.taken = true
			return c
		}
	}
	return nil
}

// SetOnline disconnects or reconnects the network. Going offline breaks every connection, and
// attempts fail until the network is back.
func (n *Network) SetOnline(online bool) {
	if n.offline != online {
		return
	}
	n.offline = !online
	if online {
		for _, fn := range n.onOnline {
			fn()
		}
		return
	}
	for _, c := range n.conns {
		c.End(device.CodeLost, "")
	}
}

// OnOnline implements device.Network.
func (n *Network) OnOnline(fn func()) { n.onOnline = append(n.onOnline, fn) }

// Random implements device.Network, with the same numbers in every run.
func (n *Network) Random() float64 { return n.random.Float64() }

// Conn is a device.Conn, and its server side. Any goroutine may use the server side.
type Conn struct {
	URL       string
	Protocols []string

	receive func(device.SocketEvent)
	taken   bool

	mu           sync.Mutex
	open, closed bool
	stalled      bool
	buffered     int
	sent         [][]byte
}

// Send implements device.Conn.
func (c *Conn) Send(data []byte, _ bool) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return false
	}
	c.sent = append(c.sent, bytes.Clone(data))
	if c.stalled {
		c.buffered += len(data)
	}
	return true
}

// Buffered implements device.Conn.
func (c *Conn) Buffered() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.buffered
}

// Close implements device.Conn.
func (c *Conn) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
}

// Closed reports whether either end has closed.
func (c *Conn) Closed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closed
}

// SetStalled keeps what the game sends in its buffer, or lets it all through.
func (c *Conn) SetStalled(stalled bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stalled = stalled
	if !stalled {
		c.buffered = 0
	}
}

// TakeSent returns the messages that the game has sent since the last call.
func (c *Conn) TakeSent() (sent [][]byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.stalled {
		sent, c.sent = c.sent, nil
	}
	return sent
}

// Deliver delivers an event to the game. A message opens the connection first, if need be.
func (c *Conn) Deliver(e device.SocketEvent) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return
	}
	c.closed = e.Kind == device.Closed
	if !c.closed && !c.open {
		c.open = true
		c.receive(device.SocketEvent{Kind: device.Opened})
	}
	if e.Kind != device.Opened {
		c.receive(e)
	}
}

// End closes the connection from the server side.
func (c *Conn) End(code int, reason string) {
	c.Deliver(device.SocketEvent{Kind: device.Closed, Code: code, Data: []byte(reason)})
}
