//go:build !js

package mesh_test

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/shape"
)

const (
	red   drowse.Color = 0xff0000
	green drowse.Color = 0x00ff00
	blue  drowse.Color = 0x0000ff
	gray  drowse.Color = 0x808080
)

var nan = float32(math.NaN())

type game struct {
	*drowsetest.Game
	t     *testing.T
	layer drowse.Layer
}

// start returns an empty game of 100x80 pixels that paints every patch.
func start(t *testing.T) game { return startAt(t, 1) }

func startAt(t *testing.T, ratio float32) game {
	options := drowsetest.Options{Size: geom.V(100, 80), PixelRatio: ratio, DrawAll: true}
	g := drowsetest.Run(t, drowse.Config{Filter: drowse.FilterNearest}, func(*drowse.App) error { return nil }, options)
	return game{g, t, g.App.NewLayer()}
}

// quarters returns an image of 8x8 pixels that is red and green above, and blue and white below.
func (g game) quarters() *drowse.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, 8, 8))
	for i, c := range []drowse.Color{red, green, blue, drowse.White} {
		draw.Draw(pixels, image.Rect(0, 0, 4, 4).Add(image.Pt(i%2*4, i/2*4)), image.NewUniform(c), image.Point{}, draw.Src)
	}
	return g.App.NewImage(pixels)
}

func grid(parent drowse.Parent, img *drowse.Image, r geom.Rect, cells int) *mesh.Mesh {
	vertices, indexes := mesh.Grid(r, cells, cells)
	return mesh.New(parent, img, vertices, indexes)
}

func (g game) after(change func()) drowsetest.Counts {
	g.Settle()
	return g.Count(func() { change(); g.Settle() })
}

func (g game) colorAt(x, y int) drowse.Color { return drowse.ColorOf(g.Picture().At(x, y)) }

func (g game) wantPixel(x, y int, want drowse.Color) {
	g.t.Helper()
	got := g.colorAt(x, y)
	for shift := 0; shift < 32; shift += 8 {
		if d := int(got>>shift&255) - int(want>>shift&255); d < -3 || d > 3 {
			g.t.Errorf("the pixel (%d, %d) is %06x, want %06x", x, y, got, want)
			return
		}
	}
}

// census counts the pixels of each color.
func (g game) census() map[drowse.Color]int {
	counts, pixels := map[drowse.Color]int{}, g.Picture()
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			counts[drowse.ColorOf(pixels.At(x, y))]++
		}
	}
	return counts
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func within[T geom.Number](t *testing.T, what string, got, least, most T) {
	t.Helper()
	if got < least || got > most {
		t.Errorf("%s: got %v, want %v to %v", what, got, least, most)
	}
}

func TestAGridShowsWhatASpriteDoes(t *testing.T) {
	for name, part := range map[string]geom.Rect{"whole": geom.XYWH(0, 0, 8, 8), "part": geom.XYWH(2, 3, 4, 4), "trimmed": geom.XYWH(-2, 2, 8, 8)} {
		g := startAt(t, 1.5)
		img := g.quarters().Sub(int(part.Min.X), int(part.Min.Y), int(part.Size().X), int(part.Size().Y))
		sprite := g.layer.NewSprite(img)
		sprite.SetPos(geom.V(50, 40))
		sprite.SetScale(geom.V(4, 4))
		g.Settle()
		want, bounds := g.Picture(), sprite.Bounds()
		sprite.Remove()
		m := grid(g.layer, img, bounds, 4)
		g.Settle()
		equal(t, name+": pixels that differ", picture.Compare(g.Picture(), want, 0).Off, 0)
		equal(t, name+": bounds", m.Bounds(), bounds)
		g.AssertAsleep()
	}
}

func TestVertexColorsBlendAndMultiplyTheTint(t *testing.T) {
	g := start(t)
	m := mesh.New(g.layer, nil, []mesh.Vertex{{Pos: geom.V(0.5, 0.5), Color: red}, {Pos: geom.V(60.5, 0.5), Color: green}, {Pos: geom.V(0.5, 60.5), Color: drowse.Transparent}}, nil)
	g.Settle()
	g.wantPixel(20, 20, 0x555500)
	g.wantPixel(40, 40, drowse.Black)
	m.SetTint(red)
	m.SetAlpha(0.5)
	g.Settle()
	g.wantPixel(20, 20, 0x2a0000)
}

