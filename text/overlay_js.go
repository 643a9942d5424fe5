package text

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	webtext "github.com/drowse-engine/drowse/internal/engine/host/web/text"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

// overlay shows a label as HTML instead of as sprites.
type overlay struct {
	element *webtext.Element
	corner  geom.Vec
	place   ext.Placer
	// fragments take the place of the element's lines for a label of spans.
	fragments webtext.Fragments
}

// wantsOverlay reports whether the label is on a canvas that has too few pixels for text, or in a
// browser that blocks reading glyphs back from a canvas.
func (l *Label) wantsOverlay() bool {
	r := l.list.rasterizer
	return (ext.DisplayOf(r.app).Pixelated || !r.platform.canRasterize()) && l.style.Font.bitmap() == nil && ext.AppearanceOf(l.Node).OnCanvas
}

// updateOverlay chooses between HTML and sprites for a label that is about to be drawn.
func (l *Label) updateOverlay() {
	switch wanted := l.wantsOverlay(); {
	case wanted && l.overlay != nil:
		l.overlay.place.Refresh()
	case wanted:
		l.overlay = &overlay{element: l.list.rasterizer.platform.page.NewElement(l.serial), place: ext.OnPlace(l.Node, l.place)}
		l.build()
	case l.overlay != nil:
		l.removeOverlay()
		l.scaleTracker, l.built = scaleTracker{}, screenScale{}
	}
}

func (l *Label) place() (onPage bool) {
	var place webtext.Place
	if l.wantsOverlay() && !ext.AppearanceOf(l.Node).Hidden {
		place = l.placeOnPage()
	}
	l.overlay.element.Place(place)
	return place != webtext.Place{}
}

// placeOnPage returns the zero Place for a label that cannot be seen, so that moving it writes nothing.
func (l *Label) placeOnPage() webtext.Place {
	p := ext.PlacementOf(l.Node)
	matrix, ratio := p.Matrix, ext.DisplayOf(l.list.rasterizer.app).PixelRatio
	matrix.T = matrix.Apply(l.overlay.corner).Scale(ratio).Round().Scale(1 / ratio)
	if !matrix.Bounds(geom.Rect{Max: l.size}.Grow(l.size.Y)).Overlaps(p.Clip) || p.Tint.Alpha() == 0 {
		return webtext.Place{}
	}
	return webtext.Place{Matrix: matrix, Clip: p.Clip, Tint: p.Tint}
}

func (l *Label) removeOverlay() {
	if l.overlay != nil {
		l.overlay.element.Remove()
		l.overlay.place.Stop()
		l.overlay = nil
	}
}

func (o *overlay) setText(t *textLayout, corner geom.Vec) {
	o.setLook(t, corner)
	for i, line := range t.lines {
		o.element.SetLine(i, webtext.Line{Text: line.Text, Suffix: ellipsisOf(&t.lines[i]), X: line.X, Stretch: line.Stretch, RTL: line.RTL})
	}
	o.element.KeepLines(len(t.lines))
}

// ellipsisOf puts a line's ellipsis between marks of its direction, so that the browser places it as the layout did.
func ellipsisOf(line *layout.Line) string {
	switch {
	case !line.Cut:
		return ""
	case line.EllipsisRTL:
		return "\u200f…\u200f"
	}
	return "\u200e…\u200e"
}

func (o *overlay) setLook(t *textLayout, corner geom.Vec) {
	face, s := t.face.source.(webFace), &t.style
	o.corner = corner
	o.place.Refresh()
	o.element.SetLook(webtext.Look{
		Face: face.Face, LineHeight: t.lineHeight, Underline: s.Underline, Strikeout: s.Strikeout,
		Color: frame.Color(s.Color), OutlineColor: frame.Color(s.OutlineColor), ShadowColor: frame.Color(s.ShadowColor),
		Outline: s.Outline, Shadow: s.Shadow, ShadowBlur: s.ShadowBlur,
	})
}
