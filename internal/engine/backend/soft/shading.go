package soft

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// bind returns the shader of a block of the table Params with its parameters, and a fragment that has its time and images.
// The next call for the same shader replaces the parameters.
func (r *Renderer) bind(at uint32) (func(*frame.Fragment) [4]float32, frame.Fragment) {
	table := r.tables[frame.Params]
	header := frame.Cast[frame.ParamsHeader](table)[at]
	fragment := frame.Fragment{Time: math.Float32frombits(table[4*header.Clock]), Images: images{r}}
	shader := r.shaders[header.Shader]
	bound, ok := r.bound[shader]
	if !ok {
		if r.bound == nil {
			r.bound = map[*frame.Shader]frame.Bound{}
		}
		bound = shader.Bind()
		r.bound[shader] = bound
	}
	bound.Load(table[4*at+4:])
	return bound.Run, fragment
}

// images is frame.Images, as in glsl/shading.glsl.
type images struct{ r *Renderer }

func (im images) entry(id uint32) *frame.Entry {
	return &frame.Cast[frame.Entry](im.r.tables[frame.Entries])[id]
}

func (im images) Size(entry uint32) geom.Vec { return im.entry(entry).Size }

func (im images) Pixel(entry uint32, x, y int32) [4]float32 {
	return im.stored(im.entry(entry), float32(x), float32(y))
}

func (im images) At(entry uint32, uv geom.Vec) [4]float32 {
	e := im.entry(entry)
	at := uv.Mul(e.Size)
	if !e.Linear {
		return im.stored(e, floor(at.X+frame.TexelBias), floor(at.Y+frame.TexelBias))
	}
	x, y := floor(at.X-0.5), floor(at.Y-0.5)
	return bilinear(im.stored(e, x, y), im.stored(e, x+1, y), im.stored(e, x, y+1), im.stored(e, x+1, y+1), at.X-0.5-x, at.Y-0.5-y)
}

// stored returns a pixel of an image. A trimmed one is transparent outside its stored rectangle.
func (im images) stored(e *frame.Entry, x, y float32) color {
	x, y = clamp(x, 0, e.Size.X-1)-e.Offset.X, clamp(y, 0, e.Size.Y-1)-e.Offset.Y
	if !(x >= 0 && y >= 0 && x < float32(e.W) && y < float32(e.H)) {
		return color{}
	}
	page := im.r.pages[e.Page]
	return load(page.Pix[page.PixOffset(int(e.X)+int(x), int(e.Y)+int(y)):])
}

func bilinear(topLeft, topRight, bottomLeft, bottomRight color, x, y float32) color {
	top, bottom := color{}.plus(topLeft, 1-x).plus(topRight, x), color{}.plus(bottomLeft, 1-x).plus(bottomRight, x)
	return color{}.plus(top, 1-y).plus(bottom, y)
}
