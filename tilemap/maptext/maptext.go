// Package maptext draws a map's text objects. It is separate from package tilemap so that a game
// without text does not download the text code.
//
//	tilemap.Load(app.Scene, "office.tmj", tilemap.Options{Text: maptext.Draw})
package maptext

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tiled"
)

// Draw adds a text object's label to box, aligned within the object's size and clipped to it. The font
// is the system or page font that the object names, or else sans-serif.
func Draw(box drowse.Group, object *tiled.Object) {
	t := object.Text
	style := text.Style{
		Font: text.Family(t.Font, "sans-serif"), Size: float32(t.PixelSize),
		Color: drowse.RGB(t.Color.R, t.Color.G, t.Color.B).WithAlpha(float32(t.Color.A) / 255),
		Bold:  t.Bold, Italic: t.Italic, Underline: t.Underline, Strikeout: t.Strikeout,
	}
	if t.Wrap {
		style.Wrap = object.Size.X
	}
	switch {
	case t.Justify:
		style.Align = text.Justify
	case t.Align.X == 1:
		style.Align = text.Right
	case t.Align.X > 0:
		style.Align = text.Center
	}
	label := text.New(box, t.Content, style)
	label.SetOrigin(t.Align)
	label.SetPos(object.Size.Mul(t.Align))
	// A clip is axis-aligned, so it would cut a rotated text in the wrong places.
	if area := (geom.Rect{Max: object.Size}); !area.Empty() && object.Rotation == 0 {
		box.SetClip(area)
	}
}
