package tilegrid_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

func Example() {
	drowse.Run(drowse.Config{Filter: drowse.FilterNearest}, func(app *drowse.App) error {
		img, err := app.LoadImage("tiles.png")
		if err != nil {
			return err
		}
		const o, wall, water = tilegrid.Empty, 0, 4
		level := tilegrid.New(app.Scene, img.Sheet(16, 16), 4, []int{
			wall, o, o, wall,
			wall, water, water, wall,
		})
		level.Animate(water, 4, water, water+1)
		app.OnUpdate(func(t drowse.Tick) {
			if p := t.Input.Pointer(); p.Down {
				x, y := level.CellAt(p.World)
				level.SetCell(x, y, wall)
			}
		})
		return nil
	})
}
