package hub

import (
	"slices"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// chatLine is a line of chat for the people in To, or for all of a meeting. For a Query it has no text.
type chatLine struct {
	Said    protocol.Said
	Meeting string        `json:",omitempty"`
	To      []protocol.ID `json:",omitempty"`
	Serial  uint32        `json:",omitempty"` // of a Post; 0 for a Say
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
	r.spread(l)
}

func (c *Client) post(m *protocol.Post) {
	r, p := c.room, c.person
	l := chatLine{Said: protocol.Said{From: p.ID, Name: p.Name, Text: protocol.CleanText(m.Text, protocol.MaxChat)}, Serial: m.Serial}
	if m.Meeting != "" && m.Meeting == p.Meeting {
		l.Meeting = m.Meeting
	} else {
		l.To = slices.DeleteFunc(m.To, func(id protocol.ID) bool { return !r.listens(id, p) })
	}
	receipt := &protocol.Receipt{Serial: m.Serial}
	switch {
	case !c.lines.Allow():
		receipt.Refused = protocol.TooFast
	case l.Meeting == "" && len(l.To) == 0:
		receipt.Refused = protocol.NobodyListens
	default:
		r.spread(l)
	}
	c.sendMessage(receipt)
}

func (c *Client) query(m *protocol.Query) {
	c.room.spread(chatLine{Said: protocol.Said{From: c.person.ID}, To: m.To, Serial: m.Serial})
}

// listens reports whether someone is in the speaker's meeting or bubble.
func (r *room) listens(id protocol.ID, speaker *person) bool {
	if speaker.Meeting != "" {
		return r.people[id] != nil && r.people[id].Meeting == speaker.Meeting
	}
	b := r.bubbleOf[speaker.ID]
	return b != nil && slices.Contains(b.Members, id)
}

// spread passes a line to its recipients on every node.
func (r *room) spread(l chatLine) {
	r.deliver(l)
	update := r.pendingUpdate()
	update.Chat = append(update.Chat, l)
}

// deliver passes a line to the recipients who are on this node.
func (r *room) deliver(l chatLine) {
	for _, id := range l.To {
		if p := r.people[id]; p != nil && p.client != nil {
			p.client.deliver(l)
		}
	}
	if l.Meeting == "" {
		return
	}
	for c := range r.clients {
		if c.person.Meeting == l.Meeting {
			c.deliver(l)
		}
	}
}
