package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
	"github.com/drowse-engine/drowse/tilemap"
)

const speed = 80 // pixels a second

// hero is a sprite that follows a body, which walls stop.
type hero struct {
	sprite drowse.Sprite
	body   physics.Body
	stand  *drowse.Image
	walk   *drowse.Animation
}

func newHero(app *drowse.App, walls *tilemap.Layer, pos geom.Vec) (*hero, error) {
	img, err := app.LoadImage("hero.png")
	if err != nil {
		return nil, err
	}
	world, err := newWorld(walls)
	if err != nil {
		return nil, err
	}
	app.Simulate("physics", world)

	frames := img.Sheet(16, 16)
	h := &hero{
		sprite: app.NewLayer().NewSprite(frames[0]),
		body:   world.Add(physics.Def{Pos: pos, Size: geom.V(10, 8)}),
		stand:  frames[0],
		walk:   frames.Animation(10, 1, 0, 2, 0),
	}
	h.sprite.SetOrigin(geom.V(0.5, 0.75))
	h.sprite.SetPos(pos)
	return h, nil
}

// newWorld returns a world in which every tile of a layer is solid.
func newWorld(walls *tilemap.Layer) (*physics.World, error) {
	level := walls.Data.Map
	world := physics.NewWorld(physics.Config{})
	return world, world.SetTiles(physics.Tiles{
		Size: geom.V(level.TileSize.X, level.TileSize.Y),
		Cols: level.Size.X,
		Rows: level.Size.Y,
		At: func(col, row int) physics.Tile {
			if walls.Cell(col, row) != 0 {
				return physics.SolidTile
			}
			return physics.OpenTile
		},
	})
}

// update sets the same values again while no key is held. That is no change, so the game sleeps.
func (h *hero) update(t drowse.Tick) {
	h.sprite.SetPos(h.body.DrawPos())

	way := t.Input.Arrows()
	if finger := t.Input.Pointer(); finger.Down && finger.World.Dist(h.body.Pos()) > 4 {
		way = finger.World.Sub(h.body.Pos()).Unit()
	}
	h.body.SetVelocity(way.Scale(speed))

	if way == (geom.Vec{}) {
		h.sprite.SetImage(h.stand)
	} else {
		h.sprite.Play(h.walk)
	}
	if way.X != 0 {
		h.sprite.SetFlip(way.X < 0, false)
	}
}
