//go:build !js

package drowse_test

import (
	"image"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/backend/soft"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/host/headless"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// easel is a game whose canvas shows a texture of its own size, with a hidden brush of 10 by 10.
type easel struct {
	game
	texture *drowse.Texture
	brush   drowse.Sprite
	gpu     *watchedRenderer
}

// watchedRenderer counts the reads, each of which would wait for a GPU, and can lose its context before one.
type watchedRenderer struct {
	*headless.Host
	reads, loseAt int
}

func (r *watchedRenderer) Read(target int32) *image.RGBA {
	r.reads++
	return r.Host.Read(target)
}

func (r *watchedRenderer) ReadInto(target int32, dst *image.RGBA) {
	r.reads++
	if r.reads == r.loseAt {
		r.Renderer = soft.Renderer{}
	}
	r.Host.ReadInto(target, dst)
}

func newEasel(g game) easel {
	size := g.app.Screen().Size()
	texture, err := g.app.NewTexture(int(size.X), int(size.Y))
	if err != nil {
		g.t.Fatal(err)
	}
	g.layer.NewSprite(texture.Image()).SetPos(size.Scale(0.5))
	e := easel{g, texture, box(g.layer, 10, red, 0, 0), &watchedRenderer{Host: g.engine().Host.Renderer.(*headless.Host)}}
	e.brush.SetVisible(false)
	g.engine().Host.Renderer = e.gpu
	g.Settle()
	return e
}

func (e easel) dab(x, y int) {
	e.brush.SetPos(geom.V(x, y))
	e.texture.Stamp(e.brush)
}

func (e easel) checkpoint() { core.Checkpoint((*core.Texture)(e.texture)) }

func (e easel) wantPicture(when string, want *image.RGBA, tolerance int) {
	e.t.Helper()
	if d := picture.Compare(e.Picture(), want, tolerance); d.Off > 0 {
		e.t.Errorf("%s: %v", when, d)
	}
}

func TestStampEraseAndClear(t *testing.T) {
	e := newEasel(start(t))
	box(e.texture.NewLayer(), 4, blue, 20, 20)
	e.dab(20, 20)
	e.brush.SetImage(e.app.NewImage(plain(10, 10, green)))
	e.dab(27, 20)
	e.brush.SetAlpha(0.5)
	e.brush.SetPos(geom.V(30, 27))
	e.texture.Erase(e.brush)
	for range 2 {
		e.wantPixel(16, 20, red)
		e.wantPixel(20, 20, blue)
		e.wantPixel(23, 20, green)
		e.wantPixel(30, 23, 0x007f00)
		e.wantPixel(30, 27, drowse.Black)
		e.checkpoint()
		e.wantFresh()
	}
	if pixels, err := e.texture.Snapshot(); err != nil || colorAt(pixels, 16, 20) != red || pixels.RGBAAt(30, 23).A != 127 {
		t.Errorf("the snapshot lacks the stamps: %v", err)
	}
	e.texture.Clear(drowse.White)
	e.texture.Erase(e.brush)
	e.wantPixel(16, 20, drowse.White)
	e.wantPixel(199, 99, drowse.White)
	e.wantPixel(20, 20, blue)
	e.wantPixel(30, 27, 0x7f7f7f)
	for _, color := range []drowse.Color{green, drowse.Transparent} {
		e.texture.Clear(color)
		e.Settle()
		equal(t, "frames for the same color again", e.after(func() { e.texture.Clear(color) }).Frames, 0)
	}
	e.wantPixel(16, 20, drowse.Black)
	e.AssertAsleep()
	e.texture.Free()
	equal(t, "a freed texture", strings.Contains(panicOf(func() { e.dab(0, 0) }), "freed"), true)
}

// stampables make a node of each kind around (0, 0). Time must not change what is stamped of those that move by themselves.
var stampables = map[string]func(e easel, in drowse.Layer) drowse.AnyNode{
	"a sorted and clipped group": func(_ easel, in drowse.Layer) drowse.AnyNode {
		group := in.NewGroup()
		box(group, 20, red, 0, 6)
		box(group, 20, green, 6, 0).SetBlend(drowse.BlendAdd)
		box(group, 20, blue, 0, 0).SetVisible(false)
		group.SetSort(drowse.SortByY)
		group.SetClip(geom.XYWH(-8, -8, 20, 20))
		return group
	},
	"a sprite in a rotated and tinted group": func(_ easel, in drowse.Layer) drowse.AnyNode {
		group := in.NewGroup()
		group.SetRotation(0.5)
		group.SetTint(0x808080)
		return box(group, 20, red, 10, 0)
	},
	"an animation": func(e easel, in drowse.Layer) drowse.AnyNode {
		sprite := in.NewSprite(nil)
		sprite.Play(traffic(e.app.Scene).Animation(10))
		return sprite
	},
	"GPU motion": func(e easel, in drowse.Layer) drowse.AnyNode {
		batch := in.NewBatch(nil, 2)
		batch.SetMotion(1, drowse.Motion{Velocity: geom.V(80, 0), Animation: traffic(e.app.Scene).Animation(10)})
		return batch
	},
	"animated tiles": func(e easel, _ drowse.Layer) drowse.AnyNode {
		grid := tilegrid.New(e.app.Scene, traffic(e.app.Scene), 2, []int{0, 1, -1, 3})
		grid.Animate(0, 10, 0, 1, 2, 3)
		return grid
	},
	"a mesh": func(e easel, in drowse.Layer) drowse.AnyNode {
		vertices, indexes := mesh.Grid(geom.XYWH(-15, -15, 30, 30), 3, 3)
		vertices[5].Pos.X += 4
		return mesh.New(in, e.app.NewImage(art("rg bw")), vertices, indexes)
	},
	"a shape": func(_ easel, in drowse.Layer) drowse.AnyNode { return shape.New(in, shape.Circle(15).Fill(red)) },
	"a label": func(_ easel, in drowse.Layer) drowse.AnyNode {
		return text.New(in, "Hi", text.Style{Color: red, Outline: 1, OutlineColor: blue})
	},
	"a material that reads the time": func(_ easel, in drowse.Layer) drowse.AnyNode {
		sprite := box(in, 20, drowse.White, 0, 0)
		material.Set(in, shaded.Pulse, 3)
		material.Fill(sprite, red, 0.5)
		return sprite
	},
	"a render texture": func(e easel, in drowse.Layer) drowse.AnyNode {
		inner, _ := e.app.NewTexture(20, 20)
		inner.Camera().SetPos(geom.Vec{})
		inner.NewLayer().NewSprite(nil).Play(traffic(e.app.Scene).Animation(10))
		return in.NewSprite(inner.Image())
	},
}

func TestAStampLooksAsItsNodeDid(t *testing.T) {
	for name, create := range stampables {
		t.Run(name, func(t *testing.T) {
			e := newEasel(start(t))
			layer := e.app.NewLayer()
			node := create(e, layer).AsNode()
			node.Layer().SetPos(geom.V(125, 50))
			e.Advance(250 * time.Millisecond)
			e.app.Post(func() { e.texture.Stamp(node) })
			e.texture.Image().SetFilter(drowse.FilterNearest)
			e.layer.SetVisible(false)
			want := e.Picture()
			if d := picture.Compare(want, plain(200, 100, drowse.Black), 50); d.Off < 50 {
				t.Fatal("the node does not show")
			}
			node.Layer().Remove()
			e.layer.SetVisible(true)
			e.Advance(130 * time.Millisecond)
			e.AssertAsleep()
			for _, step := range []func(){func() {}, e.LoseContext, e.checkpoint, e.LoseContext} {
				step()
				e.wantPicture("the stamp", want, 1)
			}
		})
	}
}

func TestAStampIsSeenByTheTexturesCamera(t *testing.T) {
	e := newEasel(startWith(t, drowse.Config{}, drowsetest.Options{Size: geom.V(200, 100), PixelRatio: 1.5}))
	label := text.New(e.layer, "Hi", text.Style{Color: red})
	label.SetVisible(false)
	label.SetPos(geom.V(110, 60))
	e.texture.Camera().SetZoom(2)
	e.texture.Stamp(label)
	got, _ := e.texture.Snapshot()
	e.texture.Clear(drowse.Transparent)
	text.New(e.texture.NewLayer(), "Hi", text.Style{Color: red}).SetPos(geom.V(110, 60))
	want, _ := e.texture.Snapshot()
	if d := picture.Compare(got, want, 0); d.Off > 0 || picture.Compare(got, image.NewRGBA(got.Rect), 0).Off == 0 {
		t.Errorf("it differs from the label in the texture: %v", d)
	}
}

func TestStampsOutliveTheirImagesAndTheContext(t *testing.T) {
	e := newEasel(start(t))
	img := e.brush.Image()
	e.dab(20, 20)
	img.SetPixels(plain(10, 10, green))
	e.dab(127, 20)
	img.Free()
	e.brush.Remove()
	e.LoseContext() // before any frame has drawn them
	e.wantPixel(20, 20, red)
	e.wantPixel(129, 20, green)
	want := e.Picture()
	for _, read := range []int{1, 2, 0} { // during a checkpoint's reads, and then not
		e.gpu.reads, e.gpu.loseAt = 0, read
		e.SetHidden(true)
		e.checkpoint()
		e.LoseContext()
		e.Advance(time.Minute)
		e.SetHidden(false)
		e.wantPicture("after a lost context", want, 0)
		e.AssertAsleep()
	}
}

func TestATextureIsStampedIntoItself(t *testing.T) {
	e := newEasel(start(t))
	e.dab(5, 5)
	self := e.layer.NewSprite(e.texture.Image())
	self.SetVisible(false)
	for i := range 3 {
		self.SetPos(geom.V(100+20<<i, 50))
		e.texture.Stamp(self)
	}
	for i := range 10 {
		e.wantPixel(5+20*i, 5, []drowse.Color{red, drowse.Black}[i/8])
	}
}

func TestAStampRepaintsOnlyItself(t *testing.T) {
	e := newEasel(startLarge(t))
	e.dab(300, 300)
	e.Settle()
	for _, before := range []func(){func() {}, e.checkpoint} {
		work := e.after(func() { before(); e.dab(305, 300) })
		equal(t, "frames", work.Frames, 1)
		within(t, "pixels", work.Pixels, 100, 200)
	}
	equal(t, "frames for a stamp outside", e.after(func() { e.dab(-300, 0) }).Frames, 0)
	e.AssertAsleep()
}

func TestHundredsOfStampsShareADrawCallAndNoWait(t *testing.T) {
	e := newEasel(startLarge(t))
	inner, _ := e.app.NewTexture(10, 10)
	for reads, img := range []*drowse.Image{e.brush.Image(), inner.Image()} {
		e.brush.SetImage(img)
		work := e.after(func() {
			for i := range 500 {
				e.dab(100+i%25*4, 100+i/25*4)
			}
		})
		equal(t, "reads", e.gpu.reads, reads)
		within(t, "draw calls", work.DrawCalls, 2, 4)
	}
}

func TestStampingCostsNoMoreInTheLongRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes a hundred thousand stamps")
	}
	e := newEasel(start(t))
	e.brush.SetScale(geom.V(0.2, 0.2))
	frames, brush := 0, drowse.AnyNode(e.brush) // the conversion allocates
	step := func() {
		frames++
		for i := range 50 {
			e.brush.SetPos(geom.V(frames*7%200, i*2))
			e.texture.Stamp(brush)
		}
		e.Step()
	}
	measure := func() (visited, heap int) {
		visited = e.Visited(func() {
			for range 600 {
				step()
			}
		})
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return visited, int(memory.HeapAlloc)
	}
	measure()
	visited, heap := measure()
	textures, reads := e.TextureBytes(), e.gpu.reads
	visitedLater, heapLater := measure()
	within(t, "records visited", visitedLater, 1, visited*5/4)
	within(t, "bytes of heap more", heapLater-heap, -1<<30, 500_000)
	within(t, "reads in 600 frames", e.gpu.reads-reads, 10, 30)
	within(t, "bytes of textures", e.TextureBytes(), 1, textures)
	equal(t, "allocations a frame", testing.AllocsPerRun(240, step), 0)
}
