package tween_test

import (
	"image/color"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

func TestPanAndZoom(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	camera := r.scene.Camera()
	camera.Follow(r.box, 0)
	r.inTick(func() {
		tween.Start(r.scene, tween.Parallel(tween.Pan(camera, geom.V(50, 8), time.Second), tween.Zoom(camera, 4, time.Second)))
	})
	r.Advance(500 * ms)
	near(t, "x", camera.Pos().X, 25)
	near(t, "zoom", camera.Zoom(), 2)
	r.AssertAsleep()
	if camera.Pos() != geom.V(50, 8) || camera.Zoom() != 4 {
		t.Errorf("ended at %v, zoom %v", camera.Pos(), camera.Zoom())
	}
}

func TestRoll(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	camera := r.scene.Camera()
	r.inTick(func() { tween.Start(r.scene, tween.Roll(camera, 7, time.Second)) })
	r.Advance(500 * ms)
	near(t, "halfway", camera.Rotation(), 3.5)
	r.AssertAsleep()
	near(t, "at the end", camera.Rotation(), 7)
}

func TestShakeLeavesTheOffsetAsItWas(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	camera, rest := r.scene.Camera(), geom.V(0.1, 3.3)
	camera.SetOffset(rest)
	shake := tween.Shake(camera, 10, time.Second)
	for name, end := range map[string]func(*tween.Tween){
		"left alone": func(*tween.Tween) {},
		"stopped":    (*tween.Tween).Stop,
		"replaced":   func(*tween.Tween) { tween.Start(r.scene, shake) },
	} {
		tw, widest := tween.Start(r.scene, shake), float32(0)
		for range 20 {
			r.Step()
			widest = max(widest, camera.Offset().Dist(rest))
		}
		end(tw)
		r.AssertAsleep()
		if widest < 4 || widest > 10 || camera.Offset() != rest {
			t.Errorf("%s: reached %v, and ended at %v", name, widest, camera.Offset())
		}
	}
}

func TestShakeIsAWaitUnderReducedMotion(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	r.SetReducedMotion(true)
	r.Settle()
	tw := tween.Start(r.scene, tween.Shake(r.scene.Camera(), 10, time.Second))
	if counts := r.Count(func() { r.Advance(900 * ms) }); counts.Frames > 0 || counts.Ticks > 1 || !tw.Active() {
		t.Errorf("active %v after %+v", tw.Active(), counts)
	}
	r.Advance(200 * ms)
	r.AssertAsleep()
}

func TestFade(t *testing.T) {
	r := newRig(t, drowsetest.Options{DrawAll: true})
	want := func(x, y int, c color.RGBA) {
		t.Helper()
		if got := r.Picture().RGBAAt(x, y); got != c {
			t.Errorf("pixel (%d, %d) is %v, want %v", x, y, got, c)
		}
	}
	black, white, red := color.RGBA{A: 255}, color.RGBA{255, 255, 255, 255}, color.RGBA{R: 255, A: 255}
	camera := r.scene.Camera()
	r.inTick(func() { tween.Start(r.scene, tween.FadeOut(camera, 0xff0000, 100*ms)) })
	r.Advance(20 * ms)
	want(40, 40, color.RGBA{R: 51, A: 255})
	r.AssertAsleep()
	r.Resize(geom.V(200, 90), 1.5)
	want(1, 1, red)
	want(299, 134, red)
	tween.Start(r.scene, tween.FadeIn(camera, 0xff0000, 30*ms))
	r.AssertAsleep()
	want(1, 1, white)

	r.inTick(func() {
		tween.Start(r.scene, tween.FadeIn(r.scene.NewCamera(geom.XYWH(20, 20, 10, 10)), drowse.White, time.Second))
	})
	want(35, 35, white)
	want(50, 50, black)
}
