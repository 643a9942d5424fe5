package physics

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"pgregory.net/rapid"
)

func TestQueriesAgreeWithSampling(t *testing.T) {
	seeded(t)
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		point := func() geom.Vec { return geom.V(random.Float32()*80-40, random.Float32()*80-40) }
		size, left, right := geom.V(40, 30), random.Float32(), random.Float32()
		shape, inside := Circle(), func(p geom.Vec, margin float32) bool { return p.Len() < 15+margin }
		kind := Kind(random.IntN(2))
		if kind == Solid && random.IntN(3) > 0 {
			shape, inside = Slope(left, right), func(p geom.Vec, margin float32) bool {
				return abs(p.X) < 20+margin && p.Y < 15+margin && p.Y > 15-30*geom.Lerp(left, right, p.X/40+0.5)-2*margin
			}
		}
		bodies, tiles := NewWorld(Config{}), NewWorld(Config{})
		body := bodies.Add(Def{Kind: kind, Size: geom.V(7, 9), Shape: shape})
		body.SetSize(size)
		if err := tiles.SetTiles(Tiles{Pos: size.Scale(-0.5), Size: size, Cols: 1, Rows: 1, Shapes: []TileShape{{Shape: shape}}}); err != nil {
			t.Fatal(err)
		}
		tiles.SetTile(0, 0, ShapedTile(0))

		for range 10 {
			from, to := point(), point()
			hit, ok := bodies.Raycast(from, to, 0)
			if tile, tileOK := tiles.Raycast(from, to, 0); tileOK != ok || tile.Pos != hit.Pos || tile.Normal != hit.Normal || ok && hit.Body != body {
				t.Fatalf("the body gives %+v, and the tile %+v", hit, tile)
			}
			if ok && (!inside(hit.Pos, 0.01) || inside(hit.Pos, -0.01) || inside(hit.Pos.Add(hit.Normal), 0.1) || abs(hit.Normal.Len()-1) > 1e-5 || hit.Normal.Dot(to.Sub(from)) > 0) {
				t.Fatalf("from %v to %v, the hit is %+v", from, to, hit)
			}
			if ok {
				to = hit.Pos
			}
			for i := range 100 {
				if p := from.Lerp(to, float32(i)/100); !inside(from, 0.01) && inside(p, -0.01) {
					t.Fatalf("the ray from %v passes %v", from, p)
				}
			}

			area := geom.Around(point().Scale(0.6), geom.V(6, 6))
			deep, beside := false, false
			for i := range 31 * 31 {
				p := area.At(geom.V(i%31, i/31).Scale(1.0 / 30))
				deep, beside = deep || inside(p, -0.01), beside || inside(p, 0.2)
			}
			if found := len(bodies.Query(nil, area, 0)) == 1; deep && !found || found && !beside {
				t.Fatalf("a query of %v finds the body: %v", area, found)
			}
		}
	})
}

func TestARayHitsAOneWayShapeOnlyFromAbove(t *testing.T) {
	w := NewWorld(Config{})
	w.Add(Def{Kind: OneWay, Size: crate, Shape: Slope(0, 1)})
	for from, want := range map[geom.Vec]bool{{Y: -50}: true, {X: -50}: true, {Y: 50}: false, {X: 50}: false} {
		if _, ok := w.Raycast(from, from.Scale(-1), 0); ok != want {
			t.Errorf("from %v it hits: %v", from, ok)
		}
	}
}

func TestSensorsOfAnyShapeSeeBodiesAtAnySpeed(t *testing.T) {
	for _, c := range []struct {
		sensor, body Shape
		reach        float32 // from the diagonal that passes through the sensor's center, along y
	}{{Circle(), Circle(), 16 * math.Sqrt2}, {Circle(), Shape{}, 16 + 8*math.Sqrt2}, {Shape{}, Circle(), 16 + 8*math.Sqrt2}, {Slope(0, 1), Shape{}, 16}, {Slope(0, 1), Circle(), 8 * math.Sqrt2}} {
		for _, speed := range []float32{100, 60000} {
			for margin, want := range map[float32][]bool{-0.1: {true, false}, 0.1: nil} {
				w := NewWorld(Config{})
				w.Add(Def{Kind: Sensor, Size: crate, Shape: c.sensor})
				w.Add(Def{Pos: geom.V(-50, 50-c.reach-margin), Size: crate, Velocity: geom.V(speed, -speed), Shape: c.body})
				var got []bool
				w.OnContact(func(c Contact) { got = append(got, c.Begin) })
				run(w, 70)
				if !slices.Equal(got, want) {
					t.Errorf("reach %v%+v, speed %v: the contacts are %v", c.reach, margin, speed, got)
				}
			}
		}
	}
}

func TestContactsWithShapesBeginOnceAndOutlastSleep(t *testing.T) {
	w := NewWorld(Config{Gravity: earth})
	ramp := w.Add(Def{Kind: Solid, Pos: geom.V(-16, 0), Size: geom.V(32, 16), Shape: Slope(1, 0), Report: true})
	err := w.SetTiles(Tiles{Pos: geom.V(0, -8), Size: geom.V(32, 16), Cols: 1, Rows: 1, Shapes: []TileShape{{Shape: Slope(0, 1)}}, At: func(_, _ int) Tile { return ShapedTile(0) }})
	if err != nil {
		t.Fatal(err)
	}
	ball := addBall(w, Def{Pos: geom.V(0, 8-8*math.Sqrt(1.25)), Report: true})
	hat := w.Add(Def{Pos: geom.V(0, -60), Size: crate})
	begun, ended := map[Body]int{}, map[Body]int{}
	w.OnContact(func(c Contact) {
		if c.B == ball {
			c.B = c.A
		}
		if c.Begin {
			begun[c.B]++
		} else {
			ended[c.B]++
		}
	})
	settle(t, w, 100)
	if len(begun) != 3 || begun[ramp] != 1 || begun[hat] != 1 || begun[Body{}] != 1 || len(ended) != 0 {
		t.Errorf("%v began, and %v ended", begun, ended)
	}
	ball.SetPos(geom.V(500, 0))
	run(w, 1)
	if len(ended) != 3 {
		t.Errorf("%v ended", ended)
	}
}

