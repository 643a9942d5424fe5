package physics

import (
	"math"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"pgregory.net/rapid"
)

var walkerSize = geom.V(12, 20)

// terrain is ground whose height changes evenly across each column of 16 pixels.
type terrain struct {
	origin  geom.Vec // of the first column, at height 0
	heights []int    // at the edges of the columns, in quarters of a tile
}

func (g terrain) width() float32 { return float32(16 * (len(g.heights) - 1)) }

// top returns the y of the highest ground between two x.
func (g terrain) top(left, right float32) float32 {
	at := func(x float32) float32 {
		col := geom.Clamp(int(x/16), 0, len(g.heights)-2)
		return 4 * geom.Lerp(float32(g.heights[col]), float32(g.heights[col+1]), x/16-float32(col))
	}
	left, right = left-g.origin.X, right-g.origin.X
	height := max(at(left), at(right))
	for x := 16 * float32(math.Ceil(float64(left/16))); x < right; x += 16 {
		height = max(height, at(x))
	}
	return g.origin.Y - height
}

// drawTerrain returns hills of up to 45 degrees, in which no slope crosses the top of a tile.
func drawTerrain(t *rapid.T) terrain {
	g := terrain{heights: []int{8, 8, 8}}
	if rapid.Bool().Draw(t, "far") {
		g.origin = geom.V(rapid.Float32Range(-20000, 20000).Draw(t, "x"), rapid.Float32Range(-20000, 20000).Draw(t, "y"))
	}
	for _, rise := range rapid.SliceOfN(rapid.IntRange(-4, 4), 14, 14).Draw(t, "rises") {
		h := g.heights[len(g.heights)-1]
		g.heights = append(g.heights, geom.Clamp(h+rise, max((h-1)/4*4, 4), min(h/4*4+4, 28)))
	}
	return g
}

// build returns a world with the terrain as tiles, or as one body for each tile.
func (g terrain) build(t rapid.TB, c Config, asBodies bool) *World {
	const rows = 8
	c.Bounds = geom.XYWH(0, -600, g.width(), 600).Add(g.origin)
	w := NewWorld(c)
	tiles := Tiles{Pos: g.origin.Sub(geom.V(0, 16*rows)), Size: crate, Cols: len(g.heights) - 1, Rows: rows}
	cells := map[[2]int]Tile{}
	for i := range tiles.Cols * rows {
		col, row := i/rows, i%rows
		base := 4 * (rows - 1 - row)
		left, right := geom.Clamp(g.heights[col]-base, 0, 4), geom.Clamp(g.heights[col+1]-base, 0, 4)
		if left+right == 0 {
			continue
		}
		def, tile := Def{Kind: Solid, Pos: tiles.Pos.Add(geom.V(16*col+8, 16*row+8)), Size: crate}, SolidTile
		if left+right < 8 {
			def.Shape, tile = Slope(float32(left)/4, float32(right)/4), ShapedTile(len(tiles.Shapes))
			tiles.Shapes = append(tiles.Shapes, TileShape{Shape: def.Shape})
		}
		cells[[2]int{col, row}] = tile
		if asBodies {
			w.Add(def)
		}
	}
	tiles.At = func(col, row int) Tile { return cells[[2]int{col, row}] }
	if !asBodies {
		if err := w.SetTiles(tiles); err != nil {
			t.Fatal(err)
		}
	}
	return w
}

func rest(t rapid.TB, w *World, limit int) {
	t.Helper()
	for range limit {
		if !w.Advance(frame) {
			return
		}
	}
	t.Fatalf("%d bodies are still awake after %d steps; one is %+v", len(w.awake), limit, w.awake[0])
}

