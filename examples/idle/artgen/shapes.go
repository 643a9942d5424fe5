package main

import "math"

// shape is a signed distance field: negative inside, and bounded by a box.
type shape struct {
	left, top, right, bottom float64
	distance                 func(x, y float64) float64
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func clamp(v float64) float64 { return max(0, min(1, v)) }

func disc(x, y, r float64) shape {
	return shape{x - r, y - r, x + r, y + r, func(px, py float64) float64 { return length(px-x, py-y) - r }}
}

func oval(x, y, rx, ry float64) shape {
	return shape{x - rx, y - ry, x + rx, y + ry, func(px, py float64) float64 {
		u, v := (px-x)/rx, (py-y)/ry
		k := length(u, v)
		if k < 1e-6 {
			return -min(rx, ry)
		}
		return k * (k - 1) / length(u/rx, v/ry)
	}}
}

// box is a rectangle with corners of radius r.
func box(x, y, w, h, r float64) shape {
	return shape{x, y, x + w, y + h, func(px, py float64) float64 {
		dx, dy := math.Abs(px-x-w/2)-w/2+r, math.Abs(py-y-h/2)-h/2+r
		return length(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - r
	}}
}

func bounds(points []float64) shape {
	s := shape{left: points[0], top: points[1], right: points[0], bottom: points[1]}
	for i := 2; i < len(points); i += 2 {
		s.left, s.right = min(s.left, points[i]), max(s.right, points[i])
		s.top, s.bottom = min(s.top, points[i+1]), max(s.bottom, points[i+1])
	}
	return s
}

// squaredToSegment returns the squared distance from a point to the segment from a to b.
func squaredToSegment(x, y, ax, ay, bx, by float64) float64 {
	ex, ey := bx-ax, by-ay
	t := clamp(((x-ax)*ex + (y-ay)*ey) / (ex*ex + ey*ey + 1e-12))
	dx, dy := x-ax-t*ex, y-ay-t*ey
	return dx*dx + dy*dy
}

// polygon takes the x and y of each corner in turn.
func polygon(p ...float64) shape {
	s := bounds(p)
	s.distance = func(x, y float64) float64 {
		nearest, sign := math.Inf(1), 1.0
		for i, j := 0, len(p)-2; i < len(p); i, j = i+2, i {
			if d := squaredToSegment(x, y, p[i], p[i+1], p[j], p[j+1]); d < nearest {
				nearest = d
			}
			if (p[i+1] > y) != (p[j+1] > y) && x < p[i]+(y-p[i+1])*(p[j]-p[i])/(p[j+1]-p[i+1]) {
				sign = -sign
			}
		}
		return sign * math.Sqrt(nearest)
	}
	return s
}

// blob is a polygon whose corners are cut until it is smooth. A corner that is given twice stays sharp.
func blob(p ...float64) shape {
	for range 3 {
		var cut []float64
		for i := 0; i < len(p); i += 2 {
			j := (i + 2) % len(p)
			cut = append(cut, (3*p[i]+p[j])/4, (3*p[i+1]+p[j+1])/4, (p[i]+3*p[j])/4, (p[i+1]+3*p[j+1])/4)
		}
		p = cut
	}
	return polygon(p...)
}

// line is a stroke of radius r through the points.
func line(r float64, p ...float64) shape {
	s := bounds(p)
	s.distance = func(x, y float64) float64 {
		nearest := math.Inf(1)
		for i := 2; i < len(p); i += 2 {
			nearest = min(nearest, squaredToSegment(x, y, p[i-2], p[i-1], p[i], p[i+1]))
		}
		return math.Sqrt(nearest)
	}
	return s.grown(r)
}

// trace is a stroke along a function of 0 to 1.
func trace(r float64, at func(t float64) (x, y float64)) shape {
	var points []float64
	for i := range 17 {
		x, y := at(float64(i) / 16)
		points = append(points, x, y)
	}
	return line(r, points...)
}

// bend is a stroke from one point to another that is pulled toward a third.
func bend(r, x0, y0, viaX, viaY, x1, y1 float64) shape {
	return trace(r, func(t float64) (x, y float64) {
		a, b, c := (1-t)*(1-t), 2*t*(1-t), t*t
		return a*x0 + b*viaX + c*x1, a*y0 + b*viaY + c*y1
	})
}

// star has n points, of which one is at the top.
func star(x, y, outer, inner float64, n int) shape {
	var points []float64
	for i := range 2 * n {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(n))
		r := [2]float64{outer, inner}[i%2]
		points = append(points, x+r*sin, y-r*cos)
	}
	return polygon(points...)
}

func (s shape) grown(r float64) shape {
	return shape{s.left - r, s.top - r, s.right + r, s.bottom + r, func(x, y float64) float64 { return s.distance(x, y) - r }}
}

// edge is a stroke of radius r along the outline.
func (s shape) edge(r float64) shape {
	return shape{s.left, s.top, s.right, s.bottom, func(x, y float64) float64 { return math.Abs(s.distance(x, y)) }}.grown(r)
}

func (s shape) within(t shape) shape {
	return shape{max(s.left, t.left), max(s.top, t.top), min(s.right, t.right), min(s.bottom, t.bottom), func(x, y float64) float64 {
		return max(s.distance(x, y), t.distance(x, y))
	}}
}

func (s shape) minus(t shape) shape {
	return shape{s.left, s.top, s.right, s.bottom, func(x, y float64) float64 { return max(s.distance(x, y), -t.distance(x, y)) }}
}

func (s shape) plus(t shape) shape {
	return shape{min(s.left, t.left), min(s.top, t.top), max(s.right, t.right), max(s.bottom, t.bottom), func(x, y float64) float64 {
		return min(s.distance(x, y), t.distance(x, y))
	}}
}

// twinned adds the shape's mirror image about x = 0.
func (s shape) twinned() shape {
	return s.plus(shape{-s.right, s.top, -s.left, s.bottom, func(x, y float64) float64 { return s.distance(-x, y) }})
}

// rotated turns the shape clockwise about (0, 0).
func (s shape) rotated(angle float64) shape {
	sin, cos := math.Sincos(angle)
	r := length(max(-s.left, s.right), max(-s.top, s.bottom))
	return shape{-r, -r, r, r, func(x, y float64) float64 { return s.distance(x*cos+y*sin, y*cos-x*sin) }}
}
