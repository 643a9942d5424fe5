package pinch_test

import (
	"math"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/pinch"
	"github.com/drowse-engine/drowse/shape"
)

type game struct {
	*drowsetest.Game
	t      *testing.T
	camera *drowse.Camera
	taps   []geom.Vec
}

// start returns a game whose screen has two CSS pixels to a unit.
func start(t *testing.T, wheelPans bool) *game {
	t.Helper()
	g := &game{t: t}
	g.Game = drowsetest.Run(t, drowse.Config{Size: geom.V(400, 300)}, func(app *drowse.App) error {
		g.camera = app.Camera()
		pinch.Control(g.camera, pinch.Options{MinZoom: 0.5, MaxZoom: 4, WheelPans: wheelPans, OnTap: func(p geom.Vec) { g.taps = append(g.taps, p) }})
		return nil
	}, drowsetest.Options{Size: geom.V(800, 600)})
	return g
}

// want checks the zoom, and where a point of the world is on the screen.
func (g *game) want(zoom float32, world, screen geom.Vec) {
	g.t.Helper()
	g.AssertAsleep()
	if got := g.camera.ToScreen(world); !(got.Dist(screen) < 1 && math.Abs(float64(g.camera.Zoom()-zoom)) < 0.001) {
		g.t.Errorf("%v is at %v with a zoom of %v, want %v and %v", world, got, g.camera.Zoom(), screen, zoom)
	}
}

var spot = geom.V(100, 80)

func TestTheWorldStaysUnderTheFingers(t *testing.T) {
	g := start(t, false)
	g.camera.SetRotation(1)
	world := g.camera.ToWorld(spot)
	for i := range 101 { // slowly, so that rounding would add up
		center, arm := spot.Add(geom.V(0.3*float32(i), 0)), geom.V(0, 20+0.2*float32(i))
		g.Touch(1, center.Add(arm))
		g.Touch(2, center.Sub(arm))
		g.Step()
	}
	g.Touch(3, geom.V(390, 10))
	g.Step()
	for finger := range 3 {
		g.Lift(finger + 1)
		g.Step()
	}
	g.want(2, world, geom.V(130, 80))
	g.Pinch(geom.V(130, 80), 10, 200)
	g.want(4, world, geom.V(130, 80))
	g.Pinch(geom.V(130, 80), 0, 50)
	g.want(4, world, geom.V(130, 80))
	if len(g.taps) > 0 {
		t.Errorf("pinches tapped %v", g.taps)
	}
}

func TestTheWheelAndTheTrackpadZoomAboutTheMouse(t *testing.T) {
	g := start(t, false)
	g.MoveMouse(spot)
	g.PinchTrackpad(1.5)
	g.PinchTrackpad(2)
	g.want(3, spot, spot)
	g.Wheel(geom.V(0, 1e30))
	g.want(0.5, spot, spot)
	g.Wheel(geom.V(0, math.NaN()))
	g.want(0.5, spot, spot)

	g = start(t, true)
	g.Wheel(geom.V(20, -40))
	g.want(1, spot, geom.V(90, 100))
}

func TestADragPansAndAShakyTapDoesNot(t *testing.T) {
	g := start(t, false)
	g.Drag(spot, geom.V(150, 60))
	g.want(1, spot, geom.V(150, 60))
	g.Drag(geom.V(148, 60), geom.V(150, 60))
	g.Touch(1, geom.V(150, 60))
	g.Lift(1)
	g.want(1, spot, geom.V(150, 60))
	if len(g.taps) != 2 || g.taps[0] != spot || g.taps[1] != spot {
		t.Errorf("the taps are %v", g.taps)
	}

	g.camera.SetViewport(geom.XYWH(0, 0, 200, 300))
	at := g.camera.ToScreen(spot)
	g.Drag(geom.V(300, 100), geom.V(100, 100))
	g.want(1, spot, at)
	g.App.NewScene().SetModal(true)
	g.Pinch(spot, 20, 40)
	g.want(1, spot, at)
}

func TestGesturesPassFromTheWorldsNodes(t *testing.T) {
	g := start(t, false)
	world, hud := g.App.NewLayer(), g.App.NewLayer()
	hud.SetFixed(true)
	clicks := 0
	shape.New(world, shape.Rect(geom.XYWH(-500, -500, 2000, 2000))).OnClick(func() { clicks++ })
	shape.New(hud, shape.Rect(geom.XYWH(0, 250, 400, 50))).OnClick(func() {})
	piece := shape.New(world, shape.Circle(10))
	piece.SetPos(geom.V(300, 100))
	piece.OnDrag(piece.Move)

	g.Click(spot)
	g.Drag(geom.V(300, 100), geom.V(350, 100))
	g.Drag(geom.V(100, 280), geom.V(100, 100))
	g.want(1, spot, spot)
	g.Drag(spot, geom.V(150, 60))
	g.want(1, spot, geom.V(150, 60))
	g.Pinch(geom.V(150, 60), 8, 12) // neither finger goes far
	g.want(1.5, spot, geom.V(150, 60))
	if clicks != 1 || len(g.taps) > 0 || piece.Pos() != geom.V(350, 100) {
		t.Errorf("%d clicks, the taps %v, and the piece is at %v", clicks, g.taps, piece.Pos())
	}
}

func TestReadingAllocatesNothing(t *testing.T) {
	g := start(t, false)
	allocations := -1.0
	g.App.OnUpdate(func(t drowse.Tick) {
		if pinch.Read(t.Input).Scale != 1 {
			allocations = testing.AllocsPerRun(3, func() { pinch.Read(t.Input).Apply(g.camera, 0, 0) })
		}
	})
	g.Pinch(spot, 20, 40)
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestADragWithinOneSlowFramePansAllOfItsWay(t *testing.T) {
	for _, button := range []drowse.Key{drowse.MouseLeft, drowse.MouseMiddle} {
		g := start(t, false)
		g.MoveMouse(geom.V(10, 10))
		g.Step()
		g.MoveMouse(spot)
		g.Press(button)
		g.MoveMouse(geom.V(150, 60))
		g.Release(button)
		g.MoveMouse(geom.V(300, 200))
		g.want(1, spot, geom.V(150, 60))
		if len(g.taps) > 0 {
			t.Errorf("%s tapped %v", button, g.taps)
		}
	}
}

func TestAFingerThatLandsWithAUsedIDDoesNotPan(t *testing.T) {
	g := start(t, false)
	for _, at := range []geom.Vec{spot, geom.V(300, 200)} {
		g.Touch(1, at)
		g.Lift(1)
	}
	g.want(1, spot, spot)
}
