//go:build js

// Command lab is the game that the browser tests steer, by its query and by messages.
package main

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"strings"
	"syscall/js"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/host/web/testdata/pictures"
)

const red, blue = drowse.Color(0xff0000), drowse.Color(0x0000ff)

// lab has a red hero on blue, from (32, 32) to (48, 48).
type lab struct {
	*drowse.App
	hero drowse.Sprite
}

func main() {
	config := drowse.Config{Background: blue, Filter: drowse.FilterNearest}
	query := js.Global().Get("location").Get("search").String()
	for name, scaling := range map[string]drowse.Scaling{"fit": drowse.ScalingFit, "fill": drowse.ScalingFill, "expand": drowse.ScalingExpand, "integer": drowse.ScalingInteger} {
		if strings.Contains(query, "scaling="+name) {
			config.Size, config.Scaling, config.Background = geom.V(100, 100), scaling, drowse.Black
		}
	}
	if strings.Contains(query, "size=large") {
		config.Size = geom.V(700, 600)
	}
	if strings.Contains(query, "transparent") {
		config.Background = drowse.Transparent
	}
	drowse.Run(config, setup)
}

func setup(app *drowse.App) error {
	if name := app.Param("picture"); name != "" {
		return pictures.Setup(app, name)
	}
	if message := app.Param("error"); message != "" {
		return errors.New(message)
	}
	if message := app.Param("panic"); message != "" {
		println(strings.Repeat("chatter ", 2000))
		panic(message)
	}
	l := &lab{App: app}
	if app.Param("scaling") != "" { // blue all the same, but not in the bars
		app.Camera().SetBackground(blue)
	}
	l.hero = app.NewLayer().NewSprite(l.square(16, red))
	l.hero.SetPos(geom.V(40, 40))
	if paths := app.Param("load"); paths != "" {
		images, err := app.LoadImages(strings.Split(paths, ",")...)
		if err != nil {
			return err
		}
		l.hero.SetImage(images[0])
	}
	l.logInput()
	l.serveLoop()
	l.serveOverload()
	l.servePage()
	l.serveFiles()
	return nil
}

func (l *lab) square(side int, c drowse.Color) *drowse.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return l.NewImage(pixels)
}

func words(values []any) string { return strings.TrimSpace(fmt.Sprintln(values...)) }

func (l *lab) log(values ...any)    { l.Send("log", words(values)) }
func (l *lab) answer(values ...any) { l.Send("answer", words(values)) }

func (l *lab) on(name string, fn func()) { l.OnMessage(name, func(string) { fn() }) }
