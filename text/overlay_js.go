package text

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	webtext "github.com/drowse-engine/drowse/internal/engine/host/web/text"
)

// overlay shows a label as HTML instead of as sprites.
type overlay struct {
	element *webtext.Element
	corner  geom.Vec
}

// needsOverlays reports whether the canvas has too few pixels for text, or the browser blocks reading
// glyphs back from a canvas.
func (p *platform) needsOverlays(app *drowse.App) bool {
	return ext.DisplayOf(app).Pixelated || p.page.Unreadable
}

func (l *Label) updateOverlay(appearance ext.Appearance) {
	rasterizer := l.list.rasterizer
	wanted := rasterizer.platform.needsOverlays(rasterizer.app) && appearance.OnCanvas && l.style.Font.bitmap() == nil
	if wanted != (l.overlay != nil) {
		l.removeOverlay()
		if wanted {
			l.overlay = &overlay{element: rasterizer.platform.page.NewElement()}
		}
		l.scaleTracker = scaleTracker{current: screenScaleOf(appearance)}
		l.build()
	}
	if l.overlay == nil {
		return
	}
	var place webtext.Place
	if !appearance.Hidden {
		place = l.placeOnPage()
	}
	l.overlay.element.Place(place)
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
		l.overlay = nil
	}
}

func (o *overlay) setText(t *textLayout, corner geom.Vec) {
	face, ok := t.face.source.(webFace)
	if !ok { // a bitmap font, so the overlay is about to be removed
		return
	}
	s := &t.style
	o.corner = corner
	o.element.SetLook(webtext.Look{
		Face: face.Face, LineHeight: t.lineHeight, Underline: s.Underline, Strikeout: s.Strikeout,
		Color: frame.Color(s.Color), OutlineColor: frame.Color(s.OutlineColor), ShadowColor: frame.Color(s.ShadowColor),
		Outline: s.Outline, Shadow: s.Shadow, ShadowBlur: s.ShadowBlur,
	})
	for i, line := range t.lines {
		o.element.SetLine(i, webtext.Line{Text: line.Text, X: line.X, Stretch: line.Stretch, RTL: line.RTL})
	}
	o.element.KeepLines(len(t.lines))
}
