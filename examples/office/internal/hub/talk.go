package hub

import "github.com/drowse-engine/drowse/examples/office/internal/protocol"

// chatLine is a line of chat for a meeting or, if Meeting is empty, for a bubble's members.
type chatLine struct {
	Said    protocol.Said
	Meeting string        `json:",omitempty"`
	To      []protocol.ID `json:",omitempty"`
}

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

func (c *Client) say(m *protocol.Say) {
	r, p := c.room, c.person
	text := protocol.CleanText(m.Text, protocol.MaxChat)
	if text == "" || !c.allowChat() {
		return
	}
	l := chatLine{Said: protocol.Said{From: p.ID, Name: p.Name, Text: text}, Meeting: p.Meeting}
	if l.Meeting == "" {
		b := r.bubbleOf[p.ID]
		if b == nil {
			c.sendMessage(&protocol.Refusal{Reason: protocol.NobodyListens, Text: "Nobody hears you. Stand next to someone."})
			return
		}
		l.To = b.Members
	}
	r.deliver(l)
	update := r.pendingUpdate()
	update.Chat = append(update.Chat, l)
}

// deliver passes a line to the recipients who are on this node.
func (r *room) deliver(l chatLine) {
	data := encode(&l.Said)
	for _, id := range l.To {
		if p := r.people[id]; p != nil && p.client != nil {
			p.client.send(data)
		}
	}
	if l.Meeting == "" {
		return
	}
	for c := range r.clients {
		if c.person.Meeting == l.Meeting {
			c.send(data)
		}
	}
}