func TestAWalkerFollowsHillsAndStandsStillOnThem(t *testing.T) {
	seeded(t)
	rapid.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		rate := rapid.SampledFrom([]int{60, 30, 240}).Draw(t, "rate")
		w := g.build(t, Config{Gravity: earth, Rate: rate}, rapid.Bool().Draw(t, "bodies"))
		hero := w.Add(Def{Pos: g.origin.Add(geom.V(16, -50)), Size: walkerSize})
		rest(t, w, 100)
		speed := rapid.SampledFrom([]float32{60, 120, 240, 173.3, 900}).Draw(t, "speed")
		for _, goal := range []float32{g.width() - 40, 40, rapid.Float32Range(50, g.width()-40).Draw(t, "stop")} {
			vx := speed * signOf(g.origin.X+goal-hero.Pos().X)
			for (g.origin.X+goal-hero.Pos().X)*vx > 0 {
				before := hero.Pos()
				hero.SetVelocity(geom.V(vx, hero.Velocity().Y))
				w.Advance(w.dt)
				b := hero.Bounds()
				if abs(hero.Pos().X-before.X-vx*w.dt) > 0.05 || abs(b.Max.Y-g.top(b.Min.X, b.Max.X)) > 0.05 || hero.Touching() != Bottom || hero.Velocity() != geom.V(vx, 0) {
					t.Fatalf("from %v to %v, over ground at %v: touching %04b, with the velocity %v", before, b, g.top(b.Min.X, b.Max.X), hero.Touching(), hero.Velocity())
				}
			}
		}
		hero.SetVelocity(geom.Vec{})
		stop := hero.Pos()
		rest(t, w, 30)
		if hero.Pos().X != stop.X || hero.Touching() != Bottom {
			t.Fatalf("it stopped at %v, and sleeps at %v, touching %04b", stop, hero.Pos(), hero.Touching())
		}
	})
}

// withRamp returns a world with a floor, and a ramp in four pieces that rises to the right from x = 0.
func withRamp(c Config, kind Kind, slope float32) *World {
	c.Gravity = earth
	w := NewWorld(c)
	addRect(w, Solid, geom.XYWH(-5000, 0, 10000, 16))
	for i := range 4 {
		r := geom.XYWH(32*i, -32*slope*float32(i+1), 32, 32*slope)
		w.Add(Def{Kind: kind, Pos: r.Center(), Size: r.Size(), Shape: Slope(0, 1)})
		if kind == Solid && i < 3 {
			addRect(w, Solid, geom.XYWH(r.Max.X, r.Min.Y, 96-32*i, r.Size().Y))
		}
	}
	return w
}

func walk(w *World, hero Body, vx float32, steps int) {
	for range steps {
		hero.SetVelocity(geom.V(vx, hero.Velocity().Y))
		run(w, 1)
	}
}

func TestSlopesAreFloorsUpToMaxSlope(t *testing.T) {
	for _, c := range []struct {
		max, slope float32
		floor      bool
	}{{0, 1.25, true}, {0, 1.3, false}, {0, 4, false}, {1, 1, true}, {0.2, 0.5, false}, {3, 2, true}} {
		for _, vx := range []float32{0, 100} {
			w := withRamp(Config{MaxSlope: c.max}, Solid, c.slope)
			hero := w.Add(Def{Pos: geom.V(84, -90*c.slope-15), Size: walkerSize})
			walk(w, hero, 0, 8)
			if hero.Touching().Has(Bottom) != c.floor {
				t.Errorf("%+v: it lands touching %04b", c, hero.Touching())
			}
			if c.floor {
				settle(t, w, 30)
				near(t, "on a floor", hero.Pos(), geom.V(84, -90*c.slope-10), 0.01)
				continue
			}
			// It slides to the foot however it pushes, cannot climb from there, and sleeps.
			walk(w, hero, vx, 120)
			if w.Awake() || hero.Pos().Dist(geom.V(-6, -10)) > 10-vx/10+0.01 || !hero.Touching().Has(Bottom) {
				t.Errorf("%+v, pushing at %v: it is at %v, touching %04b, awake %v", c, vx, hero.Pos(), hero.Touching(), w.Awake())
			}
		}
	}
}

