// Show draws the map that the parameter "map" names, and reports its costs.
package main

import (
	"cmp"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/tilemap"
)

func main() {
	drowse.Run(drowse.Config{Filter: drowse.FilterNearest}, func(app *drowse.App) error {
		inner := (*core.Scene)(app.Scene).App()
		m, err := tilemap.Load(app.Scene, app.Param("map"), tilemap.Options{})
		if err != nil {
			return err
		}
		if app.Param("whole") != "" {
			app.Camera().SetPos(m.Bounds().Center())
			app.Camera().SetZoom(app.Screen().Size().Y / m.Bounds().Size().Y)
		}
		var calls int
		app.AfterDraw(func() { calls = cmp.Or(calls, inner.Stats.DrawCalls) }) // the first frame is a full one
		app.OnMessage("ask", func(string) {
			atlas, _ := inner.TextureBytes()
			app.Send("costs", "["+strconv.Itoa(calls)+","+strconv.Itoa(atlas)+"]")
		})
		return inner.SetOff(app.Param("off"))
	})
}
