package hub

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/binary"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/drowse-engine/drowse/examples/office/internal/mapfile"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// personID is a hash, so that knowing someone's ID is not enough to take their place.
func personID(session [16]byte) protocol.ID {
	sum := sha256.Sum256(session[:])
	return protocol.ID(binary.LittleEndian.Uint64(sum[:]) | 1)
}

// validToken compares hashes, so that its timing reveals neither the token's bytes nor its length.
// White space comes along when a token is pasted or read from a file, so it does not count.
func (h *Hub) validToken(token string) bool {
	got, want := sha256.Sum256([]byte(strings.TrimSpace(token))), sha256.Sum256([]byte(strings.TrimSpace(h.config.Token)))
	return h.config.Token == "" || subtle.ConstantTimeCompare(got[:], want[:]) == 1
}

func (c *Client) hello(m *protocol.Hello) {
	h := c.hub
	if !c.hellos.Allow() {
		c.lockAndRefuse(protocol.Flooding, "Too many changes of room.")
		return
	}
	if !h.validToken(m.Token) {
		c.lockAndRefuse(protocol.WrongToken, "This office needs an access token, and yours is missing or wrong.")
		return
	}
	name := path.Clean(m.Room)
	if r := h.openRoom(name); r != nil {
		r.checkMap()
	}
	if c.enterOpen(name, m) {
		return
	}
	h.loading.Lock()
	defer h.loading.Unlock()
	if c.enterOpen(name, m) {
		return
	}
	source, err := (*mapfile.Source)(nil), fs.ErrInvalid
	if fs.ValidPath(name) {
		source, err = mapfile.Open(h.config.Maps, name)
	}
	if err != nil {
		h.config.Log.Warn("cannot load a map", "room", name, "error", err)
		c.lockAndRefuse(protocol.NoSuchRoom, fmt.Sprintf("The server has no usable map %q.", name))
		return
	}
	h.mu.Lock()
	defer h.unlock()
	c.enter(h.open(name, source), m)
}

// openRoom returns a room if this node has it open. The caller must not hold the lock.
func (h *Hub) openRoom(name string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rooms[roomKey(name)]
}

// enterOpen enters a room if this node has it open, and reports whether the hello is dealt with.
func (c *Client) enterOpen(name string, m *protocol.Hello) bool {
	c.hub.mu.Lock()
	defer c.hub.unlock()
	r := c.hub.rooms[roomKey(name)]
	if r != nil {
		c.enter(r, m)
	}
	return r != nil || c.ended
}

const replaced = "This page has connected again elsewhere."

func (c *Client) enter(r *room, m *protocol.Hello) {
	if c.ended {
		return
	}
	h, id := c.hub, personID(m.Session)
	h.stats.Received++
	old, p := h.sessions[id], r.people[id]
	if old != nil && old.person.Attempt >= m.Attempt || p != nil && p.Attempt >= m.Attempt {
		c.refuse(protocol.Replaced, replaced)
		return
	}
	if old != nil && old.room == r {
		old.detach() // the person stays, so the others see no flicker and the bubble holds
	}
	if old != nil && old != c {
		old.refuse(protocol.Replaced, replaced)
	}
	c.leave()

	next := state{ID: id, Attempt: m.Attempt, Name: protocol.CleanName(m.Name), Look: m.Look}
	if next.Name == "" {
		next.Name = "Guest"
	}
	r.admit(&next, m.Pose)
	p = r.update(next, nil)
	r.queueState(p)

	c.room, c.person, c.epoch, p.client = r, p, 0, c
	c.inbox.acks = m.Receipts
	r.clients.add(c)
	h.sessions[id] = c
	c.greeted.Store(true)
	c.welcome(m)
	r.publish() // before the claim, so that a node of the same room hands the person over instead of removing them
	h.publish(nodesSubject, nodeUpdate{Node: h.node, Claim: &claim{id, m.Attempt}})
	h.config.Log.Debug("entered", "room", r.name, "person", id)
}

// admit puts a person on the room's map, at its start if they do not fit where they stand.
func (r *room) admit(s *state, pose protocol.Pose) {
	if !r.floor.Fits(pose.Pos) {
		pose.Pos = r.floor.Start("")
	}
	s.place(r.floor, pose)
	s.Map = r.version.Checksum
}

func (c *Client) welcome(m *protocol.Hello) {
	r, me := c.room, c.person
	batch := encode(&protocol.Welcome{You: me.ID, Attempt: m.Attempt})
	for _, p := range r.people {
		batch = protocol.Append(batch, p.listing())
	}
	if b := r.bubbleOf[me.ID]; b != nil {
		batch = protocol.Append(batch, b)
	}
	c.send(batch)
	c.watch(spanOf(m.View, r.floor.Bounds()))
	if me.Pose.Pos != m.Pose.Pos {
		c.correct()
	}
}

// detach separates the page from its person, who stays in the room.
func (c *Client) detach() {
	r := c.room
	for key := range c.view.keys {
		r.unwatch(key, c)
	}
	delete(r.clients, c)
	delete(c.hub.sessions, c.person.ID)
	c.person.client = nil
	c.room, c.person, c.view = nil, nil, span{}
	r.pendingUpdate() // so that the room closes if it is now empty
}

func (c *Client) leave() {
	r, p := c.room, c.person
	if r == nil {
		return
	}
	c.detach()
	r.remove(p)
	update := r.pendingUpdate()
	update.Left = append(update.Left, p.ID)
	c.hub.config.Log.Debug("left", "room", r.name, "person", p.ID)
}
