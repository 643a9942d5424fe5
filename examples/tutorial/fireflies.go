package main

import (
	"slices"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
)

var places = []geom.Vec{geom.V(520, 180), geom.V(580, 60), geom.V(230, 90), geom.V(70, 290), geom.V(390, 310)}

func (g *game) addFireflies() {
	var flies []drowse.Node
	for _, place := range places {
		fly := shape.New(g.field, shape.Circle(6).Fill(0xffe066))
		fly.SetPos(place)
		flies = append(flies, fly.Node)
	}

	hud := g.app.NewLayer()
	hud.SetFixed(true)
	score := text.New(hud, "", text.Style{Size: 20, Color: drowse.White})
	score.SetOrigin(geom.V(0, 0))
	score.SetPos(geom.V(12, 8))

	g.app.OnUpdate(func(drowse.Tick) {
		before := len(flies)
		flies = slices.DeleteFunc(flies, g.catch)
		score.SetText(strconv.Itoa(len(flies)) + " to go")
		if before > 0 && len(flies) == 0 {
			g.onWin()
		}
	})
}

// catch reports whether the hero touches a firefly, which then flares and goes out.
func (g *game) catch(fly drowse.Node) bool {
	if fly.Pos().Dist(g.hero.Pos()) > 20 {
		return false
	}
	const flare = 300 * time.Millisecond
	tween.Start(g.app.Scene,
		tween.Parallel(tween.Scale(fly, geom.V(4, 4), flare), tween.Alpha(fly, 0, flare)),
		tween.Call(fly.Remove),
	)
	return true
}
