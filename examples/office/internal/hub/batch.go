package hub

import (
	"context"
	"errors"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// maxBacklog is how many bytes may wait behind a write that has not finished.
const maxBacklog = 256 << 10

func encode(m protocol.Message) []byte { return protocol.Append(nil, m) }

func (c *Client) sendMessage(m protocol.Message) { c.send(encode(m)) }

// send adds encoded messages to the page's next batch.
func (c *Client) send(data []byte) {
	if c.ended {
		return
	}
	if h := c.hub; len(c.out) == 0 {
		if len(h.due) == 0 {
			time.AfterFunc(BatchEvery, h.flush)
		}
		h.due = append(h.due, c)
	}
	c.out = append(c.out, data...)
}

// flush starts a write to every page that has unsent messages. Each write has its own goroutine, so
// a slow page delays nobody.
func (h *Hub) flush() {
	h.mu.Lock()
	defer h.unlock()
	var waiting []*Client
	for _, c := range h.due {
		switch {
		case c.writing.CompareAndSwap(false, true):
			h.stats.Batches++
			h.stats.SentBytes += len(c.out)
			go c.write(c.out, c.ended)
		case len(c.out) > maxBacklog:
			c.dropSlow("its backlog is too large")
		default:
			waiting = append(waiting, c)
			continue
		}
		c.out = nil
	}
	h.due = waiting
	if len(waiting) > 0 {
		time.AfterFunc(BatchEvery, h.flush)
	}
}

func (c *Client) write(batch []byte, last bool) {
	defer c.writing.Store(false)
	err := c.link.Write(batch)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		c.DropSlow("a write timed out")
	case err != nil:
		c.link.Abort()
	case last:
		c.link.Close()
	}
}

// DropSlow ends the connection of a page that does not keep up with what it is sent.
func (c *Client) DropSlow(cause string) {
	c.hub.mu.Lock()
	defer c.hub.unlock()
	c.dropSlow(cause)
}

// dropSlow counts a page once, though it may break several limits at the same moment.
func (c *Client) dropSlow(cause string) {
	if c.slow {
		return
	}
	c.slow, c.ended = true, true
	c.hub.stats.SlowDrops++
	c.hub.config.Log.Info("dropped a slow client", "cause", cause)
	go c.link.Abort()
}
