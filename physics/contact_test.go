package physics

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/geom"
)

// record returns a check of the events since the last one, such as "+1,2 -1,2".
// A removed body or the tile map is an x.
func record(t *testing.T, w *World) func(want string) {
	var events []string
	name := func(b Body) string {
		if !b.Alive() {
			return "x"
		}
		return fmt.Sprint(b.Tag())
	}
	w.OnContact(func(c Contact) {
		events = append(events, map[bool]string{true: "+", false: "-"}[c.Begin]+name(c.A)+","+name(c.B))
	})
	return func(want string) {
		t.Helper()
		if got := strings.Join(events, " "); got != want {
			t.Errorf("events %q, want %q", got, want)
		}
		events = nil
	}
}

func TestSensorSeesEveryVisitOnce(t *testing.T) {
	w := NewWorld(Config{})
	expect := record(t, w)
	b := w.Add(Def{Size: crate, Tag: 2})
	zone := w.Add(Def{Kind: Sensor, Pos: geom.V(100, 0), Size: geom.V(2, 50), Tag: 1})
	for _, speed := range []int{100, 20000} {
		b.SetPos(geom.Vec{})
		b.SetVelocity(geom.V(speed, 0))
		run(w, 90)
		expect("+1,2 -1,2")
	}
	b.SetVelocity(geom.Vec{})
	settle(t, w, 60)
	zone.SetPos(b.Pos())
	settle(t, w, 60)
	expect("+1,2")
	zone.SetPos(geom.Vec{})
	settle(t, w, 60)
	expect("-1,2")
	b.SetPos(geom.Vec{})
	settle(t, w, 60)
	expect("+1,2")
	b.Remove()
	w.Add(Def{Size: crate, Tag: 3})
	settle(t, w, 60)
	expect("-1,x +1,3")
	zone.Remove()
	settle(t, w, 60)
	expect("-x,3")
}

func TestContactsOutlastSleep(t *testing.T) {
	w := NewWorld(Config{Gravity: earth})
	setMap(t, w, "#")
	expect := record(t, w)
	w.Add(Def{Kind: Solid, Pos: geom.V(108, 8), Size: crate, Tag: 1, Report: true})
	onSolid := w.Add(Def{Pos: geom.V(108, -10), Size: crate, Tag: 2})
	w.Add(Def{Pos: geom.V(8, -20), Size: crate, Tag: 3, Report: true})
	settle(t, w, 100)
	expect("+1,2 +3,x")
	hat := w.Add(Def{Pos: geom.V(8, -50), Size: crate, Tag: 4})
	settle(t, w, 100)
	expect("+3,4")
	hat.SetVelocity(geom.V(0, -200))
	settle(t, w, 100)
	expect("-3,4 +3,4")
	onSolid.SetVelocity(geom.V(0, -200))
	settle(t, w, 100)
	expect("-1,2 +1,2")
}

func TestCoinIsCollectedOnce(t *testing.T) {
	w := NewWorld(Config{})
	w.Add(Def{Kind: Sensor, Size: geom.V(100, 100)})
	w.Add(Def{Pos: geom.V(-20, 0), Size: crate})
	w.Add(Def{Pos: geom.V(20, 0), Size: crate})
	expect := record(t, w)
	w.OnContact(func(c Contact) { c.A.Remove() })
	settle(t, w, 60)
	expect("+0,0 -x,0")
}
