// Command input reports what the optional input packages see, by "log" messages.
package main

import (
	"fmt"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/action"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/keyboard"
	"github.com/drowse-engine/drowse/pinch"
	"github.com/drowse-engine/drowse/pointerlock"
	"github.com/drowse-engine/drowse/ui"
)

func main() { drowse.Run(drowse.Config{}, setup) }

func setup(app *drowse.App) error {
	log := func(values ...any) { app.Send("log", strings.TrimSpace(fmt.Sprintln(values...))) }
	layer := app.NewLayer()
	corner, err := app.LoadImage("corner.png")
	if err != nil {
		return err
	}
	sprite := layer.NewSprite(corner)
	sprite.SetOrigin(geom.Vec{})
	sprite.SetHitAlpha(0.5)
	sprite.OnClick(func() { log("sprite") })

	jump := action.New(app).Add("Jump", action.Key(drowse.KeyQ))
	jump.OnPress(app.Scene, func() { log("jump") })
	jump.OnLabel(app.Scene, func(label string) { log("label", label) })
	ui.NewRebind(layer, jump, ui.RebindOptions{}).SetPos(geom.V(300, 30))

	app.OnMessage("type", func(string) {
		var typed []rune
		var task *drowse.Task
		task = keyboard.OnType(app.Scene, func(c rune) {
			typed = append(typed, c)
			if c == '\n' {
				log(fmt.Sprintf("%q", string(typed)))
				task.Stop()
			}
		})
		log("typing")
	})

	pointerlock.OnChange(app.Scene, func(s pointerlock.Status) { log([]string{"unlocked", "locked", "refused"}[s]) })
	app.OnUpdate(func(t drowse.Tick) {
		if g := pinch.Read(t.Input); g.Scale != 1 {
			log(fmt.Sprintf("scale %.2f", g.Scale))
		}
		p := t.Input.Pointer()
		if p.Pressed {
			log("press")
		}
		if t.Input.Pressed(drowse.KeyL) {
			pointerlock.Request(app)
		}
		if pointerlock.StatusOf(app) == pointerlock.Locked && p.Delta.Len() > 1000 {
			log("moved far")
		}
	})
	return nil
}
