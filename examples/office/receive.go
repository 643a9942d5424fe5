package main

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/socket"
)

// spawnSpacing is how far from the others a newcomer tries to stand.
const spawnSpacing = 30

// chatLine is a line in the page's chat.
type chatLine struct {
	Name string `json:"name"`
	Text string `json:"text"`
	You  bool   `json:"you"`
}

// receive takes a batch from the server.
func (l *link) receive(batch socket.Message) {
	messages, err := protocol.Decode(batch.Data)
	if err != nil {
		l.disconnect("This page does not understand the server. Reload it.")
		return
	}
	o, wasIn := l.office, l.welcomed
	for _, message := range messages {
		switch m := message.(type) {
		case *protocol.Refusal:
			l.refused(m)
		case *protocol.Welcome:
			if m.Attempt == l.attempt {
				l.welcomed, l.refusal, o.crowd.me = true, "", m.You
				o.page.update("status", "")
			}
		default:
			if l.welcomed {
				l.apply(m)
			}
		}
		if l.socket == nil {
			return
		}
	}
	if l.welcomed && !wasIn && o.me.Pos == o.arrival {
		o.standAside()
	}
	l.describeTalk()
}

func (l *link) apply(message protocol.Message) {
	o := l.office
	switch m := message.(type) {
	case *protocol.Person:
		o.crowd.setPerson(*m)
	case *protocol.Gone:
		o.crowd.removePerson(m.ID)
	case *protocol.Moved:
		o.crowd.move(m.ID, m.Pose)
	case *protocol.Hidden:
		o.crowd.hide(m.ID)
	case *protocol.Bubble:
		o.crowd.showBubble(m)
	case *protocol.Emoted:
		if n := o.crowd.near[m.ID]; n != nil {
			n.emote(m.Emote)
		}
	case *protocol.Said:
		l.showChat(m)
	case *protocol.Correction:
		o.me.teleport(m.Pos)
		l.epoch, l.reported = m.Epoch, o.me.Pose
		o.arrive()
	}
}

func (l *link) showChat(m *protocol.Said) {
	o := l.office
	mine := m.From == o.crowd.me
	o.page.show("said", chatLine{m.Name, m.Text, mine})
	if mine {
		o.me.avatar.speak(m.Text)
		return
	}
	l.chatSound.Play()
	if n := o.crowd.near[m.From]; n != nil {
		n.speak(m.Text)
	}
}

func (l *link) refused(m *protocol.Refusal) {
	switch {
	case m.Reason == protocol.WrongToken:
		l.disconnect("")
		l.office.retryLogin(m.Text)
	case m.Reason.Final():
		l.disconnect(m.Text)
	case m.Reason == protocol.TooFast || m.Reason == protocol.NobodyListens:
		l.office.page.notify(m.Text)
	default:
		l.refusal = m.Text + " "
	}
}

// describeTalk tells the page whom the visitor talks with, and chimes when a talk begins.
func (l *link) describeTalk() {
	o := l.office
	var title string
	if meeting := o.crowd.people[o.crowd.me].Meeting; meeting != "" {
		title = "Meeting: " + cmp.Or(o.place.MeetingLabel, meeting)
	} else if names := o.crowd.companions(); names != "" {
		title = "With " + names
	}
	if title != "" && o.page.texts["talk"] == "" {
		l.joinSound.Play()
	}
	o.page.update("talk", title)
}

// startTyping focuses the chat, or says why there is no chat.
func (l *link) startTyping() {
	switch {
	case l == nil || !l.welcomed:
	case l.office.page.texts["talk"] != "":
		l.office.page.show("type", nil)
	case l.office.place.Silent:
		l.office.page.notify("Nobody talks in a silent zone.")
	default:
		l.office.page.notify("To chat, stand next to someone or join a meeting.")
	}
}

func (l *link) say(line string) {
	line = protocol.CleanText(line, protocol.MaxChat)
	if line != "" && !l.send(&protocol.Say{Text: line}) {
		l.office.page.notify("That was not sent: you are not connected.")
	}
}

// standAside moves a newcomer off whoever stands at the start. It looks farther and farther,
// and at random, so that those who arrive in the same moment choose different places.
func (o *office) standAside() {
	from := o.me.Pos
	best, room := from, o.crowd.clearance(from, spawnSpacing)
	for try := 0; try < 64 && room < spawnSpacing; try++ {
		way := geom.Polar(rand.Float32()*2*math.Pi, spawnSpacing+8+2*try).Mul(geom.V(1, 0.5)) // side by side, names do not cover faces
		p := from.Add(way).Round()
		if free := o.crowd.clearance(p, spawnSpacing); free > room && o.room.CanStep(from, p) && o.room.At(p) == o.place.Spot {
			best, room = p, free
		}
	}
	o.me.teleport(best)
	o.link.report()
}
