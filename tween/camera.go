package tween

import (
	"image"
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// effects is what tweens have done to one camera.
type effects struct {
	target
	camera       *drowse.Camera
	rest, shaken geom.Vec // the game's own offset, and the last that a shake set
	veil         drowse.Sprite
}

func (r *registry) effects(camera *drowse.Camera) *effects {
	e := r.cameras[camera]
	if e == nil {
		e = &effects{camera: camera}
		camera.Scene().OnClose(func() {
			delete(r.cameras, camera)
			e.end(true)
		})
		r.cameras[camera] = e
	}
	return e
}

func ofCamera(camera *drowse.Camera, p property, d time.Duration, fill func(*effects, *change)) Step {
	d = bounded(d)
	return Step{d, func(t *Tween, ease Easing) track {
		e := t.registry.effects(camera)
		c := &change{claim: e.claim(t, p), length: d, ease: ease}
		fill(e, c)
		return c
	}}
}

// Pan moves the middle of a camera's view to a point of the world. It ends a Follow as it begins.
func Pan(camera *drowse.Camera, to geom.Vec, d time.Duration) Step {
	from := func() geom.Vec {
		camera.Follow(drowse.Node{}, 0)
		return camera.Pos()
	}
	return ofCamera(camera, pos, d, func(_ *effects, c *change) { c.begin = toward(to, from, camera.SetPos, geom.Vec.Lerp) })
}

// Zoom changes a camera's zoom by equal factors in equal times, which the eye takes for an even speed.
func Zoom(camera *drowse.Camera, to float32, d time.Duration) Step {
	if !(to > 0) {
		panic("drowse: tween.Zoom needs a zoom above zero")
	}
	mix := func(a, b, share float32) float32 {
		return float32(math.Pow(float64(a), float64(1-share)) * math.Pow(float64(b), float64(share)))
	}
	return ofCamera(camera, scale, d, func(_ *effects, c *change) { c.begin = toward(to, camera.Zoom, camera.SetZoom, mix) })
}

// Shake jolts a camera by up to strength, in units of the screen, and dies down over d.
// It works through the camera's offset, so following and bounds go on, and leaves that as
// it was. For a user who has asked for reduced motion it is a [Wait].
func Shake(camera *drowse.Camera, strength float32, d time.Duration) Step {
	return ofCamera(camera, offset, d, func(e *effects, c *change) {
		app := c.claim.tween.scene.App()
		c.muted = func() bool { return app.Status().ReducedMotion }
		c.begin = func() func(float32) {
			c.claim.undo = func() { e.displace(geom.Vec{}) }
			return func(share float32) {
				reach := strength * geom.Clamp(1-share, 0, 1) / camera.Zoom()
				if c.muted() {
					reach = 0
				}
				e.displace(wobble(float64(share) * d.Seconds()).Scale(reach))
			}
		}
	})
}

// wobble is a smooth path within the unit circle that does not visibly repeat. Its
// frequencies stay under half of 30 frames a second, so a capped game shows it too.
func wobble(seconds float64) geom.Vec {
	wave := func(hertz float64) float64 { return math.Sin(2 * math.Pi * hertz * seconds) }
	return geom.V(0.7*wave(13.1)+0.3*wave(5.3), 0.7*wave(9.7)-0.3*wave(14.3)).Scale(math.Sqrt2 / 2)
}

func (e *effects) displace(d geom.Vec) {
	if now := e.camera.Offset(); now != e.shaken {
		e.rest = now
	}
	e.shaken = e.rest.Add(d)
	e.camera.SetOffset(e.shaken)
}

// FadeOut covers all that a camera shows with a color, and leaves it covered until a
// [FadeIn]. Later cameras and scenes, and layers made after it began, are drawn on top.
func FadeOut(camera *drowse.Camera, color drowse.Color, d time.Duration) Step {
	return fade(camera, color, 0, color.Alpha(), d)
}

// FadeIn uncovers a camera's view. If that is not covered, it starts fully so, in color.
func FadeIn(camera *drowse.Camera, color drowse.Color, d time.Duration) Step {
	return fade(camera, color, color.Alpha(), 0, d)
}

func fade(camera *drowse.Camera, color drowse.Color, from, to float32, d time.Duration) Step {
	return ofCamera(camera, cover, d, func(e *effects, c *change) {
		c.begin = func() func(float32) {
			tint, opacity := color, from
			if e.veil.Alive() {
				tint, opacity = e.veil.Tint(), e.veil.Alpha()
				e.veil.Layer().Raise()
			}
			return func(share float32) { e.cover(tint.Lerp(color, share), geom.Lerp(opacity, to, share)) }
		}
	})
}

// cover keeps the veil only while it can be seen, so a clear view pays nothing for it.
func (e *effects) cover(color drowse.Color, opacity float32) {
	if opacity <= 0 {
		if e.veil.Alive() {
			e.veil.Layer().Remove()
		}
		return
	}
	if !e.veil.Alive() {
		white := e.camera.Scene().NewImage(&image.Gray{Pix: []uint8{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})
		white.SetFilter(drowse.FilterNearest)
		e.veil = ext.NewOverlayLayer(e.camera).NewSprite(white)
		e.veil.SetRepeat(true, true)
		e.veil.OnRemove(white.Free)
	}
	e.veil.SetTint(color)
	e.veil.SetAlpha(opacity)
}
