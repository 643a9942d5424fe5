package raster

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// FieldSpan is the pixels over which the values of a field that is made here go from 0 to 255.
const FieldSpan = 8

// Median returns a distance field's value at a pixel.
func Median(pixel []uint8) uint8 {
	return max(min(pixel[0], pixel[1]), min(max(pixel[0], pixel[1]), pixel[2]))
}

// Alpha returns a glyph's coverage at a pixel.
func Alpha(pixel []uint8) uint8 { return pixel[3] }

// Field returns the distance field of a shape that is dilated by grow pixels of src. The shape is where value is over
// half. A pixel of the result is step pixels of src wide, and the two have the same (0, 0).
func Field(src *image.RGBA, value func(pixel []uint8) uint8, step int, grow float32) *image.RGBA {
	if src.Rect.Empty() {
		return src
	}
	at := func(x, y int) float32 {
		if !image.Pt(x, y).In(src.Rect) {
			return -127.5
		}
		return float32(value(src.Pix[src.PixOffset(x, y):])) - 127.5
	}
	shrink := 1 / float32(step)
	reach := grow*shrink + FieldSpan/2
	around := func(from, to geom.Vec) image.Rectangle {
		return image.Rect(floor(from.X-reach), floor(from.Y-reach), floor(to.X+reach)+1, floor(to.Y+reach)+1)
	}
	dst := image.NewRGBA(around(geom.V(src.Rect.Min.X, src.Rect.Min.Y).Scale(shrink), geom.V(src.Rect.Max.X, src.Rect.Max.Y).Scale(shrink)))
	squares := make([]float32, len(dst.Pix)/4) // of the distances
	for i := range squares {
		squares[i] = reach * reach
	}
	trace(src, value, func(a, b geom.Vec) {
		a, b = a.Scale(shrink), b.Scale(shrink)
		near := around(geom.V(min(a.X, b.X), min(a.Y, b.Y)), geom.V(max(a.X, b.X), max(a.Y, b.Y))).Intersect(dst.Rect)
		for y := near.Min.Y; y < near.Max.Y; y++ {
			approach(squares[dst.PixOffset(near.Min.X, y)/4:][:near.Dx()], geom.V(near.Min.X, y).Add(geom.V(0.5, 0.5)).Sub(a), b.Sub(a))
		}
	})
	for i, square := range squares {
		// The four pixels around the middle are the same one if step is odd.
		x, y := (dst.Rect.Min.X+i%dst.Rect.Dx())*step, (dst.Rect.Min.Y+i/dst.Rect.Dx())*step
		low, high := (step-1)/2, step/2
		distance := float32(math.Sqrt(float64(square)))
		if at(x+low, y+low)+at(x+high, y+low)+at(x+low, y+high)+at(x+high, y+high) < 0 {
			distance = -distance
		}
		v := uint8(geom.Clamp((distance+grow*shrink)/FieldSpan+0.5, 0, 1)*255 + 0.5)
		*(*[4]uint8)(dst.Pix[4*i:]) = [4]uint8{v, v, v, 255}
	}
	return dst
}

// approach lowers a row of squared distances to those from a line, which goes from (0, 0) to end. The row starts at p.
func approach(squares []float32, p, end geom.Vec) {
	along := end.Scale(1 / max(end.Dot(end), 1e-12))
	for i := range squares {
		t := p.Dot(along)
		if t < 0 {
			t = 0
		} else if t > 1 {
			t = 1
		}
		if to := p.Sub(end.Scale(t)); to.Dot(to) < squares[i] {
			squares[i] = to.Dot(to)
		}
		p.X++
	}
}

// trace finds the lines along which value is half, by marching squares between the pixels' centers.
func trace(src *image.RGBA, value func(pixel []uint8) uint8, line func(a, b geom.Vec)) {
	r := src.Rect
	above, below := make([]uint8, r.Dx()+2), make([]uint8, r.Dx()+2) // with a zero at each end
	for y := r.Min.Y; y <= r.Max.Y; y++ {
		above, below = below, above
		clear(below)
		if y < r.Max.Y {
			for x, row := 0, src.Pix[src.PixOffset(r.Min.X, y):]; x < r.Dx(); x++ {
				below[x+1] = value(row[4*x:])
			}
		}
		for x := range r.Dx() + 1 {
			a, b, c, d := above[x], above[x+1], below[x+1], below[x]
			if (a|b|c|d)&^(a&b&c&d) >= 128 {
				cross([4]uint8{a, b, c, d}, geom.V(float32(r.Min.X+x)-0.5, float32(y)-0.5), line)
			}
		}
	}
}

// cross finds the lines in the unit square at a point, given the values at its corners, clockwise.
func cross(values [4]uint8, at geom.Vec, line func(a, b geom.Vec)) {
	corners := [...]geom.Vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}
	var crossings [4]geom.Vec
	found := 0
	for i, from := range values {
		if to := values[(i+1)%4]; from^to >= 128 {
			crossings[found] = at.Add(corners[i].Lerp(corners[(i+1)%4], (float32(from)-127.5)/(float32(from)-float32(to))))
			found++
		}
	}
	for i := 0; i < found; i += 2 {
		line(crossings[i], crossings[i+1])
	}
}

// Fill returns the shape of a field from Field in white, as a glyph of the same size.
func Fill(field *image.RGBA) *image.RGBA {
	dst := image.NewRGBA(field.Rect)
	for i := range dst.Pix {
		dst.Pix[i] = uint8(geom.Clamp((float32(field.Pix[i&^3])-127.5)*FieldSpan+127.5, 0, 255))
	}
	return dst
}
