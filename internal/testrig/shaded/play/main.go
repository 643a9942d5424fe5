// Play shows one of package shaded's scenes.
package main

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/material"
)

func main() {
	drowse.Run(shaded.Config, func(app *drowse.App) error {
		if build := shaded.Scenes[app.Param("scene")]; build != nil {
			return build(app)
		}
		switchMaterials(app)
		return nil
	})
}

// switchMaterials gives three sprites the materials whose bits a message has, and a fill for the fourth bit.
func switchMaterials(app *drowse.App) {
	layer, img := app.NewLayer(), app.NewImage(shaded.Blotches(12, 12))
	sprites := []drowse.Sprite{layer.NewSprite(img), layer.NewSprite(img), layer.NewSprite(img)}
	app.OnMessage("set", func(data string) {
		bits, _ := strconv.Atoi(data)
		for i, set := range []func(drowse.Sprite){
			func(s drowse.Sprite) { material.Set(s, shaded.Gradient, 0) },
			func(s drowse.Sprite) { material.Set(s, shaded.Waves, struct{}{}) },
			func(s drowse.Sprite) { material.Set(s, shaded.Shift, geom.V(1, 1)) },
		} {
			material.Clear(sprites[i])
			if bits>>i&1 != 0 {
				set(sprites[i])
			}
		}
		material.Fill(sprites[0], drowse.White, float32(bits>>3))
		layer.SetPos(geom.V(41, 41).Sub(layer.Pos())) // so that each message draws
		app.Send("done", "")
	})
}
