package hub_test

import (
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/hub"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

func TestADeadNodesPeopleVanishAndItsLeadPassesOn(t *testing.T) {
	simulate(t, func(_ *testing.T, w *world) {
		a, b, c := w.node(hub.Config{Heartbeat: beat}), w.node(hub.Config{Heartbeat: beat}), w.node(hub.Config{Heartbeat: beat})
		w.enter(a, "Ann", 100, 100)
		bob, cy := w.enter(b, "Bob", 130, 100), w.enter(c, "Cy", 110, 120)
		cy.expect("here Ann Bob Cy; sees Ann Bob; (Ann Bob Cy)")
		w.cut(a, true)
		w.wait(4*beat + hub.BatchEvery)
		cy.expect("here Bob Cy; sees Bob; (Bob Cy)")
		cy.walk(400, 120)
		bob.expect("here Bob Cy; sees Cy")

		c.Close()
		w.settle()
		cy.expectRefusal(protocol.ShuttingDown)
		bob.expect("here Bob; sees")
	})
}

func TestANodeHearsStepsOnlyFromZonesThatItWatches(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		ann, bob := w.enter(w.node(hub.Config{}), "Ann", 20, 20), w.enter(w.node(hub.Config{}), "Bob", 700, 700)
		ann.send(&protocol.View{Rect: geom.XYWH(0, 0, 300, 300)})
		bob.step(701, 700, true)
		w.settle()
		heard := w.ports[0].heard
		bob.step(750, 700, true)
		w.settle()
		if w.ports[0].heard != heard {
			t.Error("a step reached a node that does not watch its zone")
		}
	})
}

func TestASnapshotInSeveralParts(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		a := w.node(hub.Config{})
		for i := range 510 {
			hello := w.hello("P", float32(20+i%30*40), float32(20+i/30*40))
			hello.View = geom.Rect{}
			w.dial(a, hello)
		}
		near, far := w.enter(a, "Ann", 20, 1200), w.enter(w.node(hub.Config{}), "Bob", 900, 1200)
		if len(far.People) != 512 || !reflect.DeepEqual(far.Bubbles, near.Bubbles) {
			t.Errorf("the second node knows %d people and %d of %d bubbles", len(far.People), len(far.Bubbles), len(near.Bubbles))
		}
	})
}

// crowd makes people come, go, wander, talk and reconnect at random.
type crowd struct {
	*world
	random *rand.Rand
	people []*page
}

func (c *crowd) act(rooms int) {
	node := c.nodes[c.random.IntN(len(c.nodes))]
	if len(c.people) < 20 {
		hello := c.hello("P"+strconv.Itoa(int(c.pages)), 200+c.random.Float32()*240, 200+c.random.Float32()*240)
		hello.Room = strconv.Itoa(c.random.IntN(rooms)) + ".tmj"
		c.people = append(c.people, c.dial(node, hello))
		return
	}
	i := c.random.IntN(len(c.people))
	switch p := c.people[i]; c.random.IntN(8) {
	case 0, 1:
		p.Abort()
		c.people = slices.Delete(c.people, i, i+1)
	case 2:
		c.people[i] = p.redial(node)
		if c.random.IntN(2) == 0 {
			p.Abort()
		}
	case 3:
		p.send(&protocol.Say{Text: "hello"}, &protocol.View{Rect: geom.XYWH(0, 0, 300, 300)}, &protocol.View{Rect: everywhere})
	default:
		to := geom.XYWH(200, 200, 240, 240).Clamp(p.hello.Pose.Pos.Add(geom.Polar(c.random.Float32()*7, 60)))
		p.step(to.X, to.Y, true)
		p.step(to.X+1, to.Y, true)
		p.step(to.X, to.Y, false)
	}
}

func TestNodesAgreeAfterAnyLoss(t *testing.T) {
	seeds := uint64(20)
	if testing.Short() {
		seeds = 4
	}
	for seed := range seeds {
		simulate(t, func(_ *testing.T, w *world) {
			c := crowd{world: w, random: rand.New(rand.NewPCG(seed, 1))}
			for range 3 {
				w.node(hub.Config{Heartbeat: beat})
			}
			for range 200 {
				c.act(1)
				if c.random.IntN(10) == 0 {
					w.cut(w.nodes[c.random.IntN(3)], c.random.IntN(2) == 0)
				}
				w.wait(time.Duration(c.random.IntN(2)*c.random.IntN(900)) * time.Millisecond)
			}
			for _, node := range w.nodes {
				w.cut(node, false)
			}
			w.wait(3 * beat)
			// A page that vanished while its node was cut off is found by pings, which a real socket has.
			for _, p := range w.all {
				if !slices.Contains(c.people, p) {
					p.Abort()
				}
			}
			w.wait(2 * beat)
			c.checkAgreement(seed)
		})
	}
}

func (c *crowd) checkAgreement(seed uint64) {
	first := c.people[0]
	for _, p := range c.people {
		if len(p.People) != len(c.people) || len(p.Bubbles) != len(first.Bubbles) {
			c.t.Fatalf("seed %d, %d people: one knows %v, another %v", seed, len(c.people), first, p)
		}
		memberships := 0
		for id, b := range p.Bubbles {
			if !slices.Equal(b.Members, first.Bubbles[id].Members) {
				c.t.Fatalf("seed %d: one knows %v, another %v", seed, first, p)
			}
			if slices.Contains(b.Members, p.You) {
				memberships++
			}
		}
		if memberships > 1 {
			c.t.Fatalf("seed %d: in two bubbles: %v", seed, p)
		}
		for _, other := range c.people {
			if other != p && p.InView[other.You] != other.hello.Pose {
				c.t.Fatalf("seed %d: %s is seen at %v, not %v", seed, other.hello.Name, p.InView[other.You], other.hello.Pose)
			}
		}
	}
}

func TestMemoryLevelsOffOverAnHour(t *testing.T) {
	if testing.Short() {
		t.Skip("it simulates an hour")
	}
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	simulate(t, func(t *testing.T, w *world) {
		c := crowd{world: w, random: rand.New(rand.NewPCG(1, 1))}
		a, b := w.node(hub.Config{Heartbeat: beat}), w.node(hub.Config{Heartbeat: beat})
		resident := w.dial(a, w.hello("Resident", 300, 300)) // keeps one room open throughout
		resident.hello.Room = "0.tmj"
		resident = resident.redial(a)
		pass := func(d time.Duration) int {
			for end := time.Now().Add(d); time.Now().Before(end); w.wait(200 * time.Millisecond) {
				c.act(3)
				w.all, resident.Chat = nil, nil
			}
			return heap()
		}
		early, visits := pass(10*time.Minute), w.pages
		late := pass(50 * time.Minute)
		// Keeping even 100 bytes a visit would exceed this.
		visits = w.pages - visits
		if visits < 2500 || late-early > 200<<10 {
			t.Errorf("the heap grew from %d to %d bytes over %d visits", early, late, visits)
		}
		for _, p := range append(c.people, resident) {
			p.Abort()
		}
		w.settle()
		for i, node := range []*hub.Hub{a, b} {
			if s := node.Stats(); s.Clients+s.Rooms != 0 || len(w.ports[i].subjects) != 1 {
				t.Errorf("left behind: %+v and the subjects %v", s, w.ports[i].subjects)
			}
		}
	})
}
