package tween

import (
	"image"
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// cameraEffects is the state of the tweens that affect one camera. It is kept only while a tween
// claims the camera or a fade covers it, since a camera does not say when it is removed.
type cameraEffects struct {
	target
	camera                   *drowse.Camera
	baseOffset, shakenOffset geom.Vec // the game's own offset, and the last offset that a shake set
	overlay                  drowse.Sprite
}

func (r *registry) effects(camera *drowse.Camera) *cameraEffects {
	e := r.cameras[camera]
	if e == nil {
		e = &cameraEffects{camera: camera}
		onClose := camera.Scene().OnClose(func() {
			delete(r.cameras, camera)
			e.end(true)
		})
		e.onIdle = func() {
			if len(e.claims) == 0 && !e.overlay.Alive() && r.cameras[camera] == e {
				delete(r.cameras, camera)
				onClose.Stop()
			}
		}
		r.cameras[camera] = e
	}
	return e
}

func cameraStep(camera *drowse.Camera, p property, d time.Duration, fill func(*cameraEffects, *change)) Step {
	d = clampDuration(d)
	return Step{d, func(t *Tween, ease Easing) track {
		e := t.registry.effects(camera)
		c := &change{claim: e.claim(t, p), length: d, ease: ease}
		fill(e, c)
		return c
	}}
}

// Pan moves the center of a camera's view to a world point. When it begins, it stops the camera's Follow.
func Pan(camera *drowse.Camera, to geom.Vec, d time.Duration) Step {
	from := func() geom.Vec {
		camera.Follow(drowse.Node{}, 0)
		return camera.Pos()
	}
	return cameraStep(camera, pos, d, func(_ *cameraEffects, c *change) { c.begin = toward(to, from, camera.SetPos, geom.Vec.Lerp) })
}

// Zoom changes a camera's zoom by equal factors in equal times, which looks like a constant speed.
func Zoom(camera *drowse.Camera, to float32, d time.Duration) Step {
	if !(to > 0) {
		panic("drowse: tween.Zoom needs a zoom above zero")
	}
	lerp := func(a, b, fraction float32) float32 {
		return float32(math.Pow(float64(a), float64(1-fraction)) * math.Pow(float64(b), float64(fraction)))
	}
	return cameraStep(camera, scale, d, func(_ *cameraEffects, c *change) { c.begin = toward(to, camera.Zoom, camera.SetZoom, lerp) })
}

// Roll changes a camera's rotation to an angle in radians. It does not take the shorter way around.
func Roll(camera *drowse.Camera, to float32, d time.Duration) Step {
	return cameraStep(camera, rotation, d, func(_ *cameraEffects, c *change) {
		c.begin = toward(to, camera.Rotation, camera.SetRotation, geom.Lerp)
	})
}

// Shake shakes a camera by up to strength, in screen units, and fades out over d. It changes only
// the camera's offset, and restores it afterwards, so Follow and the bounds keep working. For a
// user who has asked for reduced motion, it acts as a [Wait].
func Shake(camera *drowse.Camera, strength float32, d time.Duration) Step {
	return cameraStep(camera, offset, d, func(e *cameraEffects, c *change) {
		app := c.claim.tween.scene.App()
		c.muted = func() bool { return app.Status().ReducedMotion }
		c.begin = func() func(float32) {
			c.claim.undo = func() { e.displace(geom.Vec{}) }
			return func(fraction float32) {
				reach := strength * geom.Clamp(1-fraction, 0, 1) / camera.Zoom()
				if c.muted() {
					reach = 0
				}
				e.displace(shakeOffset(float64(fraction) * d.Seconds()).Scale(reach))
			}
		}
	})
}

// shakeOffset is a smooth path within the unit circle that does not visibly repeat. Its frequencies stay
// under half of 30 frames a second, so it also shows in a game whose frame rate is capped.
func shakeOffset(seconds float64) geom.Vec {
	wave := func(hertz float64) float64 { return math.Sin(2 * math.Pi * hertz * seconds) }
	return geom.V(0.7*wave(13.1)+0.3*wave(5.3), 0.7*wave(9.7)-0.3*wave(14.3)).Scale(math.Sqrt2 / 2)
}

func (e *cameraEffects) displace(d geom.Vec) {
	if now := e.camera.Offset(); now != e.shakenOffset {
		e.baseOffset = now
	}
	e.shakenOffset = e.baseOffset.Add(d)
	e.camera.SetOffset(e.shakenOffset)
}

// FadeOut covers a camera's view with a color, and leaves the view covered until a [FadeIn]. Later
// cameras and scenes, and layers created after the fade began, are drawn on top.
func FadeOut(camera *drowse.Camera, color drowse.Color, d time.Duration) Step {
	return fade(camera, color, 0, color.Alpha(), d)
}

// FadeIn uncovers a camera's view. If the view is not covered, it starts fully covered with color.
func FadeIn(camera *drowse.Camera, color drowse.Color, d time.Duration) Step {
	return fade(camera, color, color.Alpha(), 0, d)
}

func fade(camera *drowse.Camera, color drowse.Color, from, to float32, d time.Duration) Step {
	return cameraStep(camera, overlay, d, func(e *cameraEffects, c *change) {
		c.begin = func() func(float32) {
			tint, opacity := color, from
			if e.overlay.Alive() {
				tint, opacity = e.overlay.Tint(), e.overlay.Alpha()
				e.overlay.Layer().Raise()
			}
			return func(fraction float32) { e.setOverlay(tint.Lerp(color, fraction), geom.Lerp(opacity, to, fraction)) }
		}
	})
}

// setOverlay sets the overlay's color and opacity. The overlay exists only while it is visible, so an
// uncovered view costs nothing.
func (e *cameraEffects) setOverlay(color drowse.Color, opacity float32) {
	if opacity <= 0 {
		if e.overlay.Alive() {
			e.overlay.Layer().Remove()
		}
		return
	}
	if !e.overlay.Alive() {
		layer, ok := ext.NewCoverLayer(e.camera)
		if !ok {
			return
		}
		white := e.camera.Scene().NewImage(&image.Gray{Pix: []uint8{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})
		white.SetFilter(drowse.FilterNearest)
		e.overlay = layer.NewSprite(white)
		e.overlay.SetRepeat(true, true)
		e.overlay.OnRemove(white.Free)
		e.overlay.OnRemove(e.onIdle)
	}
	e.overlay.SetTint(color)
	e.overlay.SetAlpha(opacity)
}
