package law

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

var stampTheme = Theme{
	Name: "stamps", Size: small,
	setup: sprites + "Scene.NewTexture,Scene.NewTexture,show a texture,show a texture,show a texture,grid,animate tiles,moving batch,figure,Sprite.Play,Texture.Stamp",
	often: "Texture.Stamp,Texture.Stamp,Texture.Stamp,Texture.Erase,Texture.Clear,stroke,checkpoint,checkpoint,Texture.Snapshot,Texture.Camera,toggle a texture," +
		"Image.SetPixels,Image.SetFilter,Image.SetMipmaps,Image.Free,Node.SetRotation,Node.SetBlend,Node.SetVisible,Node.Remove,Group.NewSprite,Group.SetClip,material,fill,timed material",
	steady: "stroke,Texture.Stamp,scroll",
}

func (w *World) stampChanges() map[string]func() {
	texture := func(fn func(*stage)) func() {
		return func() {
			if len(w.textures) > 0 {
				fn(pick(w, w.textures))
			}
		}
	}
	// The camera looks at the node for the stamp, since most nodes lie outside so small a texture.
	stamp := func(draw func(*drowse.Texture, drowse.AnyNode)) func() {
		return texture(func(st *stage) {
			w.node(func(n drowse.Node) {
				camera := st.texture.Camera()
				home := camera.Pos()
				camera.SetPos(scene.Ref(n).Matrix().T.Add(w.vec(-20, 20)))
				w.movePuppets()
				draw(st.texture, n)
				camera.SetPos(home)
			})
		})
	}
	return map[string]func(){
		"Texture.Stamp": stamp((*drowse.Texture).Stamp),
		"Texture.Erase": stamp((*drowse.Texture).Erase),
		"Texture.Clear": texture(func(st *stage) { st.texture.Clear(w.color().WithAlpha(w.number(-0.5, 1.5))) }),
		"stroke": texture(func(st *stage) {
			layer := st.texture.NewLayer()
			brush, at := layer.NewSprite(pick(w, w.dots)), w.pointIn(st)
			for i := range w.IntN(30) {
				brush.SetPos(at.Add(geom.V(i, i/2)))
				st.texture.Stamp(brush)
			}
			layer.Remove()
		}),
		// The reference keeps its log, so that the two ways of holding a stamp are compared.
		"checkpoint": texture(func(st *stage) {
			if !w.Reference {
				core.Checkpoint((*core.Texture)(st.texture))
			}
		}),
	}
}
