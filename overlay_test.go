//go:build !js

package drowse_test

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func TestAnOverlayCoversTheWholeScreenAboveAllCameras(t *testing.T) {
	g := start(t)
	g.app.Camera().SetViewport(geom.XYWH(0, 0, 50, 100))
	hud := g.app.NewLayer()
	hud.SetFixed(true)
	bar := box(hud, 10, red, 100, 50)
	bar.SetScale(geom.V(20, 1))
	var calls journal
	bar.OnClick(calls.note("click"))
	g.wantPixel(25, 50, red)
	g.wantPixel(75, 50, drowse.Black)

	hud.SetOverlay(true)
	right := g.app.NewCamera(geom.XYWH(100, 0, 100, 100))
	right.SetBackground(blue)
	g.app.Camera().SetZoom(3)
	box(g.app.NewLayer(), 200, green, 0, 0)
	for _, x := range []int{25, 75, 150} {
		g.wantPixel(x, 50, red)
		g.Click(geom.V(x, 50))
	}
	calls.want(t, "click click click")
	g.wantPixel(25, 20, green)
	g.wantPixel(75, 20, drowse.Black)
	g.wantPixel(150, 20, blue)
	g.AssertAsleep()

	right.Remove()
	hud.SetFixed(false)
	equal(t, "an overlay after SetFixed(false)", hud.Overlay(), false)
	g.wantPixel(150, 50, drowse.Black)
	g.wantFresh()
}

func TestControlsAndTextWorkOutsideTheViewport(t *testing.T) {
	g := start(t)
	g.app.Camera().SetViewport(geom.XYWH(0, 0, 20, 20))
	g.app.Camera().SetZoom(4)
	hud := g.app.NewLayer()
	hud.SetOverlay(true)
	var calls journal
	button := ui.NewButton(hud, "Go", calls.note("go"), ui.ButtonOptions{})
	ui.Anchor(button, geom.V(1, 1), geom.V(-50, -30))
	label := text.New(hud, "████", text.Style{Size: 20, Color: green})
	label.SetPos(geom.V(50, 30))
	g.Settle()

	equal(t, "the anchor", button.Pos(), geom.V(150, 70))
	near(t, "the reachable rectangle", ext.ReachableRect(button.AsNode()).Center(), button.Bounds().Center())
	equal(t, "the clip on the page", ext.PlacementOf(button.AsNode()).Clip, g.app.Screen())
	equal(t, "controls on the page", len(g.Controls()), 1)
	equal(t, "the label's scale", label.PixelScale(), 1)
	at := label.Bounds().At(geom.V(0.4, 0.5))
	g.wantPixel(int(at.X), int(at.Y), green)
	g.Click(button.Bounds().Center())
	calls.want(t, "go")
}

func TestAnOverlayCostsWhatAFixedLayerCosts(t *testing.T) {
	pixels := func(overlay bool) int {
		g := startLarge(t)
		box(g.layer, 100, green, 600, 300)
		hud := g.app.NewLayer()
		hud.SetFixed(true)
		hud.SetOverlay(overlay)
		box(hud, 20, red, 30, 30)
		g.app.OnUpdate(func(drowse.Tick) { g.app.Camera().SetPos(g.app.Camera().Pos().Add(geom.V(2, 0))) })
		g.Advance(time.Second)
		return g.over(time.Second).Pixels
	}
	equal(t, "the pixels while scrolling", pixels(true), pixels(false))
}
