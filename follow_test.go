//go:build !js

package drowse_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/shape"
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomHero returns a node of an awkward size, alone or in groups.
func randomHero(g game, random *rand.Rand) drowse.Node {
	number := func(from, to float32) float32 { return from + (to-from)*random.Float32() }
	sprite := func(parent drowse.Parent) drowse.Sprite {
		pixels := plain(2+random.IntN(9), 2+random.IntN(9), red)
		pixels.Set(0, 0, green)
		s := parent.NewSprite(g.app.NewImage(pixels))
		s.SetOrigin(oneOf(random, geom.V(0.5, 0.5), geom.V(0.5, 1), geom.V(number(0, 1), number(0, 1))))
		s.SetScale(geom.V(1, 1).Scale(oneOf[float32](random, 1, 1, 1.5, -1)))
		return s
	}
	var parent drowse.Parent = g.layer
	if random.IntN(3) == 0 {
		outer := g.layer.NewGroup()
		outer.SetPos(geom.V(number(-9, 9), number(-9, 9)))
		outer.SetScale(geom.V(1.25, 1.25))
		parent = outer
	}
	if random.IntN(2) == 0 {
		return sprite(parent).Node
	}
	group := parent.NewGroup()
	for range 3 {
		sprite(group).SetPos(geom.V(number(-4, 4), number(-4, 4)))
	}
	shape.New(group, shape.Circle(2).Fill(blue))
	return group.Node
}

func TestAFollowedNodeStandsStillAtASteadySpeed(t *testing.T) {
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 0))
		ratio, zoom := oneOf[float32](random, 1, 1, 1.25, 1.5, 2), oneOf[float32](random, 1, 1, 0.5, 1.3, 2, 2.5, 3)
		lag, zone := oneOf(random, 0, 50, 300, 300, 1000)*int(time.Millisecond), oneOf(random, geom.Vec{}, geom.Vec{}, geom.V(13, 7.3))
		// Fast enough to cross the dead zone, and slow enough to stay in view.
		speed := min(oneOf[float32](random, 9, 20, 50, 60, 137, 900), 20/zoom/1.25/(float32(lag)/3e9+1e-6))
		velocity := oneOf(random, geom.V(1, 0), geom.V(0, -1), geom.V(-0.6, 0.8), geom.V(0.8, -0.6), geom.V(-0.7, -0.7)).Scale(speed)
		rounds, pixelArt := random.IntN(4) == 0, random.IntN(3) == 0
		config := drowse.Config{
			Filter: drowse.FilterNearest, Size: oneOf(random, geom.Vec{}, geom.V(75, 67)), FixedStep: oneOf(random, 0, 0, time.Second/50),
		}
		t.Run(fmt.Sprintf("seed=%d,ratio=%v,zoom=%v,lag=%v,zone=%v,%v,rounds=%v", seed, ratio, zoom, time.Duration(lag), zone, velocity, rounds), func(t *testing.T) {
			g := startWith(t, config, drowsetest.Options{Size: geom.V(81, 70), PixelRatio: ratio, RefreshRate: oneOf(random, 60.0, 144)})
			c, hero := g.app.Camera(), randomHero(g, random)
			rounds = rounds && hero.Parent().Node == g.layer.Node
			exact := pointIn(random, oneOf(random, 10.0, 2000))
			hero.SetPos(geom.V(exact[0], exact[1]))
			c.SetZoom(zoom)
			c.SetDeadZone(zone)
			c.SetOffset(oneOf(random, geom.Vec{}, geom.V(0.3, -1.4)))
			c.Follow(hero, time.Duration(lag))
			g.app.OnUpdate(func(tick drowse.Tick) {
				exact[0] += float64(velocity.X * tick.Dt)
				exact[1] += float64(velocity.Y * tick.Dt)
				hero.SetPos(geom.V(exact[0], exact[1]))
				if rounds {
					hero.SetPos(hero.Pos().Round())
				}
				tick.KeepAwake()
				// A cap that keeps changing makes the frames uneven.
				g.app.SetPower(drowse.Power{Always: drowse.Limits{PixelArt: pixelArt, MaxFPS: oneOf[float32](random, 0, 0, 50, 25)}})
			})
			g.Advance(4 * time.Second)
			first := g.Picture()
			corner, onScreen := c.View().Min, hero.ToScreen(geom.Vec{})
			if picture.Compare(first, plain(first.Rect.Dx(), first.Rect.Dy(), drowse.Black), 0).Off == 0 {
				t.Fatal("the hero is not on the screen")
			}
			for i := range 40 {
				g.Advance(time.Second / 50)
				if d := picture.Compare(g.Picture(), first, 2); d.Off > 0 {
					t.Fatalf("frame %d: %v", i, d)
				}
				if moved := c.View().Min.Sub(corner).Mul(velocity); moved.X < 0 || moved.Y < 0 {
					t.Fatalf("frame %d: the view went back from %v to %v", i, corner, c.View().Min)
				}
				corner = c.View().Min
				near(t, "ToScreen", hero.ToScreen(geom.Vec{}), onScreen)
			}
		})
	}
}

func pointIn(random *rand.Rand, reach float64) [2]float64 {
	return [2]float64{reach * (2*random.Float64() - 1), reach * (2*random.Float64() - 1)}
}

