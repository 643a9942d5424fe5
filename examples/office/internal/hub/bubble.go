package hub

import (
	"iter"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

// Only a room's leader decides who is in which bubble. The other nodes copy its decisions with setBubble.

func (p *person) canJoinBubble() bool { return !p.Silent && p.Meeting == "" }

func (r *room) available(p *person) bool {
	return p.canJoinBubble() && !p.Pose.Walking && r.bubbleOf[p.ID] == nil
}

// seesAll reports whether no wall stands between a person and any of the members.
func (r *room) seesAll(p *person, members []protocol.ID) bool {
	return !slices.ContainsFunc(members, func(id protocol.ID) bool { return !r.floor.InSight(p.Pose.Pos, r.people[id].Pose.Pos) })
}

// regroup reconsiders a person who has changed.
func (r *room) regroup(p *person) {
	if r.leader != nil {
		return
	}
	if b := r.bubbleOf[p.ID]; b != nil {
		center := r.center(b.Members)
		if !p.canJoinBubble() || p.Pose.Pos.Dist(center) > protocol.BubbleRadius || !r.seesAll(p, b.Members) {
			r.exclude(p.ID)
		} else if center != b.Center {
			r.decide(b.ID, b.Members)
		}
	}
	if !r.available(p) {
		return
	}
	if b := r.nearestBubble(p); b != nil {
		r.decide(b.ID, append(slices.Clip(b.Members), p.ID))
	} else if other := r.nearestAvailable(p.Pose.Pos, protocol.PairDistance, p.ID); other != nil {
		r.decide(protocol.ID(rand.Uint64()|1), []protocol.ID{other.ID, p.ID})
	}
}

// exclude takes a person out of their bubble, if they are in one.
func (r *room) exclude(id protocol.ID) {
	if b := r.bubbleOf[id]; b != nil {
		r.decide(b.ID, slices.DeleteFunc(slices.Clone(b.Members), func(m protocol.ID) bool { return m == id }))
	}
}

// decide gives a bubble these members and whoever else is inside it, or ends it if they are too few.
func (r *room) decide(id protocol.ID, members []protocol.ID) {
	members = slices.Clone(members)
	b := &protocol.Bubble{ID: id}
	if len(members) >= 2 {
		for len(members) < protocol.MaxMembers {
			other := r.nearestAvailable(r.center(members), protocol.BubbleRadius, members...)
			if other == nil {
				break
			}
			members = append(members, other.ID)
		}
		b.Members, b.Center = members, r.center(members)
	}
	r.setBubble(b)
	update := r.pendingUpdate()
	update.Bubbles = append(update.Bubbles, b)
	if len(members) == 1 {
		r.regroup(r.people[members[0]])
	}
}

func (r *room) center(members []protocol.ID) geom.Vec {
	var sum geom.Vec
	for _, id := range members {
		sum = sum.Add(r.people[id].Pose.Pos)
	}
	return sum.Scale(1 / float32(len(members)))
}

func (r *room) nearestBubble(p *person) (nearest *protocol.Bubble) {
	pos, reach := p.Pose.Pos, float32(protocol.BubbleRadius)
	for z := range r.around(pos, reach) {
		for b := range z.bubbles {
			if d := pos.Dist(b.Center); d <= reach && len(b.Members) < protocol.MaxMembers && r.seesAll(p, b.Members) {
				nearest, reach = b, d
			}
		}
	}
	return nearest
}

// nearestAvailable returns the person nearest to pos who could join the members.
func (r *room) nearestAvailable(pos geom.Vec, reach float32, members ...protocol.ID) (nearest *person) {
	for z := range r.around(pos, reach) {
		for p := range z.people {
			if d := pos.Dist(p.Pose.Pos); d <= reach && r.available(p) && !slices.Contains(members, p.ID) && r.seesAll(p, members) {
				nearest, reach = p, d
			}
		}
	}
	return nearest
}

// setBubble adds, replaces or, if b has no members, ends a bubble, and tells the pages here that should know.
func (r *room) setBubble(b *protocol.Bubble) {
	lives, key := len(b.Members) > 0, zoneAt(b.Center)
	if old := r.bubbles[b.ID]; old != nil {
		if old.Center == b.Center && slices.Equal(old.Members, b.Members) {
			return
		}
		for c := range r.audience(old) {
			if sees := lives && c.view.has(key) || slices.Contains(b.Members, c.person.ID); !sees {
				c.sendMessage(&protocol.Hidden{ID: b.ID})
			}
		}
		r.forget(old)
	}
	if !lives {
		return
	}
	r.bubbles[b.ID] = b
	r.zone(key).bubbles.add(b)
	for _, id := range b.Members {
		r.bubbleOf[id] = b
	}
	data := encode(b)
	for c := range r.audience(b) {
		c.send(data)
	}
}

func (r *room) forget(b *protocol.Bubble) {
	for _, id := range b.Members {
		if r.bubbleOf[id] == b {
			delete(r.bubbleOf, id)
		}
	}
	delete(r.bubbles, b.ID)
	delete(r.zones[zoneAt(b.Center)].bubbles, b)
	r.removeZoneIfEmpty(zoneAt(b.Center))
}

// audience yields the pages here that see a bubble's center or are in it.
func (r *room) audience(b *protocol.Bubble) iter.Seq[*Client] {
	return func(yield func(*Client) bool) {
		key := zoneAt(b.Center)
		for c := range r.zones[key].watchers {
			if !yield(c) {
				return
			}
		}
		for _, id := range b.Members {
			if p := r.people[id]; p != nil && p.client != nil && !p.client.view.has(key) && !yield(p.client) {
				return
			}
		}
	}
}

// takeLead makes the bubbles copied from the last leader agree with the people that this node knows.
func (r *room) takeLead() {
	for _, b := range slices.Collect(maps.Values(r.bubbles)) {
		members := slices.DeleteFunc(slices.Clone(b.Members), func(id protocol.ID) bool {
			return r.people[id] == nil || r.bubbleOf[id] != b
		})
		repaired := &protocol.Bubble{ID: b.ID}
		if len(members) >= 2 {
			repaired.Members, repaired.Center = members, r.center(members)
		}
		r.setBubble(repaired)
	}
	for _, p := range r.people {
		r.regroup(p)
	}
	r.pendingUpdate().Snapshot = true
}
