//go:build drowse_desktop && !js

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/drowse-engine/drowse/internal/engine/backend/glsl"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// target is a texture that can be drawn into.
type target struct {
	width, height        int32
	texture, framebuffer uint32
	// bottomUp is true for the canvas, which counts its rows as the window does. The others are kept like images.
	bottomUp bool
}

// rows converts a box to the target's own order of rows.
func (t *target) rows(b frame.Box) frame.Box {
	if t.bottomUp {
		return flip(b, t.height)
	}
	return b
}

func flip(b frame.Box, height int32) frame.Box {
	return frame.Box{X0: b.X0, Y0: height - b.Y1, X1: b.X1, Y1: height - b.Y0}
}

// uniform returns the shaders' uTarget.
func (t *target) uniform() [3]float32 {
	if t.bottomUp {
		return [3]float32{float32(t.width), float32(t.height), -1}
	}
	return [3]float32{float32(t.width), float32(t.height), 1}
}

func (r *Renderer) define(id, width, height int32) {
	t := r.targets[id]
	if t == nil {
		t = &target{}
		r.targets[id] = t
	}
	r.resize(t, width, height)
	if t.texture == 0 {
		delete(r.targets, id)
	}
}

// resize makes a target anew. Unlike WebGL, OpenGL leaves new memory undefined, so it is cleared.
func (r *Renderer) resize(t *target, width, height int32) {
	gl.DeleteFramebuffers(1, &t.framebuffer)
	gl.DeleteTextures(1, &t.texture)
	*t, r.bound = target{width: width, height: height, bottomUp: t.bottomUp}, nil
	if width <= 0 || height <= 0 {
		return
	}
	r.allocated = true
	t.texture = newTexture(glsl.SourceUnit, gl.TEXTURE_2D, gl.NEAREST)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	gl.GenFramebuffers(1, &t.framebuffer)
	r.bind(t)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.texture, 0)
	r.clip(frame.Box{X1: width, Y1: height})
	r.clear([4]float32{})
}

func (r *Renderer) bind(t *target) {
	if t != r.bound {
		r.bound = t
		gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
		gl.Viewport(0, 0, t.width, t.height)
	}
}

func (r *Renderer) clip(b frame.Box) {
	if b != r.scissor || b.Empty() {
		r.scissor = b
		gl.Scissor(b.X0, b.Y0, max(width(b), 0), max(height(b), 0))
	}
}

func (r *Renderer) clear(c [4]float32) {
	gl.ClearColor(c[0], c[1], c[2], c[3])
	gl.Clear(gl.COLOR_BUFFER_BIT)
}