func TestTheViewNeverGoesBackAsAWalkStartsAndEnds(t *testing.T) {
	for _, speed := range []float32{3, 25, 70, 400} {
		for _, zoom := range []float32{1, 2.5} {
			g := startWith(t, drowse.Config{}, drowsetest.Options{RefreshRate: 144})
			c, hero := g.app.Camera(), box(g.layer, 5, red, 0.3, 0)
			c.SetZoom(zoom)
			c.Follow(hero, 300*time.Millisecond)
			last := float32(math.Inf(-1))
			g.app.OnUpdate(func(t drowse.Tick) { hero.SetPos(hero.Pos().Toward(geom.V(2*speed, 0), speed*t.Dt)) })
			g.app.BeforeDraw(func() {
				within(t, "the view's edge", c.View().Min.X, last, inf)
				last = c.View().Min.X
			})
			g.AssertAsleep()
			equal(t, "at rest", c.Pos(), geom.V(2*speed, 0))
			g.AssertNotStalled(3 * refresh)
		}
	}
}

func TestAFollowedSpriteStandsStillFarFromTheOrigin(t *testing.T) {
	g := start(t)
	hero := box(g.layer, 5, red, 30000, -30000)
	g.app.Camera().SetZoom(3)
	g.app.Camera().Follow(hero, 0)
	first := g.Picture()
	for i := range 50 {
		hero.Move(geom.V(0.37, 0.21))
		if d := picture.Compare(g.Picture(), first, 0); d.Off > 0 {
			t.Fatalf("step %d: %v", i, d)
		}
	}
}

func TestAFollowingMinimapLeavesTheMainViewAlone(t *testing.T) {
	g := start(t)
	hero := box(g.layer, 2, red, 50, 50)
	mini := g.app.NewCamera(geom.XYWH(160, 0, 40, 40))
	mini.SetZoom(0.05)
	mini.Follow(hero, 0)
	g.wantPixel(50, 50, red)
}

func TestFollowingChangesNoPosition(t *testing.T) {
	g := start(t)
	hero := box(g.layer, 5, red, 0.25, 0)
	g.app.Camera().SetDeadZone(geom.V(50, 50))
	g.app.Camera().Follow(hero, 0)
	g.Settle()
	equal(t, "position", hero.Pos(), geom.V(0.25, 0))
	g.app.OnUpdate(func(t drowse.Tick) { hero.SetPos(hero.Pos().Toward(geom.V(3.25, 0), t.Dt)) })
	equal(t, "frames for three pixels", g.Count(g.AssertAsleep).Frames, 3)
	equal(t, "position after a slow walk", hero.Pos(), geom.V(3.25, 0))
	g.wantFresh()
}

func TestStepsInTheDeadZoneArePatches(t *testing.T) {
	for _, lag := range []time.Duration{0, 300 * time.Millisecond} {
		g := start(t)
		c, hero := g.app.Camera(), box(g.layer, 4, red, 500, 500)
		c.SetZoom(2)
		c.SetDeadZone(geom.V(80, 40))
		c.Follow(hero, lag)
		g.Settle()
		within(t, "pixels inside", g.after(func() { hero.Move(geom.V(19, -9)) }).Pixels, 1, 2000)
		equal(t, "inside", c.Pos(), geom.V(500, 500))
		g.after(func() { hero.SetPos(geom.V(530, 485)) })
		equal(t, "pushed", c.Pos(), geom.V(510, 495))
		g.after(func() { hero.SetPos(geom.V(491, 504)) })
		equal(t, "turned back", c.Pos(), geom.V(510, 495))
		g.after(func() { c.SetPos(geom.V(0, 500)) })
		equal(t, "placed by the game", c.Pos(), geom.V(471, 500))
		g.after(func() { c.SetDeadZone(geom.Vec{}) })
		equal(t, "without the zone", c.Pos(), hero.Pos())
		g.AssertAsleep()
	}
}

func TestAForcedTickDoesNotMoveAFollowedSpriteAfterSoftFrames(t *testing.T) {
	for _, x := range []float32{30.3, 30.7, 31.4} {
		g := start(t)
		g.app.SetPower(drowse.Power{Always: drowse.Limits{MotionScale: 0.5}})
		ground := box(g.layer, 400, blue, 0, 0)
		hero := box(g.layer, 5, red, 0, 0)
		g.app.Camera().SetOffset(geom.V(0.4, 0.4))
		g.app.Camera().Follow(hero, 0)
		g.app.While("walk", func(t drowse.Tick) bool {
			hero.SetPos(hero.Pos().Toward(geom.V(x, 0), 100*t.Dt))
			ground.SetRotation(hero.Pos().X) // so that each frame is a full one
			return hero.Pos().X != x
		})
		g.Advance(time.Second / 4)
		equal(t, "width in motion", g.Picture().Rect.Dx(), 100)
		g.AssertNotStalled(3 * refresh)
		equal(t, "width at rest", g.Picture().Rect.Dx(), 200)
	}
}

func TestADeadZoneKeepsItsTargetInView(t *testing.T) {
	g := start(t)
	hero := box(g.layer, 10, red, 0, 0)
	g.app.Camera().Follow(hero, 0)
	g.app.Camera().SetDeadZone(geom.V(5000, 5000))
	hero.SetPos(geom.V(1000, 0))
	g.wantPixel(198, 50, red)
}
