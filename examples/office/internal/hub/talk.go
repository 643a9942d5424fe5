package hub

import "github.com/drowse-engine/drowse/examples/office/internal/protocol"

func (c *Client) join(m *protocol.Join) {
	next := c.person.state
	spot := c.room.floor.At(next.Pose.Pos)
	if !spot.MeetingWaits {
		return
	}
	next.Meeting = spot.Meeting
	if m.Leave {
		next.Meeting = ""
	}
	if next != c.person.state && (m.Leave || c.allowChat()) {
		c.room.queueState(c.room.update(next, nil))
	}
}

// allowChat limits what reaches many people at once.
func (c *Client) allowChat() bool {
	if c.lines.Allow() {
		return true
	}
	c.sendMessage(&protocol.Refusal{Reason: protocol.TooFast, Text: "That was too fast. Wait a moment."})
	return false
}

func (c *Client) emote(m *protocol.Emote) {
	if !c.allowChat() {
		return
	}
	r, p := c.room, c.person
	r.showEmote(p, m.Emote)
	c.hub.publish(r.zoneSubject(zoneAt(p.Pose.Pos)), zoneUpdate{Node: c.hub.node, ID: p.ID, Emote: m.Emote})
}

func (r *room) showEmote(p *person, emote uint8) {
	r.zones[zoneAt(p.Pose.Pos)].broadcast(&protocol.Emoted{ID: p.ID, Emote: emote}, p.client)
}
