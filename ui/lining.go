package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

// minContrast is the contrast ratio that WCAG asks of a focus ring.
const minContrast = 3

// lining is a black or white line inside a focus ring, which sets the ring off from a control of a
// similar color. One of the two also stands out from any background.
type lining struct {
	parent drowse.Parent
	line   shape.Shape // made when it is first needed
}

// draw shows the lining if the control at r is focused and its fill would hide the ring.
func (l *lining) draw(focused bool, t *Theme, fill drowse.Color, r geom.Rect, ringWidth float32) {
	var figure shape.Figure
	if focused && (fill.Alpha() < 1 || contrast(t.Focus, fill) < minContrast) {
		color := drowse.Black
		if contrast(t.Focus, drowse.White) > contrast(t.Focus, drowse.Black) {
			color = drowse.White
		}
		figure = shape.RoundedRect(r.Grow(-ringWidth), max(t.Radius-ringWidth, 0)).Stroke(color, ringWidth)
		if !l.line.Alive() {
			l.line = shape.New(l.parent, figure)
		}
	}
	if l.line.Alive() {
		l.line.SetFigure(figure)
	}
}

// contrast returns the contrast ratio of two colors, from 1 to 21.
func contrast(a, b drowse.Color) float32 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

// luminance approximates sRGB's curve with a square.
func luminance(c drowse.Color) float32 {
	r, g, b := float32(c>>16&255), float32(c>>8&255), float32(c&255)
	return (0.2126*r*r + 0.7152*g*g + 0.0722*b*b) / (255 * 255)
}
