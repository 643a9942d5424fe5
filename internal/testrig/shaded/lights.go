package shaded

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/light"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// lights has a point light, a cone and a light without shadows, among so many tiles that one takes several wedges.
func lights(app *drowse.App) error {
	cells := make([]int, 32*24)
	for i := range cells {
		if i*i%29 == 6 {
			cells[i] = 1
		}
	}
	tiles := tilegrid.New(app.Scene, app.NewImage(Blotches(20, 10)).Sheet(10, 10), 32, cells)
	dark := light.New(app.NewLayer(), 0x303040)
	dark.AddTiles(tiles, func(x, y int) bool { return tiles.Cell(x, y) == 1 })
	box := dark.NewBox(geom.XYWH(0, 0, 30, 8))
	box.SetPos(geom.V(200, 60))
	box.SetRotation(1)
	dark.NewLight(0xffc080, light.Config{Radius: 140, Intensity: 1.5}).SetPos(geom.V(94.3, 126.6))
	dark.NewLight(0x40ff80, light.Config{Radius: 50, NoShadows: true}).SetPos(geom.V(260, 190))
	cone := dark.NewLight(0x80a0ff, light.Config{Radius: 200, Cone: 1.2})
	cone.SetPos(geom.V(283.2, 34.4))
	cone.SetRotation(2.6)
	return nil
}
