package filter

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shader"
)

// Blur softens the picture. A wide blur works on coarse pixels, so it costs no more for each pixel than a narrow one.
type Blur struct {
	// Radius is how far a point spreads. It is three times the deviation of the like Gaussian blur.
	Radius float32
}

// AddPasses implements [Filter].
func (b Blur) AddPasses(to *Passes) {
	if b.Radius > 0 {
		coarse := b.Radius / 4 // which leaves four to eight pixels on each side
		AddPass(to, blurLine, lineBlur{b.Radius, 1, 0}, Pass{Reach: b.Radius, Along: Row, Coarse: coarse})
		AddPass(to, blurLine, lineBlur{b.Radius, 0, 1}, Pass{Reach: b.Radius, Along: Column, Coarse: coarse})
	}
}

type lineBlur struct {
	Radius float32
	X, Y   int
}

// blurLine blurs along one axis. Its weights are close to a Gaussian's, but fall to zero at the radius.
//
//drowse:shader
func blurLine(in shader.Pixel, p lineBlur) shader.Color {
	sum, total, stride := in.Color(), float32(1), in.Step/p.Radius
	for i := 1; i <= 8 && float32(i)*stride < 1; i++ {
		x := float32(i) * stride
		weight := (1 - x*x) * (1 - x*x) * (1 - x*x)
		sum = sum.Add(in.Neighbor(i*p.X, i*p.Y).Add(in.Neighbor(-i*p.X, -i*p.Y)).Scale(weight))
		total += 2 * weight
	}
	return sum.Scale(1 / total)
}

// Bloom makes what is bright shine onto its darker surroundings. Within an even area, the colors stay as they are.
type Bloom struct {
	// Radius is how far the light spreads.
	Radius float32
	// Threshold, from 0 to 1, is the brightness above which a color shines.
	Threshold float32
	// Boost adds to the strength: 1 doubles it, and -1 leaves nothing.
	Boost float32
}

// AddPasses implements [Filter].
func (b Bloom) AddPasses(to *Passes) {
	if b.Radius > 0 && b.Boost > -1 {
		AddPass(to, keepBright, b.Threshold, Pass{Coarse: b.Radius / 8})
		Blur{b.Radius}.AddPasses(to)
		AddPass(to, addLight, b, Pass{})
	}
}

func brightness(c shader.Color) float32 { return max(c.R, c.G, c.B) }

func brightPart(c shader.Color, threshold float32) shader.Color {
	return c.Scale(shader.Clamp((brightness(c)-threshold)/max(1-threshold, 0.25), 0, 1))
}

//drowse:shader
func keepBright(in shader.Pixel, threshold float32) shader.Color {
	return brightPart(in.Color(), threshold)
}

// addLight screens a pixel with the light that it gets beyond its own, so that bright colors keep their detail.
//
//drowse:shader
func addLight(in shader.Pixel, b Bloom) shader.Color {
	original := in.Original()
	light := in.Color().Sub(brightPart(original, b.Threshold)).Scale(1 + b.Boost).Clamp()
	c := original.Add(light).Sub(original.Mul(light))
	c.A = max(original.A, brightness(c))
	return c
}

// Glow puts a soft halo behind the picture.
type Glow struct {
	Color drowse.Color
	// Radius is how far the halo reaches.
	Radius float32
	// Boost adds to the strength: 1 doubles it, and -1 leaves nothing.
	Boost float32
}

// AddPasses implements [Filter].
func (g Glow) AddPasses(to *Passes) {
	if g.Radius > 0 && g.Boost > -1 {
		Blur{g.Radius}.AddPasses(to)
		// A blurred edge is half opaque, so twice that starts the halo at its full color.
		AddPass(to, putBehind, silhouette{Color: shader.ColorOf(g.Color), Strength: 2 * (1 + g.Boost)}, Pass{})
	}
}

// DropShadow puts a moved, and perhaps blurred, silhouette behind the picture.
type DropShadow struct {
	// Color is the shadow's. Give it an alpha to let the ground show through.
	Color  drowse.Color
	Offset geom.Vec
	// Blur is the radius of the shadow's blur.
	Blur float32
}

// AddPasses implements [Filter].
func (s DropShadow) AddPasses(to *Passes) {
	Blur{s.Blur}.AddPasses(to)
	AddPass(to, putBehind, silhouette{shader.ColorOf(s.Color), s.Offset, 1}, Pass{Reach: s.Offset.Len()})
}

type silhouette struct {
	Color    shader.Color
	Offset   geom.Vec
	Strength float32
}

//drowse:shader
func putBehind(in shader.Pixel, p silhouette) shader.Color {
	return in.Original().Over(p.Color.Scale(min(in.At(p.Offset.Scale(-1)).A*p.Strength, 1)))
}
