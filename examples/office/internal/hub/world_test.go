package hub_test

import (
	"cmp"
	"io/fs"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/hub"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

// world is some nodes on a bus in memory, under a fake clock.
type world struct {
	t     *testing.T
	plan  everyRoom
	floor *floor.Floor
	ports []*port
	nodes []*hub.Hub
	pages uint32
	all   []*page

	mu       sync.Mutex // guards the ports
	pageLock sync.Mutex // guards all pages
}

// everyRoom is a folder that has one map under every name but missing.tmj.
type everyRoom []byte

func (plan everyRoom) Open(name string) (fs.File, error) {
	if name == "missing.tmj" {
		return nil, fs.ErrNotExist
	}
	return fstest.MapFS{name: {Data: plan}}.Open(name)
}

const beat = 2 * time.Second

var everywhere = geom.XYWH(0, 0, 1280, 1280)

// simulate gives a test a map of 40 by 40 cells. Row 30 begins with 5 cells each of silence and the two meetings, and row 35 is a wall with a door at its end.
func simulate(t *testing.T, test func(t *testing.T, w *world)) {
	rows := officetest.Field(40)
	rows[30] = "qqqqqmmmmmwwwww" + rows[30][15:]
	rows[35] = "#######################################."
	m, err := tiled.Load(fstest.MapFS{"m.tmj": {Data: officetest.Plan(rows...)}}, "m.tmj", tiled.Options{})
	if err != nil {
		t.Fatal(err)
	}
	plan, err := floor.New(m)
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		w := &world{t: t, plan: officetest.Plan(rows...), floor: plan}
		defer func() {
			for _, node := range w.nodes {
				node.Close()
			}
			w.wait(time.Second)
			for _, p := range w.ports {
				close(p.inbox)
			}
		}()
		test(t, w)
	})
}

func (w *world) wait(d time.Duration) {
	w.pageLock.Lock() // orders what the test did to its pages before the writes to come
	until := time.Now().Add(d)
	w.pageLock.Unlock()
	time.Sleep(time.Until(until))
	synctest.Wait()
}

// settle lets every batch arrive.
func (w *world) settle() { w.wait(2 * hub.BatchEvery) }

func (w *world) node(config hub.Config) *hub.Hub {
	p := &port{world: w, subjects: map[string]bool{}, inbox: make(chan [2]string, 4096)}
	w.mu.Lock()
	w.ports = append(w.ports, p)
	w.mu.Unlock()
	config.Bus, config.Log = p, cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	if config.Maps == nil {
		config.Maps = w.plan
	}
	w.nodes = append(w.nodes, hub.New(config))
	return w.nodes[len(w.nodes)-1]
}

// cut takes a node off the bus, or puts it back.
func (w *world) cut(node *hub.Hub, off bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ports[slices.Index(w.nodes, node)].off = off
}

// port is one node's end of the bus.
type port struct {
	world    *world
	subjects map[string]bool
	inbox    chan [2]string
	off      bool
	heard    int
}

func (p *port) Listen(hear func(string, []byte)) {
	go func() {
		for m := range p.inbox {
			hear(m[0], []byte(m[1]))
		}
	}()
}

func (p *port) Subscribe(subject string) {
	p.world.mu.Lock()
	defer p.world.mu.Unlock()
	p.subjects[subject] = true
}

func (p *port) Unsubscribe(subject string) {
	p.world.mu.Lock()
	defer p.world.mu.Unlock()
	delete(p.subjects, subject)
}

func (p *port) Publish(subject string, data []byte) {
	p.world.mu.Lock()
	defer p.world.mu.Unlock()
	for _, other := range p.world.ports {
		if other != p && !p.off && !other.off && other.subjects[subject] {
			other.heard++
			other.inbox <- [2]string{subject, string(data)}
		}
	}
}

// page is a client's end of a link. Read its mirror only after the world has waited.
type page struct {
	officetest.Mirror
	world  *world
	client *hub.Client
	hello  protocol.Hello

	closed bool
	stall  chan struct{} // if set, writes wait until the link is aborted
}

