package tween_test

import (
	"image"
	"image/draw"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
)

const ms = time.Millisecond

// rig is a small game with one white box. At 100 Hz its frames are round numbers.
type rig struct {
	*drowsetest.Game
	scene *drowse.Scene
	layer drowse.Layer
	image *drowse.Image
	box   drowse.Node
}

func newRig(t testing.TB, options drowsetest.Options) *rig {
	r := &rig{}
	options.Size = geom.V(64, 48)
	if options.RefreshRate == 0 {
		options.RefreshRate = 100
	}
	r.Game = drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) error {
		white := image.NewRGBA(image.Rect(0, 0, 8, 8))
		draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
		r.scene = app.NewScene()
		r.layer, r.image = r.scene.NewLayer(), app.NewImage(white)
		r.box = r.layer.NewSprite(r.image).Node
		return nil
	}, options)
	r.Settle()
	return r
}

// inTick runs fn in a tick, as a game's callback would be.
func (r *rig) inTick(fn func()) {
	r.App.Post(fn)
	r.Step()
}

func (r *rig) next() string {
	text := ""
	for _, cause := range (*core.Scene)(r.scene).App().Stats.Next {
		text += cause.String() + ";"
	}
	return text
}

func near(t testing.TB, what string, got, want float32) {
	t.Helper()
	if !(got > want-0.01 && got < want+0.01) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
