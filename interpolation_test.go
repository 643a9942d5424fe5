//go:build !js

package drowse_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/physics"
)

// startInterpolated returns a game whose layer is interpolated, and which holds a red square of 4 pixels at (20, 50).
func startInterpolated(t *testing.T, steps int, hertz float64) (game, drowse.Sprite) {
	g := startWith(t, drowse.Config{Filter: drowse.FilterNearest, FixedStep: time.Second / time.Duration(steps)},
		drowsetest.Options{Size: geom.V(200, 100), RefreshRate: hertz, DrawAll: true})
	g.layer.SetInterpolated(true)
	return g, box(g.layer, 4, red, 20, 50)
}

// drawnX returns the middle of a square of 4 pixels in the canvas's middle row, or -1.
func (g game) drawnX(c drowse.Color) int {
	picture := g.Picture()
	for x := range picture.Rect.Dx() {
		if colorAt(picture, x, 50) == c {
			return x + 2
		}
	}
	return -1
}

// wantSteady checks that a square moves by the same distance in each of some frames, to the pixel.
func (g game) wantSteady(c drowse.Color, frames int, perFrame float64) {
	g.t.Helper()
	first := g.drawnX(c)
	for i := 1; i <= frames; i++ {
		g.Step()
		if got := g.drawnX(c); got < 0 || math.Abs(float64(got-first)-float64(i)*perFrame) > 1.001 {
			g.t.Fatalf("after %d frames of %.2f pixels the square has gone from %d to %d", i, perFrame, first, got)
		}
	}
}

// inUpdate runs the ticks up to and including the one whose step calls fn.
func (g game) inUpdate(fn func()) {
	task := g.app.While("once", func(drowse.Tick) bool { fn(); return false })
	for task.Active() {
		g.Step()
	}
}

func TestInterpolatedMotionIsSmoothAndEndsExactly(t *testing.T) {
	for _, steps := range []int{20, 30} {
		for _, hertz := range []float64{60, 144, 240} {
			t.Run(fmt.Sprint(steps, " at ", hertz), func(t *testing.T) {
				g, s := startInterpolated(t, steps, hertz)
				want := s.Pos()
				g.app.OnUpdate(func(tick drowse.Tick) {
					equal(t, "the position in an update", s.Pos(), want)
					want = want.Toward(geom.V(170, 50), 240*tick.Dt)
					s.SetPos(want)
				})
				g.app.AfterDraw(func() { equal(t, "the position after a frame", s.Pos(), want) })
				g.Advance(time.Second / 10)
				g.wantSteady(red, int(hertz/3), 240/hertz)
				g.AssertAsleep()
				equal(t, "where it ends", g.drawnX(red), 170)
				g.wantFresh()
			})
		}
	}
}

func TestAMoveEndsWithoutAnUpdateToKeepTheGameAwake(t *testing.T) {
	g, s := startInterpolated(t, 20, 60)
	g.Settle()
	g.inUpdate(func() {
		s.SetPos(geom.V(120, 50))
		picked, _ := g.app.Pick(geom.V(120, 50))
		equal(t, "picked in the update", picked, s)
	})
	x := g.drawnX(red)
	within(t, "part of the way", x, 21, 60)
	picked, _ := g.app.Pick(geom.V(x, 50))
	equal(t, "picked where it is drawn", picked, s)
	g.app.SetPaused(true)
	g.AssertAsleep()
	equal(t, "where it ends", g.drawnX(red), 120)
}

func TestWhatJumpsIsNotInterpolated(t *testing.T) {
	to := geom.V(120, 50)
	for name, jump := range map[string]func(g game, s drowse.Sprite){
		"a skip after":  func(g game, s drowse.Sprite) { g.inUpdate(func() { s.SetPos(to); s.SkipInterpolation() }) },
		"a skip before": func(g game, s drowse.Sprite) { g.inUpdate(func() { s.SkipInterpolation(); s.SetPos(to) }) },
		"a later skip":  func(g game, s drowse.Sprite) { g.inUpdate(func() { s.SetPos(to) }); s.SkipInterpolation(); g.Step() },
		"a new node":    func(g game, s drowse.Sprite) { s.Remove(); g.inUpdate(func() { box(g.layer, 4, red, 120, 50) }) },
		"shown again": func(g game, s drowse.Sprite) {
			s.SetVisible(false)
			g.inUpdate(func() { s.SetPos(to); s.SetVisible(true) })
		},
		"another parent": func(g game, s drowse.Sprite) {
			group := g.layer.NewGroup()
			group.SetInterpolated(true)
			group.SetPos(geom.V(60, 0))
			g.inUpdate(func() { s.SetParent(group); s.SetPos(geom.V(60, 50)) })
		},
		"outside the steps": func(g game, s drowse.Sprite) {
			g.inUpdate(func() { s.SetPos(geom.V(80, 50)) })
			g.app.Post(func() { s.SetPos(to) })
			g.Step()
		},
		"from nowhere": func(g game, s drowse.Sprite) { s.SetPos(geom.V(nan, inf)); g.inUpdate(func() { s.SetPos(to) }) },
		"switched off": func(g game, s drowse.Sprite) { g.layer.SetInterpolated(false); g.inUpdate(func() { s.SetPos(to) }) },
		"a camera's cut": func(g game, _ drowse.Sprite) {
			c := g.app.Camera()
			c.SetPos(c.Pos())
			g.inUpdate(func() { c.SetPos(geom.V(0, 50)); c.SkipInterpolation() })
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, s := startInterpolated(t, 20, 60)
			g.Settle()
			jump(g, s)
			equal(t, "where it is drawn", g.drawnX(red), 120)
			g.AssertAsleep()
			g.wantFresh()
		})
	}
}

