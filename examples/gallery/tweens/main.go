// Tweens sends six dots there and back, each with its own easing. The game is awake while
// they move, and asleep during the wait. Click to play it again.
package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
)

var config = drowse.Config{Title: "Tweens", Size: geom.V(640, 360), Background: 0x1f1d3d}

func main() { drowse.Run(config, setup) }

var lanes = []struct {
	name  string
	ease  tween.Easing
	color drowse.Color
}{
	{"Linear", tween.Linear, 0xb9aef0},
	{"Cubic", tween.Cubic, 0x6fc3f7},
	{"InOut(Sine)", tween.InOut(tween.Sine), 0x7fdca4},
	{"Out(Back)", tween.Out(tween.Back), 0xffcb57},
	{"Out(Bounce)", tween.Out(tween.Bounce), 0xff7f73},
	{"Out(Elastic)", tween.Out(tween.Elastic), 0xf5a3c7},
}

func setup(app *drowse.App) error {
	layer := app.NewLayer()
	var trips []tween.Step
	for i, lane := range lanes {
		from, to := geom.V(180, 55+50*i), geom.V(520, 55+50*i)
		text.New(layer, lane.name, text.Style{Color: lane.color}).SetPos(geom.V(90, from.Y))
		shape.New(layer, shape.Line(10, from, to).Fill(0x35315e))
		dot := shape.New(layer, shape.Circle(16).Fill(lane.color))
		dot.SetPos(from)
		trips = append(trips, tween.Sequence(
			tween.Pos(dot, from, 0), // the newest tween wins, so a replay takes the dot from the last race
			tween.Pos(dot, to, 1500*time.Millisecond).Ease(lane.ease),
			tween.Wait(time.Second),
			tween.Pos(dot, from, time.Second/2).Ease(tween.InOut(tween.Quad)),
		))
	}
	race := tween.Parallel(trips...) // a step is only a description, so it can be started many times
	tween.Start(app.Scene, race)
	app.OnUpdate(func(t drowse.Tick) {
		if t.Input.AnyPressed() {
			tween.Start(app.Scene, race)
		}
	})
	return nil
}
