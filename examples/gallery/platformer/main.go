// Platformer plays a level from Tiled with ledges, pits and coins.
// Run with the left and right arrows, and jump with the up arrow or Space.
package main

import (
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap"
)

var config = drowse.Config{Title: "Platformer", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

const runSpeed, jumpSpeed, gravity = 210, 560, 1400

func setup(app *drowse.App) error {
	images, err := app.LoadImages("mouse.png", "sky.png", "peaks.png", "hills.png")
	if err != nil {
		return err
	}
	for i, img := range images[1:] {
		layer := app.NewLayer()
		layer.SetParallax(geom.V(0.15*float32(i), 1))
		strip := layer.NewSprite(img)
		strip.SetOrigin(geom.V(0.5, 1))
		strip.SetPos(geom.V(0, 384))
		strip.SetRepeat(true, false)
	}
	level, err := tilemap.Load(app.Scene, "level.tmj", tilemap.Options{})
	if err != nil {
		return err
	}
	world := physics.NewWorld(physics.Config{Gravity: geom.V(0, gravity), Bounds: geom.XYWH(0, -500, level.Bounds().Max.X, 1500)})
	if err := world.SetTiles(solids(level)); err != nil {
		return err
	}
	addCoins(app, level, world)

	start := level.Data.Object("start").Pos
	body := world.Add(physics.Def{Pos: start, Size: geom.V(22, 36)})
	frames := images[0].Sheet(48, 48)
	run := frames.Animation(12, 1, 2, 3, 4)
	mouse := app.NewLayer().NewSprite(frames[0])
	mouse.SetOrigin(geom.V(0.5, 0.625))
	app.Camera().SetBounds(geom.XYWH(0, 24, level.Bounds().Max.X, 360))
	app.Camera().Follow(mouse, time.Second/3)

	app.OnUpdate(func(t drowse.Tick) {
		vel := geom.V(0, body.Velocity().Y)
		if x := t.Input.Arrows().X; x != 0 {
			vel.X = geom.Clamp(2*x, -1, 1) * runSpeed // as fast with the up arrow held as without
			mouse.SetFlip(x < 0, false)
		}
		if body.Touching().Has(physics.Bottom) && (t.Input.Pressed(drowse.KeySpace) || t.Input.Pressed(drowse.KeyUp)) {
			vel.Y = -jumpSpeed
		}
		if body.Pos().Y > level.Bounds().Max.Y+100 {
			body.SetPos(start)
			vel = geom.Vec{}
		}
		body.SetVelocity(vel)
	})
	app.Simulate("physics", world)
	app.OnUpdate(func(drowse.Tick) {
		mouse.SetPos(body.DrawPos())
		switch {
		case !body.Touching().Has(physics.Bottom):
			mouse.SetImage(frames[5])
		case body.Velocity().X != 0:
			mouse.Play(run)
		default:
			mouse.SetImage(frames[0])
		}
	})
	return nil
}

// solids reads what each cell blocks from the class that its tile has in Tiled.
func solids(level *tilemap.Map) physics.Tiles {
	kinds := map[string]physics.Tile{"solid": physics.SolidTile, "ledge": physics.OneWayTile}
	ground := level.Layer("ground")
	return physics.Tiles{
		Size: geom.V(32, 32), Cols: level.Data.Size.X, Rows: level.Data.Size.Y,
		At: func(col, row int) physics.Tile {
			tile, _ := level.Data.Tile(ground.Cell(col, row))
			return kinds[tile.Class]
		},
	}
}

// addCoins gives each coin of the map a sensor, and counts those that are taken.
func addCoins(app *drowse.App, level *tilemap.Map, world *physics.World) {
	coins, taken := level.Data.ObjectsOfClass("coin"), 0
	for i, coin := range coins {
		world.Add(physics.Def{Kind: physics.Sensor, Pos: coin.Bounds().Center(), Size: geom.V(20, 24), Tag: i})
	}
	hud := app.NewLayer()
	hud.SetFixed(true)
	total := " / " + strconv.Itoa(len(coins))
	score := text.New(hud, "0"+total, text.Style{Size: 22, Bold: true, Color: 0xffcb57})
	score.SetPos(geom.V(56, 28))
	world.OnContact(func(c physics.Contact) {
		if c.Begin {
			level.Node(coins[c.A.Tag()]).Remove()
			c.A.Remove()
			taken++
			score.SetText(strconv.Itoa(taken) + total)
		}
	})
}
