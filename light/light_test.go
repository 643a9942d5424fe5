//go:build !js

package light_test

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/light"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
	"github.com/drowse-engine/drowse/tween"
)

// flat is a light that is as bright at its rim as at its center.
var flat = light.Config{Radius: 200, Falloff: 1e-6, Depth: 1e6}

// game is white under a black lighting, so its picture is the light itself.
type game struct {
	*drowsetest.Game
	t     *testing.T
	world drowse.Layer
	dark  *light.Lighting
}

func start(t *testing.T) game {
	return startWith(t, drowsetest.Options{Size: geom.V(100, 100), DrawAll: true})
}

func startWith(t *testing.T, options drowsetest.Options) game {
	g := drowsetest.Run(t, drowse.Config{Background: drowse.White}, func(*drowse.App) error { return nil }, options)
	return game{g, t, g.App.NewLayer(), light.New(g.App.NewLayer(), drowse.Black)}
}

func (g game) lamp(c light.Config, x, y float32) *light.Light {
	lamp := g.dark.NewLight(drowse.White, c)
	lamp.SetPos(geom.V(x, y))
	return lamp
}

// walls returns a layer of clear tiles of 10 pixels.
func (g game) walls(columns, rows int) *tilegrid.Layer {
	cells := make([]int, columns*rows)
	for i := range cells {
		cells[i] = tilegrid.Empty
	}
	return tilegrid.New(g.App.Scene, drowse.Sheet{g.App.NewImage(image.NewRGBA(image.Rect(0, 0, 10, 10)))}, columns, cells)
}

func (g game) expect(what string, x, y int, want drowse.Color) {
	g.t.Helper()
	got := drowse.ColorOf(g.Picture().At(x, y))
	for shift := 0; shift < 24; shift += 8 {
		if a, b := got>>shift&255, want>>shift&255; max(a, b)-min(a, b) > 2 {
			g.t.Errorf("%s: (%d, %d) is %06x, want %06x", what, x, y, uint32(got), uint32(want))
			return
		}
	}
}

func (g game) over(d time.Duration) drowsetest.Counts { return g.Count(func() { g.Advance(d) }) }

func TestLightsAddToTheAmbientColor(t *testing.T) {
	g := start(t)
	g.dark.SetAmbient(0x102030)
	g.expect("without a light", 50, 50, 0x102030)
	red, blue := g.lamp(light.Config{Radius: 40}, 50.5, 50.5), g.lamp(light.Config{Radius: 40, Falloff: 1}, 50.5, 50.5)
	red.SetTint(0x800000)
	blue.SetTint(0x000080)
	g.expect("at the center", 50, 50, 0x9020b0)
	g.expect("half way", 70, 50, 0x582090)
	g.expect("beyond the radius", 85, 85, 0x102030)
	red.SetConfig(light.Config{Radius: 40, Intensity: 4})
	blue.SetAlpha(0.5)
	g.expect("brighter and faded", 70, 50, 0x902060)
	red.Remove()
	blue.SetScale(geom.V(0.25, 0.25))
	g.expect("removed and shrunk", 70, 50, 0x102030)
	g.dark.SetAlpha(0)
	g.expect("faded out", 70, 50, drowse.White)
}

func TestAConePointsWhereItsNodeDoes(t *testing.T) {
	g := start(t)
	lamp := g.lamp(light.Config{Falloff: 1e-6, Cone: math.Pi / 2, Softness: 0.5}, 50.5, 50.5)
	g.expect("ahead", 90, 60, drowse.White)
	g.expect("beside", 70, 75, drowse.Black)
	g.expect("behind", 40, 50, drowse.Black)
	if edge := g.Picture().RGBAAt(80, 71).R; edge < 80 || edge > 180 {
		t.Errorf("the soft edge has the brightness %d", edge)
	}
	tween.Start(g.App.Scene, tween.Rotation(lamp, math.Pi/2, time.Second/10))
	g.Settle()
	g.expect("rotated", 50, 90, drowse.White)
	g.expect("where it pointed", 90, 60, drowse.Black)
}

