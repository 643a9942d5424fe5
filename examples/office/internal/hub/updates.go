package hub

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// Bus carries messages between nodes. It may lose some, but it keeps one node's messages in order across
// subjects, and never delivers a node's own messages to it. No method may block or call the listener.
type Bus interface {
	// Listen sets the one function that gets every message, one at a time.
	Listen(func(subject string, data []byte))
	Subscribe(subject string)
	Unsubscribe(subject string)
	Publish(subject string, data []byte)
}

// The subjects are office.v1.nodes, office.v1.room.KEY and office.v1.room.KEY.zone.X.Y.
const (
	nodesSubject = "office.v1.nodes"
	roomPrefix   = "office.v1.room."
)

// roomKey stands for a room in subjects, where a path's dots and spaces would mean something else.
func roomKey(name string) string {
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%x", sum[:12])
}

func (r *room) subject() string { return roomPrefix + r.key }

func (r *room) zoneSubject(k zoneKey) string {
	return fmt.Sprintf("%s.zone.%d.%d", r.subject(), k.x, k.y)
}

// nodeUpdate is a claim or, if Claim is nil, a heartbeat.
type nodeUpdate struct {
	Node  string
	Claim *claim            `json:",omitempty"`
	Rooms map[string]uint64 `json:",omitempty"` // the last Seq of each open room, by key
}

// claim ends a person's earlier connections, in any room.
type claim struct {
	ID      protocol.ID
	Attempt uint32
}

// zoneUpdate is a step in mid-walk or, if Step is nil, an emote. Losing such a message does no lasting harm.
type zoneUpdate struct {
	Node  string
	ID    protocol.ID
	Step  *protocol.Pose `json:",omitempty"`
	Emote uint8          `json:",omitempty"`
}

// roomUpdate is what changed in a room on one node. A gap in Seq makes the receiver ask for a snapshot.
type roomUpdate struct {
	Node  string
	Since int64
	Seq   uint64

	// A snapshot lists all of the node's people and bubbles. It runs from a message with Snapshot to one without More.
	Snapshot bool     `json:",omitempty"`
	More     bool     `json:",omitempty"`
	Ask      []string `json:",omitempty"` // the nodes that should send a snapshot
	Closed   bool     `json:",omitempty"`

	Left    []protocol.ID      `json:",omitempty"`
	People  []state            `json:",omitempty"`
	Bubbles []*protocol.Bubble `json:",omitempty"`
	Chat    []chatLine         `json:",omitempty"`
	Heard   []hearing          `json:",omitempty"`
}

// pendingUpdate returns what the room will publish when the lock is released.
func (r *room) pendingUpdate() *roomUpdate {
	if r.pending == nil {
		r.pending = &roomUpdate{}
		r.hub.changed = append(r.hub.changed, r)
	}
	return r.pending
}

func (r *room) queueState(p *person) {
	update := r.pendingUpdate()
	update.People = append(update.People, p.state)
}

// partSize keeps a message well under NATS's default limit of 1 MB.
const partSize = 500

func cut[T any](list *[]T) []T {
	n := min(partSize, len(*list))
	part := (*list)[:n]
	*list = (*list)[n:]
	return part
}

func (r *room) publish() {
	rest := r.pending
	r.pending = nil
	if rest == nil {
		return
	}
	if rest.Snapshot {
		rest.People, rest.Bubbles = nil, nil
		for c := range r.clients {
			rest.People = append(rest.People, c.person.state)
		}
		for _, b := range r.bubbles {
			rest.Bubbles = append(rest.Bubbles, b)
		}
	}
	part := roomUpdate{Snapshot: rest.Snapshot, Ask: rest.Ask, Chat: rest.Chat, Heard: rest.Heard}
	for {
		r.seq++
		part.Node, part.Since, part.Seq = r.hub.node, r.since, r.seq
		part.Left, part.People, part.Bubbles = cut(&rest.Left), cut(&rest.People), cut(&rest.Bubbles)
		part.More = len(rest.Left)+len(rest.People)+len(rest.Bubbles) > 0
		r.hub.publish(r.subject(), part)
		if !part.More {
			return
		}
		part = roomUpdate{}
	}
}

func (h *Hub) publish(subject string, update any) {
	data, err := json.Marshal(update)
	if err != nil {
		h.config.Log.Error("cannot encode a message", "subject", subject, "error", err)
		return
	}
	h.stats.Published++
	h.config.Bus.Publish(subject, data)
}
