package hub

import (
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
			h.stats.SlowDrops++
			h.config.Log.Info("dropped a slow client", "backlog", len(c.out))
			c.ended = true
			go c.link.Abort()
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
	if err := c.link.Write(batch); err != nil {
		c.link.Abort()
	} else if last {
		c.link.Close()
	}
}