func TestFollowers(t *testing.T) {
	g := start(t)
	party := g.world.NewGroup()
	hero, crate := party.NewSprite(nil), g.world.NewSprite(nil)
	lamp, box := g.lamp(light.Config{Radius: 40, Falloff: 1e-6}, 10, 0), g.dark.NewBox(geom.XYWH(0, -5, 5, 10))
	lamp.Follow(hero)
	box.Follow(crate)
	party.SetPos(geom.V(50, 40))
	hero.SetRotation(math.Pi / 2)
	if work := g.Count(g.Step); work.Frames != 1 {
		t.Errorf("it drew %d frames", work.Frames)
	}
	g.expect("moved", 50, 88, drowse.White)
	g.expect("moved", 50, 8, drowse.Black)
	crate.SetPos(geom.V(60, 50))
	g.expect("behind the crate", 80, 50, drowse.Black)
	crate.SetVisible(false)
	g.expect("behind the hidden crate", 80, 50, drowse.White)
	crate.SetVisible(true)
	crate.Remove()
	g.expect("behind the removed crate", 80, 50, drowse.White)
	g.dark.SetPos(geom.V(30, 30))
	g.expect("with the lighting moved", 12, 50, drowse.White)
	party.SetVisible(false)
	g.expect("hidden", 50, 50, drowse.Black)
	lamp.Follow(nil)
	party.Remove()
	g.expect("on its own", 50, 50, drowse.White)
	if !lamp.Alive() || box.Alive() {
		t.Errorf("the lamp is alive: %v, and the box: %v", lamp.Alive(), box.Alive())
	}
	g.AssertAsleep()
}

func TestWallsAreLitToTheirDepth(t *testing.T) {
	g := start(t)
	g.dark.NewBox(geom.XYWH(50, 0, 40, 100))
	lamp := g.lamp(light.Config{Radius: 200, Falloff: 1e-6, Depth: 21}, 10, 50.5)
	g.expect("before", 49, 50, drowse.White)
	g.expect("half as deep", 60, 50, 0x808080)
	g.expect("deeper", 72, 50, drowse.Black)
	lamp.SetPos(geom.V(70, 50))
	g.expect("from inside", 20, 50, drowse.White)
}

func TestShadowsFollowTheTiles(t *testing.T) {
	g := start(t)
	walls, open := g.walls(10, 10), false
	tiles := g.dark.AddTiles(walls, func(x, y int) bool { return walls.Cell(x, y) == 0 && !open })
	g.lamp(flat, 15, 55)
	walls.SetCell(1, 5, 0)
	g.expect("from inside a tile", 90, 55, drowse.White)
	walls.SetCell(5, 5, 0)
	g.expect("behind a new tile", 90, 55, drowse.Black)
	g.expect("on it", 58, 55, drowse.White)
	walls.SetPos(geom.V(0, 30))
	g.expect("with the layer moved", 90, 55, drowse.White)
	walls.SetPos(geom.Vec{})
	g.Settle()
	open = true
	tiles.Refresh(5, 5)
	g.expect("refreshed", 90, 55, drowse.White)
	open = false
	tiles.Refresh(5, 5)
	g.LoseContext()
	g.expect("after a lost context", 90, 55, drowse.Black)
	walls.Remove()
	g.expect("with the layer removed", 90, 55, drowse.White)
}

