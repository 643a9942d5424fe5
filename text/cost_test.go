//go:build !js

package text_test

import (
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/scene"
	"github.com/drowse-engine/drowse/text"
)

// pictures collects the images that a label shows. A new image means that a glyph was rasterized and uploaded.
type pictures map[*scene.Image]bool

func (seen pictures) add(label *text.Label) (added int) {
	for _, sprite := range scene.Ref(label.Node).Container().Children() {
		if img := sprite.Image(); img != nil && !seen[img] {
			seen[img] = true
			added++
		}
	}
	return added
}

func TestCounterNeedsNoPixelsAndNoMemory(t *testing.T) {
	for _, around := range [][2]string{{"Score: ", " points"}, {"Lv", "th"}, {"🪙 (عدد) ", ""}} {
		g, layer := start(t, drowsetest.Options{PixelRatio: 1.25})
		style := text.Style{Align: text.Center, Outline: 1, Shadow: geom.V(1, 1)}
		label, seen := text.New(layer, around[0]+"0123456789"+around[1], style), pictures{}
		label.SetPos(geom.V(120, 60))
		seen.add(label)
		var texts []string
		for n := range 200 {
			texts = append(texts, around[0]+strconv.Itoa(n*n*n)+around[1])
			label.SetText(texts[n])
			style.Color, style.OutlineColor = drowse.Color(n), drowse.Color(n<<8)
			label.SetStyle(style)
			g.Step()
			if seen.add(label) > 0 {
				t.Fatalf("%q needed new pictures", texts[n])
			}
		}
		n := 100
		if allocs := testing.AllocsPerRun(90, func() { n++; label.SetText(texts[n]); g.Step() }); allocs > 0 {
			t.Errorf("a frame of %q allocates %g times", texts[n], allocs)
		}
	}
}

func TestEqualValuesDrawNothing(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label := at(layer, 10, 10, "Same", text.Style{})
	g.Settle()
	label.SetText("Other")
	label.SetText("Same")
	label.SetStyle(text.Style{Size: 16})
	label.SetOrigin(geom.Vec{})
	if counts := g.Count(g.Settle); counts.Frames > 0 {
		t.Errorf("%d frames", counts.Frames)
	}
}

func TestZoomStretchesAndEndsSharp(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label, seen, redrawn := at(layer, 100, 50, "Zoom", text.Style{}), pictures{}, 0
	g.App.Camera().SetZoom(3)
	want := picture(g)
	for frame := range 121 {
		g.App.Camera().SetZoom(1 + float32(frame)/60)
		g.Step()
		if seen.add(label) > 0 {
			redrawn++
		}
	}
	if redrawn > 6 {
		t.Errorf("letters were drawn in %d of 121 frames", redrawn)
	}
	g.App.SetPaused(true)
	g.Advance(time.Second)
	if !g.Asleep() || !equal(g.Picture(), want) {
		t.Error("the label is not sharp and asleep after the zoom")
	}
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// All numbers share ten glyph images, so every eighth string is a Hebrew word, which needs a new image.
func TestDistinctStringsLevelOff(t *testing.T) {
	if testing.Short() {
		t.Skip("it lays out 100,000 strings")
	}
	g, layer := start(t, drowsetest.Options{})
	var heap, texture [2]int
	for n := range 100_000 {
		s := "Guest " + strconv.Itoa(n)
		if n%8 == 0 {
			word := []rune(strconv.Itoa(n))
			for i := range word {
				word[i] += 'א' - '0'
			}
			s = string(word)
		}
		at(layer, 10, 10, s, text.Style{Size: 24})
		if n%50 == 49 {
			g.Step()
			layer.Clear()
		}
		if n%2000 == 1999 {
			half := n / 50_000
			heap[half], texture[half] = max(heap[half], liveHeap()), max(texture[half], g.TextureBytes())
		}
	}
	if heap[1] > heap[0]+2<<20 || texture[1] > texture[0] {
		t.Errorf("from the first half to the second, the heap's peak went %v and the textures' %v", heap, texture)
	}
}

func TestClosedScenesLeaveNothing(t *testing.T) {
	g, _ := start(t, drowsetest.Options{})
	churn := func() int {
		for n := range 1000 {
			s := g.App.NewScene()
			text.New(s.NewLayer(), "Level "+strconv.Itoa(n), text.Style{})
			g.Step()
			s.Close()
		}
		return liveHeap()
	}
	if first, second := churn(), churn(); second > first+100<<10 {
		t.Errorf("the heap grew from %d to %d", first, second)
	}
	g.App.Close() // the main scene is only emptied
	label := at(g.App.NewLayer(), 0, 0, "I", text.Style{})
	label.SetScale(geom.V(4, 4))
	if img := picture(g); sharpness(img, img.Rect) < 0.5 || drawnBounds(img).Dy() < 40 {
		t.Error("a label in the emptied main scene does not follow its scale")
	}
}

func BenchmarkTickWith2000Labels(b *testing.B) {
	g, layer := start(b, drowsetest.Options{})
	for n := range 2000 {
		at(layer.NewGroup(), float32(n), 0, "Guest "+strconv.Itoa(n), text.Style{})
	}
	g.Settle()
	g.App.While("the benchmark", func(drowse.Tick) bool { return true })
	for b.Loop() {
		g.Step()
	}
}

func BenchmarkSetText(b *testing.B) {
	_, layer := start(b, drowsetest.Options{})
	label, texts := text.New(layer, "", text.Style{}), [2]string{"Score: 12345", "Score: 67890"}
	for n := 0; b.Loop(); n++ {
		label.SetText(texts[n%2])
	}
}
