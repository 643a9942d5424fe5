// Timers runs a clock that wakes once a second. The inspector says what the game is waiting for,
// and flashes the small area that each tick repaints.
package main

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect/overlay"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

var config = drowse.Config{Title: "Timers and sleep", Size: geom.V(640, 360), Background: 0x1f1d3d}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	middle := geom.V(178, 180)
	dial := app.NewLayer()
	shape.New(dial, shape.Circle(150).At(middle).Fill(0x35315e).Stroke(0xb9aef0, 5))
	for i := range 60 {
		mark := shape.Circle(1.5).Fill(0xb9aef0)
		if i%5 == 0 {
			mark = shape.Circle(4.5).Fill(0xfff4dc)
		}
		shape.New(dial, mark.At(middle.Add(geom.Polar(float32(i)*math.Pi/30, 128))))
	}
	caption := text.Style{Size: 30, Bold: true, Color: 0xb9aef0, Align: text.Center}
	text.New(dial, "Tick, sleep,\ntock, sleep.", caption).SetPos(geom.V(490, 270))

	hands := app.NewLayer()
	hands.SetPos(middle)
	hand := func(length, width float32, color drowse.Color, round, step time.Duration) {
		needle := shape.New(hands, shape.Line(width, geom.V(0, 14), geom.V(0, -length)).Fill(color))
		turn := func() {
			now := (10*time.Hour + 8*time.Minute + app.Now()).Truncate(step)
			needle.SetRotation(2 * math.Pi * float32(now%round) / float32(round))
		}
		turn()
		app.Every(step, turn) // in between there is no frame, and no code runs
	}
	hand(70, 11, 0xfff4dc, 12*time.Hour, time.Minute)
	hand(104, 7, 0xfff4dc, time.Hour, time.Minute)
	hand(116, 3, 0xff7f73, time.Minute, time.Second)
	shape.New(hands, shape.Circle(7).Fill(0xffcb57))

	overlay.Show(app)
	return nil
}
