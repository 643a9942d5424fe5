// Lab prints what a game sees of its window, and obeys lines of input.
package main

import (
	"bufio"
	"fmt"
	"image"
	"image/draw"
	"os"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/keyboard"
	"github.com/drowse-engine/drowse/pointerlock"
)

func main() { drowse.Run(drowse.Config{Title: "Lab «é»", Background: 0x204060}, setup) }

func setup(app *drowse.App) error {
	pixels := image.NewRGBA(image.Rect(0, 0, 20, 20))
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	square, frames, spinning := app.NewLayer().NewSprite(app.NewImage(pixels)), 0, false
	corner := func() { square.SetPos(app.Screen().Max.Sub(geom.V(10, 10))) }
	corner()
	app.OnResize(corner)
	app.OnStatus(func() { fmt.Printf("status %+v\n", app.Status()) })
	app.AfterDraw(func() { frames++ })
	keyboard.OnType(app.Scene, func(r rune) { fmt.Printf("typed %q\n", r) })
	keyboard.Name(app, drowse.KeyW) // the first call asks for the layout
	pointerlock.OnChange(app.Scene, func(s pointerlock.Status) { fmt.Println("locked", s == pointerlock.Locked) })
	app.OnUpdate(func(t drowse.Tick) {
		report(app, t.Input)
		if spinning {
			square.SetRotation(square.Rotation() + 0.1)
		}
	})
	commands := map[string]func(string){
		"move":   func(string) { square.Move(geom.V(-30, -30)) },
		"spin":   func(string) { spinning = true; square.SetRotation(1) },
		"rest":   func(string) { spinning = false; square.SetRotation(0) },
		"frames": func(string) { fmt.Println("frames", frames) },
		"lock":   func(string) { pointerlock.Request(app) },
	}
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			name, argument, _ := strings.Cut(lines.Text(), " ")
			app.Post(func() {
				commands[name](argument)
				fmt.Println("done", name)
			})
		}
	}()
	return nil
}

func report(app *drowse.App, in *drowse.Input) {
	for key := range in.PressedKeys() {
		fmt.Println("key", key, keyboard.Name(app, key))
	}
	for _, button := range []drowse.Key{drowse.MouseLeft, drowse.MouseMiddle, drowse.MouseRight} {
		if in.Pressed(button) {
			fmt.Println("button", button, in.Pointer().Screen)
		}
	}
	if wheel := in.Wheel(); wheel != (geom.Vec{}) {
		fmt.Println("wheel", wheel)
	}
	if delta := in.Pointer().Delta; delta != (geom.Vec{}) && pointerlock.StatusOf(app) == pointerlock.Locked {
		fmt.Println("motion", delta)
	}
}
