package hub

import (
	"bytes"
	"io/fs"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/mapfile"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// Nothing watches the maps. A room looks for an edit when a page fetches one of its files or enters, and when
// a page or another node has a different version. It reads files only while the hub is unlocked.

const (
	// peerCheckDelay spaces the checks that another node causes, since its folder may differ for long.
	peerCheckDelay = 250 * time.Millisecond
	// lastingDifference is how many of those it takes to tell different folders from an edit that is on its way.
	lastingDifference = 3
)

// roomMap is a room's map, and what the room knows of its edits.
type roomMap struct {
	source   *mapfile.Source
	version  *mapfile.Version // the one whose rules apply
	checking bool             // a check for another node is due

	foreign       protocol.Checksum // the last different version that another node had
	foreignChecks int               // how many checks it has caused
}

// MapFile returns a file that an open room's rules come from, or nil if there is no such room. While an edit is
// unusable, it returns the content from before, so that a new page can join the people who are there.
func (h *Hub) MapFile(name string) []byte {
	rooms := h.roomsWithFile(name)
	if len(rooms) == 0 {
		return nil
	}
	onDisk, _ := fs.ReadFile(h.config.Maps, name) // the check logs an error
	var kept []byte
	usable := false
	for _, r := range rooms {
		if !bytes.Equal(r.source.Current().File(name), onDisk) {
			r.checkMap()
		}
		if data := r.source.Current().File(name); data != nil {
			kept, usable = data, usable || bytes.Equal(data, onDisk)
		}
	}
	if usable {
		return onDisk
	}
	return kept
}

func (h *Hub) roomsWithFile(name string) (rooms []*room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		if r.version.File(name) != nil {
			rooms = append(rooms, r)
		}
	}
	return rooms
}

// checkMap takes the rules of an edited map. The caller must not hold the lock.
func (r *room) checkMap() {
	h := r.hub
	if err := r.source.Check(); err != nil {
		h.config.Log.Warn("cannot use an edited map, so the room keeps its old one", "room", r.name, "error", err)
	}
	h.mu.Lock()
	defer h.unlock()
	if next := r.source.Current(); next.Checksum != r.version.Checksum && h.rooms[r.key] == r {
		r.setMap(next)
	}
}

func (r *room) setMap(next *mapfile.Version) {
	r.version, r.floor, r.foreign = next, next.Floor, 0
	r.hub.config.Log.Info("took an edited map", "room", r.name)
	for c := range r.clients {
		from, state := c.person.Pose.Pos, c.person.state
		r.admit(&state, state.Pose)
		r.queueState(r.update(state, nil))
		if state.Pose.Pos != from {
			c.correct()
		}
		c.sendStaleMap()
	}
	for _, p := range r.people {
		r.regroup(p) // a wall may have come or gone between people who have not moved
	}
}

func (c *Client) sendStaleMap() {
	if c.inbox.acks {
		c.sendMessage(&protocol.StaleMap{})
		return
	}
	// A page of version 1 cannot load a map in place, and shows a text only for a reason that it knows.
	c.sendMessage(&protocol.Refusal{Reason: protocol.TooFast, Text: "The map has changed. Reload the page to see it."})
}

// compareMap answers a Loaded. The page's version may be the newer one, if another node has served it.
func (c *Client) compareMap(sum protocol.Checksum) {
	r := c.room
	if sum == r.version.Checksum {
		return
	}
	if c.hellos.Allow() {
		go r.checkMap()
	}
	c.sendStaleMap()
}

// compareWithPeer takes the checksum that came with a person on another node. It is 0 from a node that sends none.
func (r *room) compareWithPeer(sum protocol.Checksum) {
	if sum == 0 || sum == r.version.Checksum || r.checking {
		return
	}
	if sum != r.foreign {
		r.foreign, r.foreignChecks = sum, 0
	}
	r.foreignChecks++
	if r.foreignChecks == lastingDifference {
		r.hub.config.Log.Warn("another node has a different version of a map; give all nodes the same files", "room", r.name)
	}
	r.checking = true
	time.AfterFunc(peerCheckDelay, func() {
		r.hub.mu.Lock()
		r.checking = false // before the check, which may miss an edit that it hears of while it runs
		r.hub.mu.Unlock()
		r.checkMap()
	})
}
