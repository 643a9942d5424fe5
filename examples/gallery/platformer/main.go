// Platformer plays a level from Tiled with slopes, ledges, pits and coins.
// Run with the arrows or A and D, and jump with the up arrow, W or Space. A touch brings up
// pads: run with the two on the left, and tap anywhere else to jump.
package main

import (
	"math"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
	"github.com/drowse-engine/drowse/physics/fromtiled"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/ui"
)

var config = drowse.Config{Title: "Platformer", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

const runSpeed, jumpSpeed, gravity = 210, 560, 1400

const height, heroGroup = 36, 1

const padWidth = 110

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
	if err := addGround(level, world); err != nil {
		return err
	}

	start := level.Data.Object("start").Pos
	body := world.Add(physics.Def{Pos: start, Size: geom.V(22, height), Group: heroGroup})
	addCoins(app, level, world, func() { body.SetPos(start) })
	frames := images[0].Sheet(48, 48)
	run := frames.Animation(12, 1, 2, 3, 4)
	mouse := app.NewLayer().NewSprite(frames[0])
	mouse.SetOrigin(geom.V(0.5, 1))
	app.Camera().SetBounds(geom.XYWH(0, 24, level.Bounds().Max.X, 360))
	app.Camera().Follow(mouse, time.Second/3)

	pads := newPads(app)
	app.OnUpdate(func(t drowse.Tick) {
		x, jump := steer(t.Input, pads)
		vel := geom.V(x*runSpeed, body.Velocity().Y)
		if x != 0 {
			mouse.SetFlip(x < 0, false)
		}
		if jump && body.Touching().Has(physics.Bottom) {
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
		mouse.SetPos(feet(world, body))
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

// newPads draws where fingers run and jump.
func newPads(app *drowse.App) drowse.Layer {
	pads := app.NewLayer()
	pads.SetFixed(true)
	pads.SetVisible(false) // until the first touch
	arrow := shape.Polygon(geom.V(24, 0), geom.V(-16, 24), geom.V(-16, -24)).Fill(drowse.White.WithAlpha(0.6))
	for _, pad := range []struct{ x, angle float32 }{{padWidth / 2, math.Pi}, {padWidth * 3 / 2, 0}, {580, -math.Pi / 2}} {
		node := shape.New(pads, arrow)
		node.SetPos(geom.V(pad.x, 322))
		node.SetRotation(pad.angle)
	}
	return pads
}

// steer reads the keys and the fingers.
func steer(in *drowse.Input, pads drowse.Layer) (x float32, jump bool) {
	x = geom.Clamp(2*in.Arrows().X, -1, 1) // as fast with the up arrow held as without
	jump = in.Pressed(drowse.KeySpace) || in.Pressed(drowse.KeyUp) || in.Pressed(drowse.KeyW)
	for finger := range in.Touches() {
		pads.SetVisible(true)
		switch {
		case finger.Screen.X < padWidth:
			x = -1
		case finger.Screen.X < 2*padWidth:
			x = 1
		case finger.Pressed:
			jump = true
		}
	}
	return x, jump
}

// addGround reads what each tile blocks from its class in Tiled. The slopes have collision shapes there.
func addGround(level *tilemap.Map, world *physics.World) error {
	kinds := map[string]physics.Tile{"solid": physics.SolidTile, "ledge": physics.OneWayTile}
	tiles, err := fromtiled.Tiles(level.Data.Layer("ground"), func(t tiled.Tile) physics.Tile { return kinds[t.Class] })
	if err != nil {
		return err
	}
	return world.SetTiles(tiles)
}

// feet returns where to draw a body. On a slope its box stands on one corner, above the ground at its middle.
func feet(world *physics.World, body physics.Body) geom.Vec {
	pos := body.DrawPos()
	hit, ok := world.Raycast(pos, pos.Add(geom.V(0, height)), heroGroup)
	if ok && body.Touching().Has(physics.Bottom) {
		return hit.Pos
	}
	return pos.Add(geom.V(0, height/2))
}

// addCoins gives each coin of the map a sensor, and counts those that are taken. The last one ends the game.
func addCoins(app *drowse.App, level *tilemap.Map, world *physics.World, respawn func()) {
	coins, taken := level.Data.ObjectsOfClass("coin"), 0
	hud := app.NewLayer()
	hud.SetFixed(true)
	score := text.New(hud, "", text.Style{Size: 22, Bold: true, Color: 0xffcb57})
	score.SetPos(geom.V(56, 28))
	setTaken := func(n int) {
		taken = n
		score.SetText(strconv.Itoa(taken) + " / " + strconv.Itoa(len(coins)))
	}
	begin := func() {
		respawn()
		setTaken(0)
		for i, coin := range coins {
			level.Node(coin).SetVisible(true)
			world.Add(physics.Def{Kind: physics.Sensor, Pos: coin.Bounds().Center(), Size: geom.V(20, 24), Tag: i})
		}
	}
	begin()
	world.OnContact(func(c physics.Contact) {
		if !c.Begin {
			return
		}
		level.Node(coins[c.A.Tag()]).SetVisible(false)
		c.A.Remove()
		setTaken(taken + 1)
		if taken == len(coins) {
			showEnding(app, begin)
		}
	})
}

func showEnding(app *drowse.App, again func()) {
	ending := app.NewScene()
	ending.SetModal(true)
	ending.OnClose(again)
	card := ending.NewLayer()
	card.SetPos(geom.V(320, 150))
	shape.New(card, shape.RoundedRect(geom.XYWH(-170, -80, 340, 160), 18).Fill(0x35315e).Stroke(0xb9aef0, 2))
	text.New(card, "You got them all!", text.Style{Size: 32, Bold: true, Color: 0xffcb57}).SetPos(geom.V(0, -30))
	ending.After(time.Second, func() { // a player who is still jumping must not press it
		theme := ui.DefaultTheme()
		theme.Accent, theme.AccentText = 0xffcb57, 0x1f1d3d
		button := ui.NewButton(card, "Play again", ending.Close, ui.ButtonOptions{Theme: &theme})
		button.SetPos(geom.V(0, 35))
		button.Focus()
		ending.OnUpdate(func(t drowse.Tick) { // for when a click has taken the focus from the button
			if t.Input.Pressed(drowse.KeyEnter) || t.Input.Pressed(drowse.KeySpace) {
				ending.Close()
			}
		})
	})
}
