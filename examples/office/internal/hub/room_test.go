package hub_test

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/hub"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

func TestAPageHearsOnlyOfTheZonesInItsView(t *testing.T) {
	onOneAndTwoNodes(t, func(t *testing.T, w *world, a, b *hub.Hub) {
		ann, bob := w.enter(a, "Ann", 20, 20), w.enter(b, "Bob", 700, 100)
		ann.send(&protocol.View{Rect: geom.XYWH(0, 0, 300, 300)})
		w.settle()
		ann.expect("here Ann Bob; sees")

		batches := ann.Batches
		bob.walk(400, 200)
		bob.send(&protocol.Emote{Emote: 1})
		w.settle()
		if ann.Batches != batches {
			t.Errorf("a walk out of view sent %d batches", ann.Batches-batches)
		}
		bob.walk(250, 200)
		bob.step(240, 200, true)
		bob.step(230, 200, true)
		bob.send(&protocol.Emote{Emote: 2})
		w.settle()
		if ann.InView[bob.You] != bob.hello.Pose || len(ann.Emotes) != 1 || ann.Emotes[0].Emote != 2 || len(bob.Emotes) != 0 {
			t.Errorf("Ann sees %v and the emotes %v", ann.InView, ann.Emotes)
		}
		bob.walk(500, 200)
		ann.expect("here Ann Bob; sees")
		ann.send(&protocol.View{Rect: geom.XYWH(0, 0, 321, 300)})
		w.settle()
		if ann.InView[bob.You] != bob.hello.Pose {
			t.Errorf("after the view grew, Ann sees %v", ann.InView)
		}
		bob.Abort()
		w.settle()
		ann.expect("here Ann; sees")
	})
}

func TestMovesArriveInBatchesAndAnIdleRoomDoesNothing(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		node := w.node(hub.Config{})
		ann, bob := w.enter(node, "Ann", 20, 20), w.enter(node, "Bob", 200, 200)
		batches := ann.Batches
		for i := range 9 {
			bob.step(201+float32(i), 200, i < 8)
			w.wait(11 * time.Millisecond)
		}
		if ann.Batches != batches {
			t.Error("a batch left early")
		}
		w.wait(time.Millisecond)
		if ann.Batches != batches+1 || ann.InView[bob.You] != bob.hello.Pose {
			t.Errorf("100 ms of moves came in %d batches", ann.Batches-batches)
		}
		before := node.Stats()
		w.wait(24 * time.Hour)
		if node.Stats() != before {
			t.Errorf("an idle day changed %+v to %+v", before, node.Stats())
		}
	})
}

func TestBubbles(t *testing.T) {
	onOneAndTwoNodes(t, func(_ *testing.T, w *world, a, b *hub.Hub) {
		ann, bob := w.enter(a, "Ann", 300, 100), w.enter(b, "Bob", 365, 100)
		bob.step(330, 100, true)
		w.settle()
		ann.expect("here Ann Bob; sees Bob")
		bob.walk(364, 100)
		bob.expect("here Ann Bob; sees Ann; (Ann Bob)")

		cy := w.enter(b, "Cy", 332, 149)
		ann.send(&protocol.Say{Text: " <b>hi</b>\n"})
		cy.send(&protocol.Say{Text: "me too"})
		w.settle()
		ann.expectChat("Ann: <b>hi</b>")
		bob.expectChat("Ann: <b>hi</b>")
		cy.expectChat()
		cy.expectRefusal(protocol.NobodyListens)

		cy.walk(332, 148)
		dee, eve := w.enter(a, "Dee", 332, 90), w.enter(a, "Eve", 332, 110)
		eve.expect("here Ann Bob Cy Dee Eve; sees Ann Bob Cy Dee; (Ann Bob Cy Dee)")
		bob.send(&protocol.View{})
		w.settle()
		bob.expect("here Ann Bob Cy Dee Eve; sees; (Ann Bob Cy Dee)")
		bob.walk(700, 100)
		bob.expect("here Ann Bob Cy Dee Eve; sees")
		cy.expect("here Ann Bob Cy Dee Eve; sees Ann Bob Dee Eve; (Ann Cy Dee Eve)")
		for _, p := range []*page{ann, dee, eve} {
			p.Abort()
		}
		w.settle()
		cy.expect("here Bob Cy; sees Bob")
	})
}

func TestSilentZonesAndMeetings(t *testing.T) {
	const y = 30*32 + 16
	onOneAndTwoNodes(t, func(t *testing.T, w *world, a, b *hub.Hub) {
		ann, bob := w.enter(a, "Ann", 40, y), w.enter(b, "Bob", 40, y-30)
		ann.expect("here Ann Bob; sees Bob")

		ann.walk(170, y)
		bob.walk(310, y)
		bob.send(&protocol.Say{Text: "open"})
		w.settle()
		ann.expectChat("Bob: open")

		ann.walk(400, y)
		bob.walk(420, y)
		ann.expect("here Ann Bob; sees Bob; (Ann Bob)")
		ann.send(&protocol.Join{}, &protocol.Say{Text: "alone"})
		w.settle()
		bob.expect("here Ann Bob; sees Ann")
		bob.send(&protocol.Join{})
		bob.walk(460, y)
		bob.send(&protocol.Say{Text: "joined"})
		w.settle()
		ann.expectChat("Bob: open", "Ann: alone", "Bob: joined")
		bob.expectChat("Bob: open", "Bob: joined")

		bob.walk(600, y)
		bob.walk(460, y)
		if bob.People[ann.You].Meeting != "Closed" || ann.People[bob.You].Meeting != "" {
			t.Errorf("after Bob walked out and in, the list is %v", ann.People)
		}
	})
}

func TestReconnectingLeavesNoDouble(t *testing.T) {
	onOneAndTwoNodes(t, func(t *testing.T, w *world, a, b *hub.Hub) {
		ann, bob := w.enter(a, "Ann", 100, 100), w.enter(a, "Bob", 130, 100)
		again := bob.redial(b)
		w.settle()
		bob.expectRefusal(protocol.Replaced)
		again.expect("here Ann Bob; sees Ann; (Ann Bob)")
		ann.expect("here Ann Bob; sees Bob; (Ann Bob)")
		if again.You != bob.You || ann.Departures != 0 {
			t.Errorf("Bob was %d and is %d; Ann saw %d departures", bob.You, again.You, ann.Departures)
		}

		late := w.dial(a, bob.hello)
		w.settle()
		late.expectRefusal(protocol.Replaced)

		again.hello.Room = "./roof.tmj"
		roof := again.redial(a)
		w.settle()
		ann.expect("here Ann; sees")
		roof.expect("here Bob; sees")

		roof.hello.Room, roof.hello.Attempt = "x/../m.tmj", 9
		roof.send(&roof.hello)
		w.settle()
		roof.expect("here Ann Bob; sees Ann; (Ann Bob)")
		if rooms := a.Stats().Rooms; rooms != 1 {
			t.Errorf("%d rooms are open", rooms)
		}
	})
}
