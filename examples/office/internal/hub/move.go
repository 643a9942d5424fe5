package hub

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

const (
	topSpeed   = floor.RunSpeed * 6 / 5 // pixels per second, with a margin for rounding and clock drift
	lagSeconds = 5                      // how much running may arrive at once
)

// place sets the pose, and the state that depends on the position.
func (s *state) place(plan *floor.Floor, pose protocol.Pose) {
	spot := plan.At(pose.Pos)
	s.Pose, s.Silent = pose, spot.Silent
	if spot.MeetingWaits && s.Meeting != spot.Meeting {
		s.Meeting = ""
	} else {
		s.Meeting = spot.Meeting
	}
}

func (c *Client) move(m *protocol.Move) {
	r, p := c.room, c.person
	if m.Epoch != c.epoch || m.Pose == p.Pose {
		return
	}
	distance := p.Pose.Pos.Dist(m.Pose.Pos)
	if distance > protocol.MaxStep || !r.floor.CanStep(p.Pose.Pos, m.Pose.Pos) ||
		!c.distance.AllowN(time.Now(), int(math.Ceil(float64(distance)))) {
		c.correct()
		return
	}
	before, next := p.state, p.state
	next.place(r.floor, m.Pose)
	// A step in mid-walk matters only to the nodes that watch its zone. All else goes to the whole room, so
	// every node knows each person's zone, and the exact position of those who could form or leave a bubble.
	key := zoneAt(next.Pose.Pos)
	midWalk := before.Pose.Walking && next.Pose.Walking && key == zoneAt(before.Pose.Pos) &&
		before.Meeting == next.Meeting && before.Silent == next.Silent && r.bubbleOf[p.ID] == nil
	r.update(next, nil)
	if midWalk {
		c.hub.publish(r.zoneSubject(key), zoneUpdate{Node: c.hub.node, ID: p.ID, Step: &next.Pose})
	} else {
		r.queueState(p)
	}
}

// correct puts the page back at its last good position, where the others see it stop.
func (c *Client) correct() {
	c.epoch++
	c.hub.stats.Corrections++
	c.sendMessage(&protocol.Correction{Pos: c.person.Pose.Pos, Epoch: c.epoch})
	next := c.person.state
	next.Pose.Walking = false
	c.room.queueState(c.room.update(next, nil))
}
