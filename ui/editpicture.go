//go:build !js

package ui

import (
	stdimage "image" // this package has an image of its own

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/text"
)

// editPicture is the nodes that show a device.TextView.
type editPicture struct {
	group, marks, texts drowse.Group
	selection           []drowse.Sprite
	labels              []*text.Label
	caret               drowse.Sprite
	fontArrived         func()
	drawn               editState
}

// editState is all that the picture depends on, but for whether the caret is lit.
type editState struct {
	version int
	area    geom.Rect
	active  bool
	scale   float32 // pixels per unit
}

func newEditPicture(parent drowse.Group, fontArrived func()) editPicture {
	group := parent.NewGroup()
	return editPicture{
		group: group, marks: group.NewGroup(), texts: group.NewGroup(), caret: newBar(group), fontArrived: fontArrived,
	}
}

type whitePixel struct{ *drowse.Image }

// newBar adds a plain rectangle. Unlike a shape, a sprite snaps to whole pixels.
func newBar(parent drowse.Group) drowse.Sprite {
	white := ext.PerApp(parent.Scene().App(), func() *whitePixel {
		return &whitePixel{ext.NewSharedImage("caret", &stdimage.RGBA{Pix: []byte{255, 255, 255, 255}, Stride: 4, Rect: stdimage.Rect(0, 0, 1, 1)}, false)}
	})
	bar := parent.NewSprite(white.Image)
	bar.SetOrigin(geom.Vec{})
	return bar
}

func (p *editPicture) draw(view *device.TextView, f *field, area geom.Rect, style text.Style) {
	p.caret.SetVisible(view.Lit)
	scale := ext.AppearanceOf(p.group.Node).Scale.Y
	state := editState{view.Version, area, view.Active, max(scale, -scale, 1.0/64)}
	if state == p.drawn {
		return
	}
	p.drawn = state
	// The text is anchored where the field's own label is, so that no letter moves as the editing begins.
	anchor := area.Center().Y
	if f.control.Multiline {
		anchor = area.Min.Y
	}
	p.drawText(view.Paragraphs, style, anchor)
	color := f.theme.Accent.WithAlpha(0.6)
	if contrast(f.theme.Accent, f.theme.Text) < minContrast { // it would drown the text
		color = f.theme.Accent.WithAlpha(0.35)
	}
	if !view.Active {
		color = f.theme.Muted.WithAlpha(0.3)
	}
	p.drawSelection(view.Selection, color)

	caret, width := view.Caret, max(geom.Vec{X: style.Size / 14 * state.scale}.Round().X, 1)/state.scale
	caret.Min.X = max(min(caret.Min.X-width/2, area.Size().X-width), 0)
	caret.Max.X = caret.Min.X + width
	p.fill(p.caret, caret, style.Color)
}

func (p *editPicture) drawText(paragraphs []device.PlacedText, style text.Style, anchor float32) {
	for i, paragraph := range paragraphs {
		if i == len(p.labels) {
			p.labels = append(p.labels, text.New(p.texts, "", style))
			p.labels[i].OnResize(p.fontArrived)
		}
		label, corner := p.labels[i], p.drawn.area.Min.Add(paragraph.Corner)
		label.SetStyle(style)
		label.SetText(paragraph.Text)
		label.SetOrigin(geom.Vec{Y: (anchor - corner.Y) / label.Size().Y})
		label.SetPos(geom.V(corner.X, anchor))
	}
	for _, label := range p.labels[len(paragraphs):] {
		label.Remove()
	}
	p.labels = p.labels[:len(paragraphs)]
}

func (p *editPicture) drawSelection(rects []geom.Rect, color drowse.Color) {
	room := geom.Rect{Max: p.drawn.area.Size()}
	for i, r := range rects {
		if i == len(p.selection) {
			p.selection = append(p.selection, newBar(p.marks))
		}
		p.fill(p.selection[i], r.Intersect(room), color)
	}
	for _, mark := range p.selection[len(rects):] {
		mark.Remove()
	}
	p.selection = p.selection[:len(rects)]
}

// fill has a bar cover a part of the room. Its size is in whole pixels, so that selected rows meet without a seam.
func (p *editPicture) fill(bar drowse.Sprite, r geom.Rect, color drowse.Color) {
	snap := func(v geom.Vec) geom.Vec { return v.Scale(p.drawn.scale).Round().Scale(1 / p.drawn.scale) }
	corner := snap(r.Min)
	bar.SetScale(clampSize(snap(r.Max).Sub(corner)))
	bar.SetPos(p.drawn.area.Min.Add(corner))
	bar.SetTint(color)
	bar.SetAlpha(color.Alpha())
}
