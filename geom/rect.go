package geom

// Rect holds the points from Min up to, but not including, Max.
type Rect struct{ Min, Max Vec }

// XYWH returns the rectangle with its top left corner at (x, y) and the size w by h.
func XYWH[X, Y, W, H Number](x X, y Y, w W, h H) Rect {
	corner := V(x, y)
	return Rect{corner, corner.Add(V(w, h))}
}

// Around returns the rectangle with the given center and size.
func Around(center, size Vec) Rect {
	half := size.Scale(0.5)
	return Rect{center.Sub(half), center.Add(half)}
}

// Size returns the width and height of r.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Center returns the middle of r.
func (r Rect) Center() Vec { return r.Min.Add(r.Max).Scale(0.5) }

// At returns the point at a fraction of r's size: (0, 0) is Min and (1, 1) is Max.
func (r Rect) At(fraction Vec) Vec { return r.Min.Add(r.Size().Mul(fraction)) }

// Empty reports whether r contains no point.
func (r Rect) Empty() bool { return !(r.Min.X < r.Max.X && r.Min.Y < r.Max.Y) }

// Add returns r moved by d.
func (r Rect) Add(d Vec) Rect { return Rect{r.Min.Add(d), r.Max.Add(d)} }

// Grow returns r with every side moved out by d, or in if d is negative.
func (r Rect) Grow(d float32) Rect {
	return Rect{Vec{r.Min.X - d, r.Min.Y - d}, Vec{r.Max.X + d, r.Max.Y + d}}
}

// Contains reports whether p is in r.
func (r Rect) Contains(p Vec) bool {
	return r.Min.X <= p.X && p.X < r.Max.X && r.Min.Y <= p.Y && p.Y < r.Max.Y
}

// In reports whether no side of r is outside s.
func (r Rect) In(s Rect) bool {
	return s.Min.X <= r.Min.X && r.Max.X <= s.Max.X && s.Min.Y <= r.Min.Y && r.Max.Y <= s.Max.Y
}

// Overlaps reports whether r and s have a point in common.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y && !r.Empty() && !s.Empty()
}

// Intersect returns the overlap of r and s, or the zero Rect.
func (r Rect) Intersect(s Rect) Rect {
	if !r.Overlaps(s) {
		return Rect{}
	}
	return Rect{Vec{greater(r.Min.X, s.Min.X), greater(r.Min.Y, s.Min.Y)}, Vec{lesser(r.Max.X, s.Max.X), lesser(r.Max.Y, s.Max.Y)}}
}

// Union returns the smallest rectangle around r and s. An empty rectangle is ignored.
func (r Rect) Union(s Rect) Rect {
	if r.Empty() {
		return s
	}
	if s.Empty() {
		return r
	}
	return Rect{Vec{lesser(r.Min.X, s.Min.X), lesser(r.Min.Y, s.Min.Y)}, Vec{greater(r.Max.X, s.Max.X), greater(r.Max.Y, s.Max.Y)}}
}

// Clamp returns the point inside or on the edge of r that is nearest to p.
func (r Rect) Clamp(p Vec) Vec {
	return Vec{Clamp(p.X, r.Min.X, r.Max.X), Clamp(p.Y, r.Min.Y, r.Max.Y)}
}
