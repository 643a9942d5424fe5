package law

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var mipmapTheme = Theme{
	Name: "mipmaps", Size: small, Map: true,
	setup: sprites + "Scene.NewTexture,Scene.NewTexture,show a texture,grid,grid,animate tiles,split image,App.SetMipmaps,zoom out",
	often: "Image.SetMipmaps,Image.SetMipmaps,App.SetMipmaps,zoom out,zoom out,shrink a node,shrink a node,Camera.SetZoom,set cells,set cells,set large cells,clear cells," +
		"animate tiles,set map cells,Image.SetPixels,Image.SetFilter,part of a texture,Sprite.SetImage,Node.Move,Node.SetVisible,Node.SetAlpha,scroll home",
	steady: "scroll,scroll back,set cells,Node.Move",
}

func (w *World) mipmapChanges() map[string]func() {
	return map[string]func(){
		"Image.SetMipmaps": func() { w.imageFor(w.main).SetMipmaps(w.IntN(3) > 0) },
		"App.SetMipmaps":   func() { w.app.SetMipmaps(w.IntN(5) > 0) },
		"zoom out":         func() { w.app.Camera().SetZoom(pick(w, []float32{0.9, 0.5, 0.37, 0.2})) },
		"shrink a node": func() {
			w.node(func(n drowse.Node) { n.SetScale(pick(w, []geom.Vec{{X: 0.3, Y: 0.3}, w.vec(0.125, 1)})) })
		},
	}
}
