package hub

import (
	"slices"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// rememberedLines is how many of the latest lines a connection can confirm, or be asked about.
const rememberedLines = 256

// inbox is the latest posted lines that went to one page, in order.
type inbox struct {
	acks      bool // the page confirms lines by itself
	lines     []protocol.LineID
	confirmed int // how many of lines, from the first
}

func (b *inbox) add(id protocol.LineID) {
	b.lines = append(b.lines, id)
	if len(b.lines) > rememberedLines {
		b.lines, b.confirmed = b.lines[1:], max(0, b.confirmed-1)
	}
}

// hearing is a line on its way back to the sender's node, to say who has it.
type hearing struct {
	Line protocol.LineID
	By   protocol.ID
}

// deliver gives the page a line, unless it was given it before.
func (c *Client) deliver(l chatLine) {
	id := protocol.LineID{From: l.Said.From, Serial: l.Serial}
	if l.Serial == 0 {
		c.sendMessage(&l.Said)
		return
	}
	at := slices.Index(c.inbox.lines, id)
	switch {
	case at >= 0 && at < c.inbox.confirmed:
		c.room.tellSender(hearing{id, c.person.ID})
	case at >= 0 || l.Said.Text == "" || id.From == c.person.ID:
		// The line is on its way, is only asked about, or is the page's own.
	case c.inbox.acks:
		c.inbox.add(id)
		c.sendMessage(&protocol.Line{LineID: id, Name: l.Said.Name, Text: l.Said.Text})
	default:
		c.inbox.add(id)
		c.sendMessage(&l.Said)
		c.confirm(id) // on behalf of a page that cannot
	}
}

// confirm tells the senders of a line, and of all before it, that the page has them.
func (c *Client) confirm(last protocol.LineID) {
	b := &c.inbox
	for end := slices.Index(b.lines, last) + 1; b.confirmed < end; b.confirmed++ {
		c.room.tellSender(hearing{b.lines[b.confirmed], c.person.ID})
	}
}

// tellSender passes a hearing to the line's sender, on whichever node they are.
func (r *room) tellSender(h hearing) {
	if !r.tellSenderHere(h) {
		update := r.pendingUpdate()
		update.Heard = append(update.Heard, h)
	}
}

// tellSenderHere reports whether the sender is on this node.
func (r *room) tellSenderHere(h hearing) bool {
	c := r.hub.sessions[h.Line.From]
	if c != nil {
		c.sendMessage(&protocol.Heard{Serial: h.Line.Serial, By: h.By})
	}
	return c != nil
}
