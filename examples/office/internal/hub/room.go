package hub

import (
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/mapfile"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// state is all that nodes tell each other about a person.
type state struct {
	ID      protocol.ID
	Attempt uint32
	Name    string
	Look    uint8
	Pose    protocol.Pose
	Meeting string            `json:",omitempty"`
	Silent  bool              `json:",omitempty"`
	Map     protocol.Checksum // of the map by whose rules they are there
}

func (s *state) listing() *protocol.Person {
	return &protocol.Person{ID: s.ID, Name: s.Name, Look: s.Look, Meeting: s.Meeting}
}

// person is someone in a room. They are connected either here, as client, or to another node, peer.
type person struct {
	state
	client *Client
	peer   *peer
}

// room is this node's copy of one map's people. It is open while some of them are connected here.
type room struct {
	hub   *Hub
	name  string
	key   string
	floor *floor.Floor
	roomMap

	clients  set[*Client]
	people   map[protocol.ID]*person
	zones    map[zoneKey]*zone
	bubbles  map[protocol.ID]*protocol.Bubble // replaced, never changed in place
	bubbleOf map[protocol.ID]*protocol.Bubble // by member

	since   int64            // when it opened here
	seq     uint64           // how many messages it has put on its subject
	peers   map[string]*peer // the other nodes that have it open
	leader  *peer            // the node that decides the bubbles; nil is this one
	pending *roomUpdate
}

func (h *Hub) open(name string, source *mapfile.Source) *room {
	version := source.Current()
	r := &room{
		hub:      h,
		name:     name,
		key:      roomKey(name),
		floor:    version.Floor,
		roomMap:  roomMap{source: source, version: version},
		clients:  set[*Client]{},
		people:   map[protocol.ID]*person{},
		zones:    map[zoneKey]*zone{},
		bubbles:  map[protocol.ID]*protocol.Bubble{},
		bubbleOf: map[protocol.ID]*protocol.Bubble{},
		since:    time.Now().UnixNano(),
		peers:    map[string]*peer{},
	}
	h.rooms[r.key] = r
	h.config.Bus.Subscribe(r.subject())
	h.config.Log.Info("opened a room", "room", name)
	r.pendingUpdate().Snapshot = true
	return r
}

func (r *room) close() {
	h := r.hub
	if h.rooms[r.key] != r {
		return
	}
	delete(h.rooms, r.key)
	h.publish(r.subject(), roomUpdate{Node: h.node, Closed: true})
	h.config.Bus.Unsubscribe(r.subject())
	h.config.Log.Info("closed a room", "room", r.name)
}

func (r *room) broadcast(m protocol.Message) {
	data := encode(m)
	for c := range r.clients {
		c.send(data)
	}
}

// update adds or changes a person, whose node is owner, and tells the pages here that should know.
func (r *room) update(next state, owner *peer) *person {
	if owner != nil {
		r.compareWithPeer(next.Map)
	}
	p, known := r.people[next.ID]
	if !known {
		p = &person{}
		r.people[next.ID] = p
	}
	before := p.state
	p.state, p.peer = next, owner
	if before == next {
		return p
	}
	if *before.listing() != *next.listing() {
		r.broadcast(next.listing())
	}
	from, to := zoneAt(before.Pose.Pos), zoneAt(next.Pose.Pos)
	if known && from != to {
		hidden := encode(&protocol.Hidden{ID: p.ID})
		for c := range r.zones[from].watchers {
			if c != p.client && !c.view.has(to) {
				c.send(hidden)
			}
		}
		delete(r.zones[from].people, p)
		r.removeZoneIfEmpty(from)
	}
	z := r.zone(to)
	z.people.add(p)
	if !known || before.Pose != next.Pose {
		z.broadcast(&protocol.Moved{ID: p.ID, Pose: p.Pose}, p.client)
	}
	r.regroup(p)
	return p
}

func (r *room) remove(p *person) {
	key := zoneAt(p.Pose.Pos)
	delete(r.people, p.ID)
	delete(r.zones[key].people, p)
	r.removeZoneIfEmpty(key)
	if r.leader == nil {
		r.exclude(p.ID)
	}
	r.broadcast(&protocol.Gone{ID: p.ID})
}
