// Game moves a square while an arrow is held, and dies as its parameters say.
package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

func main() { drowse.Run(drowse.Config{}, setup) }

func setup(app *drowse.App) error {
	square := shape.New(app.NewLayer(), shape.Circle(8))
	app.OnUpdate(func(t drowse.Tick) {
		if t.Input.Arrows().X > 0 {
			square.SetPos(geom.V(float32(int(square.Pos().X+1)%32), 0))
		}
	})
	die := map[string]func(){
		"block":    func() { <-make(chan int) },
		"overflow": func() { recurse() },
		"panic":    func() { panic("no level 9") },
	}[app.Param("die")]
	if delay, err := time.ParseDuration(app.Param("after")); err == nil {
		app.After(delay, die)
	} else if die != nil {
		die()
	}
	return nil
}

func recurse() int { return recurse() + 1 }
