package physics

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"pgregory.net/rapid"
)

func addBall(w *World, d Def) Body {
	d.Shape = Circle()
	if d.Size == (geom.Vec{}) {
		d.Size = crate
	}
	return w.Add(d)
}

func TestABallBouncesAlongTheNormal(t *testing.T) {
	const offset = 16 * math.Sqrt2 / 2
	for name, obstacle := range map[string]Def{
		"a slope":  {Size: geom.V(200, 200), Shape: Slope(0, 1)},
		"a circle": {Pos: geom.V(offset, 0), Size: crate, Shape: Circle()},
		"a corner": {Pos: geom.V(offset/2+20, 0), Size: geom.V(40, 40)},
	} {
		w := NewWorld(Config{})
		obstacle.Kind = Solid
		w.Add(obstacle)
		ball := addBall(w, Def{Pos: geom.V(0, -100), Velocity: geom.V(0, 310), Bounce: 1})
		run(w, 30)
		near(t, "off "+name, ball.Velocity(), geom.V(-310, 0), 0.5)
	}
}

func TestABallRollsDownhillAndOverSeams(t *testing.T) {
	w := withRamp(Config{}, Solid, 0.5)
	ball := addBall(w, Def{Pos: geom.V(120, -60-8*math.Sqrt(1.25))})
	for range 40 {
		run(w, 1)
		if ball.Touching() != Bottom {
			t.Fatalf("at %v it touches %04b", ball.Pos(), ball.Touching())
		}
	}
	near(t, "velocity", ball.Velocity(), geom.V(-400, 200).Scale(40*frame), 0.1)
}

func TestBallsCollideAlongTheLineBetweenThem(t *testing.T) {
	for _, speed := range []float32{100, 900} {
		w := NewWorld(Config{})
		cue := addBall(w, Def{Pos: geom.V(-47, 0), Velocity: geom.V(speed, 0), Bounce: 1})
		ball := addBall(w, Def{Pos: geom.V(0, 16*math.Sqrt2/2)})
		run(w, 40)
		near(t, "cue ball", cue.Velocity(), geom.V(speed/2, -speed/2), speed/50)
		near(t, "other ball", ball.Velocity(), geom.V(speed/2, speed/2), speed/50)
	}
}

func TestBallsWhoseBoxesOverlapDoNotTouch(t *testing.T) {
	w := NewWorld(Config{})
	a, b := addBall(w, Def{Report: true}), addBall(w, Def{Pos: geom.V(12, 12)})
	w.Add(Def{Pos: geom.V(-15, -15), Size: crate})
	w.Add(Def{Kind: Solid, Pos: geom.V(15, -15), Size: crate})
	w.Add(Def{Kind: Sensor, Pos: geom.V(-15, 15), Size: crate})
	w.OnContact(func(c Contact) { t.Errorf("a contact with the body at %v", c.B.Pos()) })
	settle(t, w, 30)
	if a.Pos() != (geom.Vec{}) || b.Pos() != geom.V(12, 12) || a.Touching() != 0 {
		t.Errorf("they are at %v and %v, touching %04b", a.Pos(), b.Pos(), a.Touching())
	}
}

func TestAWalkerPushesABallAndStandsOnOne(t *testing.T) {
	w, _ := withFloor()
	ball := addBall(w, Def{Pos: geom.V(30, -8), Friction: 5})
	hero := w.Add(Def{Pos: geom.V(0, -10), Size: walkerSize, Force: 100})
	walk(w, hero, 60, 100)
	near(t, "ball", ball.Pos(), geom.V(114, -8), 2)
	hero.SetVelocity(geom.Vec{})
	settle(t, w, 200)
	hero.SetPos(ball.Pos().Add(geom.V(3, -100)))
	settle(t, w, 200)
	near(t, "hero", hero.Pos(), ball.Pos().Add(geom.V(3, -18)), 0.1)
	ball.Remove()
	settle(t, w, 200)
	if hero.Pos().Y != -10 {
		t.Errorf("without the ball, the hero is at %v", hero.Pos())
	}
}

func TestAFallingBallKnocksAnotherAside(t *testing.T) {
	w, _ := withFloor()
	lower := addBall(w, Def{Pos: geom.V(0, -8)})
	settle(t, w, 60)
	upper := addBall(w, Def{Pos: geom.V(-9, -100)})
	run(w, 60)
	if lower.Velocity().X < 50 || abs(lower.Velocity().X+upper.Velocity().X) > 5 {
		t.Errorf("the velocities are %v and %v", lower.Velocity(), upper.Velocity())
	}
}

