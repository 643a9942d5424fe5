// Panel stretches a small image into a frame, and clips a list to the inside of it.
// Scroll the list by dragging or with the wheel, and drag the knob to resize the panel.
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

const rows, rowHeight = 15, 60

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
	for i := range rows {
		row := list.NewGroup()
		row.SetPos(geom.V(56, 50+rowHeight*i))
		shape.New(row, shape.RoundedRect(geom.XYWH(-32, -27, 600, 54), 10).Fill(0x35315e))
		row.NewSprite(images[1].Sheet(48, 48)[i%5])
		label := text.New(row, stores[i%5], text.Style{Size: 22, Color: 0xfff4dc})
		label.SetOrigin(geom.V(0, 0.5))
		label.SetPos(geom.V(40, 0))
	}
	scroll := func(by float32) {
		end := frame.Size().Y - (rows*rowHeight + 40) // with a margin above and below the rows
		list.SetPos(geom.V(0, geom.Clamp(list.Pos().Y+by, end, 0)))
	}
	panel.OnDrag(func(d geom.Vec) { scroll(d.Y) })
	app.OnUpdate(func(t drowse.Tick) { scroll(-t.Input.Wheel().Y) })

	knob := panel.NewGroup()
	shape.New(knob, shape.Circle(40).Fill(drowse.Transparent)) // large enough for a finger
	shape.New(knob, shape.Circle(13).Fill(0xffcb57).Stroke(0xfff4dc, 3))
	resize := func(size geom.Vec) {
		size = geom.XYWH(110, 100, 360, 205).Clamp(size)
		knob.SetPos(size)
		frame.SetSize(size)
		window.SetClip(geom.Rect{Max: size}.Grow(-14))
		scroll(0)
	}
	var grip geom.Vec // from the pointer to the knob
	knob.OnPointer(func(e drowse.PointerEvent) {
		switch e.Gesture {
		case drowse.GesturePress:
			grip = knob.Pos().Sub(e.Pos)
		case drowse.GestureDrag:
			resize(e.Pos.Add(grip))
		}
	})
	resize(geom.V(340, 284))
	return nil
}
