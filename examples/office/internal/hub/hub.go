// Package hub keeps the office's rooms: who is where, who is told about it, and who talks with whom.
//
// A Hub is one node. It knows neither sockets nor NATS: a [Link] leads to each page, and a [Bus] to the other nodes.
// One lock guards all of it, and nothing waits for the network while it is held.
package hub

import (
	"crypto/rand"
	"io/fs"
	"log/slog"
	"sync"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// BatchEvery is how long messages for a page are collected before they are sent.
const BatchEvery = 100 * time.Millisecond

// Config sets up a Hub. Token and Heartbeat are optional.
type Config struct {
	Maps fs.FS // a room's name is its map's path there
	Bus  Bus
	Log  *slog.Logger
	// Token, if set, is what every Hello must carry.
	Token string
	// Heartbeat is the interval between the heartbeats that the node sends to the others. Use zero for a
	// node that is always alone.
	Heartbeat time.Duration
}

// Stats holds a node's current size and its totals since it started.
type Stats struct {
	Clients, Rooms, RemotePeople int

	Received, Batches, SentBytes, Published, Corrections, Refusals, SlowDrops int
}

// Hub is one node of the office. Its methods may be called from any goroutine.
type Hub struct {
	config  Config
	node    string
	loading sync.Mutex // maps load one at a time, so that a map is parsed only once when many people enter together

	mu             sync.Mutex
	closed         bool
	rooms          map[string]*room // by roomKey
	clients        set[*Client]
	sessions       map[protocol.ID]*Client
	due            []*Client // clients with unsent messages; the batch timer runs only while there are some
	changed        []*room   // rooms with updates for other nodes
	heartbeatTimer *time.Timer
	stats          Stats
}

type set[T comparable] map[T]struct{}

func (s set[T]) add(v T) { s[v] = struct{}{} }

// New starts a node.
func New(config Config) *Hub {
	h := &Hub{
		config:   config,
		node:     rand.Text(),
		rooms:    map[string]*room{},
		clients:  set[*Client]{},
		sessions: map[protocol.ID]*Client{},
	}
	h.mu.Lock()
	defer h.unlock()
	config.Bus.Listen(h.receive)
	config.Bus.Subscribe(nodesSubject)
	if config.Heartbeat > 0 {
		h.heartbeatTimer = time.AfterFunc(config.Heartbeat, h.heartbeat)
	}
	return h
}

// Close tells every page to reconnect, and the other nodes that this one's people have left.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.unlock()
	h.closed = true
	if h.heartbeatTimer != nil {
		h.heartbeatTimer.Stop()
	}
	// All are ended before any leaves, so that none is told of thousands of departures.
	for c := range h.clients {
		c.end(protocol.ShuttingDown, shuttingDown)
	}
	for c := range h.clients {
		c.leave()
	}
}

const shuttingDown = "The server is shutting down."

// Stats returns the node's figures.
func (h *Hub) Stats() Stats {
	h.mu.Lock()
	defer h.mu.Unlock()
	stats := h.stats
	stats.Clients, stats.Rooms = len(h.clients), len(h.rooms)
	for _, r := range h.rooms {
		stats.RemotePeople += len(r.people) - len(r.clients)
	}
	return stats
}

// unlock ends an operation. Its effects go to the other nodes together, and the rooms that it emptied close.
func (h *Hub) unlock() {
	for _, r := range h.changed {
		r.publish()
		if len(r.clients) == 0 {
			r.close()
		}
	}
	clear(h.changed)
	h.changed = h.changed[:0]
	h.mu.Unlock()
}
