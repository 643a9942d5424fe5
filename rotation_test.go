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
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
	"github.com/drowse-engine/drowse/ui"
)

const quarterTurn = math.Pi / 2

func (g game) wantPixelAt(screen geom.Vec, want drowse.Color) {
	g.t.Helper()
	g.wantPixel(int(screen.X), int(screen.Y), want)
}

func TestACameraRotatesTheWorldButNotAFixedLayer(t *testing.T) {
	g := start(t)
	c, hud := g.app.Camera(), g.app.NewLayer()
	hud.SetFixed(true)
	box(g.layer, 10, red, 130, 50)
	box(hud, 10, green, 10, 10)
	c.SetRotation(quarterTurn)
	g.Settle()
	g.wantPixel(100, 20, red)
	g.wantPixel(130, 50, drowse.Black)
	g.wantPixel(10, 10, green)
	near(t, "ToScreen", c.ToScreen(geom.V(130, 50)), geom.V(100, 20))
	near(t, "ToWorld", c.ToWorld(geom.V(100, 20)), geom.V(130, 50))
	equal(t, "View", c.View(), geom.XYWH(50, -50, 100, 200))
	g.AssertAsleep()
}

func TestEqualAndBadRotationsDrawNothing(t *testing.T) {
	g := start(t)
	c := g.app.Camera()
	box(g.layer, 10, red, 130, 50)
	c.SetRotation(1)
	g.Settle()
	c.SetPos(geom.V(103.3, 47.1))
	g.Settle()
	work := g.after(func() {
		for _, angle := range []float32{2, 1, nan, inf} {
			c.SetRotation(angle)
		}
	})
	equal(t, "work", work, drowsetest.Counts{})
	equal(t, "rotation", c.Rotation(), 1)
}

func TestAWholeTurnShowsTheUnrotatedPicture(t *testing.T) {
	g := start(t)
	box(g.layer, 11, red, 130.3, 50.5)
	g.Settle()
	before := g.Picture()
	g.after(func() { g.app.Camera().SetRotation(1) })
	g.after(func() { g.app.Camera().SetRotation(2 * math.Pi) })
	equal(t, "pixels that differ", picture.Compare(before, g.Picture(), 0).Off, 0)
}

func TestRotatedTilesNeitherGapNorOverlap(t *testing.T) {
	for i, angle := range []float32{math.Pi / 4, quarterTurn, 0.001, 1, -2.5, float32(math.Atan2(3, 4))} {
		g := startWith(t, drowse.Config{Filter: drowse.Filter(i % 2)}, drowsetest.Options{Size: geom.V(90, 61), PixelRatio: []float32{1, 1.25, 2}[i%3]})
		sheet := g.app.NewImage(art("wwwwrrrr wwwwrrrr wwwwrrrr wwwwrrrr")).Sheet(4, 4)
		tilegrid.New(g.app.Scene, sheet, 100, make([]int, 100*100)).SetAlpha(0.5)
		c := g.app.Camera()
		c.SetPos(geom.V(200, 200))
		c.SetZoom([]float32{1, 1.37}[i/3])
		c.SetRotation(angle)
		g.Settle()
		got := g.Picture()
		equal(t, fmt.Sprint("pixels that differ at ", angle), picture.Compare(got, plain(got.Rect.Dx(), got.Rect.Dy(), 0x808080), 1).Off, 0)
	}
}

func TestHiddenTilesChangeNoPixelUnderARotatedCamera(t *testing.T) {
	g := start(t)
	sheet := drowse.Sheet{g.app.NewImage(plain(8, 8, green)), g.app.NewImage(plain(8, 8, red)).Sub(0, -3, 8, 8)}
	below, above := make([]int, 40*40), make([]int, 40*40)
	for i := range above { // the short tiles are all covered, beside cells that are empty
		below[i], above[i] = []int{1, tilegrid.Empty}[i%2], []int{0, tilegrid.Empty}[i%2]
	}
	tilegrid.New(g.app.Scene, sheet, 40, below)
	tilegrid.New(g.app.Scene, sheet, 40, above)
	g.app.Camera().SetPos(geom.V(160, 160))
	g.Settle()
	g.after(func() { g.app.Camera().SetRotation(0.3) })
	skipped := g.Picture()
	g.after(func() { g.off("opaque") })
	g.engine().Redraw(true)
	equal(t, "pixels that differ", picture.Compare(skipped, g.Picture(), 0).Off, 0)
}

func TestAClipRotatesWithTheWorld(t *testing.T) {
	g := start(t)
	c, group := g.app.Camera(), g.layer.NewGroup()
	group.SetClip(geom.XYWH(70, 40, 60, 20))
	fill := box(group, 10, red, 0, 0)
	fill.SetRepeat(true, true)
	c.SetRotation(0.7)
	g.Settle()
	for world, want := range map[geom.Vec]drowse.Color{{X: 72, Y: 42}: red, {X: 128, Y: 58}: red, {X: 100, Y: 37}: drowse.Black, {X: 133, Y: 50}: drowse.Black} {
		g.wantPixelAt(c.ToScreen(world), want)
	}
}

