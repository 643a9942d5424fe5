package hub_test

import (
	"bytes"
	"io/fs"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/hub"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

// disk is a folder that a test edits. Its files have no times.
type disk struct {
	mu    sync.Mutex
	files fstest.MapFS
	opens int
}

func (d *disk) Open(name string) (fs.File, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.opens++
	return d.files.Open(name)
}

// save writes a file, or deletes it for nil.
func (d *disk) save(name string, data []byte) *disk {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.files == nil {
		d.files = fstest.MapFS{}
	}
	d.files[name] = &fstest.MapFile{Data: data}
	if data == nil {
		delete(d.files, name)
	}
	return d
}

func checksum(files ...[]byte) (sum protocol.Checksum) {
	for _, data := range files {
		sum.Add("", data)
	}
	return sum
}

// visit enters the corridor at a cell, as a page that has loaded these files.
func (w *world) visit(node *hub.Hub, name string, cell float32, files ...[]byte) *page {
	hello := w.hello(name, 32*cell+16, 16)
	hello.Receipts = true
	p := w.dial(node, hello)
	p.send(&protocol.Loaded{Checksum: checksum(files...)})
	w.wait(time.Second)
	return p
}

// canStep steps to a cell, and back if the server lets it.
func (p *page) canStep(cell float32) bool {
	from, before := p.hello.Pose, len(p.Corrections)
	p.send(&protocol.Move{Pose: protocol.Pose{Pos: geom.V(32*cell+16, 16)}, Epoch: uint8(before)}, &protocol.Move{Pose: from, Epoch: uint8(before)})
	p.world.settle()
	return len(p.Corrections) == before
}

func (p *page) expectStaleMaps(want int) {
	p.world.t.Helper()
	if p.StaleMaps != want || p.closed {
		p.world.t.Fatalf("%s was told of %d new maps, not %d; closed: %v", p.hello.Name, p.StaleMaps, want, p.closed)
	}
}

var (
	corridor = officetest.Plan("s......#............")
	moved    = officetest.Plan("s....#....m..#...#..")
)

func TestAnEditReachesEveryoneInTheRoom(t *testing.T) {
	for name, nodes := range map[string]int{"one node": 1, "two nodes": 2} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(t *testing.T, w *world) {
				maps := new(disk).save("m.tmj", corridor)
				var log officetest.Log
				for range nodes {
					w.node(hub.Config{Maps: maps, Heartbeat: beat, Log: log.Logger()})
				}
				a, b := w.nodes[0], w.nodes[nodes-1]
				ann, cy, dee := w.visit(a, "Ann", 6, corridor), w.visit(a, "Cy", 10, corridor), w.visit(a, "Dee", 13, corridor)
				eve, released := w.visit(a, "Eve", 16, corridor), w.enter(a, "Old", 32*18+16, 16)
				if ann.StaleMaps > 0 || ann.canStep(7) || !ann.canStep(5) || len(eve.Bubbles) != 1 {
					t.Fatalf("before the edit: %+v", ann.Mirror)
				}

				maps.save("m.tmj", moved)
				bob := w.visit(b, "Bob", 4, moved)
				bob.expectStaleMaps(0)
				ann.expectStaleMaps(1)
				if !ann.canStep(7) || ann.canStep(5) || bob.canStep(5) {
					t.Error("the old walls stand")
				}
				if len(dee.Corrections) != 1 || bob.InView[dee.You].Pos.X > 32 || len(cy.Corrections) > 0 {
					t.Errorf("in a new wall: %v; beside it: %v", dee.Corrections, cy.Corrections)
				}
				if bob.People[cy.You].Meeting == "" || len(eve.Bubbles) > 0 {
					t.Errorf("Cy is in the meeting %q, and Eve sees the bubbles %v", bob.People[cy.You].Meeting, eve.Bubbles)
				}
				released.expectStaleMaps(0)
				released.expectRefusal(protocol.TooFast)

				ann.send(&protocol.Loaded{Checksum: checksum(moved)})
				w.visit(b, "Late", 2, corridor).expectStaleMaps(1)
				ann.expectStaleMaps(1)
				before := maps.opens
				w.wait(time.Hour)
				if maps.opens != before || log.Count("WARN") > 0 {
					t.Errorf("an idle hour opened %d files; the log:\n%s", maps.opens-before, &log)
				}
			})
		})
	}
}

