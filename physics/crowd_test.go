package physics

import (
	"fmt"
	"testing"

	"github.com/drowse-engine/drowse/geom"
)

func TestBodiesGiveWayByForce(t *testing.T) {
	w := NewWorld(Config{})
	strong := w.Add(Def{Size: crate, Force: 3})
	weak := w.Add(Def{Size: crate, Pos: geom.V(8, 0)})
	run(w, 1)
	near(t, "strong", strong.Pos(), geom.V(-2, 0), slop)
	near(t, "weak", weak.Pos(), geom.V(14, 0), slop)
	if strong.Touching() != Right || weak.Touching() != Left {
		t.Errorf("touching %04b and %04b", strong.Touching(), weak.Touching())
	}
}

func TestSteeredBodyMovesASleepingCrowd(t *testing.T) {
	progress := func(force float32) float32 {
		w := NewWorld(Config{})
		for i := range 200 {
			w.Add(Def{Pos: geom.V(20+i%20*16, i/20*16-72), Size: crate, Drag: 8, Tag: 1})
		}
		hero := w.Add(Def{Size: crate})
		settle(t, w, 100)
		for range 120 {
			w.Steer(hero.Bounds(), func(s *Steering) {
				if s.Tag == 0 {
					s.Velocity, s.Force = geom.V(60, 0), force
				}
			})
			run(w, 1)
		}
		if hero.state().force != 1 {
			t.Error("the force of Steer outlasted its step")
		}
		return hero.Pos().X
	}
	if weak, strong := progress(1), progress(100); strong < 100 || weak > strong*0.75 {
		t.Errorf("a weak body got %v pixels in, and a strong one %v of 120", weak, strong)
	}
}

func TestHerdedCrowdKeepsItsVolumeAndRestsWhenReleased(t *testing.T) {
	w := NewWorld(Config{})
	bodies := make([]Body, 2000)
	for i := range bodies {
		bodies[i] = w.Add(Def{Pos: scatter(i, 500), Size: geom.V(10, 8), Drag: 5})
	}
	pointer := geom.V(250, 250)
	for range 300 {
		w.Steer(geom.Around(pointer, geom.V(240, 240)), func(s *Steering) {
			s.Velocity, s.Force = pointer.Sub(s.Pos).Unit().Scale(120), 10
		})
		run(w, 1)
	}
	// Packed edge to edge, 121 would reach into this area.
	if n := len(w.Query(nil, geom.Around(pointer, geom.V(100, 80)), 0)); n < 90 || n > 160 {
		t.Errorf("%d bodies are at the center", n)
	}
	settle(t, w, 1200)
	if depth := deepest(w, bodies); depth > 1 {
		t.Errorf("bodies overlap by %v", depth)
	}
}

func TestNoForcePressesABodyIntoAWall(t *testing.T) {
	w := NewWorld(Config{})
	addRect(w, Solid, geom.XYWH(100, -50, 1, 100))
	box := w.Add(Def{Pos: geom.V(40, 0), Size: crate, Drag: 5})
	hero := w.Add(Def{Size: crate, Force: 1000})
	for range 120 {
		hero.SetVelocity(geom.V(200, 0))
		run(w, 1)
	}
	near(t, "box", box.Pos(), geom.V(92, 0), 0.01)
	near(t, "hero", hero.Pos(), geom.V(76, 0), slop)
}

func TestRowOfCratesAtAWallStopsAWalker(t *testing.T) {
	for _, force := range []float32{1, 10} {
		w, _ := withFloor()
		addRect(w, Solid, geom.XYWH(100, -100, 10, 100))
		row := []Body{w.Add(Def{Pos: geom.V(0, -8), Size: crate, Force: force})}
		for i := range 3 {
			row = append(row, w.Add(Def{Pos: geom.V(30+20*i, -8), Size: crate, Friction: 5}))
		}
		var worst float32
		for range 300 {
			row[0].SetVelocity(geom.V(120, row[0].Velocity().Y))
			run(w, 1)
			worst = max(worst, deepest(w, row))
		}
		if worst > 8 {
			t.Errorf("force %v: bodies overlapped by %v", force, worst)
		}
		for i, b := range row {
			near(t, fmt.Sprint("force ", force, ", body ", i), b.Pos(), geom.V(44+16*i, -8), 0.5)
		}
	}
}

func TestHeapOnOnePointSpreadsAndSleeps(t *testing.T) {
	for name, c := range map[string]struct {
		Config
		size geom.Vec
	}{
		"open":    {Config{}, geom.V(8, 8)},
		"gravity": {Config{Gravity: earth, Bounds: geom.XYWH(-1e5, -1e5, 2e5, 1e5+100)}, geom.V(8, 16)},
	} {
		t.Run(name, func(t *testing.T) {
			w := NewWorld(c.Config)
			bodies := make([]Body, 5000)
			for i := range bodies {
				bodies[i] = w.Add(Def{Size: c.size})
			}
			settle(t, w, 3000)
			var all geom.Rect
			for _, b := range bodies {
				if !b.Bounds().In(geom.Rect{}.Grow(5000)) {
					t.Fatalf("a body ended at %v", b.Pos())
				}
				all = all.Union(b.Bounds())
			}
			if depth := deepest(w, bodies); depth > 1 {
				t.Errorf("bodies overlap by %v in %v", depth, all)
			}
		})
	}
}