func TestAHiddenLayerOfAMapCastsShadows(t *testing.T) {
	const file = `{"type": "map", "orientation": "%s", "width": 3, "height": 1, "tilewidth": 30, "tileheight": 100,
		"tilesets": [{"firstgid": 1, "name": "t", "image": "t.png", "imagewidth": 30, "imageheight": 100, "tilewidth": 30, "tileheight": 100, "tilecount": 1, "columns": 1}],
		"layers": [{"type": "tilelayer", "name": "solid", "visible": false, "opacity": 1, "width": 3, "height": 1, "data": [0, 1, 0]}]}`
	g := startWith(t, drowsetest.Options{Size: geom.V(100, 100), DrawAll: true, Assets: fstest.MapFS{
		"a.tmj": {Data: fmt.Appendf(nil, file, "orthogonal")}, "b.tmj": {Data: fmt.Appendf(nil, file, "isometric")},
	}})
	load := func(name string) *tilemap.Layer {
		m, err := tilemap.Load(g.App.Scene, name, tilemap.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return m.Layer("solid")
	}
	solid := load("a.tmj")
	g.dark.AddTiles(solid, nil)
	g.lamp(flat, 10, 50)
	g.expect("behind the tile", 80, 50, drowse.Black)
	solid.SetCell(1, 0, 0)
	g.expect("with the cell cleared", 80, 50, drowse.White)
	mustPanic(t, "orthogonal", func() { g.dark.AddTiles(load("b.tmj"), nil) })
}

func TestAnOccluderOutOfViewShadesTheView(t *testing.T) {
	g := start(t)
	g.lamp(flat, -60, 50)
	box := g.dark.NewBox(geom.XYWH(0, -5, 5, 10))
	g.expect("at first", 50, 50, drowse.White)
	box.SetPos(geom.V(-40, 50))
	g.expect("behind the box", 50, 50, drowse.Black)
	g.App.Camera().SetPos(geom.V(900, 900))
	g.Settle()
	box.SetRect(geom.XYWH(0, 30, 5, 10))
	if work := g.over(time.Second); work.Frames != 0 {
		t.Errorf("a change out of view cost %+v", work)
	}
	g.App.Camera().SetPos(geom.V(50, 50))
	g.expect("back in view", 50, 50, drowse.White)
}

func TestOnlyLightsInViewAndNearAChangeAreWorkedOut(t *testing.T) {
	g := startWith(t, drowsetest.Options{Size: geom.V(400, 100)})
	walls, asked := g.walls(200, 10), map[int]bool{} // by hundreds of pixels
	g.dark.AddTiles(walls, func(x, _ int) bool {
		asked[x/10] = true
		return false
	})
	expect := func(what, want string, change func()) {
		t.Helper()
		clear(asked)
		change()
		g.Settle()
		if got := fmt.Sprint(asked); got != want {
			t.Errorf("%s, it asked for the cells in %s, want %s", what, got, want)
		}
	}
	small := light.Config{Radius: 15}
	var near *light.Light
	expect("at first", "map[0:true 2:true]", func() { near, _, _ = g.lamp(small, 50, 50), g.lamp(small, 250, 50), g.lamp(small, 1050, 50) })
	expect("after an edit", "map[2:true]", func() { walls.SetCell(25, 5, 0); walls.SetCell(15, 5, 0); walls.SetCell(105, 5, 0) })
	expect("after a new color", "map[]", func() { near.SetTint(0xff0000) })
	expect("after a move", "map[0:true]", func() { near.Move(geom.V(1, 0)) })
	expect("after a scroll", "map[10:true]", func() { g.App.Camera().SetPos(geom.V(1000, 50)) })
}

func TestADarkOffice(t *testing.T) {
	g := startWith(t, drowsetest.Options{})
	walls, walker, frame := g.walls(128, 72), g.world.NewSprite(nil), 0
	g.dark.AddTiles(walls, nil)
	for i := range 20 {
		g.lamp(light.Config{Radius: 120}, float32(128+i%5*256), float32(90+i/5*180))
		walls.SetCell(i*6, 33+i%7, 0)
	}
	lantern, box := g.lamp(light.Config{Radius: 150}, 0, 0), g.dark.NewBox(geom.XYWH(20, 20, 9, 9))
	lantern.Follow(walker)
	g.AssertAsleep()
	lantern.SetConfig(lantern.Config())
	lantern.Follow(walker)
	box.SetRect(box.Rect())
	g.dark.SetAmbient(g.dark.Ambient())
	if work := g.over(time.Second); work.Frames != 0 {
		t.Errorf("equal values cost %+v", work)
	}
	g.App.OnUpdate(func(drowse.Tick) {
		frame++
		walker.SetPos(geom.V(600+frame%2*3, 360))
	})
	g.Advance(time.Second / 10)
	var work drowsetest.Counts
	allocs := testing.AllocsPerRun(1, func() { work = g.over(time.Second / 20) })
	if allocs != 0 || work.Frames < 2 || work.Pixels > work.Frames*310*310 {
		t.Errorf("walking: %v allocations, %+v", allocs, work)
	}
}

func TestLightsInATextureAndInTwoCameras(t *testing.T) {
	g := start(t)
	g.lamp(light.Config{Radius: 10, Falloff: 1e-6}, 20, 20)
	g.App.Camera().SetViewport(geom.XYWH(0, 0, 50, 50)) // so that the second does not draw over its darkness
	g.App.Camera().SetPos(geom.V(25, 25))
	second := g.App.NewCamera(geom.XYWH(50, 50, 50, 50))
	second.SetZoom(2)
	second.SetPos(geom.V(20, 20))
	g.expect("in the first camera", 20, 20, drowse.White)
	g.expect("in the second", 92, 75, drowse.White)
	g.expect("beside it there", 52, 52, drowse.Black)

	g = start(t)
	texture, err := g.App.NewTexture(40, 40)
	if err != nil {
		t.Fatal(err)
	}
	texture.Clear(drowse.White)
	lamp := light.New(texture.NewLayer(), 0x0000ff).NewLight(0xff0000, light.Config{Radius: 10, Falloff: 1e-6})
	g.App.NewLayer().NewSprite(texture.Image()).SetPos(geom.V(20, 20))
	g.expect("in a texture", 20, 20, 0x0000ff)
	lamp.SetPos(geom.V(20, 20))
	g.expect("lit in a texture", 20, 20, 0xff00ff)
}

func TestPicksPassThrough(t *testing.T) {
	g := start(t)
	sprite := g.world.NewSprite(g.App.NewImage(image.NewGray(image.Rect(0, 0, 20, 20))))
	g.lamp(flat, 5, 5)
	g.Settle()
	if got, _ := g.App.Pick(geom.V(5, 5)); got != sprite {
		t.Error("the lighting was picked")
	}
}

func mustPanic(t *testing.T, want string, fn func()) {
	t.Helper()
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}()
	fn()
}

