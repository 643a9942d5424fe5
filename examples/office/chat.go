package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// recentLines is how many received lines are remembered, to drop one that is posted again.
const recentLines = 200

// chat is the talk that the visitor is in, and what the others say in it. It outlasts a lost
// connection. The draft is in the page, and the visitor's own lines are in outbox.go.
type chat struct {
	link      *link
	meeting   string
	listeners []protocol.Person // by name, without the visitor
	recent    []protocol.LineID
	unacked   protocol.LineID // the last line of this batch, if it had one
}

// listener is someone whom the page's draft may be meant for.
type listener struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// chatLine is someone else's line in the page's chat.
type chatLine struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// follow looks up whom the visitor talks with now. Most batches hold only moves, which cannot change that.
func (c *chat) follow() {
	o := c.link.office
	if !o.crowd.regrouped {
		return
	}
	o.crowd.regrouped = false
	meeting, listeners := o.crowd.people[o.crowd.me].Meeting, o.crowd.companions()
	slices.SortFunc(listeners, func(a, b protocol.Person) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	c.setTalk(meeting, listeners)
}

// setTalk tells the page of a change, and chimes when a talk begins.
func (c *chat) setTalk(meeting string, listeners []protocol.Person) {
	if meeting == c.meeting && slices.Equal(listeners, c.listeners) {
		return
	}
	if !c.talking() {
		c.link.joinSound.Play()
	}
	sameMeeting := meeting != "" && meeting == c.meeting
	c.meeting, c.listeners = meeting, listeners
	page := c.link.office.page
	page.show("listeners", c.audience())
	if !sameMeeting { // the log gets a divider
		page.show("talk", c.title())
	}
}

func (c *chat) talking() bool { return c.meeting != "" || len(c.listeners) > 0 }

func (c *chat) title() string {
	switch {
	case c.meeting != "":
		return "Meeting: " + cmp.Or(c.link.office.place.MeetingLabel, c.meeting)
	case len(c.listeners) > 0:
		return "With " + names(c.listeners)
	}
	return ""
}

// audience lists the listeners for the page. A large meeting counts as one, or every arrival would hold a draft back.
func (c *chat) audience() []listener {
	if len(c.listeners) > protocol.MaxListeners {
		return []listener{{c.wholeMeeting(), "the whole meeting"}}
	}
	audience := make([]listener, len(c.listeners))
	for i, p := range c.listeners {
		audience[i] = listener{pageID(p.ID), p.Name}
	}
	return audience
}

func (c *chat) wholeMeeting() string { return c.link.office.room.path + "#" + c.meeting }

// resolve returns the people behind an audience that the page has shown, which may be a moment old.
func (c *chat) resolve(audience []listener) (people []protocol.Person) {
	for _, l := range audience {
		if l.ID == c.wholeMeeting() && len(c.listeners) > 0 {
			return slices.Clone(c.listeners)
		}
		id, _ := strconv.ParseUint(l.ID, pageIDBase, 64) // another meeting gives 0, who never listens
		people = append(people, protocol.Person{ID: protocol.ID(id), Name: l.Name})
	}
	return people
}

func (c *chat) listens(id protocol.ID) bool {
	return slices.ContainsFunc(c.listeners, func(p protocol.Person) bool { return p.ID == id })
}

// names lists a few people, and counts the rest.
func names(people []protocol.Person) string {
	const most = protocol.MaxMembers - 1
	var list []string
	for _, p := range people[:min(most, len(people))] {
		list = append(list, p.Name)
	}
	if len(people) > most {
		return strings.Join(list, ", ") + " and " + strconv.Itoa(len(people)-most) + " more"
	}
	return strings.Join(list, ", ")
}

// receive shows a posted line once.
func (c *chat) receive(m *protocol.Line) {
	c.unacked = m.LineID
	if slices.Contains(c.recent, m.LineID) {
		return
	}
	c.recent = append(c.recent[max(0, len(c.recent)+1-recentLines):], m.LineID)
	c.show(&protocol.Said{From: m.From, Name: m.Name, Text: m.Text})
}

func (c *chat) show(m *protocol.Said) {
	o := c.link.office
	if c.link.welcomed {
		c.follow() // the same batch may have begun the talk that this line belongs to
	}
	o.page.show("said", chatLine{m.Name, m.Text})
	c.link.chatSound.Play()
	if n := o.crowd.near[m.From]; n != nil {
		n.speak(m.Text)
	}
}

// acknowledge confirms all the lines of a batch in one message.
func (c *chat) acknowledge() {
	if c.unacked.Serial != 0 {
		c.link.send(&protocol.Ack{LineID: c.unacked})
		c.unacked = protocol.LineID{}
	}
}

// explain says why Enter has opened no chat. While the chat shows, the page takes that key itself.
func (c *chat) explain() {
	o := c.link.office
	switch {
	case !c.link.welcomed || c.talking():
	case o.place.Silent:
		o.page.notify("Nobody talks in a silent zone.")
	default:
		o.page.notify("To chat, stand next to someone or join a meeting.")
	}
}