func TestVerticesWithoutColorsLeaveAnImageAsItIs(t *testing.T) {
	g := start(t)
	mesh.New(g.layer, g.quarters(), []mesh.Vertex{{}, {Pos: geom.V(80, 0), UV: geom.V(1, 0)}, {Pos: geom.V(0, 80), UV: geom.V(0, 1)}}, nil)
	g.Settle()
	g.wantPixel(50, 10, green)
}

func TestSharedEdgesHaveNoGapAndNoOverlap(t *testing.T) {
	for seed := range uint64(12) {
		random, g := rand.New(rand.NewPCG(seed, 0)), startAt(t, []float32{1, 1.25, 2}[seed%3])
		img := []*drowse.Image{nil, g.quarters().Sub(4, 4, 4, 4)}[seed%2]
		m := grid(g.layer, img, geom.XYWH(-50, -60, 200, 200), 20)
		m.Edit(func(vertices []mesh.Vertex) {
			for i, v := range vertices { // halves put corners and edges on the pixels' centers
				vertices[i].Pos = v.Pos.Round().Add(geom.V(random.IntN(7)-3, random.IntN(7)-3).Scale(0.5))
				vertices[i].UV = v.UV.Scale(float32(1 + seed%4))
			}
		})
		m.SetAlpha(0.5)
		g.App.Camera().SetRotation([]float32{0, 0, 6 * random.Float32()}[seed/4])
		g.Settle()
		if colors := g.census(); len(colors) != 1 || colors[gray] == 0 {
			t.Errorf("seed %d: the picture has the colors %06x", seed, colors)
		}
	}
}

func TestAFlattenedMeshLeavesNoSpecks(t *testing.T) {
	g := start(t)
	blank := g.Picture()
	m := grid(g.layer, nil, geom.XYWH(-30, -30, 60, 60), 6)
	m.Edit(func(vertices []mesh.Vertex) {
		for i := range vertices {
			vertices[i].Pos.X += float32(i) / 7
		}
	})
	m.SetPos(geom.V(50, 40))
	m.SetScale(geom.V(1, 0))
	for step := range 40 {
		m.SetRotation(float32(step) / 13)
		g.Step()
		if d := picture.Compare(g.Picture(), blank, 0); d.Off > 0 {
			t.Fatalf("at an angle of %v: %v", m.Rotation(), d)
		}
	}
}

func TestAnImageRepeatsBeyondItsEdges(t *testing.T) {
	g := start(t)
	grid(g.layer, g.quarters().Sub(0, 0, 8, 4), geom.XYWH(0, 0, 80, 10), 1).Edit(func(vertices []mesh.Vertex) {
		for i := range vertices {
			vertices[i].UV.X = 4*vertices[i].UV.X - 2
		}
	})
	g.Settle()
	for i := range 8 {
		g.wantPixel(10*i, 9, []drowse.Color{red, green}[i%2])
	}
}

func TestAnImageLargerThanAnAtlasPage(t *testing.T) {
	g := start(t)
	pixels := image.NewRGBA(image.Rect(0, 0, 4000, 2))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	draw.Draw(pixels, image.Rect(3000, 0, 4000, 2), image.NewUniform(green), image.Point{}, draw.Src)
	grid(g.layer, g.App.NewImage(pixels), geom.XYWH(0, 0, 100, 80), 1).SetAlpha(0.5)
	g.Settle()
	equal(t, "red pixels", g.census()[0x800000], 75*80)
	equal(t, "green pixels", g.census()[0x008000], 25*80)
}