func TestIgnoredShapesAndReusedSlots(t *testing.T) {
	w := NewWorld(Config{Gravity: earth, Bounds: geom.XYWH(-100, -200, 200, 300)})
	ramp := w.Add(Def{Kind: Solid, Size: geom.V(80, 40), Shape: Slope(0, 1), Group: 1})
	ghost := addBall(w, Def{Pos: geom.V(0, -50), Size: geom.V(30, 16), Ignore: 1})
	settle(t, w, 100)
	if want := geom.XYWH(-8, 84, 16, 16); ghost.Bounds() != want {
		t.Errorf("the ball rests at %v, want %v", ghost.Bounds(), want)
	}
	ramp.Remove()
	addRect(w, Solid, geom.XYWH(-40, -20, 80, 40))
	ball := addBall(w, Def{Pos: geom.V(0, -50)})
	settle(t, w, 100)
	near(t, "on the box that took the ramp's slot", ball.Pos(), geom.V(0, -28), 0)
}

// busyWithShapes adds balls and slopes to the world that uses every other feature.
func busyWithShapes(t *testing.T) ([]Body, func()) {
	w, bodies, play := busy(t)
	for i, b := range bodies[20:] {
		if b.Remove(); i < 40 {
			bodies[20+i] = addBall(w, Def{Pos: scatter(i, 290).Sub(geom.V(0, 300)), Size: geom.V(6+i%9, 20), Bounce: float32(i%4) / 5, Friction: 3, Report: i%9 == 0})
		}
	}
	w.Add(Def{Kind: Solid, Pos: geom.V(240, 60), Size: geom.V(90, 40), Shape: Slope(0.1, 0.9)})
	w.Add(Def{Kind: OneWay, Pos: geom.V(150, -20), Size: geom.V(30, 70), Shape: Slope(1, 0)})
	w.Add(Def{Kind: Solid, Pos: geom.V(30, -90), Size: geom.V(33, 33), Velocity: geom.V(3, 1), Shape: Circle()})
	w.Add(Def{Kind: Sensor, Pos: geom.V(200, 40), Size: geom.V(50, 50), Shape: Circle()})
	return bodies[:60], play
}

// The sum is pinned, so that a platform that rounds differently fails here.
func TestShapesGiveTheSameBits(t *testing.T) {
	bodies, play := busyWithShapes(t)
	for range 400 {
		play()
	}
	var sum uint32
	for _, b := range bodies {
		sum = hash(hash(sum, math.Float32bits(b.Pos().X)), math.Float32bits(b.Pos().Y))
	}
	if want := uint32(0x6f3f5855); sum != want {
		t.Errorf("the positions sum to %#x, want %#x", sum, want)
	}
}

func TestSteadyFramesWithShapesAllocateNothing(t *testing.T) {
	_, play := busyWithShapes(t)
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

func TestMistakesWithShapesAreNamed(t *testing.T) {
	w, nan := NewWorld(Config{}), float32(math.NaN())
	for want, mistake := range map[string]func(){
		"cannot be Dynamic": func() { w.Add(Def{Size: crate, Shape: Slope(0, 1)}) },
		"from 0 to 1":       func() { Slope(nan, 1) },
		"height above zero": func() { Slope(0, 0) },
		"Config.MaxSlope":   func() { NewWorld(Config{MaxSlope: nan}) },
		"from 0 to 252":     func() { ShapedTile(253) },
		"that is in Tiles.Sh": func() {
			_ = w.SetTiles(Tiles{Size: crate, Cols: 1, Rows: 1, At: func(_, _ int) Tile { return ShapedTile(0) }})
		},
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
	for want, corners := range map[string][]geom.Vec{
		"an area":    nil,
		"have an":    {{}, {X: 1, Y: 1}, {X: 0.5, Y: 0.5}},
		"must lie":   {{}, {X: nan}, {Y: 1}},
		"convex":     {{}, {X: 1}, {X: 0.4, Y: 0.4}, {Y: 1}},
		"at most 32": make([]geom.Vec, 33),
	} {
		if _, err := Polygon(corners...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: the error is %v", corners, err)
		}
	}
	for _, shapes := range [][]TileShape{{{}}, slices.Repeat([]TileShape{{Shape: Circle()}}, 254)} {
		if w.SetTiles(Tiles{Size: crate, Cols: 1, Rows: 1, Shapes: shapes}) == nil {
			t.Errorf("SetTiles accepted %d shapes", len(shapes))
		}
	}
}

func BenchmarkPileOf1000Balls(b *testing.B) {
	w := NewWorld(Config{Gravity: earth, Bounds: geom.XYWH(0, -5000, 800, 5000), NoSleep: true})
	for i := range 1000 {
		addBall(w, Def{Pos: geom.V(scatter(i, 800).X, -2*i), Friction: 3})
	}
	run(w, 300)
	b.ReportAllocs()
	for b.Loop() {
		run(w, 1)
	}
}
