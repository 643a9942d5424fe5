//go:build drowse_desktop && !js

package opengl

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// screen is how the canvas is shown, and what of it the window lacks.
type screen struct {
	placement
	// stale is in the window's pixels, from its top left corner.
	stale []frame.Box
}

type placement struct {
	view      frame.Box
	enlarge   float32
	pixelated bool
}

// shown returns the window's pixels that the view covers. The last of them may lie outside it.
func (p placement) shown() frame.Box {
	scaled := func(side int32) int32 { return int32(math.Round(float64(float32(side) * p.enlarge))) }
	return frame.Box{X1: scaled(width(p.view)), Y1: scaled(height(p.view))}
}

func (s *screen) note(f *frame.Frame) {
	if f.View.Empty() || f.Enlarge == 0 {
		return
	}
	if now := (placement{f.View, f.Enlarge, f.Pixelated}); now != s.placement {
		s.placement, s.stale = now, append(s.stale[:0], now.shown())
		return
	}
	for _, b := range f.Damage {
		if s.enlarge != 1 {
			b = b.Grow(1) // filtering and rounding carry a change to the neighbors
			b = frame.Box{X0: s.floor(b.X0), Y0: s.floor(b.Y0), X1: s.floor(b.X1) + 1, Y1: s.floor(b.Y1) + 1}
		}
		s.stale = append(s.stale, b.Intersect(s.shown()))
	}
}

func (s *screen) floor(v int32) int32 { return int32(float32(v) * s.enlarge) }

// HasPicture reports whether a frame has been drawn on the canvas.
func (r *Renderer) HasPicture() bool { return !r.screen.view.Empty() && !r.failed }

// TakeDamage returns the window's pixels that have changed since the last call. They are valid until the next frame.
func (r *Renderer) TakeDamage() []frame.Box {
	stale := r.screen.stale
	r.screen.stale = stale[:0]
	return stale
}

// Show copies a part of the picture to the back buffer of a window of some height. The box counts from its top left corner.
func (r *Renderer) Show(box frame.Box, windowHeight int32) {
	s := &r.screen
	r.bound = nil
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, r.canvas.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
	r.clip(frame.Box{X0: box.X0, Y0: windowHeight - box.Y1, X1: box.X1, Y1: windowHeight - box.Y0})
	from, to, filter := s.view, s.shown(), uint32(gl.NEAREST)
	if !box.In(to) { // the window has grown, and the game has yet to follow
		r.clear([4]float32{3: 1})
	}
	if s.enlarge == 1 {
		to = box.Intersect(to)
		from = to.Add(s.view.X0, s.view.Y0)
	} else if !s.pixelated {
		filter = gl.LINEAR
	}
	if !to.Empty() {
		to.Y0, to.Y1 = windowHeight-to.Y0, windowHeight-to.Y1 // a window counts its rows from the bottom
		blitFramebuffer(from, to, filter)
	}
}
