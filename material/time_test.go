//go:build !js

package material_test

import (
	"math"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// timed returns each kind of node that shows a shader which reads the time.
var timed = map[string]func(g game) drowse.Node{
	"a sprite": func(g game) drowse.Node { return box(g.layer, red, 50, 50).Node },
	"a group whose other sprites lie all around": func(g game) drowse.Node {
		group := g.layer.NewGroup()
		box(group, red, 50, 50)
		box(group, red, -3000, -3000)
		box(group, red, 3000, 3000)
		return group.Node
	},
	"a tile layer": func(g game) drowse.Node {
		return tilegrid.New(g.App.Scene, drowse.Sheet{g.App.NewImage(square(60, red))}, 1, []int{0}).Node
	},
}

func TestAShaderThatReadsTheTimeIsAwakeOnlyWhileSeen(t *testing.T) {
	for name, build := range timed {
		for way, set := range map[string]func(g game, n drowse.Node, unseen bool){
			"out of view": func(g game, _ drowse.Node, unseen bool) {
				g.App.Camera().SetPos(map[bool]geom.Vec{false: geom.V(50, 50), true: geom.V(500, 500)}[unseen])
			},
			"hidden":            func(_ game, n drowse.Node, unseen bool) { n.SetVisible(!unseen) },
			"transparent":       func(_ game, n drowse.Node, unseen bool) { n.SetAlpha(map[bool]float32{false: 1}[unseen]) },
			"in a hidden scene": func(g game, _ drowse.Node, unseen bool) { g.App.SetVisible(!unseen) },
			"paused":            func(g game, _ drowse.Node, unseen bool) { g.App.SetPaused(unseen) },
			"held": func(g game, _ drowse.Node, unseen bool) {
				g.App.SetPower(drowse.Power{Always: drowse.Limits{HoldAnimations: unseen}})
			},
			"without the shader": func(_ game, n drowse.Node, unseen bool) {
				material.Set(n, shaded.Pulse, 3)
				if unseen {
					material.Set(n, shaded.Gradient, 1)
				}
			},
		} {
			t.Run(name+", "+way, func(t *testing.T) {
				g := start(t)
				n := build(g)
				material.Set(n, shaded.Pulse, 3)
				for range 2 {
					set(g, n, false)
					if work := g.over(time.Second / 6); work.Frames < 9 {
						t.Errorf("seen, it draws %d frames", work.Frames)
					}
					set(g, n, true)
					g.Advance(time.Second / 4)
					if work := g.over(time.Minute); work.Ticks != 0 {
						t.Fatalf("unseen, it costs %+v", work)
					}
				}
			})
		}
	}
}

func TestTimeRepaintsOnlyWhatReadsIt(t *testing.T) {
	g := start(t)
	material.Set(box(g.layer, red, 20, 20), shaded.Pulse, math.Pi)
	material.Set(box(g.layer, red, 70, 70), shaded.Gradient, 1)
	g.Advance(time.Second / 2)
	if work := g.over(time.Second / 2); work.Pixels > work.Frames*14*14 || work.Bytes > work.Frames*32 {
		t.Errorf("it costs %+v", work)
	}
	g.expect("after a second", 20, 20, drowse.Black)
}

func TestALowFrameRateWakesThatOften(t *testing.T) {
	g := start(t)
	for i := range 10 {
		material.Set(box(g.layer, red, float32(10*i), 20), shaded.Pulse, math.Pi)
	}
	shader.SetFrameRate(g.App.Scene, 4)
	g.Advance(time.Second + time.Second/8)
	if work := g.over(10 * time.Second); work.Ticks != 40 || work.Frames != 40 {
		t.Errorf("ten seconds cost %+v", work)
	}
	g.expect("between two steps", 20, 20, drowse.Black)
	shader.SetFrameRate(g.App.Scene, 0)
	if work := g.over(time.Second); work.Frames < 59 {
		t.Errorf("at the full rate a second has %d frames", work.Frames)
	}
}

func TestTimeInARenderTexture(t *testing.T) {
	g := start(t)
	texture, err := g.App.NewTexture(20, 20)
	if err != nil {
		t.Fatal(err)
	}
	material.Set(box(texture.NewLayer(), red, 10, 10), shaded.Pulse, math.Pi)
	g.AssertAsleep()
	g.layer.NewSprite(texture.Image()).SetPos(geom.V(50, 50))
	shader.SetFrameRate(g.App.Scene, 1)
	g.Step()
	before := g.Picture().RGBAAt(50, 50).R
	g.Advance(time.Second)
	if after := g.Picture().RGBAAt(50, 50).R; after != 255-before {
		t.Errorf("the red went from %d to %d", before, after)
	}
}
