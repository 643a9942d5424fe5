//go:build !js

// The cost law is the damage law's twin: a patched picture is not only right, but cheap.
// Its three parts are in the files named cost_*_test.go. All compare counts, never times.
package law_test

import (
	"fmt"
	"image"
	"image/draw"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/testrig/law"
)

var canvas = geom.XYWH(0, 0, 1280, 720)

// game is a game on the canvas, with seeded choices.
type game struct {
	*drowsetest.Game
	*rand.Rand
	t *testing.T
}

// noPainting saves the time of painting, on which no count depends.
type noPainting struct{ frame.Renderer }

func (noPainting) Render(*frame.Frame) bool { return true }

func newGame(t *testing.T, seed uint64) *game {
	empty := func(app *drowse.App) error {
		host := &(*core.Scene)(app.Scene).App().Host
		host.Renderer = noPainting{host.Renderer}
		return nil
	}
	return &game{drowsetest.Run(t, drowse.Config{}, empty, drowsetest.Options{Size: canvas.Size()}), rand.New(rand.NewPCG(seed, 2)), t}
}

// eachCase runs test for each seed and case.
func eachCase[T any](t *testing.T, cases map[string]T, test func(t *testing.T, seed uint64, c T)) {
	for _, seed := range law.Seeds(t) {
		for name, c := range cases {
			t.Run(fmt.Sprintf("seed=%d,%s", seed, name), func(t *testing.T) {
				t.Parallel()
				test(t, seed, c)
			})
		}
	}
}

func (g *game) square(side int) *drowse.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	return g.App.NewImage(pixels)
}

func (g *game) pointIn(r geom.Rect) geom.Vec { return r.At(geom.V(g.Float32(), g.Float32())).Round() }

func (g *game) newTexture(size geom.Vec) *drowse.Texture {
	texture, err := g.App.NewTexture(int(size.X), int(size.Y))
	if err != nil {
		g.t.Fatal(err)
	}
	return texture
}

func (g *game) fixedLayer() drowse.Layer {
	layer := g.App.NewLayer()
	layer.SetFixed(true)
	return layer
}

func put(parent drowse.Parent, img *drowse.Image, at geom.Vec) drowse.Sprite {
	sprite := parent.NewSprite(img)
	sprite.SetPos(at)
	return sprite
}

// A change is made before each frame.
type change func(frame int)

// sway returns an offset that changes by one in each frame, and is 0 in every tenth.
func sway(frame int) float32 { return float32(min(frame%10, 10-frame%10)) }

// play makes a change in each of some frames, and returns the work of the last ones.
func (g *game) play(c change, warmUp, counted int) drowsetest.Counts {
	run := func(from, to int) {
		for frame := from; frame < to; frame++ {
			c(frame + 1)
			g.Step()
		}
	}
	run(0, warmUp)
	return g.Count(func() { run(warmUp, warmUp+counted) })
}

// cost is the work of a change and of the second after it, and the texture memory during the change.
type cost struct {
	drowsetest.Counts
	visited, textureBytes int
}

// countedFrames is how long a change is made to find its cost.
const countedFrames = 20

func (g *game) costOf(c change, warmUp int) (total cost) {
	g.play(c, warmUp, 0)
	total.visited = g.Visited(func() {
		total.Counts = g.Count(func() {
			g.play(func(frame int) { c(warmUp + frame) }, 0, countedFrames)
			total.textureBytes = g.TextureBytes()
			g.Advance(time.Second)
		})
	})
	return total
}

// excess lists the counts in which got is beyond the bounds that a twin's cost sets. The slack is
// for a deeper search, and for records that lie in other blocks of an upload.
func excess(got, twin cost) (found []string) {
	for _, count := range []struct {
		name            string
		got, twin, most int
	}{
		{"records visited", got.visited, twin.visited, 2*twin.visited + 100*countedFrames},
		{"bytes uploaded", got.Bytes, twin.Bytes, 2*twin.Bytes + 2048*countedFrames},
		{"pixels", got.Pixels, twin.Pixels, twin.Pixels + twin.Pixels/4},
		{"draw calls", got.DrawCalls, twin.DrawCalls, twin.DrawCalls + twin.DrawCalls/4},
		{"frames", got.Frames, twin.Frames, twin.Frames},
		{"ticks", got.Ticks, twin.Ticks, twin.Ticks},
		{"bytes of textures", got.textureBytes, twin.textureBytes, twin.textureBytes},
	} {
		if count.got > count.most {
			found = append(found, fmt.Sprintf("%d %s against %d", count.got, count.name, count.twin))
		}
	}
	return found
}
