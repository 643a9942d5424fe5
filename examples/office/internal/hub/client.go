package hub

import (
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// Link is the connection to one page. Its methods may block. Once it is closed or aborted, its
// owner calls [Client.Close].
type Link interface {
	// Write sends one batch, which it must not change. The error of a timeout matches context.DeadlineExceeded.
	Write(batch []byte) error
	// Close ends the connection gracefully.
	Close()
	// Abort ends the connection at once, and makes a waiting Write return.
	Abort()
}

// Client is one page's connection.
type Client struct {
	hub  *Hub
	link Link

	// The bursts are wide because a stalled connection delivers seconds of legitimate messages at once.
	messages, hellos, lines *rate.Limiter
	distance                *rate.Limiter // in pixels

	room    *room   // nil outside a room
	person  *person // likewise
	view    span
	inbox   inbox
	epoch   uint8
	ended   bool
	greeted atomic.Bool

	out     []byte // the next batch; the client is in hub.due while it is not empty
	writing atomic.Bool
	slow    bool // it has been dropped for not keeping up
}

// Connect adds a page, which is in no room until it says hello.
func (h *Hub) Connect(link Link) *Client {
	c := &Client{
		hub:      h,
		link:     link,
		messages: rate.NewLimiter(80, 400),
		hellos:   rate.NewLimiter(2, 20),
		lines:    rate.NewLimiter(2, 10),
		distance: rate.NewLimiter(topSpeed, topSpeed*lagSeconds),
	}
	h.mu.Lock()
	defer h.unlock()
	h.clients.add(c)
	if h.closed {
		c.end(protocol.ShuttingDown, shuttingDown)
	}
	return c
}

// Greeted reports whether the page has ever entered a room.
func (c *Client) Greeted() bool { return c.greeted.Load() }

// Close forgets the page after its connection has ended.
func (c *Client) Close() {
	c.hub.mu.Lock()
	defer c.hub.unlock()
	c.ended = true
	c.leave()
	delete(c.hub.clients, c)
}

// Receive handles one batch from the page. Calls for one Client must not overlap.
func (c *Client) Receive(batch []byte) {
	messages, err := protocol.Decode(batch)
	switch {
	case !c.messages.AllowN(time.Now(), max(1, len(messages))):
		c.lockAndRefuse(protocol.Flooding, "Too many messages.")
	case errors.Is(err, protocol.ErrVersion):
		c.lockAndRefuse(protocol.WrongVersion, "The office has been updated. Reload the page.")
	case err != nil:
		c.lockAndRefuse(protocol.BadMessage, err.Error())
	default:
		for _, m := range messages {
			if hello, ok := m.(*protocol.Hello); ok {
				c.hello(hello)
			} else {
				c.handle(m)
			}
		}
	}
}

func (c *Client) handle(m protocol.Message) {
	c.hub.mu.Lock()
	defer c.hub.unlock()
	c.hub.stats.Received++
	if c.ended || c.room == nil {
		c.refuse(protocol.BadMessage, "The first message must be a hello.")
		return
	}
	switch m := m.(type) {
	case *protocol.Move:
		c.move(m)
	case *protocol.View:
		c.watch(spanOf(m.Rect, c.room.floor.Bounds()))
	case *protocol.Join:
		c.join(m)
	case *protocol.Loaded:
		c.compareMap(m.Checksum)
	case *protocol.Emote:
		c.emote(m)
	case *protocol.Post:
		c.post(m)
	case *protocol.Query:
		c.query(m)
	case *protocol.Ack:
		c.confirm(m.LineID)
	case *protocol.Say:
		c.say(m)
	default:
		c.refuse(protocol.BadMessage, "Only the server sends that message.")
	}
}

// lockAndRefuse is refuse for a caller that does not hold the lock.
func (c *Client) lockAndRefuse(reason protocol.Reason, text string) {
	c.hub.mu.Lock()
	defer c.hub.unlock()
	c.refuse(reason, text)
}

// refuse takes the page out of its room and ends its connection.
func (c *Client) refuse(reason protocol.Reason, text string) {
	if !c.ended {
		c.hub.stats.Refusals++
		c.hub.config.Log.Info("refused a client", "reason", text)
	}
	c.end(reason, text)
	c.leave()
}

// end makes a refusal the last thing that the page receives.
func (c *Client) end(reason protocol.Reason, text string) {
	c.sendMessage(&protocol.Refusal{Reason: reason, Text: text})
	c.ended = true
}
