package hub_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/drowse-engine/drowse/examples/office/internal/hub"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// enterWithReceipts is enter for a page that acknowledges lines when the test says so.
func (w *world) enterWithReceipts(node *hub.Hub, name string, x, y float32) *page {
	hello := w.hello(name, x, y)
	hello.Receipts = true
	p := w.dial(node, hello)
	w.settle()
	return p
}

func (p *page) post(serial uint32, text string, to ...*page) {
	m := &protocol.Post{Serial: serial, Text: text}
	for _, other := range to {
		m.To = append(m.To, other.You)
	}
	p.send(m)
	p.world.settle()
}

func (p *page) ack() {
	p.send(&protocol.Ack{LineID: p.LastLine})
	p.world.settle()
}

// expectHeard takes who has confirmed which line since the last call, as "1 Bob".
func (p *page) expectHeard(want ...string) {
	p.world.t.Helper()
	var got []string
	for _, h := range p.Heard {
		got = append(got, strconv.Itoa(int(h.Serial))+" "+p.People[h.By].Name)
	}
	p.Heard = nil
	if !slices.Equal(got, want) {
		p.world.t.Fatalf("%s was heard by %q, want %q", p.hello.Name, got, want)
	}
}

func (p *page) expectReceipt(serial uint32, refused protocol.Reason) {
	p.world.t.Helper()
	if want := (protocol.Receipt{Serial: serial, Refused: refused}); !slices.Contains(p.Receipts, want) {
		p.world.t.Fatalf("%s has the receipts %v, want %v", p.hello.Name, p.Receipts, want)
	}
}

func TestALineIsHeardOnlyOnceItsListenerConfirmsIt(t *testing.T) {
	onOneAndTwoNodes(t, func(_ *testing.T, w *world, a, b *hub.Hub) {
		ann, bob := w.enterWithReceipts(a, "Ann", 100, 100), w.enterWithReceipts(b, "Bob", 130, 100)
		ann.post(1, "one", bob, bob)
		ann.post(2, "two", bob)
		ann.post(2, "two", bob)
		ann.expectReceipt(1, 0)
		ann.expectChat()
		bob.expectChat("Ann: one", "Ann: two")
		bob.send(&protocol.Ack{LineID: protocol.LineID{From: ann.You, Serial: 7}})
		w.settle()
		ann.expectHeard()

		bob.ack()
		bob.ack()
		ann.expectHeard("1 Bob", "2 Bob")
		ann.post(2, "two", bob)
		ann.expectHeard("2 Bob")
		bob.expectChat("Ann: one", "Ann: two")
	})
}

func TestALineReachesOnlyThoseItNamesWhoStillListen(t *testing.T) {
	onOneAndTwoNodes(t, func(_ *testing.T, w *world, a, b *hub.Hub) {
		ann, bob := w.enterWithReceipts(a, "Ann", 100, 100), w.enterWithReceipts(b, "Bob", 130, 100)
		cy := w.enterWithReceipts(b, "Cy", 100, 130)
		ann.post(1, "for Bob", bob)
		bob.walk(400, 100)
		ann.expect("here Ann Bob Cy; sees Bob Cy; (Ann Cy)")
		ann.post(2, "too late", bob)
		ann.expectReceipt(2, protocol.NobodyListens)
		ann.post(3, "for both", bob, cy)
		ann.send(&protocol.Post{Serial: 4, Text: "not my meeting", Meeting: "Open"})
		w.settle()
		ann.expectReceipt(4, protocol.NobodyListens)
		bob.expectChat("Ann: for Bob")
		cy.expectChat("Ann: for both")
	})
}

func TestPostsInAMeeting(t *testing.T) {
	onOneAndTwoNodes(t, func(_ *testing.T, w *world, a, b *hub.Hub) {
		const y = 30*32 + 16
		ann := w.enterWithReceipts(a, "Ann", 180, y)
		ann.post(1, "alone")
		ann.expectReceipt(1, protocol.NobodyListens)
		bob, cy := w.enterWithReceipts(b, "Bob", 300, y), w.enterWithReceipts(b, "Cy", 240, y)
		outside := w.enterWithReceipts(b, "Dee", 600, 600)
		ann.post(2, "named", bob, outside)
		ann.send(&protocol.Post{Serial: 3, Text: "all", Meeting: ann.People[ann.You].Meeting})
		w.settle()
		ann.expectChat()
		bob.expectChat("Ann: named", "Ann: all")
		cy.expectChat("Ann: all")
		outside.expectChat()
		cy.ack()
		ann.expectHeard("3 Cy")
	})
}

func TestEachOfSixteenQuickLinesIsDeliveredOrRefused(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		node := w.node(hub.Config{})
		ann, bob := w.enterWithReceipts(node, "Ann", 100, 100), w.enterWithReceipts(node, "Bob", 130, 100)
		for serial := range uint32(16) {
			ann.send(&protocol.Post{Serial: serial + 1, Text: "quick", To: []protocol.ID{bob.You}})
		}
		w.settle()
		ann.expectReceipt(10, 0)
		ann.expectReceipt(11, protocol.TooFast)
		if len(ann.Receipts) != 16 || len(bob.Chat) != 10 {
			t.Errorf("%d receipts, and %d lines delivered", len(ann.Receipts), len(bob.Chat))
		}
	})
}

func TestALineIsNotHeardWhileTheBusIsDown(t *testing.T) {
	simulate(t, func(_ *testing.T, w *world) {
		a, b := w.node(hub.Config{Heartbeat: beat}), w.node(hub.Config{Heartbeat: beat})
		ann, bob := w.enterWithReceipts(a, "Ann", 100, 100), w.enterWithReceipts(b, "Bob", 130, 100)
		w.cut(a, true)
		ann.post(1, "lost", bob)
		w.cut(a, false)
		w.wait(2 * beat)
		bob.expectChat()
		ann.expectHeard()
		ann.post(1, "lost", bob)
		bob.ack()
		bob.expectChat("Ann: lost")
		ann.expectHeard("1 Bob")
	})
}

func TestAfterReconnectingAPageAsksWhoHasItsLines(t *testing.T) {
	onOneAndTwoNodes(t, func(_ *testing.T, w *world, a, b *hub.Hub) {
		ann, bob := w.enterWithReceipts(a, "Ann", 100, 100), w.enterWithReceipts(b, "Bob", 130, 100)
		ann.post(1, "arrived", bob)
		ann.Abort()
		bob.ack()
		bob.walk(400, 100)
		ann = ann.redial(a)
		w.settle()
		ann.send(&protocol.Query{Serial: 1, To: []protocol.ID{bob.You}}, &protocol.Query{Serial: 2, To: []protocol.ID{bob.You}})
		w.settle()
		ann.expectHeard("1 Bob")
		bob.expectChat("Ann: arrived")
	})
}

func TestPagesWithAndWithoutReceiptsTalk(t *testing.T) {
	onOneAndTwoNodes(t, func(t *testing.T, w *world, a, b *hub.Hub) {
		ann, old := w.enterWithReceipts(a, "Ann", 100, 100), w.enter(b, "Old", 130, 100)
		ann.post(1, "hello", old)
		ann.expectHeard("1 Old")
		ann.post(1, "hello", old)
		old.send(&protocol.Say{Text: "hi"})
		w.settle()
		ann.expectChat("Old: hi")
		old.expectChat("Ann: hello", "Old: hi")
		if old.LastLine.Serial != 0 || len(old.Receipts)+len(old.Heard) > 0 {
			t.Errorf("the old page got messages that it does not know: %+v", old.Mirror)
		}
	})
}
