package light

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shader"
)

//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen

// beam is a light without its shadows. It fills one texel, which costs a pixel no fetch.
type beam struct {
	Intensity, Falloff float32
	// Edge and Core are the cosines of the angles at which a cone is dark and at its brightest.
	Edge, Core float32
}

// allAround is the Edge of a light without a cone. No cosine has this value.
const allAround = -2

// at returns the brightness at a point, which is in radii.
func (b beam) at(p geom.Vec) float32 {
	squared := p.Dot(p)
	brightness := b.Intensity * shader.Exp(b.Falloff*shader.Log(1-squared)) * shader.Step(squared, 1)
	if b.Edge != allAround {
		brightness *= shader.Smoothstep(b.Edge, b.Core, p.X/shader.Sqrt(squared+1e-12))
	}
	return min(brightness, 1)
}

func white(brightness float32) shader.Color { return shader.RGB(1, 1, 1).Scale(brightness) }

//drowse:shader
func shine(in shader.Pixel, b beam) shader.Color { return white(b.at(in.Pos.Scale(1.0 / canvasSide))) }

// wedgeSectors is the most sectors that one wedge paints. It is a power of two.
const wedgeSectors = 32

// shadows is a beam with some sectors of its horizon.
type shadows struct {
	Beam  beam
	Depth float32
	// Bearings has the start of each sector, and then the end of the last in all that remain.
	Bearings [wedgeSectors + 1]float32
	Walls    [wedgeSectors]walls
}

// shadowsOf is given one more sector, which marks the end.
func shadowsOf(b beam, depth float32, sectors []sector) shadows {
	s := shadows{Beam: b, Depth: depth}
	for i := range s.Bearings {
		s.Bearings[i] = sectors[min(i, len(sectors)-1)].from
	}
	for i, each := range sectors[:len(sectors)-1] {
		s.Walls[i] = each.walls
	}
	return s
}

// pass returns how much light gets to a point, whose distance is given too. It fades in the first wall, and ends behind it.
func (w walls) pass(p geom.Vec, distance, depth, pixel float32) float32 {
	front, back := w.Front.Dot(p), w.Back
	if max(front, back.Dot(p)) <= 1 {
		return 1
	}
	inside, beforeBack := distance-distance/max(front, 1), (1-back.Dot(p))/max(back.Len()*pixel, 1e-6)
	return (1 - shader.Smoothstep(0, depth, inside)) * shader.Clamp(beforeBack, 0, 1)
}

// penumbra is how far the edge of a shadow is blurred to each side, as a bearing.
const penumbra = 0.004

// shineAround averages the sectors near a pixel's bearing. So the edges of shadows are smooth, and wedges add up exactly.
//
//drowse:shader
func shineAround(in shader.Pixel, s shadows) shader.Color {
	p, pixel := in.Pos.Scale(1.0/canvasSide), 1/(in.Scale*canvasSide)
	distance, middle := p.Len(), bearing(p)
	blur := penumbra + 0.4*pixel/(distance+pixel)
	from, to := max(middle-blur, -2), min(middle+blur, 2)
	i := 0
	for step := wedgeSectors / 2; step > 0; step >>= 1 {
		if s.Bearings[i+step] <= from {
			i += step
		}
	}
	var sum float32
	for start, stop := max(s.Bearings[i], from), min(s.Bearings[wedgeSectors], to); i < wedgeSectors && start < stop; i++ {
		end := min(s.Bearings[i+1], stop)
		sum += (end - start) * s.Walls[i].pass(direction((start+end)/2).Unit().Scale(distance), distance, s.Depth, pixel)
		start = end
	}
	return white(s.Beam.at(p) * sum / (to - from))
}
