package shaded

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/mesh"
)

// crowded adds to the materials what makes their draw need every varying.
func crowded(app *drowse.App) error {
	if err := materials(app); err != nil {
		return err
	}
	app.Camera().SetRotation(math.Pi)
	layer, img := app.NewLayer(), app.NewImage(Blotches(32, 32))
	img.SetMipmaps(true)
	small := layer.NewSprite(img)
	small.SetScale(geom.V(0.25, 0.25))
	small.SetPos(geom.V(8, 8))
	vertices, indexes := mesh.Grid(geom.XYWH(16, 0, 32, 32), 1, 1)
	mesh.New(layer, img, vertices, indexes)
	return nil
}
