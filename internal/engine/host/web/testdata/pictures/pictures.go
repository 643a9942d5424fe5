// Package pictures holds scenes that both the browser and the software renderer draw.
package pictures

import (
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// Setup builds the scene of a name.
func Setup(app *drowse.App, name string) error {
	return map[string]func(*drowse.App) error{"blends": blends, "seams": seams, "rich": rich, "sheet": sheet, "files": files, "walker": walker}[name](app)
}

func put(parent drowse.Parent, img *drowse.Image, x, y int) drowse.Sprite {
	sprite := parent.NewSprite(img)
	sprite.SetOrigin(geom.Vec{})
	sprite.SetPos(geom.V(x, y))
	return sprite
}

// blends shows each mode in a 64 px cell, five to a row.
func blends(app *drowse.App) error {
	images, err := app.LoadImages("ramp.png", "veil.png")
	if err != nil {
		return err
	}
	layer := app.NewLayer()
	for i, mode := range []drowse.Blend{
		drowse.BlendNormal, drowse.BlendAdd, drowse.BlendScreen, drowse.BlendMultiply, drowse.BlendOverlay,
		drowse.BlendDarken, drowse.BlendLighten, drowse.BlendColorDodge, drowse.BlendColorBurn,
		drowse.BlendHardLight, drowse.BlendSoftLight, drowse.BlendDifference, drowse.BlendExclusion,
	} {
		put(layer, images[0], i%5*64, i/5*64)
		put(layer, images[1], i%5*64, i/5*64).SetBlend(mode)
	}
	return nil
}

// sheet shows 400 different tiles of a large sheet, each of which is uploaded by itself.
func sheet(app *drowse.App) error {
	images, err := app.LoadImages("large.png", "veil.png")
	if err != nil {
		return err
	}
	layer := app.NewLayer()
	for i := range 400 {
		put(layer, images[0].Sub(i%20*53, i/20*53, 16-i%2, 16), i%20*16, i/20*16)
	}
	for i, translucent := range images[1].Sheet(16, 16) {
		put(layer, translucent, 280+i%4*20, i/4*20)
	}
	return nil
}

// files shows each image of the parameter "files" in a 32 px cell, ten to a row, and the same 32 px lower in two parts.
func files(app *drowse.App) error {
	images, err := app.LoadImages(strings.Split(app.Param("files"), ",")...)
	if err != nil {
		return err
	}
	layer := app.NewLayer()
	for i, img := range images {
		x, y, width, height := i%10*32, i/10*64, int(img.Size().X), int(img.Size().Y)
		put(layer, img, x, y)
		put(layer, img.Sub(0, 0, 5, height), x, y+32)
		put(layer, img.Sub(5, 0, width-5, height), x+5, y+32)
	}
	return nil
}

// seams covers the view with the green tile of an unpadded sheet: tiles left of x = 0, sprites right of it.
func seams(app *drowse.App) error {
	img, err := app.LoadImage("tiles.png")
	if err != nil {
		return err
	}
	const side, green, columns, rows = 8, 4, 24, 40
	sheet, cells := img.Sheet(side, side), make([]int, columns*rows)
	sprites := app.NewLayer()
	for i := range cells {
		cells[i] = green
		put(sprites, sheet[green], i%columns*side, i/columns*side)
	}
	tilegrid.New(app.Scene, sheet, columns, cells).SetPos(geom.V(-columns*side, 0))
	app.OnMessage("view", func(data string) {
		var shift, zoom float32
		var filter drowse.Filter
		_, _ = fmt.Sscan(data, &shift, &zoom, &filter)
		img.SetFilter(filter)
		app.Camera().SetZoom(zoom)
		app.Camera().SetPos(geom.V(shift, rows*side/2+shift))
		app.Send("answer", "")
	})
	return nil
}

// rich uses all that a lost context takes: a split image, several atlas pages, a render texture and caches.
func rich(app *drowse.App) error {
	images, err := app.LoadImages("ramp.png", "veil.png", "wide.png", "large.png", "large.png")
	if err != nil {
		return err
	}
	for layer := range 3 {
		cells := make([]int, 80*50)
		for i := range cells {
			cells[i] = (i*7 + layer) % 16
		}
		tilegrid.New(app.Scene, images[min(layer, 1)].Sheet(16, 16), 80, cells)
	}
	top := app.NewLayer()
	put(top, images[2], -4000, 0)
	put(top, images[2], -1900, 20)
	put(top, images[3], -1050, 180)
	texture, err := app.NewTexture(96, 64)
	if err != nil {
		return err
	}
	inside := texture.NewLayer()
	put(inside, images[0].Sub(0, 0, 32, 64), 0, 0)
	put(inside, images[1], 16, 0)
	put(top, texture.Image(), 100, 60)
	hero := put(top, images[0].Sub(32, 32, 16, 16), 0, 140)
	serveStroll(app, hero)

	// The camera's jumps get the still layers cached, and the atlas then grows under them.
	app.OnMessage("walk", func(string) {
		frame, home := 0, app.Camera().Pos()
		app.While("walk", func(drowse.Tick) bool {
			frame++
			app.Camera().SetPos(home.Add(geom.V(frame%2*400, 0)))
			if hero.Move(geom.V(8, 0)); frame < 8 {
				return true
			}
			put(top, images[4], 250, 180)
			app.Send("answer", "")
			return false
		})
	})
	// The scroll ends where it began.
	app.OnMessage("scroll", func(string) {
		frame, home := 0, app.Camera().Pos()
		app.While("scroll", func(t drowse.Tick) bool {
			frame++
			app.Camera().SetPos(home.Add(geom.V(frame%24, frame%24/2)))
			if frame%24 == 0 && !t.Input.Down(drowse.KeySpace) {
				app.Send("answer", "")
				return false
			}
			return true
		})
	})
	app.OnUpdate(func(t drowse.Tick) {
		if at := t.Input.Pointer().Screen; t.Input.Pressed(drowse.MouseLeft) {
			app.Send("log", fmt.Sprintf("%.1f,%.1f", at.X, at.Y))
		}
	})
	app.OnMessage("png", func(string) {
		file, err := texture.PNG()
		if err != nil {
			app.Send("answer", err.Error())
			return
		}
		app.Send("answer", hex.EncodeToString(file))
	})
	return nil
}
