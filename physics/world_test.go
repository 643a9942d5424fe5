package physics

import (
	"maps"
	"math"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/geom"
)

func TestWorldRestsAndWakesOnce(t *testing.T) {
	w, _ := withFloor()
	b := w.Add(Def{Pos: geom.V(0, -50), Size: crate})
	settle(t, w, 100)
	wakes, steps := 0, 0
	w.OnWake(func() { wakes++ })
	w.OnStep(func(float32) { steps++ })

	b.SetVelocity(b.Velocity())
	b.SetPos(b.Pos())
	b.SetSize(crate)
	w.SetGravity(earth)
	w.Steer(b.Bounds(), func(*Steering) {})
	if w.Advance(3600) || wakes != 0 || steps != 0 {
		t.Fatalf("at rest: %d wake-ups, %d steps", wakes, steps)
	}
	b.SetVelocity(geom.V(0, -100))
	b.SetVelocity(geom.V(0, -200))
	if !w.Advance(0) || wakes != 1 || steps != 0 {
		t.Fatalf("woken: %d wake-ups, %d steps", wakes, steps)
	}
	w.Advance(3600)
	if steps != 4 {
		t.Errorf("an hour ran %d steps", steps)
	}
	settle(t, w, 100)
	b.SetSize(geom.V(16, 24))
	settle(t, w, 100)
	near(t, "grown", b.Pos(), geom.V(0, -12), 0)
	if wakes != 2 {
		t.Errorf("%d wake-ups, want 2", wakes)
	}
}

func TestNoSleep(t *testing.T) {
	w := NewWorld(Config{NoSleep: true})
	b := w.Add(Def{Size: crate})
	run(w, 600)
	if !w.Awake() || !b.Awake() {
		t.Error("the body fell asleep")
	}
}

func TestSlowBodyDoesNotStall(t *testing.T) {
	w := NewWorld(Config{})
	b := w.Add(Def{Size: crate, Velocity: geom.V(0.05, 0)})
	run(w, 1200)
	near(t, "position", b.Pos(), geom.V(1, 0), 0.01)
}

func TestMotionIsEvenAtAnyFrameRate(t *testing.T) {
	for _, hz := range []int{30, 60, 75, 144, 240} {
		w := NewWorld(Config{})
		b := w.Add(Def{Size: crate, Velocity: geom.V(120, 0)})
		for i := 1; i <= hz; i++ {
			w.Advance(1 / float32(hz))
			near(t, "DrawPos", b.DrawPos(), geom.V(max(0, 120*float32(i)/float32(hz)-2), 0), 0.01)
		}
		near(t, "Pos", b.Pos(), geom.V(120, 0), 0.001)
	}
}

func TestMovedKeepsACopyExactAndSkipsTheRest(t *testing.T) {
	w, _ := withFloor()
	drawn := maps.Collect(w.Moved())
	var bodies []Body
	for i := range 50 {
		bodies = append(bodies, w.Add(Def{Kind: Kind(i % 4), Pos: geom.V(i*20, -30-i), Size: crate, Tag: i}))
	}
	copyMoved := func() (n int) {
		for tag, pos := range w.Moved() {
			drawn[tag] = pos
			n++
		}
		for tag, b := range bodies {
			if drawn[tag] != b.DrawPos() {
				t.Fatalf("body %d is drawn at %v, not %v", tag, drawn[tag], b.DrawPos())
			}
		}
		return n
	}
	for i := range 400 {
		bodies[1].SetVelocity(geom.V(0, -max(0, 20-i)))
		if i == 200 {
			bodies[3].SetPos(geom.V(-100, -100))
		}
		w.Advance(1.0 / 144)
		copyMoved()
	}
	bodies[8].SetVelocity(geom.V(0, -100))
	run(w, 3)
	if _, awake := w.Count(); copyMoved() != 1 || copyMoved() != 0 || awake != 1 {
		t.Error("one body jumped, so one is awake and is reported, once")
	}
}

