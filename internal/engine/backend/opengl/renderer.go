//go:build drowse_desktop && !js

// Package opengl draws frames with OpenGL 3.3. It runs the same commands and shaders as package webgl,
// and decides nothing. The canvas is a texture, because a window's own buffers do not keep their pixels.
package opengl

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/drowse-engine/drowse/internal/engine/backend/glsl"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Renderer is a frame.Renderer. All its methods need its context to be current on the calling thread.
type Renderer struct {
	// MaxSide is the longest side of a texture or a target.
	MaxSide int

	fail     func(error)
	failed   bool
	tables   [frame.Tables]table
	atlas    atlas
	programs programs
	canvas   *target
	targets  map[int32]*target
	screen   screen
	quads    int32
	backdrop uint32 // a texture
	spare    uint32 // a framebuffer, for clearing and copying textures
	// allocated is true if this frame has asked for memory.
	allocated     bool
	texSubImage2D unsafe.Pointer

	// What the context is set to.
	bound   *target
	blend   frame.Blend
	scissor frame.Box
}

// New returns a renderer for the current context. It gives fail the reason why it can no longer draw.
func New(findFunction func(name string) unsafe.Pointer, fail func(error)) (*Renderer, error) {
	if err := gl.InitWithProcAddrFunc(findFunction); err != nil {
		return nil, fmt.Errorf("the driver lacks the function %w", err)
	}
	r := &Renderer{fail: fail, canvas: &target{}, blend: -1, texSubImage2D: findFunction("glTexSubImage2D")}
	r.targets = map[int32]*target{frame.Canvas: r.canvas}
	r.MaxSide = int(integer(gl.MAX_TEXTURE_SIZE))
	if r.MaxSide < frame.PageSize {
		return nil, fmt.Errorf("the driver's textures have at most %d pixels on a side, and %d are needed", r.MaxSide, frame.PageSize)
	}
	r.atlas.maxPages = integer(gl.MAX_ARRAY_TEXTURE_LAYERS)
	var vertexArray, indices uint32
	gl.GenVertexArrays(1, &vertexArray)
	gl.BindVertexArray(vertexArray)
	gl.GenBuffers(1, &indices)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices)
	gl.GenFramebuffers(1, &r.spare)
	// OpenGL on Metal imitates the last vertex slowly. All corners of a quad have the same flat values, so either will do.
	gl.ProvokingVertex(gl.FIRST_VERTEX_CONVENTION)
	gl.Enable(gl.SCISSOR_TEST)
	gl.Disable(gl.DITHER)
	return r, nil
}

func integer(name uint32) (value int32) {
	gl.GetIntegerv(name, &value)
	return value
}

// Driver names the device that draws, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
func Driver() string { return gl.GoStr(gl.GetString(gl.RENDERER)) }

// Render implements frame.Renderer.
func (r *Renderer) Render(f *frame.Frame) bool {
	if r.failed {
		return false
	}
	err := r.upload(f)
	r.programs.startFrame(f)
	for i := 0; i < len(f.Commands) && err == nil; i++ {
		err = r.run(f, &f.Commands[i])
	}
	if err == nil && r.allocated {
		r.allocated, err = false, checkMemory() // asking makes some drivers wait, so it is not done in every frame
	}
	if err != nil {
		r.failed = true
		r.fail(err)
		return false
	}
	r.screen.note(f)
	return true
}

// checkMemory ignores other errors, which an overlay may have left.
func checkMemory() error {
	for range 8 { // a driver keeps one error of each kind
		if gl.GetError() == gl.OUT_OF_MEMORY {
			return errors.New("the graphics card has run out of memory")
		}
	}
	return nil
}

func (r *Renderer) upload(f *frame.Frame) error {
	if f.Width != r.canvas.width || f.Height != r.canvas.height {
		r.resize(r.canvas, f.Width, f.Height)
	}
	if err := r.reservePages(f.Pages); err != nil {
		return err
	}
	for name, words := range f.Capacity {
		r.reserveTable(frame.Table(name), words)
	}
	for _, u := range f.Uploads {
		if err := r.writeTable(u); err != nil {
			return err
		}
	}
	for _, u := range f.Images {
		r.atlas.put(u)
	}
	return nil
}

func (r *Renderer) run(f *frame.Frame, c *frame.Command) error {
	if c.Op == frame.OpTarget {
		r.define(c.Target, c.Box.X1, c.Box.Y1)
		return nil
	}
	t := r.targets[c.Target]
	r.bind(t)
	r.clip(c.Box)
	switch c.Op {
	case frame.OpClear:
		r.clear(c.Color.Premultiplied())
	case frame.OpDraw:
		return r.draw(f, c, t)
	case frame.OpBlit:
		return r.blit(c, t)
	case frame.OpPass:
		return r.pass(f, c, t)
	case frame.OpHalve:
		r.halve(c)
	case frame.OpCapture:
		activate(glsl.AtlasUnit)
		gl.CopyTexSubImage3D(gl.TEXTURE_2D_ARRAY, 0, c.X, c.Y, c.Source, c.Box.X0, c.Box.Y0, width(c.Box), height(c.Box))
	}
	return nil
}

func width(b frame.Box) int32  { return b.X1 - b.X0 }
func height(b frame.Box) int32 { return b.Y1 - b.Y0 }

// Read implements frame.Renderer.
func (r *Renderer) Read(target int32) *image.RGBA {
	t := r.targets[target]
	if t == nil || r.failed {
		return nil
	}
	pixels := image.NewRGBA(image.Rect(0, 0, int(t.width), int(t.height)))
	r.ReadInto(target, pixels)
	return pixels
}

// ReadInto implements frame.Renderer.
func (r *Renderer) ReadInto(target int32, dst *image.RGBA) {
	if t, b := r.targets[target], frame.BoxOf(dst.Rect); t != nil && !r.failed && !b.Empty() {
		r.bind(t)
		gl.ReadPixels(b.X0, b.Y0, width(b), height(b), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&dst.Pix[0]))
	}
}
