package main

import (
	"math"
	"math/rand/v2"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/socket"
)

// spawnSpacing is how far from the others a newcomer tries to stand.
const spawnSpacing = 30

// receive takes a batch from the server.
func (l *link) receive(batch socket.Message) {
	messages, err := protocol.Decode(batch.Data)
	if err != nil {
		l.disconnect("This page does not understand the server. Reload it.")
		return
	}
	o := l.office
	for _, message := range messages {
		switch m := message.(type) {
		case *protocol.Refusal:
			l.refused(m)
		case *protocol.Welcome:
			if m.Attempt == l.attempt {
				l.welcomed, l.refusal, o.crowd.me = true, "", m.You
				l.watchdog.Stop()
				o.page.update("status", "")
			}
		case *protocol.Said:
			l.chat.show(m)
		case *protocol.Line:
			l.chat.receive(m)
		case *protocol.Receipt:
			l.outbox.receipt(m)
		case *protocol.Heard:
			l.outbox.confirm(m)
		default:
			if l.welcomed {
				l.apply(m)
			}
		}
		if l.socket == nil {
			return
		}
	}
	l.chat.acknowledge()
	if !l.welcomed {
		return
	}
	if o.me.Pos == o.arrival {
		o.standAside()
	}
	o.arrival = geom.Vec{} // a later Welcome must not move someone out of a talk
	l.chat.follow()
	l.outbox.flush()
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
	case *protocol.StaleMap:
		o.reloadRoom()
	case *protocol.Correction:
		o.me.teleport(m.Pos)
		l.epoch, l.reported = m.Epoch, o.me.Pose
		o.arrive()
	}
}

func (l *link) refused(m *protocol.Refusal) {
	switch {
	case m.Reason == protocol.WrongToken && l.chat.talking():
		l.disconnect(m.Text)
		l.office.offerLogin(m.Text)
	case m.Reason == protocol.WrongToken:
		l.disconnect("")
		l.office.retryLogin(m.Text)
	case m.Reason == protocol.NoSuchRoom:
		l.disconnect(m.Text)
		l.office.leaveRefusedRoom()
	case m.Reason.Final():
		l.disconnect(m.Text)
	case m.Reason == protocol.TooFast:
		l.office.page.notify(m.Text)
	default:
		l.refusal = m.Text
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
