//go:build !js

package text_test

import (
	"image"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

// names adds labels of many sizes and letters within an area.
func names(parent drowse.Parent, n int, area geom.Rect) (labels []*text.Label) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range n {
		name := string([]rune{'A' + random.Int32N(26), 'a' + random.Int32N(26), 'a' + random.Int32N(26)}) + strconv.Itoa(i)
		label := text.New(parent, name, text.Style{Size: float32(12 + i%20)})
		label.SetPos(area.At(geom.V(random.Float32(), random.Float32())))
		labels = append(labels, label)
	}
	return labels
}

func TestAZoomLeavesLabelsOutOfViewAlone(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	labels, seen := names(layer, 200, geom.XYWH(5000, 0, 5000, 5000)), pictures{}
	for _, label := range labels {
		seen.add(label)
	}
	g.Settle()
	var work drowsetest.Counts
	visited := g.Visited(func() { work = g.Count(func() { g.App.Camera().SetZoom(100); g.Settle() }) })
	for _, label := range labels {
		if seen.add(label) > 0 {
			t.Fatalf("%q was rasterized again", label.Text())
		}
	}
	if work.Bytes > 0 || visited > 20 || work.Ticks > 2 {
		t.Errorf("the zoom cost %+v, and visited %d records", work, visited)
	}
}

func TestALabelIsSharpInItsFirstFrame(t *testing.T) {
	const away = 1000
	style := text.Style{Outline: 1, OutlineColor: 0xff0000}
	middle := geom.V(120, 60)
	type game struct {
		*drowsetest.Game
		group drowse.Group
		label *text.Label
	}
	// Each takes the label out of sight, or brings it back.
	for name, hide := range map[string]func(g game, hidden bool, far float32){
		"moving":            func(g game, _ bool, far float32) { g.label.SetPos(middle.Add(geom.V(far, 0))) },
		"moving its group":  func(g game, _ bool, far float32) { g.group.SetPos(geom.V(0, far)) },
		"moving the camera": func(g game, _ bool, far float32) { g.App.Camera().SetPos(middle.Add(geom.V(far, far))) },
		"showing":           func(g game, hidden bool, _ float32) { g.label.SetVisible(!hidden) },
		"fading in":         func(g game, _ bool, far float32) { g.group.SetAlpha(1 - far/away) },
		"a clip":            func(g game, _ bool, far float32) { g.group.SetClip(geom.XYWH(far, 0, 240, 120)) },
		"showing its scene": func(g game, hidden bool, _ float32) { g.App.SetVisible(!hidden) },
		"SetShows":          func(g game, hidden bool, _ float32) { g.App.Camera().SetShows(g.label.Layer(), !hidden) },
	} {
		// With enough other glyphs about, a label has none until it is drawn.
		for _, crowded := range []bool{false, true} {
			plain, plainLayer := start(t, drowsetest.Options{})
			plain.App.Camera().SetZoom(3)
			text.New(plainLayer, "Sharp", style).SetPos(middle)

			g, layer := start(t, drowsetest.Options{DrawAll: true})
			if crowded {
				at(layer, -9000, 0, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", text.Style{Size: 500})
			}
			group := layer.NewGroup()
			played := game{g, group, text.New(group, "Sharp", style)}
			played.label.SetPos(middle)
			hide(played, true, away)
			g.Settle()
			g.App.Camera().SetZoom(3)
			g.Settle()
			hide(played, false, 0)
			g.Step()
			if !equal(g.Picture(), picture(plain)) {
				t.Errorf("by %s, crowded %v: the first frame is not sharp", name, crowded)
			}
		}
	}
}

func TestALabelInATextureFollowsItsCamera(t *testing.T) {
	snapshot := func(size float32, zooms ...float32) (pixels *image.RGBA) {
		g, _ := start(t, drowsetest.Options{})
		texture, err := g.App.NewTexture(120, 60)
		if err != nil {
			t.Fatal(err)
		}
		text.New(texture.NewLayer(), "Hi", text.Style{Size: size}).SetPos(geom.V(60, 30))
		for _, zoom := range zooms {
			texture.Camera().SetZoom(zoom)
			pixels, err = texture.Snapshot()
			if err != nil {
				t.Fatal(err)
			}
		}
		return pixels
	}
	if !equal(snapshot(10, 1, 2, 3), snapshot(30, 1)) {
		t.Error("a snapshot after a zoom is not sharp")
	}
}

func TestASecondCameraNeverShowsOutdatedGlyphs(t *testing.T) {
	g, layer := start(t, drowsetest.Options{DrawAll: true})
	text.New(layer, "Far away", text.Style{}).SetPos(geom.V(2000, 0))
	g.App.NewCamera(geom.XYWH(0, 0, 100, 40)).SetPos(geom.V(2000, 0))
	g.Settle()
	g.App.Camera().SetZoom(3)
	patched := picture(g)
	g.LoseContext()
	if !equal(patched, picture(g)) {
		t.Error("a repaint changed the picture")
	}
}

func TestZoomingIntoLabelAfterLabelKeepsMemoryBounded(t *testing.T) {
	if testing.Short() {
		t.Skip("it rasterizes some hundred megabytes")
	}
	g, layer := start(t, drowsetest.Options{})
	labels, camera := names(layer, 500, geom.XYWH(0, 0, 3000, 3000)), g.App.Camera()
	g.Settle()
	heap := liveHeap()
	for i, label := range labels[:120] {
		camera.SetPos(label.Pos())
		camera.SetZoom([]float32{100, 15, 300, 0.5}[i%4])
		g.Settle()
	}
	camera.SetZoom(100)
	names(layer, 500, geom.XYWH(0, 0, 3000, 3000))
	g.Settle()
	if grown := liveHeap() - heap; grown > 120<<20 || g.TextureBytes() > 50<<20 {
		t.Errorf("the heap grew by %d MB, and the textures take %d MB", grown>>20, g.TextureBytes()>>20)
	}
}

func TestAPileOfHugeLabelsDoesNotEndTheGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it rasterizes a hundred megabytes")
	}
	g, layer := start(t, drowsetest.Options{})
	labels := names(layer, 500, geom.XYWH(120, 60, 0, 0))
	g.App.Camera().SetZoom(100)
	g.Settle()
	if g.TextureBytes() > 200<<20 {
		t.Errorf("the textures take %d MB", g.TextureBytes()>>20)
	}
	last := labels[len(labels)-1]
	for _, label := range labels[:len(labels)-1] {
		label.Remove()
	}
	fresh, freshLayer := start(t, drowsetest.Options{})
	fresh.App.Camera().SetZoom(100)
	text.New(freshLayer, last.Text(), last.Style()).SetPos(last.Pos())
	if !equal(picture(g), picture(fresh)) {
		t.Error("the last label is still coarse without the others")
	}
}
