// Paint draws a HUD in immediate mode. A tick that paints the same as the last tick causes no
// redraw, so the game still sleeps. Hold the up and down arrows, or drag on the dial.
package main

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

var config = drowse.Config{Title: "Paint node", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	img, err := app.LoadImage("treats.png")
	if err != nil {
		return err
	}
	heart := img.Sheet(48, 48)[4]

	const start, sweep = 0.8 * math.Pi, 1.4 * math.Pi
	middle, coziness := geom.V(320, 165), float32(0.3)
	dragging, angle := false, 0.0 // from the top of the dial
	app.OnUpdate(func(t drowse.Tick) {
		coziness -= t.Input.Arrows().Y * t.Dt / 2
		pointer := t.Input.Pointer()
		offset := pointer.World.Sub(middle)
		if pointer.Pressed {
			dragging, angle = offset.Len() < 170 && offset.Y < 108, 0 // the hearts are below that
		}
		if dragging && pointer.Down {
			// The angle turns the short way and counts on past an end, so the knob does not jump the gap.
			angle += math.Remainder(float64(offset.Rotate(math.Pi/2).Angle())-angle, 2*math.Pi)
			onArc := geom.Clamp(angle, -sweep/2, sweep/2)
			angle = onArc + math.Mod(angle-onArc, 2*math.Pi) // a whole turn need not be unwound
			coziness = float32(0.5 + onArc/sweep)
		}
		coziness = geom.Clamp(coziness, 0, 1)
	})

	ui.NewPaint(app.NewLayer(), func(p *ui.Painter) {
		color := drowse.Color(0x6fc3f7).Lerp(0x7fdca4, coziness)
		p.Shape(shape.Arc(130, 22, start, sweep).At(middle).Fill(0x35315e))
		p.Shape(shape.Arc(130, 22, start, sweep*coziness).At(middle).Fill(color))
		p.Shape(shape.Circle(18).At(middle.Add(geom.Polar(start+sweep*coziness, 119))).Fill(0xfff4dc))
		p.Numbers("%d%", middle, text.Style{Size: 60, Bold: true, Color: 0xfff4dc}, int(coziness*100+0.5))
		p.Text("cozy", geom.V(320, 212), text.Style{Size: 20, Color: 0xb9aef0})
		for i := range 5 {
			p.Image(heart, geom.V(208+56*i, 300)).Alpha(geom.Clamp(coziness*5-float32(i), 0.2, 1))
		}
	})
	return nil
}