func TestAJumpFromASlopeIsAsHighAsAnyOther(t *testing.T) {
	var heights []float32
	for _, x := range []float32{-300, 60} {
		w := withRamp(Config{}, Solid, 0.5)
		hero := w.Add(Def{Pos: geom.V(x, -50), Size: walkerSize})
		settle(t, w, 100)
		ground := hero.Pos().Y
		hero.SetVelocity(geom.V(0, -300))
		walk(w, hero, 60, 18)
		heights = append(heights, ground-hero.Pos().Y)
	}
	if heights[0] < 40 || abs(heights[0]-heights[1]) > 0.01 {
		t.Errorf("the jumps are %v high", heights)
	}
}

func TestAOneWaySlope(t *testing.T) {
	w := withRamp(Config{}, OneWay, 0.5)
	hero := w.Add(Def{Pos: geom.V(-20, -10), Size: walkerSize})
	walk(w, hero, 60, 100)
	near(t, "after walking up", hero.Pos(), geom.V(80, -53), 0.01)
	hero.SetPos(hero.Pos().Add(geom.V(0, 1)))
	walk(w, hero, 0, 60)
	near(t, "after dropping through", hero.Pos(), geom.V(80, -10), 0.01)
	hero.SetVelocity(geom.V(0, -350))
	settle(t, w, 100)
	near(t, "after a jump", hero.Pos(), geom.V(80, -53), 0.01)
}