// depthInGround returns how far a body is in the terrain, from samples of its lower edge.
func depthInGround(g terrain, b Body) (depth float32) {
	r := b.Bounds()
	if b.state().shape == boxShape {
		return r.Max.Y - g.top(r.Min.X, r.Max.X)
	}
	depth = -math.MaxFloat32
	for i := range 17 {
		p := b.Pos().Add(geom.Polar(float32(i)*math.Pi/16, r.Size().X/2))
		depth = max(depth, p.Y-g.top(p.X, p.X))
	}
	return depth
}

func TestBodiesStayOutOfHillsAndComeToRest(t *testing.T) {
	seeded(t)
	rapid.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		w := g.build(t, Config{Gravity: earth}, rapid.Bool().Draw(t, "bodies"))
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		speed := rapid.SampledFrom([]float32{0, 300, 20000}).Draw(t, "speed")
		bodies := make([]Body, rapid.IntRange(1, 30).Draw(t, "count"))
		for i := range bodies {
			d := Def{
				Pos: g.origin.Add(geom.V(20+i%8*30, -150-i/8*30)), Size: geom.V(4+random.IntN(20), 4+random.IntN(20)),
				Velocity: geom.Polar(7*random.Float32(), speed), Bounce: float32(random.IntN(3)) / 4, Friction: 4, Force: float32(1 + random.IntN(9)),
			}
			if random.IntN(4) > 0 {
				d.Shape = Circle()
			}
			bodies[i] = w.Add(d)
		}
		for step := 0; step < 1500 && w.Advance(frame); step++ {
			for i := step % 4; i < len(bodies); i += 4 {
				if b := bodies[i]; depthInGround(g, b) > 0.05 {
					t.Fatalf("in step %d, %+v is %v deep in the ground", step, *b.state(), depthInGround(g, b))
				}
			}
		}
		rest(t, w, 1)
		assertPiled(t, w, bodies, func(b Body) bool { return depthInGround(g, b) > -0.5 })
	})
}

// assertPiled checks that no bodies overlap much, and that each is on the ground or touches one that is lower.
func assertPiled(t rapid.TB, w *World, bodies []Body, onGround func(Body) bool) {
	t.Helper()
	s := w.use(Circle()).(*solver)
	for _, a := range bodies {
		held := onGround(a)
		for _, b := range w.Query(nil, a.Bounds().Grow(1), 0) {
			if m, o := a.state(), b.state(); a != b && o.kind == Dynamic {
				gap, _ := s.gap(m, o, m.pos, o.pos)
				held = held || gap < 0.5 && o.pos[1] > m.pos[1]
				if gap < -1 {
					t.Fatalf("%+v and %+v overlap by %v", *m, *o, -gap)
				}
			}
		}
		if !held {
			t.Fatalf("%+v sleeps in the air", *a.state())
		}
	}
}

func TestARainOfBallsPilesUpAndSleeps(t *testing.T) {
	for _, boxes := range []int{1000, 4} {
		w := NewWorld(Config{Gravity: earth, Bounds: geom.XYWH(0, -5000, 300, 5000)})
		var bodies []Body
		for i := range 300 {
			d := Def{Pos: geom.V(scatter(i, 300).X, -700), Size: geom.V(10, 10).Add(scatter(i+999, 16)), Bounce: 0.2, Friction: 5}
			if i%boxes != 1 {
				d.Shape = Circle()
			}
			bodies = append(bodies, w.Add(d))
			run(w, 2)
		}
		settle(t, w, 1000)
		assertPiled(t, w, bodies, func(b Body) bool { return b.Bounds().Max.Y > -0.1 })
	}
}

func TestBallsOnOnePointSpreadAndSleep(t *testing.T) {
	for _, gravity := range []geom.Vec{{}, earth} {
		w := NewWorld(Config{Gravity: gravity, Bounds: geom.XYWH(-200, -400, 400, 600)})
		var bodies []Body
		for range 100 {
			bodies = append(bodies, addBall(w, Def{Drag: 2}))
		}
		settle(t, w, 1200)
		assertPiled(t, w, bodies, func(b Body) bool { return gravity.Y == 0 || b.Bounds().Max.Y > 199.9 })
	}
}