func TestPointersReachWhatARotatedCameraShows(t *testing.T) {
	g := start(t)
	c, target, clicks := g.app.Camera(), box(g.layer, 10, red, 130, 50), 0
	target.OnClick(func() { clicks++ })
	c.SetRotation(1)
	g.Settle()
	at := target.ToScreen(geom.Vec{})
	g.Click(geom.V(130, 50))
	g.Settle()
	equal(t, "clicks where it was", clicks, 0)
	g.Click(at)
	g.Settle()
	equal(t, "clicks where it is", clicks, 1)
	reach, matrix := ext.ReachableRect(target.Node), ext.PlacementOf(target.Node).Matrix
	near(t, "center of the reachable rectangle", reach.Center(), at)
	near(t, "its size", reach.Size(), geom.V(1, 1).Scale(10*float32(math.Sin(1)+math.Cos(1))))
	near(t, "a point of an element over it", matrix.Apply(geom.V(5, 3)), target.ToScreen(geom.V(5, 3)))
	equal(t, "rotated", ext.AppearanceOf(target.Node).Rotated, true)
}

func TestAControlGetsItsElementAsItScrollsIntoARotatedView(t *testing.T) {
	g := startLarge(t)
	c, button := g.app.Camera(), ui.NewButton(g.layer, "Go", func() {}, ui.ButtonOptions{})
	c.SetRotation(math.Pi / 4)
	button.SetPos(c.ToWorld(geom.V(640, -200))) // beside the view, but inside the rectangle around it
	g.Settle()
	g.after(func() { c.SetPos(c.ToWorld(geom.V(640, 60))) })
	within(t, "distance of the element from the button", g.Controls()[0].Rect.Center().Dist(geom.V(640, 100)), 0, 2)
}

func TestParallaxScrollsAlongTheRotatedAxes(t *testing.T) {
	g := start(t)
	c, far := g.app.Camera(), box(g.layer, 4, red, 0, 0)
	g.layer.SetParallax(geom.V(0.5, 0))
	c.SetRotation(quarterTurn)
	c.SetPos(geom.V(40, 70))
	g.Settle()
	near(t, "position", far.ToScreen(geom.Vec{}), geom.V(100, 70))
	g.wantPixel(100, 70, red)
}

func TestBoundsHoldARotatedView(t *testing.T) {
	g := start(t)
	c, bounds := g.app.Camera(), geom.XYWH(0, 0, 600, 500)
	c.SetBounds(bounds)
	c.SetPos(geom.V(-900, 900))
	for angle := float32(0); angle < 7; angle += 0.37 {
		c.SetRotation(angle)
		within(t, "left", c.View().Min.X, -0.01, 0.01)
		within(t, "bottom", c.View().Max.Y, 499.99, 500.01)
	}
}

func TestTheCenterStandsStillWhileTheCameraRotates(t *testing.T) {
	for _, follows := range []bool{false, true} {
		g := start(t)
		c, hero := g.app.Camera(), box(g.layer, 10, red, 1234.5, -876.25)
		c.SetZoom(1.5)
		c.SetPos(hero.Pos())
		if follows {
			c.Follow(hero, 0)
		}
		for i := range 30 {
			c.SetRotation(0.01 * float32(i+1))
			g.Step()
			near(t, "center", hero.ToScreen(geom.Vec{}), geom.V(100, 50))
		}
		g.AssertAsleep()
	}
}

func TestAnUprightHeroStandsStillUnderARotatedCamera(t *testing.T) {
	g := start(t)
	c, hero := g.app.Camera(), g.layer.NewSprite(g.app.NewImage(art("rgb wrg bwr")))
	c.SetRotation(0.6)
	hero.SetRotation(0.6)
	c.Follow(hero, 0)
	g.Settle()
	first := g.Picture()
	g.wantPixel(100, 50, red)
	for range 30 {
		hero.Move(geom.V(1.37, -0.61))
		g.Step()
		equal(t, "pixels that differ", picture.Compare(first, g.Picture(), 0).Off, 0)
	}
}

func TestARotatedDeadZoneLiesAlongTheScreen(t *testing.T) {
	g := start(t)
	c, hero := g.app.Camera(), box(g.layer, 4, red, 0, 0)
	c.SetRotation(1)
	c.SetDeadZone(geom.V(80, 10))
	c.Follow(hero, 0)
	g.Settle()
	g.after(func() { hero.Move(geom.V(30, 0).Rotate(1)) })
	near(t, "camera", c.Pos(), geom.Vec{})
	g.after(func() { hero.Move(geom.V(0, 30).Rotate(1)) })
	within(t, "distance from the zone's edge", hero.ToScreen(geom.Vec{}).Dist(geom.V(130, 55)), 0, 1)
}

