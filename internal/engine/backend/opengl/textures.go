//go:build drowse_desktop && !js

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

func activate(unit int) { gl.ActiveTexture(gl.TEXTURE0 + uint32(unit)) }

func bindTexture(unit int, texture uint32) {
	activate(unit)
	gl.BindTexture(gl.TEXTURE_2D, texture)
}

// newTexture makes a texture and leaves it bound to a unit.
func newTexture(unit int, kind uint32, filter int32) (texture uint32) {
	gl.GenTextures(1, &texture)
	activate(unit)
	gl.BindTexture(kind, texture)
	gl.TexParameteri(kind, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(kind, gl.TEXTURE_MAG_FILTER, filter)
	gl.TexParameteri(kind, gl.TEXTURE_MAX_LEVEL, 0)
	return texture
}

// useSpare binds the spare framebuffer, with a scissor box of some size.
func (r *Renderer) useSpare(width, height int32) {
	r.bound, r.allocated = nil, true
	gl.BindFramebuffer(gl.FRAMEBUFFER, r.spare)
	r.clip(frame.Box{X1: width, Y1: height})
}

// leaveSpare lets go of the last texture, which could not be freed otherwise.
func leaveSpare() { gl.FramebufferTexture(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, 0, 0) }

// table is an array of records, as a texture of words that the shaders fetch from.
type table struct {
	texture uint32
	rows    int32
}

// texelOf returns the words in one of a table's texels, and their formats.
func texelOf(name frame.Table) (words, storage int32, format uint32) {
	if name == frame.Order {
		return 1, gl.R32UI, gl.RED_INTEGER
	}
	return 4, gl.RGBA32UI, gl.RGBA_INTEGER
}

func (r *Renderer) reserveTable(name frame.Table, words int32) {
	t := &r.tables[name]
	perTexel, storage, format := texelOf(name)
	perRow := perTexel * glsl.TableWidth
	rows := min(max((words+perRow-1)/perRow, 1), int32(r.MaxSide))
	if rows <= t.rows {
		return
	}
	gl.DeleteTextures(1, &t.texture)
	t.rows, t.texture = rows, newTexture(int(name), gl.TEXTURE_2D, gl.NEAREST)
	gl.TexImage2D(gl.TEXTURE_2D, 0, storage, glsl.TableWidth, rows, 0, format, gl.UNSIGNED_INT, nil)
	r.useSpare(glsl.TableWidth, rows)
	gl.FramebufferTexture(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, t.texture, 0)
	gl.ClearBufferuiv(gl.COLOR, 0, &new([4]uint32)[0])
	leaveSpare()
}

// writeTable replaces a range, as up to three rectangles: the end of a row, whole rows, and the start of one.
func (r *Renderer) writeTable(u frame.Upload) error {
	perTexel, _, format := texelOf(u.Table)
	texel, words := u.First/perTexel, u.Words
	end := texel + int32(len(words))/perTexel
	if end > r.tables[u.Table].rows*glsl.TableWidth {
		return errors.New("there are more sprites than this device's textures can list")
	}
	activate(int(u.Table))
	for texel < end {
		x := texel % glsl.TableWidth
		width, height := min(glsl.TableWidth-x, end-texel), int32(1)
		if width == glsl.TableWidth {
			height = (end - texel) / glsl.TableWidth
		}
		putWords(r.texSubImage2D, x, texel/glsl.TableWidth, width, height, format, words)
		texel, words = texel+width*height, words[width*height*perTexel:]
	}
	return nil
}

// atlas is the texture array that holds every image.
type atlas struct {
	texture         uint32
	pages, maxPages int32
	strip           image.RGBA
}

// reservePages grows or shrinks the atlas by a copy on the GPU.
func (r *Renderer) reservePages(pages int32) error {
	a := &r.atlas
	if pages == a.pages && a.texture != 0 {
		return nil
	}
	if pages > a.maxPages {
		return fmt.Errorf("the images need %d pages of the atlas, and this device has %d", pages, a.maxPages)
	}
	old, side := a.texture, int32(frame.PageSize)
	if pages == 0 {
		side = 1
	}
	a.texture = newTexture(glsl.AtlasUnit, gl.TEXTURE_2D_ARRAY, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	gl.TexImage3D(gl.TEXTURE_2D_ARRAY, 0, gl.RGBA8, side, side, max(pages, 1), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	r.useSpare(side, side)
	for page := range max(pages, 1) {
		if page < min(pages, a.pages) {
			gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, old, 0, page)
			gl.CopyTexSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, page, 0, 0, side, side)
		} else {
			gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, a.texture, 0, page)
			r.clear([4]float32{})
		}
	}
	leaveSpare()
	gl.DeleteTextures(1, &old)
	a.pages = pages
	return nil
}

// put uploads in strips, so that a large image needs no second copy in memory.
func (a *atlas) put(u frame.ImageUpload) {
	const stripBytes = 256 << 10
	from, strip := u.From, &a.strip
	if from.Empty() {
		return
	}
	if strip.Pix == nil {
		strip.Pix = make([]byte, stripBytes)
	}
	activate(glsl.AtlasUnit)
	strip.Stride = 4 * from.Dx()
	for y, rows := from.Min.Y, stripBytes/strip.Stride; y < from.Max.Y; y += rows {
		strip.Rect = image.Rect(from.Min.X, y, from.Max.X, min(y+rows, from.Max.Y))
		u.Pixels.Read(strip)
		gl.TexSubImage3D(gl.TEXTURE_2D_ARRAY, 0, u.X, u.Y+int32(y-from.Min.Y), u.Page, int32(from.Dx()), int32(strip.Rect.Dy()), 1,
			gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&strip.Pix[0]))
	}
}
