package text

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	webtext "github.com/drowse-engine/drowse/internal/engine/host/web/text"
)

// overlay shows a label as HTML instead of as sprites.
type overlay struct {
	element *webtext.Element
	corner  geom.Vec
}

// needsOverlays reports whether the canvas has too few pixels for text, or the browser will not give us its letters.
func (p *platform) needsOverlays(app *core.App) bool { return app.Pixelated() || p.page.Unreadable }

func (l *Label) followOverlay(layer *core.StageLayer, hidden bool) {
	press := l.keeper.press
	app := press.app
	if wanted := press.platform.needsOverlays(app) && layer.OnCanvas() && l.style.Font.bitmap() == nil; wanted != (l.overlay != nil) {
		if l.dropOverlay(); wanted {
			l.overlay = &overlay{element: press.platform.page.NewElement()}
		}
		l.focus = focus{seen: viewOf(l.ref().WorldTransform())}
		l.build()
	}
	if l.overlay == nil {
		return
	}
	var place webtext.Place
	if !hidden {
		place = l.placeOnPage(layer)
	}
	l.overlay.element.Place(place)
}

// placeOnPage returns the zero Place for a label that cannot be seen, so that moving it writes nothing.
func (l *Label) placeOnPage(layer *core.StageLayer) webtext.Place {
	app := l.keeper.press.app
	toPage := func(p geom.Vec) geom.Vec { return app.ToElement(layer.ToScreen(p)) }
	const far = 1024 // keeps rounding out of the scale
	zero := toPage(geom.Vec{})
	unit := toPage(geom.Vec{X: far}).Sub(zero).X / far
	lens := frame.Matrix{X: geom.Vec{X: unit}, Y: geom.Vec{Y: unit}, T: zero}
	matrix := lens.Times(l.ref().Matrix())
	ratio := app.PixelRatio()
	matrix.T = matrix.Apply(l.overlay.corner).Scale(ratio).Round().Scale(1 / ratio)

	tint, clip := l.ref().Inherited()
	viewport := layer.Camera().Viewport().Intersect(app.Screen())
	clip = lens.Bounds(clip).Intersect(geom.Rect{Min: app.ToElement(viewport.Min), Max: app.ToElement(viewport.Max)})
	if !matrix.Bounds(geom.Rect{Max: l.size}.Grow(l.size.Y)).Overlaps(clip) || tint.Alpha() == 0 {
		return webtext.Place{}
	}
	return webtext.Place{Matrix: matrix, Clip: clip, Tint: tint}
}

func (l *Label) dropOverlay() {
	if l.overlay != nil {
		l.overlay.element.Remove()
		l.overlay = nil
	}
}

func (o *overlay) write(t *setting, corner geom.Vec) {
	face, ok := t.face.source.(webFace)
	if !ok { // a bitmap font, for which the overlay is about to go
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
