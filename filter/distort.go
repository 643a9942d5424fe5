package filter

import (
	"cmp"
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shader"
)

// Pixelate shows the picture as squares, each in the color at its center.
type Pixelate struct {
	// Size is the side of a square.
	Size float32
}

// AddPasses implements [Filter].
func (p Pixelate) AddPasses(to *Passes) {
	if p.Size > 0 {
		AddPass(to, pixelate, p.Size, Pass{Reach: p.Size * math.Sqrt2 / 2})
	}
}

//drowse:shader
func pixelate(in shader.Pixel, size float32) shader.Color {
	const bias = 0.004 // so that every GPU agrees on a pixel whose center lies between two squares
	square := in.Pos.Scale(1 / size).Add(shader.V2(bias, bias)).Floor()
	return in.At(square.Add(shader.V2(0.5, 0.5)).Scale(size).Sub(in.Pos))
}

// Displacement moves each pixel by a repeating pattern, as water, glass or hot air does.
type Displacement struct {
	// Distance is how far a pixel moves along each axis, at most.
	Distance float32
	// Map is the pattern. Its red moves pixels along x and its green along y, and the middle value leaves them in
	// place, as a transparent pixel does. Without a map, the pattern is smooth noise.
	Map *drowse.Image
	// Size is what one repeat of the map covers, or one wave of the noise. If left zero it is the map's size, or 32.
	Size geom.Vec
	// Offset shifts the pattern.
	Offset geom.Vec
	// Velocity moves the pattern, in units per second. It keeps the game awake while the target is in view.
	Velocity geom.Vec
}

// AddPasses implements [Filter].
func (d Displacement) AddPasses(to *Passes) {
	if !(d.Distance > 0) {
		return
	}
	size := geom.V(32, 32)
	if d.Map != nil {
		size = d.Map.Size()
	}
	params := displacement{
		Distance: d.Distance, Mapped: d.Map != nil, Map: shader.ImageOf(d.Map), Offset: d.Offset, Velocity: d.Velocity,
		Density: geom.V(1/cmp.Or(d.Size.X, size.X), 1/cmp.Or(d.Size.Y, size.Y)),
	}
	fn := displaceStill
	if d.Velocity != (geom.Vec{}) {
		fn = displaceMoving
	}
	AddPass(to, fn, params, Pass{Reach: d.Distance * math.Sqrt2})
}

type displacement struct {
	Density, Offset, Velocity geom.Vec
	Distance                  float32
	Map                       shader.Image
	Mapped                    bool
}

//drowse:shader
func displaceStill(in shader.Pixel, p displacement) shader.Color { return displace(in, p, p.Offset) }

//drowse:shader
func displaceMoving(in shader.Pixel, p displacement) shader.Color {
	return displace(in, p, p.Offset.Add(p.Velocity.Scale(in.Time())))
}

func displace(in shader.Pixel, p displacement, offset geom.Vec) shader.Color {
	at := in.Pos.Sub(offset).Mul(p.Density)
	var push shader.Vec2
	if p.Mapped {
		c := sampleRepeating(in, p.Map, at)
		push = shader.V2(2*c.R-c.A, 2*c.G-c.A)
	} else {
		push = shader.V2(2*shader.Noise(at)-1, 2*shader.Noise(at.Add(shader.V2(17.5, 41.5)))-1)
	}
	return in.At(push.Scale(-p.Distance))
}

// sampleRepeating interpolates across the image's edges too, so that the repeats have no seam.
func sampleRepeating(in shader.Pixel, img shader.Image, uv shader.Vec2) shader.Color {
	size := in.SizeOf(img)
	at := shader.V2(shader.Fract(uv.X), shader.Fract(uv.Y)).Mul(size).Add(size).Sub(shader.V2(0.5, 0.5))
	width, height := max(int(size.X), 1), max(int(size.Y), 1)
	x0, y0 := int(at.X)%width, int(at.Y)%height
	x1, y1 := (x0+1)%width, (y0+1)%height
	top := in.Texel(img, x0, y0).Lerp(in.Texel(img, x1, y0), shader.Fract(at.X))
	bottom := in.Texel(img, x0, y1).Lerp(in.Texel(img, x1, y1), shader.Fract(at.X))
	return top.Lerp(bottom, shader.Fract(at.Y))
}
