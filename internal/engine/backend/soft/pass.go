package soft

import (
	"encoding/binary"
	"image"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// passInput is frame.Input for one pixel of a pass, as in glsl/pass.frag.glsl.
type passInput struct {
	*frame.Pass
	fragment        frame.Fragment
	input, original *image.RGBA
	// center is the pixel's center in the input, and originalAt its place in the original.
	center, originalAt geom.Vec
	x, y               int32 // center, rounded down
	seen               bool  // the shader has read a color that is not transparent
}

func copyInput(f *frame.Fragment) [4]float32 { return f.Input.Color() }

func (r *Renderer) pass(target *image.RGBA, box image.Rectangle, mode frame.Blend, p *frame.Pass) {
	in := &r.passInput
	*in = passInput{Pass: p, input: r.targets[p.Input], original: r.targets[p.Original]}
	run, fragment := copyInput, &in.fragment
	if p.Shader != frame.CopyShader {
		run, *fragment = r.bind(uint32(p.Params))
	}
	fragment.Input, fragment.Size, fragment.Scale, fragment.Step = in, p.Size, p.Scale, p.Step
	for y := range box.Dy() {
		dst := row(target, box, box.Min.Y+y)
		for x := range box.Dx() {
			at := geom.Vec{X: float32(x) + 0.5, Y: float32(y) + 0.5}
			in.center, in.originalAt, in.seen = at.Scale(p.Ratio).Add(p.InputShift), at.Scale(p.Level).Add(p.OriginalShift), false
			in.x, in.y = int32(floor(in.center.X)), int32(floor(in.center.Y))
			point := at.Scale(p.Level).Add(p.Grid)
			fragment.Pos = p.Place.Apply(point)
			fragment.UV = geom.Vec{X: (point.X - p.ViewMin.X) / p.ViewSize.X, Y: (point.Y - p.ViewMin.Y) / p.ViewSize.Y}
			c := color(run(fragment))
			if p.Variant&frame.PassSparse != 0 && !in.seen && in.Color() == [4]float32{} {
				c = color{}
			}
			c = c.clamped().times(p.Tint)
			if p.Variant&frame.PassMasked != 0 {
				mask := r.targets[p.Mask]
				c = color{}.plus(c, abs(p.Inverted-load(mask.Pix[mask.PixOffset(x+int(p.MaskShift.X), y+int(p.MaskShift.Y)):])[3]))
			}
			var rounded [4]uint8 // as in a texture, so that a result that is kept blends to the same pixels
			c.store(rounded[:])
			blendRow(dst[4*x:][:4], rounded[:], mode)
		}
	}
}

func (c color) clamped() color {
	return color{clamp(c[0], 0, 1), clamp(c[1], 0, 1), clamp(c[2], 0, 1), clamp(c[3], 0, 1)}
}

// texel returns one pixel of a picture.
func (in *passInput) texel(picture *image.RGBA, size geom.Vec, x, y int32) color {
	width, height := int32(size.X), int32(size.Y)
	if uint32(x) >= uint32(width) || uint32(y) >= uint32(height) {
		if in.Variant&frame.PassClamped == 0 {
			return color{}
		}
		x, y = max(0, min(x, width-1)), max(0, min(y, height-1))
	}
	const k = 1.0 / 255
	word := binary.LittleEndian.Uint32(picture.Pix[int(y)*picture.Stride+4*int(x):])
	return color{float32(word&255) * k, float32(word>>8&255) * k, float32(word>>16&255) * k, float32(word>>24) * k}
}

func (in *passInput) see(c color) [4]float32 {
	in.seen = in.seen || c[0]+c[1]+c[2]+c[3] != 0
	return c
}

// between interpolates the input some of its pixels from the center. It keeps whole and fractional parts apart, so
// that the weights are the same whichever box is repainted.
func (in *passInput) between(dx, dy float32) color {
	left, top := floor(in.center.X-0.5), floor(in.center.Y-0.5)
	dx, dy = in.center.X-0.5-left+dx, in.center.Y-0.5-top+dy
	x, y := int32(left+floor(dx)), int32(top+floor(dy))
	at := func(x, y int32) color { return in.texel(in.input, in.InputSize, x, y) }
	if dx == floor(dx) && dy == floor(dy) {
		return at(x, y)
	}
	return bilinear(at(x, y), at(x+1, y), at(x, y+1), at(x+1, y+1), dx-floor(dx), dy-floor(dy))
}

func (in *passInput) Color() [4]float32 { return in.Neighbor(0, 0) }

func (in *passInput) At(offset geom.Vec) [4]float32 {
	offset = in.AxisX.Scale(offset.X).Add(in.AxisY.Scale(offset.Y))
	return in.see(in.between(clamp(offset.X, -in.Reach.X, in.Reach.X), clamp(offset.Y, -in.Reach.Y, in.Reach.Y)))
}

func (in *passInput) Neighbor(dx, dy int32) [4]float32 {
	reachX, reachY := int32(in.Reach.X), int32(in.Reach.Y)
	dx, dy = max(-reachX, min(dx, reachX)), max(-reachY, min(dy, reachY))
	if in.Variant&frame.PassResampled != 0 {
		return in.see(in.between(float32(dx), float32(dy)))
	}
	return in.see(in.texel(in.input, in.InputSize, in.x+dx, in.y+dy))
}

func (in *passInput) Original() [4]float32 {
	return in.see(in.texel(in.original, in.OriginalSize, int32(floor(in.originalAt.X)), int32(floor(in.originalAt.Y))))
}