func TestARotationTakesTheShorterWayAndOutlastsAMoveByHand(t *testing.T) {
	g, s := startInterpolated(t, 20, 60)
	s.SetRotation(3)
	g.inUpdate(func() { s.SetRotation(-3) })
	s.SetPos(geom.V(100, 50))
	g.Step()
	within(t, "the drawn angle", s.ToScreen(geom.V(1, 0)).Sub(s.Pos()).Scale(-1).Angle(), -0.13, 0.13)
	equal(t, "the angle", s.Rotation(), -3)
}

func TestACameraIsAsSmoothAsWhatItShows(t *testing.T) {
	for name, aim := range map[string]func(*drowse.Camera, drowse.Node){
		"follows":          func(c *drowse.Camera, n drowse.Node) { c.Follow(n, 0) },
		"follows with lag": func(c *drowse.Camera, n drowse.Node) { c.Follow(n, 200*time.Millisecond) },
		"set in an update": func(c *drowse.Camera, n drowse.Node) { c.SetPos(n.Pos()) },
	} {
		t.Run(name, func(t *testing.T) {
			g, hero := startInterpolated(t, 20, 144)
			walk := g.app.OnUpdate(func(tick drowse.Tick) {
				hero.Move(geom.V(213*tick.Dt, 0))
				aim(g.app.Camera(), hero.Node)
			})
			g.Advance(2 * time.Second)
			box(g.layer, 4, green, hero.Pos().X+70, 50).SetScale(geom.V(1, 2))
			g.Step()
			at := g.drawnX(red)
			g.wantSteady(green, 30, -213.0/144)
			for range 30 {
				hero.Raise()
				g.Step()
				equal(t, "the hero's place on the screen", g.drawnX(red), at)
			}
			walk.Stop()
			g.AssertAsleep()
			near(t, "where the camera ends", g.app.Camera().Pos(), hero.Pos())
		})
	}
}

func TestTheGameReadsACameraAsItHasSetIt(t *testing.T) {
	g, _ := startInterpolated(t, 20, 60)
	c := g.app.Camera()
	c.SetPos(geom.V(100, 50))
	g.inUpdate(func() {
		c.SetPos(geom.V(110, 50))
		c.SetOffset(geom.V(3, 0))
		c.SetZoom(2)
		c.SetRotation(1)
	})
	equal(t, "the settings", fmt.Sprint(c.Pos().X, c.Offset().X, c.Zoom(), c.Rotation()), "110 3 2 1")
	scale := func() float32 { return c.ToScreen(geom.V(100, 0)).Dist(c.ToScreen(geom.Vec{})) / 100 }
	within(t, "the drawn zoom", scale(), 1.05, 1.5)
	c.SetZoom(1)
	g.Step()
	within(t, "a zoom that is set between the steps", scale(), 0.999, 1.001)
	g.AssertAsleep()
	g.wantFresh()
}

func TestPhysicsIsInterpolated(t *testing.T) {
	g, s := startInterpolated(t, 20, 120)
	world := physics.NewWorld(physics.Config{})
	world.Add(physics.Def{Pos: s.Pos(), Size: geom.V(4, 4)}).SetVelocity(geom.V(180, 0))
	g.app.Simulate("physics", world)
	g.app.OnUpdate(func(drowse.Tick) {
		for _, pos := range world.Moved() {
			s.SetPos(pos)
		}
	})
	g.Advance(time.Second / 5)
	g.wantSteady(red, 40, 1.5)
}

