//go:build !js

package tilemap_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
)

// TestOrderAcrossChunks paints overlapping tiles one by one, in the order that the reader gives.
func TestOrderAcrossChunks(t *testing.T) {
	for name, orientation := range mapcases.Orientations() {
		files := mapcases.Files(40, 40, orientation, mapcases.Layer("a", 40, 40, 0, tall, tall))
		art, err := png.Decode(bytes.NewReader(files["tall.png"].Data))
		if err != nil {
			t.Fatal(err)
		}
		g := play(t, files)
		g.scroll(geom.V(13, 9), 4)
		g.m.Layer("a").SetCell(16, 15, 0)
		g.m.Layer("a").SetCell(15, 16, tall)
		g.Step()
		want, layer, size := image.NewRGBA(g.Picture().Rect), g.m.Data.Layer("a"), art.Bounds().Size()
		for cell, gid := range layer.Cells(layer.Area()) {
			corner := g.App.Camera().ToScreen(g.m.Data.Place(cell, gid, size, size).ToWorld(geom.Vec{}))
			draw.Draw(want, art.Bounds().Add(image.Pt(int(corner.X), int(corner.Y))), art, image.Point{}, draw.Over)
		}
		assertAlike(t, name, g.Picture(), want, 0)
	}
}

var (
	none   = color.RGBA{}
	red    = color.RGBA{R: 255, A: 255}
	green  = color.RGBA{G: 255, A: 255}
	blue   = color.RGBA{B: 255, A: 255}
	yellow = color.RGBA{R: 255, G: 255, A: 255}
)

// quarters returns a map whose one tileset has the image q.png: 4 by 4 pixels, with red and
// green above blue and yellow.
func quarters(tileset, more fields, layers ...fields) fstest.MapFS {
	set := fields{"firstgid": 1, "tilewidth": 4, "tileheight": 4}.With(tileset)
	files := mapcases.Files(2, 2, fields{"tilesets": []fields{set}}.With(more), layers...)
	files["q.png"] = mapcases.PNG(4, 4, func(x, y int) color.NRGBA { return color.NRGBA([]color.RGBA{red, green, blue, yellow}[y/2*2+x/2]) })
	return files
}