func (w *world) hello(name string, x, y float32) protocol.Hello {
	w.pages++
	return protocol.Hello{
		Session: [16]byte{byte(w.pages), byte(w.pages >> 8), byte(w.pages >> 16)}, Attempt: 1,
		Room: "m.tmj", Name: name, Pose: protocol.Pose{Pos: geom.V(x, y)}, View: everywhere,
	}
}

func (w *world) dial(node *hub.Hub, hello protocol.Hello) *page {
	p := &page{world: w, hello: hello}
	p.client = node.Connect(p)
	w.all = append(w.all, p)
	p.send(&hello)
	return p
}

func (w *world) enter(node *hub.Hub, name string, x, y float32) *page {
	p := w.dial(node, w.hello(name, x, y))
	w.settle()
	return p
}

// redial connects the page's session again, and leaves its old link open.
func (p *page) redial(node *hub.Hub) *page {
	hello := p.hello
	hello.Attempt++
	return p.world.dial(node, hello)
}

func (p *page) Write(batch []byte) error {
	p.world.pageLock.Lock()
	if stall := p.stall; stall != nil {
		p.world.pageLock.Unlock()
		<-stall
		return fs.ErrClosed
	}
	defer p.world.pageLock.Unlock()
	if err := p.Apply(batch); err != nil {
		p.world.t.Errorf("%s: %v", p.hello.Name, err)
	}
	return nil
}

func (p *page) Close() { p.Abort() }

func (p *page) Abort() {
	p.world.pageLock.Lock()
	if !p.closed && p.stall != nil {
		close(p.stall)
	}
	p.closed = true
	p.world.pageLock.Unlock()
	p.client.Close()
}

func (p *page) send(messages ...protocol.Message) {
	p.client.Receive(protocol.Append(nil, messages...))
}

func (p *page) step(x, y float32, walking bool) {
	p.hello.Pose = protocol.Pose{Pos: geom.V(x, y), Walking: walking}
	p.send(&protocol.Move{Pose: p.hello.Pose})
}

// walk runs straight to a place and stops there.
func (p *page) walk(x, y float32) {
	for goal := geom.V(x, y); p.hello.Pose.Pos != goal; p.world.wait(protocol.MoveEvery) {
		next := p.hello.Pose.Pos.Toward(goal, floor.RunSpeed/5)
		p.step(next.X, next.Y, next != goal)
	}
}

func (p *page) expect(want string) {
	p.world.t.Helper()
	if got := p.String(); got != want {
		p.world.t.Fatalf("%s knows %q, want %q", p.hello.Name, got, want)
	}
}

func (p *page) expectChat(want ...string) {
	p.world.t.Helper()
	if !slices.Equal(p.Chat, want) {
		p.world.t.Fatalf("%s heard %q, want %q", p.hello.Name, p.Chat, want)
	}
}

func (p *page) expectRefusal(reason protocol.Reason) {
	p.world.t.Helper()
	if wantClosed := reason < protocol.TooFast; !slices.Contains(p.Refusals, reason) || p.closed != wantClosed {
		p.world.t.Fatalf("%s got the refusals %v, want %v; closed: %v", p.hello.Name, p.Refusals, reason, p.closed)
	}
}

// onOneAndTwoNodes runs a test with a and b as the same node, and as two.
func onOneAndTwoNodes(t *testing.T, test func(t *testing.T, w *world, a, b *hub.Hub)) {
	t.Run("one node", func(t *testing.T) {
		simulate(t, func(t *testing.T, w *world) {
			node := w.node(hub.Config{})
			test(t, w, node, node)
		})
	})
	t.Run("two nodes", func(t *testing.T) {
		simulate(t, func(t *testing.T, w *world) {
			test(t, w, w.node(hub.Config{Heartbeat: beat}), w.node(hub.Config{Heartbeat: beat}))
		})
	})
}
