package main

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

type officeMap struct {
	Layers [][][]int
	People []struct {
		Name string
		Look int
		X, Y float32
	}
}

var (
	labelStyle = text.Style{Size: 12, Color: drowse.White}
	labelRise  = geom.V(0, -18)
)

func office(app *drowse.App, walking, scrolling bool) error {
	if _, err := choice(app, "sort", "the office"); err != nil {
		return err
	}
	var plan officeMap
	var images []*drowse.Image
	if err := app.Together(
		func() (err error) { images, err = app.LoadImages("tiles.png", "chars.png"); return err },
		func() error { return loadJSON(app, "map.json", &plan) },
	); err != nil {
		return err
	}
	tiles, chars := images[0].Sheet(32, 32), images[1].Sheet(32, 32)
	addTiles := func(layers [][][]int) {
		for _, rows := range layers {
			tilegrid.New(app.Scene, tiles, len(rows[0]), slices.Concat(rows...))
		}
	}
	addTiles(plan.Layers[:4])
	people := app.NewLayer()
	addTiles(plan.Layers[4:])
	names := app.NewLayer()

	var walker drowse.Sprite
	var walkerName *text.Label
	for i, p := range plan.People {
		body, name := people.NewSprite(chars[p.Look*4]), text.New(names, p.Name, labelStyle)
		body.SetPos(geom.V(p.X, p.Y))
		name.SetOrigin(geom.V(0.5, 1))
		name.SetPos(body.Pos().Add(labelRise))
		if i == 0 {
			walker, walkerName = body, name
		}
	}
	if err := addEffect(app, walker); err != nil {
		return err
	}
	names.Raise() // out of the dark
	app.Camera().SetPos(geom.V(960+640, 1240+360))
	if scrolling {
		app.Camera().Follow(walker, 0)
	}
	if walking {
		app.OnUpdate(func(t drowse.Tick) {
			pos, frame := walk(app.Now().Seconds())
			walker.SetPos(pos)
			walker.SetImage(chars[frame])
			walkerName.SetPos(pos.Add(labelRise))
			t.KeepAwake() // the rounded position may repeat
		})
	}
	return nil
}

// walk goes back and forth at 120 pixels per second, with 8 frames per second.
func walk(seconds float64) (pos geom.Vec, frame int) {
	along := math.Mod(seconds*120, 1600)
	return geom.V(1200+min(along, 1600-along), 1600).Round(), int(seconds*8) % 4
}

func loadJSON(app *drowse.App, path string, into any) error {
	data, err := app.LoadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// texts is a black screen with four texts, in a loop that never stops.
func texts(app *drowse.App) error {
	for _, name := range []string{"fx", "sort"} {
		if _, err := choice(app, name, "the scene texts"); err != nil {
			return err
		}
	}
	layer := app.NewLayer()
	for i, line := range []string{"Four texts", "on a black screen", "and nothing else", "to draw"} {
		text.New(layer, line, text.Style{Size: 24, Color: drowse.White}).SetPos(app.Screen().At(geom.V(0.5, 0.35+0.1*float32(i))))
	}
	app.OnUpdate(drowse.Tick.KeepAwake)
	return nil
}