func TestAWallOrASlantedCeilingStopsAWalker(t *testing.T) {
	ceiling, err := Polygon(geom.V(0, 0), geom.V(1, 1), geom.V(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	for want, obstacle := range map[geom.Vec]Def{
		{X: 58, Y: -42}: {Kind: Solid, Pos: geom.V(72, -60), Size: geom.V(16, 100)},
		{X: 34, Y: -30}: {Kind: Solid, Pos: geom.V(40, -40), Size: geom.V(40, 40), Shape: ceiling},
	} {
		w := withRamp(Config{}, Solid, 0.5)
		w.Add(obstacle)
		hero := w.Add(Def{Pos: geom.V(-20, -10), Size: walkerSize})
		walk(w, hero, 170, 90)
		near(t, "hero", hero.Pos(), want, 0.02)
		if w.Awake() || hero.Touching() != Right|Bottom {
			t.Errorf("at %v it touches %04b, and is awake: %v", want, hero.Touching(), w.Awake())
		}
	}
}

func TestASteepValleyIsAFloor(t *testing.T) {
	for _, shape := range []Shape{{}, Circle()} {
		w := NewWorld(Config{Gravity: earth})
		w.Add(Def{Kind: Solid, Pos: geom.V(-20, -60), Size: geom.V(40, 120), Shape: Slope(1, 0)})
		w.Add(Def{Kind: Solid, Pos: geom.V(20, -60), Size: geom.V(40, 120), Shape: Slope(0, 1)})
		b := w.Add(Def{Pos: geom.V(-19, -150), Size: crate, Shape: shape})
		settle(t, w, 120)
		if abs(b.Pos().X) > 0.01 || b.Touching() != Left|Right|Bottom {
			t.Errorf("it rests at %v, touching %04b", b.Pos(), b.Touching())
		}
	}
}

func TestATopDownWalkerSlidesAlongASlantedWall(t *testing.T) {
	w := NewWorld(Config{})
	w.Add(Def{Kind: Solid, Size: geom.V(400, 400), Shape: Slope(0, 1)})
	hero := w.Add(Def{Pos: geom.V(-8, -8), Size: crate})
	pushFor(w, 60, func() { hero.SetVelocity(geom.V(50, 50)) })
	near(t, "pushing straight at it", hero.Pos(), geom.V(-8, -8), 0.01)
	if w.Awake() {
		t.Error("it is awake")
	}
	for range 60 {
		hero.SetVelocity(geom.V(100, 20))
		run(w, 1)
	}
	near(t, "pushing at an angle", hero.Pos(), geom.V(32, -48), 0.05)
}

func TestMovingShapesCarryAndPush(t *testing.T) {
	for _, kind := range []Kind{Solid, OneWay} {
		for _, vel := range []geom.Vec{{X: 70}, {X: -70}, {Y: -90}, {Y: 300}, {X: 333, Y: -1500}} {
			w := NewWorld(Config{Gravity: earth})
			ramp := w.Add(Def{Kind: kind, Size: geom.V(80, 40), Shape: Slope(0, 1)})
			tray := addRect(w, kind, geom.XYWH(200, 0, 40, 4))
			riders := []Body{
				w.Add(Def{Pos: geom.V(0, -12), Size: crate}),
				w.Add(Def{Pos: geom.V(220, -8), Size: crate, Shape: Circle()}),
				w.Add(Def{Pos: geom.V(220, -24), Size: crate}),
			}
			settle(t, w, 100)
			ramp.SetVelocity(vel)
			tray.SetVelocity(vel)
			run(w, 60)
			for i, want := range []geom.Vec{{Y: -12}, {X: 220, Y: -8}, {X: 220, Y: -24}} {
				if got := riders[i].Pos().Sub(ramp.Pos()); got.Dist(want) > 0.1 || !riders[i].Touching().Has(Bottom) {
					t.Errorf("kind %d at %v: rider %d is at %v, touching %04b", kind, vel, i, got, riders[i].Touching())
				}
			}
		}
	}
	for _, speed := range []float32{60, 3000} {
		w := NewWorld(Config{})
		b := w.Add(Def{Pos: geom.V(50, 0), Size: crate, Shape: Circle()})
		settle(t, w, 60)
		ram := w.Add(Def{Kind: Solid, Size: geom.V(4, 4), Velocity: geom.V(speed, 0), Shape: Circle()})
		run(w, 60)
		near(t, "the pushed ball", b.Pos(), ram.Pos().Add(geom.V(10, 0)), 0.01)
	}
}

func TestAWalkerPushesABodyOverARamp(t *testing.T) {
	for _, shape := range []Shape{{}, Circle()} {
		for _, speed := range []int{20, 60, 200} {
			w := withRamp(Config{}, Solid, 0.5)
			load := w.Add(Def{Pos: geom.V(-20, -8), Size: crate, Friction: 5, Shape: shape})
			hero := w.Add(Def{Pos: geom.V(-40, -10), Size: walkerSize, Force: 20})
			walk(w, hero, float32(speed), 8400/speed)
			if hero.Pos().X < 70 || hero.Touching() != Right|Bottom || abs(load.Pos().X-hero.Pos().X-14) > 2 {
				t.Errorf("at speed %d, the hero is at %v, touching %04b, and its load at %v", speed, hero.Pos(), hero.Touching(), load.Pos())
			}
		}
	}
}

func TestSlopesWorkUnderGravityInAnyDirection(t *testing.T) {
	diamond, err := Polygon(geom.V(0.5, 0), geom.V(1, 0.5), geom.V(0.5, 1), geom.V(0, 0.5))
	if err != nil {
		t.Fatal(err)
	}
	for _, down := range []geom.Vec{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}} {
		w, across := NewWorld(Config{Gravity: down.Scale(1000)}), geom.V(down.Y, down.X)
		w.Add(Def{Kind: Solid, Size: geom.V(200, 200), Shape: diamond})
		b := w.Add(Def{Pos: down.Scale(-150).Sub(across.Scale(50)), Size: crate})
		settle(t, w, 100)
		for range 60 {
			b.SetVelocity(across.Scale(100))
			run(w, 1)
		}
		near(t, "beyond the peak", b.Pos(), down.Scale(-66).Add(across.Scale(50)), 0.01)
	}
}