// busy returns a world that uses every feature, and a function that plays one frame.
func busy(t *testing.T) (*World, []Body, func()) {
	w := NewWorld(Config{Gravity: geom.V(7, 600), Bounds: geom.XYWH(0, -300, 320, 380)})
	setMap(t, w, "....--....#.........", "....................", "##......###.......##")
	lift := w.Add(Def{Kind: OneWay, Pos: geom.V(60, -40), Size: geom.V(60, 4)})
	addRect(w, Sensor, geom.XYWH(100, -50, 80, 80))
	var bodies []Body
	for i := range 150 {
		bodies = append(bodies, w.Add(Def{
			Pos: scatter(i, 290).Sub(geom.V(0, 300)), Size: geom.V(5, 5).Add(scatter(i+500, 9)),
			Bounce: float32(i%4) / 5, Drag: float32(i % 3), Friction: 3, Force: float32(1 + i%5), Report: i%9 == 0,
		}))
	}
	w.OnContact(func(c Contact) {
		if c.Begin && c.B.Alive() && c.B.slot%7 == 0 {
			c.B.SetVelocity(geom.V(13, -170))
		}
	})
	n := 0
	var found []Body
	var drawn [1]geom.Vec
	return w, bodies, func() {
		n++
		lift.SetVelocity(geom.V(n/40%2*100-50, n/40%2*20-10))
		w.Steer(geom.XYWH(n%300, 0, 20, 80), func(s *Steering) { s.Velocity, s.Force = geom.V(-30, -200), 9 })
		found = w.Query(found[:0], geom.XYWH(0, 0, 50, 50), 0)
		w.Raycast(geom.V(0, -100), geom.V(300, 70), 0)
		w.Advance(frame)
		for tag, pos := range w.Moved() {
			drawn[tag] = pos
		}
	}
}

// The sum is pinned, so that a platform that rounds differently fails here.
func TestSameInputsGiveTheSameBits(t *testing.T) {
	for _, extraQueries := range []int{0, 20} {
		w, bodies, play := busy(t)
		for range 400 {
			for range extraQueries {
				w.Query(nil, geom.XYWH(0, 0, 9, 9), 0)
			}
			play()
		}
		var sum uint32
		for _, b := range bodies {
			sum = hash(hash(sum, math.Float32bits(b.Pos().X)), math.Float32bits(b.Pos().Y))
		}
		if want := uint32(0xaa2e8701); sum != want {
			t.Errorf("with %d more queries a frame, the positions sum to %#x, want %#x", extraQueries, sum, want)
		}
	}
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	_, _, play := busy(t)
	frames := func() {
		for range 300 {
			play()
		}
	}
	for range 5 {
		frames()
	}
	if n := testing.AllocsPerRun(1, frames); n != 0 {
		t.Errorf("%v allocations in 300 frames", n)
	}
}

func TestFallingAsleepAndWakingAllocateNothing(t *testing.T) {
	// AllocsPerRun warms up with a first call, which gets a world of its own.
	var worlds []*World
	for range 2 {
		w := NewWorld(Config{})
		for i := range 2000 {
			w.Add(Def{Pos: scatter(i, 1200), Size: crate, Velocity: scatter(i+7, 99), Drag: 5})
		}
		run(w, 1)
		worlds = append(worlds, w)
	}
	if n := testing.AllocsPerRun(1, func() {
		w := worlds[0]
		worlds = worlds[1:]
		settle(t, w, 2000)
		w.wakeWithin(w.bounds)
		settle(t, w, 2000)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	w := NewWorld(Config{})
	gone := w.Add(Def{Size: crate})
	gone.Remove()
	b := w.Add(Def{Size: crate})
	gone.Remove()
	if gone.Alive() || !b.Alive() || b.slot != gone.slot {
		t.Fatal("a stale handle must not reach the body that took its slot")
	}
	nan := float32(math.NaN())
	w.OnStep(func(float32) { w.Advance(frame) })
	for want, mistake := range map[string]func(){
		"after its Remove": func() { gone.Pos() },
		"zero Body":        func() { Body{}.SetVelocity(crate) },
		"velocity is NaN":  func() { b.SetVelocity(geom.V(nan, 0)) },
		"position is NaN":  func() { b.SetPos(geom.V(0, math.Inf(1))) },
		"size must be":     func() { w.Add(Def{}) },
		"force must be":    func() { b.SetForce(nan) },
		"Def.Bounce":       func() { w.Add(Def{Size: crate, Bounce: 2}) },
		"zero or more":     func() { w.Advance(nan) },
		"inside OnStep":    func() { w.Advance(frame) },
		"outside the map":  func() { w.SetTile(0, 0, SolidTile) },
		"Bounds is empty":  func() { NewWorld(Config{Bounds: geom.XYWH(1, 1, 0, 0)}) },
	} {
		func() {
			defer func() {
				if got, _ := recover().(string); !strings.Contains(got, want) {
					t.Errorf("panic %q does not say %q", got, want)
				}
			}()
			mistake()
		}()
	}
	for _, bad := range []Tiles{{Cols: 1, Rows: 1}, {Size: crate, Cols: -1, Rows: 1}, {Size: crate, Cols: 1 << 20, Rows: 1 << 20}} {
		if w.SetTiles(bad) == nil {
			t.Errorf("SetTiles accepted %+v", bad)
		}
	}
}
