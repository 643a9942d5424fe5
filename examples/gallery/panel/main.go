// Panel stretches a small image into a frame, and clips a list to the inside of it.
// Drag the list to scroll it, and the knob to resize the panel.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

var config = drowse.Config{Title: "Clipping and nine-slice", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

var stores = []string{"Acorns", "Apples", "Mushrooms", "Gems", "Fond memories"}

func setup(app *drowse.App) error {
	images, err := app.LoadImages("frame.png", "treats.png")
	if err != nil {
		return err
	}
	panel := app.NewLayer()
	panel.SetPos(geom.V(150, 36))
	frame := ui.NewNineSlice(panel, images[0], ui.Insets{Left: 20, Top: 20, Right: 20, Bottom: 20}, geom.Vec{})
	frame.SetOrigin(geom.V(0, 0))

	window := panel.NewGroup()
	list := window.NewGroup()
	for i := range 15 {
		row := list.NewGroup()
		row.SetPos(geom.V(56, 50+60*i))
		shape.New(row, shape.RoundedRect(geom.XYWH(-32, -27, 600, 54), 10).Fill(0x35315e))
		row.NewSprite(images[1].Sheet(48, 48)[i%5])
		label := text.New(row, stores[i%5], text.Style{Size: 22, Color: 0xfff4dc})
		label.SetOrigin(geom.V(0, 0.5))
		label.SetPos(geom.V(40, 0))
	}
	list.OnDrag(func(d geom.Vec) { list.SetPos(geom.V(0, geom.Clamp(list.Pos().Y+d.Y, -640, 0))) })

	knob := shape.New(panel, shape.Circle(13).Fill(0xffcb57).Stroke(0xfff4dc, 3))
	resize := func(size geom.Vec) {
		size = geom.XYWH(110, 100, 360, 205).Clamp(size)
		knob.SetPos(size)
		frame.SetSize(size)
		window.SetClip(geom.Rect{Max: size}.Grow(-14))
	}
	knob.OnDrag(func(d geom.Vec) { resize(knob.Pos().Add(d)) })
	resize(geom.V(340, 284))
	return nil
}