func TestEqualValuesDrawNothing(t *testing.T) {
	g := start(t)
	img := g.quarters()
	vertices, indexes := mesh.Grid(geom.XYWH(10, 10, 60, 60), 6, 6)
	m := mesh.New(g.layer, img, vertices, indexes)
	for name, change := range map[string]func(){
		"Set":  func() { m.Set(vertices, indexes) },
		"Edit": func() { m.Edit(func([]mesh.Vertex) {}) },
		"there and back": func() {
			m.SetVertex(8, mesh.Vertex{Pos: geom.V(3, 3), Color: red})
			m.SetImage(nil)
			m.SetVertex(8, vertices[8])
			m.SetImage(img)
		},
	} {
		equal(t, name+": frames", g.after(change).Frames, 0)
	}
}

func TestAVertexRepaintsOnlyItsTriangles(t *testing.T) {
	g := start(t)
	m := grid(g.layer, nil, geom.XYWH(0, 0, 100, 80), 10)
	const middle = 5*11 + 5
	for i, c := range []drowse.Color{red, green, blue} { // each change goes to the other row of the engine's table
		work := g.after(func() {
			if i == 1 {
				m.Edit(func(vertices []mesh.Vertex) { vertices[middle].Color = c })
			} else {
				m.SetVertex(middle, mesh.Vertex{Pos: geom.V(50, 40), UV: geom.V(0.5, 0.5), Color: c})
			}
		})
		within(t, "pixels", work.Pixels, 20*16, 24*20)
		within(t, "bytes", work.Bytes, 1, 4096)
		g.wantPixel(50, 40, c.Lerp(drowse.White, 0.5/10+0.5/8))
	}
}

func TestMeshesShareTheSpritesDrawCallAndSortAsOne(t *testing.T) {
	g := start(t)
	g.layer.SetSort(drowse.SortByY)
	img := g.quarters()
	work := g.after(func() {
		grid(g.layer, img.Sub(0, 0, 4, 4), geom.XYWH(0, -40, 100, 80), 5).SetPos(geom.V(0, 40))
		g.layer.NewSprite(img.Sub(4, 0, 4, 4)).SetPos(geom.V(20, 30))
		g.layer.NewSprite(img.Sub(4, 0, 4, 4)).SetPos(geom.V(20, 50))
	})
	equal(t, "draw calls", work.DrawCalls, 1)
	g.wantPixel(20, 30, red)
	g.wantPixel(20, 50, green)
}

func TestAMeshIsPickedOnItsTriangles(t *testing.T) {
	g, clicks := start(t), 0
	m := mesh.New(g.layer, nil, []mesh.Vertex{{}, {Pos: geom.V(0, 20)}, {Pos: geom.V(20, 0)}}, nil)
	m.SetPos(geom.V(10, 10))
	m.SetScale(geom.V(2, 2))
	m.OnClick(func() { clicks++ })
	g.after(func() { g.Click(geom.V(35, 35)) })
	equal(t, "clicks beside it", clicks, 0)
	g.after(func() { g.Click(geom.V(28, 28)) })
	equal(t, "clicks on it", clicks, 1)
}

func TestMeshesInTexturesClipsAndSecondCamerasSurviveALostContext(t *testing.T) {
	g := start(t)
	texture, err := g.App.NewTexture(16, 16)
	if err != nil {
		t.Fatal(err)
	}
	inner, clip := grid(texture.NewLayer(), g.quarters(), geom.XYWH(0, 0, 16, 16), 2), g.layer.NewGroup()
	clip.SetClip(geom.XYWH(0, 0, 40, 30))
	grid(clip, texture.Image(), geom.XYWH(0, 0, 40, 40), 3)
	g.App.NewCamera(geom.XYWH(50, 0, 50, 80)).SetPos(geom.V(25, 40))
	for _, tint := range []drowse.Color{drowse.White, blue, green} {
		inner.SetTint(tint)
		g.Settle()
		g.wantPixel(30, 25, tint)
		g.wantPixel(80, 25, tint)
		g.wantPixel(30, 35, drowse.Black)
		if tint == blue {
			g.LoseContext()
		}
	}
}

