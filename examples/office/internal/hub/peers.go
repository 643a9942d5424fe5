package hub

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// missedBeats is how many beats a node may miss before its people are taken for gone.
const missedBeats = 3

// peer is another node that has a room open.
type peer struct {
	node   string
	since  int64
	seq    uint64
	synced bool // nothing was lost since the start of its last snapshot
	asked  bool // a snapshot was asked for since its last beat
	heard  time.Time
	listed set[protocol.ID] // the people and bubbles of the snapshot under way, if there is one
}

// beat tells the other nodes that this one lives and what they should have heard, and drops those that fell silent.
// Beats mend every kind of loss alike, so an outage of the bus needs no handling of its own.
func (h *Hub) beat() {
	h.mu.Lock()
	defer h.unlock()
	if h.closed {
		return
	}
	h.beater.Reset(h.config.Beat)
	news := nodeNews{Node: h.node, Rooms: map[string]uint64{}}
	for key, r := range h.rooms {
		news.Rooms[key] = r.seq
		for _, n := range r.peers {
			if time.Since(n.heard) > missedBeats*h.config.Beat {
				h.config.Log.Warn("lost a node", "node", n.node, "room", r.name)
				r.drop(n)
			}
		}
	}
	if len(news.Rooms) > 0 {
		h.publish(nodesSubject, news)
	}
}

func (h *Hub) hear(subject string, data []byte) {
	key, _, inZone := strings.Cut(strings.TrimPrefix(subject, roomPrefix), ".")
	switch {
	case subject == nodesSubject:
		hearAs(h, data, h.hearNode)
	case inZone:
		hearAs(h, data, func(news *zoneNews) {
			if r := h.rooms[key]; r != nil {
				r.hearZone(news)
			}
		})
	default:
		hearAs(h, data, func(news *roomNews) {
			if r := h.rooms[key]; r != nil {
				r.hear(news)
			}
		})
	}
}

// hearAs decodes a message outside the lock and handles it inside.
func hearAs[T any](h *Hub, data []byte, handle func(*T)) {
	var news T
	if err := json.Unmarshal(data, &news); err != nil {
		h.config.Log.Warn("cannot decode a node's message", "error", err)
		return
	}
	h.mu.Lock()
	defer h.unlock()
	handle(&news)
}

func (h *Hub) hearNode(news *nodeNews) {
	if news.Claim != nil {
		if c := h.sessions[news.Claim.ID]; c != nil && c.person.Attempt < news.Claim.Attempt {
			c.refuse(protocol.Replaced, replaced)
		}
		return
	}
	for key, r := range h.rooms {
		seq, open := news.Rooms[key]
		switch n := r.peers[news.Node]; {
		case open && n == nil:
			r.ask(news.Node)
		case open:
			if n.heard, n.asked = time.Now(), false; !n.synced || n.seq != seq {
				r.resync(n)
			}
		case n != nil:
			r.drop(n)
		}
	}
}

func (r *room) hearZone(news *zoneNews) {
	p := r.people[news.ID]
	switch {
	case p == nil || p.peer == nil || p.peer.node != news.Node:
	case news.Step != nil:
		next := p.state
		next.Pose = *news.Step
		r.update(next, p.peer)
	default:
		r.showEmote(p, news.Emote)
	}
}

func (r *room) ask(node string) {
	news := r.news()
	news.Ask = append(news.Ask, node)
}

func (r *room) resync(n *peer) {
	if n.synced, n.listed = false, nil; !n.asked {
		n.asked = true
		r.ask(n.node)
	}
}

func (r *room) hear(news *roomNews) {
	n := r.peers[news.Node]
	if n != nil && (news.Closed || news.Since != n.since) {
		r.drop(n)
		n = nil
	}
	if news.Closed {
		return
	}
	if n == nil {
		n = &peer{node: news.Node, since: news.Since}
		r.peers[n.node] = n
		r.news().Snapshot = true // it may not know this node either
		r.elect()
	}
	if news.Snapshot {
		n.synced, n.asked, n.listed = true, false, set[protocol.ID]{}
	} else if !n.synced || news.Seq != n.seq+1 {
		r.resync(n)
	}
	n.seq, n.heard = news.Seq, time.Now()
	if slices.Contains(news.Ask, r.hub.node) {
		r.news().Snapshot = true
	}
	r.apply(n, news)
}

func (r *room) apply(n *peer, news *roomNews) {
	for _, id := range news.Left {
		if p := r.people[id]; p != nil && p.peer == n {
			r.remove(p)
		}
	}
	for _, next := range news.People {
		r.adopt(n, next)
	}
	if n == r.leader {
		for _, b := range news.Bubbles {
			r.setBubble(b)
		}
	}
	for _, l := range news.Chat {
		r.deliver(l)
	}
	if n.listed != nil {
		r.sweep(n, news)
	}
}

// adopt takes a peer's word on a person, unless a later connection of theirs is known.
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
			news := r.news()
			news.Left = append(news.Left, p.ID) // for a node that does not hear the new holder
		}
	}
	r.update(next, n)
}

// sweep notes what a part of a snapshot lists. After the last part, it removes what none listed.
func (r *room) sweep(n *peer, news *roomNews) {
	for _, s := range news.People {
		n.listed.add(s.ID)
	}
	for _, b := range news.Bubbles {
		n.listed.add(b.ID)
	}
	if news.More {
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
	if r.leader = leader; leader == nil {
		r.takeLead()
	} else {
		r.resync(leader) // what it said of bubbles before it led was ignored
	}
}
