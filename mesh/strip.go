package mesh

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// maxBend is the angle, in radians, up to which a join is mitered. Beyond it, the outer side is rounded in such steps.
const maxBend = 0.4

// strip builds the triangles of a rope.
type strip struct {
	triangles triangles
	style     RopeStyle
	// facesHead rotates the image by half a turn, so that its right edge is at the head.
	facesHead bool
	// phase moves a repeated image towards the tail, in repeats.
	phase float32

	path     []geom.Vec // without repeated points
	length   float32
	last     section
	vertices []Vertex // two for each section
}

// section is a cut across the strip. Left and right lead from the center to the edges, in half widths.
type section struct {
	center, left, right geom.Vec
	distance            float32 // from the head
}

func (s *strip) init(parent drowse.Parent, style RopeStyle) (node drowse.Node) {
	s.style.copyFrom(style)
	node, s.triangles = newTriangles(parent, style.Image)
	return node
}

func (s *strip) setStyle(style RopeStyle) {
	s.style.copyFrom(style)
	s.triangles.image = style.Image
	s.build()
}

// addPoint extends the path. A point on the one before would have no direction.
func (s *strip) addPoint(p geom.Vec) {
	if len(s.path) == 0 || p.Dist(s.path[len(s.path)-1]) > 1e-4 {
		s.path = append(s.path, p)
	}
}

// build shows the path.
func (s *strip) build() {
	s.vertices, s.length = s.vertices[:0], 0
	for i := 1; i < len(s.path); i++ {
		s.length += s.path[i].Dist(s.path[i-1])
	}
	var distance float32
	for i := 0; i < len(s.path) && s.length > 0; i++ {
		at := s.path[i]
		in, out := at.Sub(s.path[max(i-1, 0)]), s.path[min(i+1, len(s.path)-1)].Sub(at)
		distance += in.Len()
		if i == 0 {
			in = out
		} else if i == len(s.path)-1 {
			out = in
		}
		s.join(at, in, out, distance)
	}
	n := max(len(s.vertices)-2, 0)
	checkSize(0, float64(n))
	s.triangles.Resize(n)
	for i := range n { // the head is drawn over the tail
		s.triangles.set(n-1-i, &s.vertices[i], &s.vertices[i+1], &s.vertices[i+2])
	}
}

// join adds the sections at a point. Both segments end in one point on the inner side, so they do not overlap.
func (s *strip) join(at, in, out geom.Vec, distance float32) {
	bend := float32(math.Atan2(float64(in.X*out.Y-in.Y*out.X), float64(in.Dot(out))))
	normal := geom.Vec{X: in.Y, Y: -in.X}.Unit()
	miter := float32(1 / max(math.Cos(float64(bend/2)), 1e-6))
	steps := int(math.Ceil(math.Abs(float64(bend)) / maxBend))
	if steps <= 1 {
		left := normal.Rotate(bend / 2).Scale(miter)
		s.add(section{at, left, left.Scale(-1), distance})
		return
	}
	add := func(outer, inner geom.Vec) {
		if bend > 0 {
			s.add(section{at, outer, inner.Scale(-1), distance})
		} else {
			s.add(section{at, inner, outer.Scale(-1), distance})
		}
	}
	room := min(in.Len(), out.Len()) / max(s.style.halfWidthAt(distance/s.length), 1e-6)
	inner := normal.Rotate(bend / 2).Scale(min(miter, geom.Vec{X: 1, Y: room}.Len())) // not beyond the end of a short segment
	// A hairpin has no inner point. Its segments end square, and overlap evenly.
	const hairpinMiter = 3
	hairpin := miter > hairpinMiter && miter > inner.Len()*1.01
	if hairpin {
		inner = geom.Vec{}
		add(normal, normal)
	}
	for i := range steps + 1 {
		add(normal.Rotate(bend*float32(i)/float32(steps)), inner)
	}
	if hairpin {
		add(normal.Rotate(bend), normal.Rotate(bend))
	}
}

// add appends a section, after one for each of the style's values on the way there.
func (s *strip) add(to section) {
	for from := s.last; len(s.vertices) > 0; {
		distance := s.style.nextStop(s.last.distance/s.length) * s.length
		if distance >= to.distance || distance <= s.last.distance {
			break
		}
		t := (distance - from.distance) / (to.distance - from.distance)
		s.addVertices(section{from.center.Lerp(to.center, t), from.left.Lerp(to.left, t), from.right.Lerp(to.right, t), distance})
	}
	s.addVertices(to)
}

func (s *strip) addVertices(at section) {
	fraction := min(at.distance/s.length, 1)
	half, color := s.style.halfWidthAt(fraction), s.style.colorAt(fraction)
	left := geom.Vec{X: fraction}
	if period := s.style.period(); period > 0 {
		left.X = at.distance/period - s.phase
	}
	if s.facesHead {
		left = geom.Vec{X: 1 - left.X, Y: 1}
	}
	s.last, s.vertices = at, append(s.vertices,
		Vertex{at.center.Add(at.left.Scale(half)), left, color},
		Vertex{at.center.Add(at.right.Scale(half)), geom.Vec{X: left.X, Y: 1 - left.Y}, color})
}