func TestNothingLeavesARoomOfThinSlantedWalls(t *testing.T) {
	seeded(t)
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		vec := func(limit float32) geom.Vec { return geom.V(2*random.Float32()-1, 2*random.Float32()-1).Scale(limit) }
		w := NewWorld(Config{Gravity: vec(float32(2000 * random.IntN(2)))})
		// A diamond, which can be flat enough to have sharp corners.
		center, half := vec(float32(50000*random.IntN(2))), geom.V(100+random.IntN(400), 100+random.IntN(100))
		for _, side := range []geom.Vec{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
			corner := func(x, y float32) geom.Vec { return geom.V(x-0.5, y-0.5).Mul(side).Add(geom.V(0.5, 0.5)) }
			wall, err := Polygon(corner(0, 1), corner(1, 0), corner(0.51, 0.51))
			if err != nil {
				t.Fatal(err)
			}
			w.Add(Def{Kind: Solid, Pos: center.Add(half.Mul(side).Scale(0.5)), Size: half, Shape: wall})
		}
		bodies := make([]Body, rapid.IntRange(1, 12).Draw(t, "bodies"))
		for i := range bodies {
			d := Def{Pos: center.Add(vec(30)), Size: geom.V(12, 12).Add(vec(11)), Velocity: vec(20000), Bounce: float32(i%3) / 2, Force: float32(1 + i*i)}
			if random.IntN(2) == 0 {
				d.Shape = Circle()
			}
			bodies[i] = w.Add(d)
		}
		normal := geom.V(half.Y, half.X).Unit()
		for range 40 {
			run(w, 1)
			for _, b := range bodies {
				p, reach := b.Pos().Sub(center), b.state().half.vec().Dot(normal)
				if b.state().shape == circleShape {
					reach = b.state().half[0]
				}
				if depth := geom.V(abs(p.X)-half.X, abs(p.Y)).Dot(normal) + reach; !(depth < 0.1) {
					t.Fatalf("%+v is %v deep in a wall", *b.state(), depth)
				}
			}
		}
	})
}

func TestBouncyBallsGainNoEnergy(t *testing.T) {
	w := NewWorld(Config{Bounds: geom.XYWH(0, 0, 200, 200)})
	w.Add(Def{Kind: Solid, Pos: geom.V(170, 185), Size: geom.V(60, 30), Shape: Slope(0, 1)})
	var bodies []Body
	for i := range 90 {
		bodies = append(bodies, addBall(w, Def{Pos: geom.V(10+i%10*18, 10+i/10*18), Velocity: scatter(i, 200), Bounce: 1}))
	}
	energy := func() (sum float32) {
		for _, b := range bodies {
			sum += b.Velocity().Dot(b.Velocity())
		}
		return sum
	}
	before := energy()
	run(w, 600)
	if after := energy(); after > 1.01*before || after < 0.9*before {
		t.Errorf("the energy went from %v to %v", before, after)
	}
}

func TestAJamOnASteepRampFallsAsleep(t *testing.T) {
	trembled := 0
	for seed := range 30 {
		random := rand.New(rand.NewPCG(uint64(seed), 5))
		w := NewWorld(Config{Gravity: geom.V(0, 400+seed*80), Bounds: geom.XYWH(0, -5000, 90, 5000)})
		w.Add(Def{Kind: Solid, Pos: geom.V(67, -33), Size: geom.V(45, 66), Shape: Slope(0, 1)})
		var bodies []Body
		for i := range 30 {
			d := Def{Pos: geom.V(random.IntN(90), -700), Size: geom.V(10+random.IntN(16), 10+random.IntN(16)), Friction: 2}
			if i%3 != 0 {
				d.Shape = Circle()
			}
			bodies = append(bodies, w.Add(d))
			run(w, 4)
		}
		settle(t, w, 1000)
		if slices.ContainsFunc(bodies, func(b Body) bool { return b.state().trembling == trembles }) {
			trembled++
			// It must still fall when the floor of the pile goes.
			for _, b := range bodies[:20] {
				b.Remove()
			}
			settle(t, w, 1000)
			assertPiled(t, w, bodies[20:], func(b Body) bool { return b.Touching().Has(Bottom) && b.Bounds().Max.Y > -70 })
		}
	}
	if trembled == 0 || trembled > 5 {
		t.Errorf("%d piles trembled; the test needs a few that do", trembled)
	}
}