// The expected pixels follow from Tiled's format reference.
func TestFeaturesOfNewerTiled(t *testing.T) {
	type at = map[image.Point]color.RGBA
	sheet := fields{"image": "q.png"}
	part := func(id, x, y, w, h int) fields {
		return fields{"id": id, "image": "q.png", "imagewidth": 4, "imageheight": 4, "x": x, "y": y, "width": w, "height": h}
	}
	cells := func(gids ...uint32) fields { return fields{"type": "tilelayer", "width": 2, "height": 2, "data": gids} }
	first := cells(1, 0, 0, 0)
	for name, c := range map[string]struct {
		files fstest.MapFS
		want  at
	}{
		"a sub-rectangle stands on the cell's bottom left": {
			quarters(fields{"tiles": []fields{part(0, 2, 0, 2, 4)}}, nil, first), at{{0, 4}: green, {1, 7}: yellow, {2, 7}: none, {0, 3}: none},
		},
		"the grid's render size stretches": {
			quarters(fields{"tilerendersize": "grid", "tiles": []fields{part(0, 0, 0, 4, 2)}}, nil, first), at{{0, 0}: red, {7, 7}: green},
		},
		"the fill mode fits and centers": {
			quarters(fields{"tilerendersize": "grid", "fillmode": "preserve-aspect-fit", "tiles": []fields{part(0, 0, 0, 4, 2)}}, nil, first),
			at{{0, 1}: none, {0, 2}: red, {7, 5}: green, {7, 6}: none},
		},
		"a diagonal flip swaps the axes": {quarters(sheet, nil, cells(1|1<<29, 0, 0, 0)), at{{0, 4}: red, {3, 4}: blue, {0, 7}: green}},
		"a color key":                    {quarters(sheet.With(fields{"transparentcolor": "#00ff00"}), nil, first), at{{0, 4}: red, {3, 4}: none}},
		"an oblique map shifts its rows": {
			quarters(sheet, fields{"orientation": "oblique", "skewx": 3}, cells(0, 0, 1, 0)), at{{5, 12}: none, {6, 12}: red, {9, 15}: yellow},
		},
		"a blend mode": {
			quarters(sheet, nil, first, cells(1|1<<31, 0, 0, 0).With(fields{"mode": "difference"})), at{{0, 4}: yellow, {0, 7}: {255, 255, 255, 255}},
		},
		"a tint's alpha and a group's opacity multiply": {
			quarters(sheet, nil, fields{"type": "group", "opacity": 0.5, "layers": []fields{first.With(fields{"tintcolor": "#6600ffff"})}}),
			at{{0, 7}: {B: 51, A: 51}, {0, 4}: {A: 51}},
		},
		"an object's opacity": {
			quarters(sheet, nil, fields{"type": "objectgroup", "objects": []fields{{"gid": 1, "x": 2, "y": 6, "opacity": 0.2}}}), at{{2, 2}: {R: 51, A: 51}},
		},
		"an image repeats along one axis": {
			quarters(sheet, nil, fields{"type": "imagelayer", "image": "q.png", "repeatx": true, "offsetx": 2}), at{{0, 0}: green, {102, 3}: blue, {0, 4}: none},
		},
		// The view's middle is (88, 72), 20 to the right of the origin, and the layer trails by half of that.
		"parallax counts from its origin": {
			quarters(sheet, fields{"parallaxoriginx": 68}, first.With(fields{"parallaxx": 0.5})), at{{9, 4}: none, {10, 4}: red},
		},
		"a frame of another size is stretched over its tile": {
			quarters(fields{"tiles": []fields{
				part(0, 0, 0, 4, 4).With(fields{"animation": []fields{{"tileid": 1, "duration": 900}, {"tileid": 0, "duration": 900}}}), part(1, 2, 2, 2, 2),
			}}, nil, first), at{{0, 4}: yellow, {3, 7}: yellow},
		},
	} {
		g := play(t, c.files)
		for p, want := range c.want {
			if got := g.Picture().RGBAAt(p.X, p.Y); got != want {
				t.Errorf("%s: the pixel at %v is %v, want %v", name, p, got, want)
			}
		}
	}
}

func TestAFrameWithoutDurationEndsAnAnimation(t *testing.T) {
	steps := []fields{{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 0}, {"tileid": 2, "duration": 100}}
	g := play(t, quarters(fields{"image": "q.png", "tilewidth": 2, "tileheight": 2, "tiles": []fields{{"id": 3, "animation": steps}}}, nil, mapcases.Layer("", 2, 2, 4)))
	before := g.Picture().RGBAAt(0, 7)
	g.Advance(time.Second)
	g.AssertAsleep()
	if after := g.Picture().RGBAAt(0, 7); before != red || after != green {
		t.Errorf("it showed %v, then %v", before, after)
	}
}

func TestSpritesSortAmongObjectsAndLayers(t *testing.T) {
	g := play(t, quarters(fields{"image": "q.png"}, nil,
		fields{"type": "objectgroup", "name": "floor", "objects": []fields{{"gid": 1, "x": 20, "y": 40, "width": 20, "height": 20}}},
		mapcases.Layer("roof", 2, 2, 1)))
	floor, dot := g.m.Layer("floor"), image.NewRGBA(image.Rect(0, 0, 90, 90))
	draw.Draw(dot, dot.Rect, image.White, image.Point{}, draw.Src)
	floor.SetSort(drowse.SortByY)
	person := floor.NewSprite(g.App.NewImage(dot))
	for y, want := range map[float32]color.RGBA{39: red, 41: {255, 255, 255, 255}} {
		person.SetPos(geom.V(20, y))
		g.Step()
		if got := g.Picture(); got.RGBAAt(20, 20) != want || got.RGBAAt(0, 4) != red {
			t.Errorf("at y = %v the object's corner is %v, and the roof's %v", y, got.RGBAAt(20, 20), got.RGBAAt(0, 4))
		}
	}
}
