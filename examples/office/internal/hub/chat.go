package hub

import (
	"slices"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// chatLine is a line of chat for the people in To, or for all of a meeting.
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
	receipt := &protocol.Receipt{Serial: m.Serial}
	l := chatLine{Said: protocol.Said{From: p.ID, Name: p.Name, Text: protocol.CleanText(m.Text, protocol.MaxChat)}, Serial: m.Serial}
	switch {
	case !c.lines.Allow():
		receipt.Refused = protocol.TooFast
	case m.Meeting != "" && m.Meeting == p.Meeting:
		l.Meeting = m.Meeting
		r.spread(l)
	default:
		l.To = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(m.To))), func(id protocol.ID) bool {
			return l.Said.Text != "" && !r.listens(id, p)
		})
		if len(l.To) == 0 && (len(m.To) > 0 || p.Meeting == "") { // talking in an empty meeting is no error
			receipt.Refused = protocol.NobodyListens
		} else {
			r.spread(l)
		}
	}
	c.sendMessage(receipt)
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
