//go:build drowse_desktop && !js

package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/drowse-engine/drowse/internal/engine/backend/glsl"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

func (r *Renderer) draw(f *frame.Frame, c *frame.Command, t *target) error {
	p, err := r.programs.forSprites(c).use()
	if err != nil {
		return err
	}
	r.prepareBlend(c, p)
	r.reserveQuads(c.Count)
	p.setTarget(t)
	p.setProjections(f.Projections[c.FirstProjection:][:c.ProjectionCount])
	gl.Uniform1i(p.uFirst, c.First)
	gl.DrawElements(gl.TRIANGLES, 6*c.Count, gl.UNSIGNED_INT, nil)
	return nil
}

// reserveQuads makes the indices, which only let a quad's two triangles share their corners.
func (r *Renderer) reserveQuads(count int32) {
	if count <= r.quads {
		return
	}
	r.quads, r.allocated = max(count+count/4, 2*r.quads, 256), true
	indices := make([]uint32, 0, 6*r.quads)
	for quad := range uint32(r.quads) {
		at := 4 * quad
		indices = append(indices, at, at+1, at+2, at+2, at+1, at+3)
	}
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 4*len(indices), unsafe.Pointer(&indices[0]), gl.STATIC_DRAW)
}

func (r *Renderer) blit(c *frame.Command, t *target) error {
	p, err := r.programs.forBlit().use()
	if err != nil {
		return err
	}
	source := r.targets[c.Source]
	bindTexture(glsl.SourceUnit, source.texture)
	r.setBlend(c.Blend)
	p.setTarget(t)
	gl.Uniform4f(p.uFrom, float32(c.X-c.Box.X0), float32(c.Y-c.Box.Y0), float32(source.width), float32(source.height))
	gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
	return nil
}

func (r *Renderer) pass(f *frame.Frame, c *frame.Command, t *target) error {
	pass := &f.Passes[c.First]
	p, err := r.programs.forPass(pass.PassSetup, c.Blend).use()
	if err != nil {
		return err
	}
	for i, id := range [...]int32{pass.Input, pass.Original, pass.Mask} {
		var texture uint32
		if picture := r.targets[id]; picture != nil && picture != t {
			texture = picture.texture
		}
		if p.reads[i] {
			bindTexture(glsl.InputUnit+i, texture)
		}
	}
	gl.Uniform4fv(p.uPass, int32(unsafe.Sizeof(pass.PassUniforms)/16), &pass.InputShift.X)
	gl.Uniform3f(p.uBox, float32(-c.Box.X0), float32(-c.Box.Y0), 1)
	r.prepareBlend(c, p)
	gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
	return nil
}

func (r *Renderer) halve(c *frame.Command) {
	half := frame.Box{X1: max(width(c.Box)/2, 1), Y1: max(height(c.Box)/2, 1)}
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, r.targets[c.Source].framebuffer)
	r.bound = nil
	r.clip(half)
	blitFramebuffer(c.Box, half, gl.LINEAR)
}

func blitFramebuffer(from, to frame.Box, filter uint32) {
	gl.BlitFramebuffer(from.X0, from.Y0, from.X1, from.Y1, to.X0, to.Y0, to.X1, to.Y1, gl.COLOR_BUFFER_BIT, filter)
}

// prepareBlend sets a command's blend mode. If that reads the backdrop, it gives the program a copy.
func (r *Renderer) prepareBlend(c *frame.Command, p *program) {
	if c.Blend.ReadsBackdrop() {
		if r.backdrop == 0 {
			r.backdrop = newTexture(glsl.SourceUnit, gl.TEXTURE_2D, gl.NEAREST)
		}
		box := c.Box
		bindTexture(glsl.SourceUnit, r.backdrop)
		gl.CopyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, box.X0, box.Y0, width(box), height(box), 0)
		gl.Uniform2i(p.uCorner, box.X0, box.Y0)
	}
	r.setBlend(c.Blend)
}

func (r *Renderer) setBlend(mode frame.Blend) {
	if mode == r.blend {
		return
	}
	r.blend = mode
	if mode == frame.Replace || mode.ReadsBackdrop() {
		gl.Disable(gl.BLEND)
		return
	}
	gl.Enable(gl.BLEND)
	switch mode {
	case frame.Add:
		gl.BlendFunc(gl.ONE, gl.ONE)
	case frame.Screen:
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR)
	case frame.Multiply:
		gl.BlendFunc(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA)
	case frame.Fill:
		gl.BlendFunc(gl.SRC_ALPHA_SATURATE, gl.ONE)
	case frame.Erase:
		gl.BlendFunc(gl.ZERO, gl.ONE_MINUS_SRC_ALPHA)
	default:
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	}
}
