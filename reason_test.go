//go:build !js

package drowse_test

import (
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func TestAFullFrameSaysWhy(t *testing.T) {
	w := startTown(t, geom.V(400, 300), false, "")
	texture, _ := w.app.NewTexture(400, 300)
	hud, inside := w.app.NewLayer(), box(texture.NewLayer(), 400, red, 200, 150)
	hud.SetFixed(true)
	hud.NewSprite(texture.Image()).SetPos(geom.V(200, 150))
	w.Settle()
	for _, c := range []struct {
		change func()
		want   string
	}{
		{func() { w.hero.SetTint(red) }, ""},
		{func() { inside.SetTint(green) }, "a render texture changed"},
		{hud.Remove, "layers, cameras or scenes changed"},
		{func() { w.ground.SetAlpha(0.5) }, "the changes cover most of the canvas"},
		{func() { w.app.SetBackground(drowse.White) }, "the background changed"},
		{func() { w.app.Camera().SetZoom(2) }, "the camera zoomed"},
		{func() { w.hero.Move(geom.V(1, 0)) }, "the camera scrolled, and the canvas did not slide"},
		{func() { w.hero.Move(geom.V(1, 0)) }, "the camera scrolled, and the canvas did not slide"},
		{func() { w.hero.Move(geom.V(1, 0)) }, ""},
		{func() { w.hero.Move(geom.V(30, 0)) }, "the sliding canvas used up its margin"},
		{func() { w.off("sliding") }, "the canvas stopped sliding"},
		{func() { w.off("partial"); w.hero.SetTint(blue) }, "partial redraw is switched off"},
	} {
		c.change()
		w.Step()
		stats := w.engine().Stats
		equal(t, "drew, and why", []any{stats.Drew, stats.FullBecause}, []any{true, c.want})
	}
}
