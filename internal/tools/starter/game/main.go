// Walk through a garden and collect its stars.
package main

import (
	"errors"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tilemap"
)

var config = drowse.Config{
	Title:      "Star Garden",
	Size:       geom.V(180, 180), // at least this much is seen, on a screen of any shape
	Scaling:    drowse.ScalingExpand,
	Filter:     drowse.FilterNearest,
	Background: 0x24513f,
}

func main() { drowse.Run(config, new(game).setup) }

type game struct {
	hero  *hero
	stars *stars
}

// setup builds the scene once. From then on the engine draws what changes, and sleeps when nothing does.
func (g *game) setup(app *drowse.App) error {
	level, err := tilemap.Load(app.Scene, "level.tmj", tilemap.Options{})
	if err != nil {
		return err
	}
	start, walls := level.Data.Object("start"), level.Layer("walls")
	if start == nil || walls == nil {
		return errors.New(`level.tmj needs an object named "start" and a layer named "walls"`)
	}
	if g.hero, err = newHero(app, walls, start.Pos); err != nil {
		return err
	}
	g.stars = newStars(app, level)

	app.Camera().SetBounds(level.Bounds())
	app.Camera().Follow(g.hero.sprite, 0)
	app.OnUpdate(func(t drowse.Tick) {
		g.hero.update(t)
		g.stars.collect(g.hero.body.Bounds())
	})
	return nil
}
