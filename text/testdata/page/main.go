// Page shows the labels that the browser tests ask for.
package main

import (
	"encoding/json"
	"image"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

type request struct {
	Text         string
	Pos          geom.Vec
	Style        text.Style
	Family, File string
	Clip         geom.Rect
	Markup       bool
}

func main() { drowse.Run(drowse.Config{Background: drowse.White}, setup) }

func setup(app *drowse.App) error {
	if app.Param("pixelart") != "" {
		app.SetPower(drowse.Power{Always: drowse.Limits{PixelArt: true}})
		app.Camera().SetZoom(4)
	}
	layer := app.NewLayer()
	layer.SetFixed(true)
	var last *text.Label
	green := app.NewImage(&image.RGBA{Pix: []byte{0, 255, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
	tags := text.Tags{
		"red": text.Plain("").Color(0xff0000), "black": text.Plain("").Color(drowse.Black), "icon": text.Icon(green, "icon"),
		"big": text.Plain("").Size(32), "near": text.Plain("").Size(24.01),
	}
	app.OnMessage("show", func(data string) {
		var requests []request
		if err := json.Unmarshal([]byte(data), &requests); err != nil {
			panic(err)
		}
		layer.Clear()
		for _, r := range requests {
			if r.Family != "" {
				r.Style.Font = text.Family(r.Family)
			}
			if r.File != "" {
				r.Style.Font = text.LoadFontAsync(app.Scene, r.File, func(err error) {
					if err != nil {
						app.Send("note", err.Error())
					} else {
						app.Send("note", "loaded")
					}
				})
			}
			group := layer.NewGroup()
			group.SetClip(r.Clip)
			last = text.New(group, r.Text, r.Style)
			if r.Markup {
				last.SetSpans(tags.Format(r.Text)...)
			}
			last.SetOrigin(geom.Vec{})
			last.SetPos(r.Pos)
			last.OnResize(func() { app.Send("note", "resized") })
		}
		app.Send("note", "shown")
	})
	app.OnMessage("count", func(data string) {
		n, _ := strconv.Atoi(data)
		app.While("counting", func(drowse.Tick) bool {
			n--
			last.SetText("🪙 " + strconv.Itoa(n*7919) + " coins")
			return n > 0
		})
	})
	app.OnMessage("letters", func(data string) {
		n, _ := strconv.Atoi(data)
		last.SetVisibleLetters(n)
		app.Send("note", "letters "+data)
	})
	app.OnMessage("tint", func(string) {
		last.SetTint(0x0000ff)
		app.Send("note", "tinted")
	})
	app.OnMessage("hide", func(string) { last.Parent().SetVisible(false) })
	app.OnMessage("scroll", func(data string) {
		x, _ := strconv.Atoi(data)
		layer.SetFixed(false)
		app.Camera().SetPos(geom.V(x, 50))
	})
	app.OnMessage("sharpen", func(string) { app.SetPower(drowse.Power{}) })
	return nil
}
