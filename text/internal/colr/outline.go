//go:build !js

package colr

import (
	"image"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"github.com/drowse-engine/drowse/geom"
)

// Fill returns an outline in white. Place takes the font's units to pixels. The image is empty if the outline reaches
// beyond limit.
func Fill(outline font.GlyphOutline, place func(geom.Vec) geom.Vec, limit image.Rectangle) *image.RGBA {
	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, p := range segment.ArgsSlice() {
			q := place(geom.V(p.X, p.Y)).Floor()
			if !(q.Len() < 1e6) { // or is no number
				return &image.RGBA{}
			}
			bounds = bounds.Union(image.Rect(int(q.X), int(q.Y), int(q.X)+1, int(q.Y)+1))
		}
	}
	if bounds.Empty() || !bounds.In(limit) {
		return &image.RGBA{}
	}
	path, corner := vector.NewRasterizer(bounds.Dx(), bounds.Dy()), geom.V(bounds.Min.X, bounds.Min.Y)
	local := func(p opentype.SegmentPoint) geom.Vec { return place(geom.V(p.X, p.Y)).Sub(corner) }
	for i, segment := range outline.Segments {
		a, b, c := local(segment.Args[0]), local(segment.Args[1]), local(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			if i > 0 {
				path.ClosePath()
			}
			path.MoveTo(a.X, a.Y)
		case opentype.SegmentOpLineTo:
			path.LineTo(a.X, a.Y)
		case opentype.SegmentOpQuadTo:
			path.QuadTo(a.X, a.Y, b.X, b.Y)
		case opentype.SegmentOpCubeTo:
			path.CubeTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	}
	path.ClosePath()
	glyph := image.NewRGBA(bounds)
	path.Draw(glyph, bounds, image.White, image.Point{})
	return glyph
}