func TestMaterialsShadeAndFillAMesh(t *testing.T) {
	g := start(t)
	m := grid(g.layer, nil, geom.XYWH(0.5, 0.5, 40, 40), 4)
	material.Set(m, shaded.Gradient, 1)
	g.Settle()
	g.wantPixel(10, 30, 0x40bfff)
	material.Set(m, shaded.Waves, struct{}{})
	sprite := g.layer.NewSprite(g.quarters())
	sprite.SetOrigin(geom.Vec{})
	sprite.SetPos(geom.V(50, 0))
	material.Set(sprite, shaded.Waves, struct{}{})
	g.Settle()
	g.wantPixel(3, 5, g.colorAt(53, 5))
	m.Edit(func(vertices []mesh.Vertex) {
		for i := range vertices {
			vertices[i].Color = blue.WithAlpha(0.5)
		}
	})
	material.Clear(m)
	material.Fill(m, red, 1)
	g.Settle()
	g.wantPixel(10, 30, 0x800000)
}

func TestEditingAllocatesNothing(t *testing.T) {
	g := drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{})
	m, frame := grid(g.App.NewLayer(), nil, geom.XYWH(0, 0, 400, 400), 20), 0
	edit := func() {
		frame++
		m.Edit(func(vertices []mesh.Vertex) {
			for i := range vertices {
				vertices[i].Pos.Y += float32(frame%2*2 - 1)
			}
		})
		m.SetVertex(0, mesh.Vertex{Color: drowse.Color(frame)})
		g.Step()
	}
	for range 20 {
		edit()
	}
	equal(t, "allocations", testing.AllocsPerRun(20, edit), 0)
}

func TestRemovedMeshesGiveTheirTrianglesBack(t *testing.T) {
	g := start(t)
	cycle := func() int {
		m := grid(g.layer, nil, geom.XYWH(0, 0, 10, 10), 20)
		g.Settle()
		defer m.Remove()
		return g.after(g.LoseContext).Bytes
	}
	first := cycle()
	for range 5 {
		g.Settle()
		within(t, "bytes of all tables", cycle(), 800*64, first)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	g := start(t)
	three := make([]mesh.Vertex, 3)
	m, gone := mesh.New(g.layer, nil, three, nil), mesh.New(g.layer, nil, nil, nil)
	gone.Remove()
	for want, fn := range map[string]func(){
		"indexes[4] of a mesh is 3, but there are 3": func() { m.Set(three, []int{0, 1, 2, 0, 3, 1}) },
		"indexes[0] of a mesh is -1":                 func() { mesh.New(g.layer, nil, three, []int{-1, 1, 2}) },
		"has 4 indexes, but needs three":             func() { m.Set(three, []int{0, 1, 2, 0}) },
		"has 2 vertices and no indexes":              func() { m.Set(three[:2], nil) },
		"vertex 1 of a mesh has a Pos or UV":         func() { m.SetVertex(1, mesh.Vertex{UV: geom.V(nan, 0)}) },
		"vertex 2 of a mesh has a Pos or UV":         func() { m.Edit(func(v []mesh.Vertex) { v[2].Pos.Y = float32(math.Inf(1)) }) },
		"3 vertices has no vertex 3":                 func() { m.Vertex(3) },
		"at most 131,072 triangles":                  func() { mesh.Grid(geom.Rect{}, 1<<30, 1<<30) },
		"393,216 vertices":                           func() { m.Set(three, make([]int, 3*131_073)) },
		"at least one column":                        func() { mesh.Grid(geom.Rect{}, 0, 1) },
		"cannot show a shape":                        func() { m.SetImage(shape.Circle(3).Image()) },
		"inside its own Edit":                        func() { m.Edit(func([]mesh.Vertex) { m.Set(nil, nil) }) },
		"was removed":                                func() { gone.Set(three, nil) },
		"point 1 of a rope":                          func() { mesh.NewRope(g.layer, []geom.Vec{{}, {X: nan}}, mesh.RopeStyle{}) },
		"Width, Scales and Alphas must be finite":    func() { mesh.NewRope(g.layer, nil, mesh.RopeStyle{Scales: []float32{nan}}) },
		"a trail must last for a time above zero":    func() { mesh.NewTrail(g.layer, m, 0, mesh.RopeStyle{}) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got the panic %q, want %q", got, want)
				}
			}()
			fn()
		}()
	}
	equal(t, "nodes", len(g.layer.Children()), 1)
	equal(t, "the vertex after all that", m.Vertex(2), mesh.Vertex{})
}
