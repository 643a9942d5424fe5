package hub

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// missedHeartbeats is how many heartbeats a node may miss before its people are removed.
const missedHeartbeats = 3

// peer is another node that has a room open.
type peer struct {
	node     string
	since    int64
	seq      uint64
	synced   bool // nothing was lost since the start of its last snapshot
	asked    bool // a snapshot was asked for since its last heartbeat
	lastSeen time.Time
	listed   set[protocol.ID] // the people and bubbles of the snapshot under way, if there is one
}

// heartbeat sends a heartbeat with each room's last sequence number, and drops the nodes that have gone
// silent. Heartbeats repair every kind of loss, so an outage of the bus needs no special handling.
func (h *Hub) heartbeat() {
	h.mu.Lock()
	defer h.unlock()
	if h.closed {
		return
	}
	h.heartbeatTimer.Reset(h.config.Heartbeat)
	update := nodeUpdate{Node: h.node, Rooms: map[string]uint64{}}
	for key, r := range h.rooms {
		update.Rooms[key] = r.seq
		for _, n := range r.peers {
			if time.Since(n.lastSeen) > missedHeartbeats*h.config.Heartbeat {
				h.config.Log.Warn("lost a node", "node", n.node, "room", r.name)
				r.drop(n)
			}
		}
	}
	if len(update.Rooms) > 0 {
		h.publish(nodesSubject, update)
	}
}

func (h *Hub) receive(subject string, data []byte) {
	key, _, inZone := strings.Cut(strings.TrimPrefix(subject, roomPrefix), ".")
	switch {
	case subject == nodesSubject:
		receiveAs(h, data, h.receiveNode)
	case inZone:
		receiveAs(h, data, func(update *zoneUpdate) {
			if r := h.rooms[key]; r != nil {
				r.receiveZone(update)
			}
		})
	default:
		receiveAs(h, data, func(update *roomUpdate) {
			if r := h.rooms[key]; r != nil {
				r.receive(update)
			}
		})
	}
}

// receiveAs decodes a message outside the lock and handles it inside.
func receiveAs[T any](h *Hub, data []byte, handle func(*T)) {
	var update T
	if err := json.Unmarshal(data, &update); err != nil {
		h.config.Log.Warn("cannot decode a node's message", "error", err)
		return
	}
	h.mu.Lock()
	defer h.unlock()
	handle(&update)
}

func (h *Hub) receiveNode(update *nodeUpdate) {
	if update.Claim != nil {
		if c := h.sessions[update.Claim.ID]; c != nil && c.person.Attempt < update.Claim.Attempt {
			c.refuse(protocol.Replaced, replaced)
		}
		return
	}
	for key, r := range h.rooms {
		seq, open := update.Rooms[key]
		switch n := r.peers[update.Node]; {
		case open && n == nil:
			r.ask(update.Node)
		case open:
			n.lastSeen, n.asked = time.Now(), false
			if !n.synced || n.seq != seq {
				r.resync(n)
			}
		case n != nil:
			r.drop(n)
		}
	}
}

func (r *room) receiveZone(update *zoneUpdate) {
	p := r.people[update.ID]
	switch {
	case p == nil || p.peer == nil || p.peer.node != update.Node:
	case update.Step != nil:
		next := p.state
		next.Pose = *update.Step
		r.update(next, p.peer)
	default:
		r.showEmote(p, update.Emote)
	}
}

func (r *room) ask(node string) {
	update := r.pendingUpdate()
	update.Ask = append(update.Ask, node)
}

func (r *room) resync(n *peer) {
	n.synced, n.listed = false, nil
	if !n.asked {
		n.asked = true
		r.ask(n.node)
	}
}

func (r *room) receive(update *roomUpdate) {
	n := r.peers[update.Node]
	if n != nil && (update.Closed || update.Since != n.since) {
		r.drop(n)
		n = nil
	}
	if update.Closed {
		return
	}
	if n == nil {
		n = &peer{node: update.Node, since: update.Since}
		r.peers[n.node] = n
		r.pendingUpdate().Snapshot = true // it may not know this node either
		r.elect()
	}
	if update.Snapshot {
		n.synced, n.asked, n.listed = true, false, set[protocol.ID]{}
	} else if !n.synced || update.Seq != n.seq+1 {
		r.resync(n)
	}
	n.seq, n.lastSeen = update.Seq, time.Now()
	if slices.Contains(update.Ask, r.hub.node) {
		r.pendingUpdate().Snapshot = true
	}
	r.apply(n, update)
}

func (r *room) apply(n *peer, update *roomUpdate) {
	for _, id := range update.Left {
		if p := r.people[id]; p != nil && p.peer == n {
			r.remove(p)
		}
	}
	for _, next := range update.People {
		r.adopt(n, next)
	}
	if n == r.leader {
		for _, b := range update.Bubbles {
			r.setBubble(b)
		}
	}
	for _, l := range update.Chat {
		r.deliver(l)
	}
	for _, h := range update.Heard {
		r.tellSenderHere(h)
	}
	if n.listed != nil {
		r.sweep(n, update)
	}
}

// adopt accepts a peer's state for a person, unless a later connection of theirs is known.
func (r *room) adopt(n *peer, next state) {
	if p := r.people[next.ID]; p != nil && p.peer != n {
		holder := r.hub.node
		if p.peer != nil {
			holder = p.peer.node
		}
		if cmp.Or(cmp.Compare(next.Attempt, p.Attempt), cmp.Compare(n.node, holder)) < 0 {
			return
		}
		if c := p.client; c != nil {
			c.detach()
			c.refuse(protocol.Replaced, replaced)
			update := r.pendingUpdate()
			update.Left = append(update.Left, p.ID) // for a node that does not receive the new holder's messages
		}
	}
	r.update(next, n)
}

// sweep records what a part of a snapshot lists. After the last part, it removes what no part listed.
func (r *room) sweep(n *peer, update *roomUpdate) {
	for _, s := range update.People {
		n.listed.add(s.ID)
	}
	for _, b := range update.Bubbles {
		n.listed.add(b.ID)
	}
	if update.More {
		return
	}
	for id, p := range r.people {
		if _, listed := n.listed[id]; p.peer == n && !listed {
			r.remove(p)
		}
	}
	for id := range r.bubbles {
		if _, listed := n.listed[id]; n == r.leader && !listed {
			r.setBubble(&protocol.Bubble{ID: id})
		}
	}
	n.listed = nil
}

func (r *room) drop(n *peer) {
	delete(r.peers, n.node)
	for _, p := range r.people {
		if p.peer == n {
			r.remove(p)
		}
	}
	r.elect()
}

// elect gives the lead to the node that has had the room open longest.
// All nodes compare the same numbers, so a wrong clock changes who leads, but not that they agree.
func (r *room) elect() {
	var leader *peer
	since, node := r.since, r.hub.node
	for _, n := range r.peers {
		if cmp.Or(cmp.Compare(n.since, since), cmp.Compare(n.node, node)) < 0 {
			leader, since, node = n, n.since, n.node
		}
	}
	if leader == r.leader {
		return
	}
	r.leader = leader
	if leader == nil {
		r.takeLead()
	} else {
		r.resync(leader) // its bubble updates were ignored before it became the leader
	}
}
