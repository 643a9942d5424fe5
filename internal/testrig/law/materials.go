package law

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/tween"
)

var materialTheme = Theme{
	Name: "materials", Size: small,
	setup: sprites + "grid,grid,herd,Group.NewBatch,moving batch,Scene.NewTexture,show a texture,Sprite.Play,material,material,outline,outline,outline a layer",
	often: "material,material,material,outline,outline,outline a layer,margin,no material,no material,fill,item material,item material,material tween," +
		"timed material,shader rate,members shade,Node.Move,Node.SetParent,Node.SetParent,Node.SetVisible,Node.Remove,Sprite.SetImage,Batch.Resize," +
		"Image.SetPixels,set cells,members walk,members leave,scroll away,scroll home",
	steady: "scroll,members walk,members shade,Node.Move",
}

func (w *World) materialChanges() map[string]func() {
	onNode := func(fn func(drowse.Node)) func() { return func() { w.node(fn) } }
	return map[string]func(){
		"material":        onNode(w.setMaterial),
		"outline":         onNode(w.outline),
		"outline a layer": func() { w.anyLayer(func(l drowse.Layer) { w.outline(l.Node) }) },
		"margin":          onNode(func(n drowse.Node) { material.SetMargin(n, pick(w, []float32{0, 1, 2.5, 12})) }),
		"no material":     onNode(material.Clear[drowse.Node]),
		"fill":            onNode(func(n drowse.Node) { material.Fill(n, w.color(), w.number(-0.5, 1)) }),
		"timed material": onNode(func(n drowse.Node) {
			material.Set(n, shaded.Pulse, w.number(1, 9))
			n.Scene().After(w.duration(time.Second/2), func() { // or the game would never sleep
				if n.Alive() {
					material.Clear(n)
				}
			})
		}),
		"shader rate": func() { shader.SetFrameRate(pick(w, w.scenes).scene, pick(w, []float32{0, 4, 24})) },
		"material tween": onNode(func(n drowse.Node) {
			d := w.duration(time.Second / 5)
			tween.Start(n.Scene(), pick(w, []tween.Step{material.Flash(n, w.color(), d), material.Tween(n, shaded.Gradient, w.number(0, 1), d)}))
		}),
		"item material": func() { w.batch(w.setItemMaterials) },
		"members shade": func() {
			w.layer(func(l drowse.Layer) {
				for _, n := range l.Children() {
					if w.IntN(4) == 0 {
						material.Set(n, shaded.Gradient, w.number(0, 1))
					}
				}
			})
		},
	}
}

func (w *World) setMaterial(n drowse.Node) {
	switch w.IntN(4) {
	case 0:
		material.Set(n, shaded.Gradient, w.number(0, 1))
	case 1:
		material.Set(n, shaded.Waves, struct{}{})
	case 2:
		material.Set(n, shaded.Shift, w.vec(-6, 6).Floor())
	default:
		img := w.shaderImageFor(w.stageOf(n))
		material.Set(n, shaded.Stamp, shaded.Overlay{Tint: shader.ColorOf(w.color()), Image: shader.ImageOf(img)})
	}
}

// shaderImageFor returns nil in place of an image that is too large for a shader.
func (w *World) shaderImageFor(st *stage) *drowse.Image {
	if img := w.imageFor(st); max(img.Size().X, img.Size().Y) <= frame.PageSize {
		return img
	}
	return nil
}

func (w *World) outline(n drowse.Node) {
	width := 1 + w.IntN(6)
	material.Set(n, shaded.Outline, shaded.Ring{Color: w.color(), Width: width})
	material.SetMargin(n, float32(width))
}

func (w *World) setItemMaterials(b drowse.Batch) {
	for i := range b.Len() {
		switch w.IntN(6) {
		case 0:
			material.SetItem(b, i, shaded.Gradient, w.number(0, 1))
		case 1:
			material.ClearItem(b, i)
		case 2:
			material.FillItem(b, i, w.color(), w.number(-0.5, 1))
		}
	}
}