func TestStepOfAHeapIsBounded(t *testing.T) {
	const n = 5000
	w := NewWorld(Config{})
	for range n {
		w.Add(Def{Size: crate, Force: 1, Report: true})
	}
	w.moveAwake()
	w.sortAwake()
	w.pushApart()
	if pairs := len(w.contacts.seen); pairs == 0 || pairs > 2*maxNeighbors*n {
		t.Errorf("one step resolved %d pairs", pairs)
	}
}

func TestOverfullRoomComesToRest(t *testing.T) {
	w := NewWorld(Config{Bounds: geom.XYWH(0, 0, 100, 100)})
	for i := range 200 {
		w.Add(Def{Pos: scatter(i, 100), Size: geom.V(10, 10), Drag: 4})
	}
	settle(t, w, 3000)
}

// The pairs are far enough apart to be independent, so the grid must part
// every one of them in one step, whatever their sizes and wherever they wrap.
func TestGridFindsEveryPair(t *testing.T) {
	for _, pairs := range []int{1, 2, 7, 60, 900} {
		w := NewWorld(Config{})
		var bodies []Body
		for i := range pairs {
			at := geom.V(i%30*700-9000, i/30*700-9000).Add(scatter(i, 100))
			size := geom.V(8, 8).Add(scatter(i+5000, 8))
			if i%40 == 1 {
				size = geom.V(200, 90)
			}
			offset := size.Mul(scatter(i+9000, 100).Sub(geom.V(50, 50))).Scale(0.01)
			bodies = append(bodies, w.Add(Def{Pos: at, Size: size}), w.Add(Def{Pos: at.Add(offset), Size: geom.V(9, 9)}))
		}
		run(w, 1)
		if depth := deepest(w, bodies); depth > slop {
			t.Errorf("%d pairs: an overlap of %v is left", pairs, depth)
		}
	}
}

func TestPackedBouncyCrowdGainsNoEnergy(t *testing.T) {
	for _, bounce := range []float32{0, 0.5, 1} {
		w := NewWorld(Config{Bounds: geom.XYWH(0, 0, 270, 270)})
		for i := range 900 {
			w.Add(Def{Pos: scatter(i, 270), Size: geom.V(8, 8), Velocity: geom.Polar(i, 100), Bounce: bounce})
		}
		for step := range 300 {
			run(w, 1)
			var energy float32
			for _, m := range w.awake {
				energy += m.vel.vec().Dot(m.vel.vec())
			}
			if energy > 900*100*100*1.001 {
				t.Fatalf("bounce %v: the energy is %v at step %d", bounce, energy, step)
			}
		}
	}
}

func TestIgnoredGroupsPassThrough(t *testing.T) {
	const ghosts, walls = 1, 2
	w := NewWorld(Config{})
	w.Add(Def{Kind: Solid, Pos: geom.V(30, 0), Size: crate, Group: walls})
	shy := w.Add(Def{Pos: geom.V(60, 0), Size: crate, Ignore: ghosts})
	ghost := w.Add(Def{Size: crate, Velocity: geom.V(120, 0), Group: ghosts, Ignore: walls})
	run(w, 60)
	near(t, "ghost", ghost.Pos(), geom.V(120, 0), 0.01)
	near(t, "shy", shy.Pos(), geom.V(60, 0), 0)
	ghost.SetGroups(0, 0)
	ghost.SetVelocity(geom.V(-120, 0))
	run(w, 120)
	near(t, "shy, hit", shy.Pos(), geom.V(46, 0), 0.5)
}

func TestEqualBodiesSwapVelocities(t *testing.T) {
	w := NewWorld(Config{})
	b := w.Add(Def{Pos: geom.V(50, 0), Size: crate})
	settle(t, w, 60)
	a := w.Add(Def{Size: crate, Velocity: geom.V(100, 0), Bounce: 1})
	run(w, 40)
	near(t, "a", a.Velocity(), geom.Vec{}, 0.01)
	near(t, "b", b.Velocity(), geom.V(100, 0), 0.01)
}

// BenchmarkMostlyAsleep shows that sleepers add nothing to a step.
func BenchmarkMostlyAsleep(b *testing.B) {
	for _, sleepers := range []int{1000, 100000} {
		b.Run(fmt.Sprint(sleepers), func(b *testing.B) {
			w := NewWorld(Config{Bounds: geom.XYWH(-500, 0, 1e4, 1e4)})
			for i := range sleepers {
				w.Add(Def{Pos: geom.V(100+i%300*20, 10+i/300*20), Size: crate})
			}
			run(w, 60)
			for i := range 100 {
				w.Add(Def{Pos: geom.V(-20-i*4, 10+i*20), Size: geom.V(3, 3), Velocity: geom.V(0, 50), Bounce: 1})
			}
			for b.Loop() {
				w.Advance(frame)
			}
		})
	}
}