func TestStepFractionSmoothsWhatIsDrawnByHand(t *testing.T) {
	g, s := startInterpolated(t, 20, 144)
	before, now := s.Pos(), s.Pos()
	g.app.OnUpdate(func(tick drowse.Tick) { before, now = now, now.Add(geom.V(200*tick.Dt, 0)) })
	g.app.BeforeDraw(func() { s.SetPos(before.Lerp(now, g.app.StepFraction())) })
	g.Advance(time.Second / 10)
	g.wantSteady(red, 50, 200.0/144)
	g.app.SetPaused(true)
	g.AssertAsleep()
	equal(t, "in a pause", s.Pos(), now)
	equal(t, "without a fixed step", start(t).app.StepFraction(), 1)
}

func TestInterpolationCostsWhatMoves(t *testing.T) {
	cost := func(still int) (visited int, work drowsetest.Counts) {
		g, s := startInterpolated(t, 20, 60)
		crowd := g.layer.NewGroup()
		crowd.SetInterpolated(true)
		for i := range still {
			crowd.NewSprite(s.Image()).SetPos(geom.V(1000+i, 50))
		}
		g.app.OnUpdate(func(drowse.Tick) { s.SetPos(geom.V(140-s.Pos().X, 50)) })
		g.Advance(time.Second)
		visited = g.Visited(func() { work = g.over(time.Second) })
		equal(t, "allocations", testing.AllocsPerRun(3, func() { g.Advance(time.Second / 5) }), 0)
		return visited, work
	}
	fewVisited, few := cost(1)
	manyVisited, many := cost(20_000)
	equal(t, "the work", many, few)
	within(t, "the records visited", manyVisited, 1, fewVisited)
}

func TestInterpolationLeavesThePictureOfAGameWithoutIt(t *testing.T) {
	play := func(seed uint64, interpolated bool) *image.RGBA {
		g, first := startInterpolated(t, 20, 60)
		random := rand.New(rand.NewPCG(seed, 0))
		groups, nodes := []drowse.Group{g.layer.Group}, []drowse.Node{first.Node}
		g.layer.SetInterpolated(interpolated)
		img := first.Image()
		change := func() {
			group, node := oneOf(random, groups...), oneOf(random, nodes...)
			switch n := random.IntN(12); {
			case n < 2 && group.Alive():
				for range random.IntN(40) {
					nodes = append(nodes, group.NewSprite(img).Node)
				}
			case n == 2:
				group = g.layer.NewGroup()
				group.SetInterpolated(interpolated)
				groups, nodes = append(groups, group), append(nodes, group.Node)
			case n == 3 && group != g.layer.Group:
				group.Remove()
			case n == 4:
				node.Remove()
			case n == 5:
				g.app.Pick(geom.Vec{})
			case n == 6 && node.Alive():
				node.SkipInterpolation()
			default:
				for _, node := range nodes {
					if to := geom.V(random.IntN(100), random.IntN(50)); random.IntN(3) == 0 && node.Alive() {
						node.SetPos(to)
					}
				}
			}
		}
		for range 30 {
			g.inUpdate(func() { change(); change() })
			change()
		}
		g.AssertAsleep()
		return g.Picture()
	}
	for seed := range uint64(8) {
		if d := picture.Compare(play(seed, true), play(seed, false), 0); d.Off > 0 {
			t.Errorf("seed %d: %v", seed, d)
		}
	}
}

func TestATrailEndsWhereItsTargetIsDrawn(t *testing.T) {
	g, s := startInterpolated(t, 20, 60)
	mesh.NewTrail(g.layer, s, time.Second, mesh.RopeStyle{Image: g.app.NewImage(plain(2, 2, green)), Width: 8})
	s.Raise()
	g.Settle()
	g.inUpdate(func() { s.SetPos(geom.V(180, 50)) })
	g.Step()
	x := g.drawnX(red)
	g.wantPixel(x-5, 50, green)
	g.wantPixel(x+5, 50, drowse.Black)
}

// BenchmarkInterpolation times one refresh with 10,000 sprites that move in every step.
func BenchmarkInterpolation(b *testing.B) {
	for name, config := range map[string]drowse.Config{"20 Hz interpolated": {FixedStep: time.Second / 20}, "a step for each frame": {}} {
		b.Run(name, func(b *testing.B) {
			g := drowsetest.Run(b, config, func(app *drowse.App) error {
				layer, img := app.NewLayer(), app.NewImage(plain(4, 4, red))
				layer.SetInterpolated(config.FixedStep > 0)
				for i := range 10_000 {
					layer.NewSprite(img).SetPos(geom.V(i%100*12, i/100*7))
				}
				nodes, by := layer.Children(), geom.V(3, 0)
				app.OnUpdate(func(drowse.Tick) {
					by = by.Scale(-1)
					for _, n := range nodes {
						n.Move(by)
					}
				})
				return nil
			}, drowsetest.Options{})
			for b.Loop() {
				g.Step()
			}
		})
	}
}
