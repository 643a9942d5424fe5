// Dragging makes cards follow the mouse or a finger, and come to the top when pressed.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

var config = drowse.Config{Title: "Dragging", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	img, err := app.LoadImage("treats.png")
	if err != nil {
		return err
	}
	table := app.NewLayer()
	face := shape.RoundedRect(geom.Around(geom.Vec{}, geom.V(124, 170)), 14)
	for i, treat := range img.Sheet(48, 48) {
		angle := float32(i-2) * 0.22
		card := table.NewGroup()
		card.SetPos(geom.V(320, 690).Add(geom.V(0, -510).Rotate(angle)))
		card.SetRotation(angle)
		shape.New(card, face.At(geom.V(-3, 5)).Fill(drowse.Black.WithAlpha(0.3)))
		paper := shape.New(card, face.Fill(0xfff4dc).Stroke(0xb9aef0, 4))
		card.NewSprite(treat).SetScale(geom.V(2, 2))

		card.OnDrag(card.Move)
		card.OnPointer(func(e drowse.PointerEvent) {
			switch e.Gesture {
			case drowse.GestureEnter:
				paper.SetFigure(face.Fill(0xfff4dc).Stroke(0xffcb57, 6))
				app.SetCursor("grab")
			case drowse.GestureLeave:
				paper.SetFigure(face.Fill(0xfff4dc).Stroke(0xb9aef0, 4))
				app.SetCursor("auto")
			case drowse.GesturePress:
				card.Raise()
			case drowse.GestureDragEnd: // a drag goes on outside the canvas
				card.SetPos(app.Screen().Grow(-30).Clamp(card.Pos()))
			}
		})
	}
	return nil
}
