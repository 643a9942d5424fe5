// Fireflies is a small game: catch them all, as quickly as you can.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

var config = drowse.Config{Title: "Fireflies", Size: geom.V(640, 360), Background: 0x1b1d3a}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	start(app)
	return nil
}

type game struct {
	app   *drowse.App
	field drowse.Layer
	hero  shape.Shape
	speed float32
	onWin func()
}

func (g *game) walk(t drowse.Tick) {
	step := g.speed * t.Dt
	pos := g.hero.Pos().Add(t.Input.Arrows().Scale(step))
	if p := t.Input.Pointer(); p.Down {
		pos = pos.Toward(p.World, step)
	}
	g.hero.SetPos(g.app.Screen().Grow(-16).Clamp(pos))
}

func start(app *drowse.App) {
	g := &game{app: app, field: app.NewLayer(), speed: 200, onWin: func() {}}
	g.hero = shape.New(g.field, shape.Circle(14).Fill(0x7fd4ff).Stroke(drowse.White, 2))
	g.hero.SetPos(app.Screen().Center())
	app.OnUpdate(g.walk)
	g.addDash()
	g.addFireflies()
	g.addEnding()
}
