//go:build drowse_desktop && !js

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/drowse-engine/drowse/internal/engine/backend/glsl"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// target is a texture that can be drawn into. Its rows count from the top, as an image's do.
type target struct {
	width, height        int32
	texture, framebuffer uint32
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
	*t, r.bound = target{width: width, height: height}, nil
	if width <= 0 || height <= 0 {
		return
	}
	r.allocated = true
	t.texture = newTexture(glsl.SourceUnit, gl.TEXTURE_2D, gl.NEAREST)
	if t == r.canvas { // asked in this way, a driver takes the window's order of channels, and presenting is a plain copy
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	} else {
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	}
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
