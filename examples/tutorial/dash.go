package main

import (
	"time"

	"github.com/drowse-engine/drowse"
)

func (g *game) addDash() {
	var cooldown *drowse.Task
	g.app.OnUpdate(func(t drowse.Tick) {
		if !t.Input.Pressed(drowse.KeySpace) || cooldown.Active() {
			return
		}
		g.speed *= 3
		g.hero.SetAlpha(0.5)
		g.app.After(200*time.Millisecond, func() { g.speed /= 3 })
		cooldown = g.app.After(2*time.Second, func() { g.hero.SetAlpha(1) })
	})
}