func TestOddValues(t *testing.T) {
	g, nan := start(t), float32(math.NaN())
	mustPanic(t, "light.Config", func() { g.lamp(light.Config{Radius: nan}, 0, 0) })
	mustPanic(t, "tile layer", func() { g.dark.AddTiles(g.world, nil) })
	mustPanic(t, "another scene", func() { g.lamp(flat, 900, 900).Follow(g.App.NewScene().NewLayer()) })
	g.dark.AddTiles(g.walls(10, 10), nil)
	g.dark.NewBox(geom.XYWH(nan, 0, 5, 5))
	g.dark.NewBox(geom.XYWH(0, 0, 5, 5)).SetScale(geom.Vec{})
	g.lamp(flat, nan, 0)
	g.lamp(flat, 50, 50).SetScale(geom.Vec{})
	g.lamp(light.Config{Radius: 1e6}, 0, 0).SetTint(0x00ff00)
	g.expect("the picture", 50, 50, 0x00ff00)
	g.dark.Remove()
	g.expect("without the lighting", 50, 50, drowse.White)
	g.AssertAsleep()
}

func TestTheDarkHasNoHolesUnderARotatedCamera(t *testing.T) {
	g := startWith(t, drowsetest.Options{Size: geom.V(320, 240)})
	for i := range 8 {
		g.App.Camera().SetRotation(0.5 + float32(i)/100)
		g.Step()
		for i, pix := 0, g.Picture().Pix; i < len(pix); i += 4 {
			if pix[i] != 0 {
				t.Fatalf("pixel %d is lit", i/4)
			}
		}
	}
}

func TestTheDarkLeavesWhatIsTransparent(t *testing.T) {
	g := drowsetest.Run(t, drowse.Config{Background: drowse.Transparent}, func(app *drowse.App) error {
		shape.New(app.NewLayer(), shape.Rect(geom.XYWH(0, 0, 10, 10)).Fill(drowse.White))
		light.New(app.NewLayer(), 0x404040)
		return nil
	}, drowsetest.Options{Size: geom.V(20, 20)})
	if on, beside := drowse.ColorOf(g.Picture().At(5, 5)), g.Picture().RGBAAt(15, 15); on != 0x404040 || beside.A != 0 {
		t.Errorf("a sprite is %06x, and beside it is %v", uint32(on), beside)
	}
}

func TestLightsAreStampedAsTheyAreAtTheCall(t *testing.T) {
	g := start(t)
	g.dark.SetVisible(false)
	carrier := g.world.NewGroup()
	g.lamp(flat, 0, 0).Follow(carrier)
	carrier.SetPos(geom.V(20, 50))
	g.dark.NewBox(geom.XYWH(40, 40, 5, 20))
	baked, err := g.App.NewTexture(100, 100)
	if err != nil {
		t.Fatal(err)
	}
	baked.Clear(drowse.White)
	baked.Stamp(g.dark)
	g.world.NewSprite(baked.Image()).SetOrigin(geom.Vec{})
	g.expect("before the box", 30, 50, drowse.White)
	g.expect("behind it", 70, 50, drowse.Black)
}

func TestALightThatShrinksOutOfViewGoesOut(t *testing.T) {
	g := start(t)
	lamp := g.lamp(flat, -100, 50)
	g.expect("at first", 20, 50, drowse.White)
	lamp.SetConfig(light.Config{Radius: 10})
	g.expect("once it is small", 20, 50, drowse.Black)
}