func TestAnUnusableEditKeepsTheOldMap(t *testing.T) {
	plan, tileset := officetest.SplitTileset(corridor, "t.tsj")
	for name, edit := range map[string]struct {
		file string
		data []byte
	}{
		"half a map": {"m.tmj", plan[:len(plan)/2]}, "an empty map": {"m.tmj", []byte{}}, "no map": {"m.tmj", nil},
		"no floor": {"m.tmj", officetest.Plan("##")}, "half a tileset": {"t.tsj", tileset[:9]}, "no tileset": {"t.tsj", nil},
		"a tileset that is yet to come": {"m.tmj", bytes.Replace(plan, []byte("t.tsj"), []byte("u.tsj"), 1)},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(t *testing.T, w *world) {
				maps := new(disk).save("m.tmj", plan).save("t.tsj", tileset)
				var log officetest.Log
				node := w.node(hub.Config{Maps: maps, Log: log.Logger()})
				ann := w.visit(node, "Ann", 6, plan, tileset)
				maps.save(edit.file, edit.data)
				for range 3 {
					w.visit(node, "Bob", 12, node.MapFile("m.tmj"), node.MapFile("t.tsj")).expectStaleMaps(0)
				}
				ann.expectStaleMaps(0)
				if ann.canStep(7) || log.Count("WARN") != 1 || log.Count(edit.file+":") == 0 {
					t.Errorf("the log:\n%s", &log)
				}

				open := bytes.Replace(tileset, []byte("collides"), []byte("collided"), 1)
				maps.save("m.tmj", plan).save("t.tsj", open)
				if !bytes.Equal(node.MapFile("t.tsj"), open) || !ann.canStep(7) {
					t.Error("the mended files were not taken")
				}
				ann.expectStaleMaps(1)
			})
		})
	}
}

func TestANodeWhoseCopyIsLateCatchesUp(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		early, late := new(disk).save("m.tmj", corridor), new(disk).save("m.tmj", corridor)
		var log officetest.Log
		a, b := w.node(hub.Config{Maps: early, Heartbeat: beat}), w.node(hub.Config{Maps: late, Heartbeat: beat, Log: log.Logger()})
		ann, bob := w.visit(a, "Ann", 2, corridor), w.visit(b, "Bob", 6, corridor)
		early.save("m.tmj", moved)
		a.MapFile("m.tmj")
		for range 5 {
			ann.canStep(3)
			w.wait(time.Second)
		}
		bob.expectStaleMaps(0)
		if log.Count("different version") != 1 {
			t.Errorf("the log:\n%s", &log)
		}
		late.save("m.tmj", moved)
		ann.canStep(3)
		w.wait(time.Second)
		bob.expectStaleMaps(1)

		// An edit that the other node makes known while the bus is down arrives with its snapshot.
		w.cut(b, true)
		early.save("m.tmj", corridor)
		late.save("m.tmj", corridor)
		a.MapFile("m.tmj")
		w.cut(b, false)
		w.wait(2 * beat)
		bob.expectStaleMaps(2)
	})
}

func TestAPageWithANewerMapMakesTheNodeLook(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		maps := new(disk).save("m.tmj", corridor)
		ann := w.visit(w.node(hub.Config{Maps: maps}), "Ann", 6, corridor)
		maps.save("m.tmj", moved)
		ann.send(&protocol.Loaded{Checksum: checksum(moved)})
		w.settle()
		if !ann.canStep(7) {
			t.Errorf("%+v", ann.Mirror)
		}
	})
}