func TestARotatedFollowerComesToRest(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		g := startWith(t, drowse.Config{}, drowsetest.Options{Size: geom.V(200, 100)})
		c, hero := g.app.Camera(), box(g.layer, 4, red, 0, 0)
		c.SetDeadZone(oneOf(random, geom.Vec{}, geom.V(50, 30)))
		c.SetBounds(oneOf(random, geom.Rect{}, geom.XYWH(-300, -200, 600, 400), geom.XYWH(-20, -20, 40, 40)))
		c.Follow(hero, oneOf(random, 0, time.Second/5))
		for range 4 {
			c.SetRotation(oneOf(random, 0, 0.02, quarterTurn, 6*random.Float32()))
			hero.SetPos(geom.V(random.IntN(3)*400-400, random.IntN(600)-300))
			g.Advance(1500 * time.Millisecond)
			if !g.Asleep() {
				t.Fatalf("seed %d: the camera still moves at the angle %v", seed, c.Rotation())
			}
		}
	}
}

func TestWhatIsBesideARotatedViewKeepsNoGameAwake(t *testing.T) {
	g := start(t)
	c, beside := g.app.Camera(), g.layer.NewSprite(nil)
	c.SetRotation(math.Pi / 4)
	beside.SetPos(c.View().Min.Add(geom.V(15, 15)))
	beside.Play(traffic(g.app.Scene).Animation(10))
	g.AssertAsleep()
	equal(t, "work", g.over(time.Second), drowsetest.Counts{})
	beside.SetPos(c.Pos())
	within(t, "frames in view", g.over(time.Second).Frames, 10, 12)
}

func TestRotatedCamerasInATextureAndBesideAnotherSurviveALostContext(t *testing.T) {
	g := start(t)
	texture, err := g.app.NewTexture(40, 40)
	if err != nil {
		t.Fatal(err)
	}
	box(texture.NewLayer(), 8, green, 34, 20)
	texture.Camera().SetRotation(quarterTurn)
	g.layer.NewSprite(texture.Image()).SetPos(geom.V(40, 50))
	second := g.app.NewCamera(geom.XYWH(100, 0, 100, 100))
	second.SetPos(geom.V(40, 50))
	second.SetRotation(-1)
	for range 2 {
		g.Settle()
		g.wantPixel(40, 36, green)
		g.wantPixelAt(second.ToScreen(geom.V(40, 36)), green)
		g.wantFresh()
		g.LoseContext()
	}
}

// rotatedField returns a large game that shows tiles through a slanted camera.
func rotatedField(t *testing.T) game {
	g := startLarge(t)
	tiles := tilegrid.New(g.app.Scene, drowse.Sheet{g.app.NewImage(image.NewGray(image.Rect(0, 0, 32, 32)))}, 200, make([]int, 200*200))
	tiles.PlaceBelow(g.layer)
	g.app.Camera().SetPos(geom.V(3000, 3000))
	g.app.Camera().SetRotation(math.Pi / 4)
	return g
}

func TestDamageUnderARotatedCameraStaysNearWhatChanged(t *testing.T) {
	g := rotatedField(t)
	walker, upright, beam := box(g.layer, 32, red, 3000, 3000), box(g.layer, 32, red, 3100, 3000), box(g.layer, 4, red, 3000, 3100)
	upright.SetRotation(math.Pi / 4)
	beam.SetScale(geom.V(200, 1))
	g.Settle()
	pixels := func(s drowse.Sprite) int { return g.after(func() { s.Move(geom.V(1, 0)) }).Pixels }
	within(t, "pixels of a walker", pixels(walker), 32*32, 5*32*32/2)
	within(t, "pixels of an upright walker", pixels(upright), 32*32, 3*32*32/2)
	within(t, "pixels of a beam of 800x4", pixels(beam), 800*4, 800*60)
}

func TestARotatedCameraSlidesAndAllocatesNothing(t *testing.T) {
	g := rotatedField(t)
	c, frame := g.app.Camera(), 0
	scroll := func() {
		frame++
		c.SetPos(geom.V(3000+1.3*float32(min(frame%20, 20-frame%20)), 3000))
		g.Step()
	}
	for range 40 {
		scroll()
	}
	var work drowsetest.Counts
	visited := g.Visited(func() { work = g.Count(scroll) })
	within(t, "pixels", work.Pixels, 1, 3*(1280+720))
	within(t, "tiles visited", visited, 1, 1280*720/32/32)
	equal(t, "allocations while scrolling", testing.AllocsPerRun(20, scroll), 0)
	roll := func() {
		frame++
		c.SetRotation(1 + float32(frame%2)/100)
		g.Step()
	}
	for range 40 {
		roll()
	}
	equal(t, "allocations while rotating", testing.AllocsPerRun(20, roll), 0)
}
