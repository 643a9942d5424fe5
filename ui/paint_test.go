package ui_test

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

var white = text.Style{Color: drowse.White}

func TestEqualPaintCostsNothing(t *testing.T) {
	g, hud := start(t)
	heart, score, calls, name := shape.Circle(5).Image(), 12345, 0, "Ada"
	node := ui.NewPaint(hud, func(p *ui.Painter) {
		calls++
		p.Shape(shape.Line(2, geom.V(0, 40), geom.V(90, 40)))
		p.Image(heart, geom.V(20, 60)).Alpha(0.3).Tint(0xff0000).Scale(geom.V(2, 2)).Rotation(1)
		p.Numbers("Score %d of %d", geom.V(8, 8), white, score, 99999).Origin(geom.Vec{})
		p.Text("Hello, "+name, geom.V(200, 100), white)
	})
	g.AssertAsleep()
	awake := g.App.OnUpdate(drowse.Tick.KeepAwake)
	g.Advance(time.Second)
	calls = 0
	same(t, "work", g.Count(func() { g.Advance(time.Second) }), drowsetest.Counts{Ticks: 60})
	same(t, "calls", calls, 60)
	same(t, "allocations", testing.AllocsPerRun(60, g.Step), 0)
	awake.Stop()
	g.App.After(time.Minute, func() { score++ })
	if got := g.Count(func() { g.Advance(time.Hour) }); got.Frames != 1 || got.Pixels > 2000 {
		t.Errorf("a new score cost %+v, want one small frame", got)
	}
	node.SetVisible(false)
	calls = 0
	g.Settle()
	node.Remove()
	g.AssertAsleep()
	same(t, "calls while hidden or removed", calls, 0)
}

// Whatever its pooled nodes showed before, a paint node must look like plain nodes.
func TestPaintEqualsRetainedNodes(t *testing.T) {
	options := drowsetest.Options{Size: geom.V(96, 64), PixelRatio: 1.5, DrawAll: true}
	random := rand.New(rand.NewPCG(5, 6))
	type item struct {
		kind  int
		pos   geom.Vec
		color drowse.Color
	}
	var items []item
	g, hud := startWith(t, drowse.Config{}, options)
	img := shape.Circle(12).Image()
	ui.NewPaint(hud, func(p *ui.Painter) {
		for _, it := range items {
			switch it.kind {
			case 0:
				p.Shape(shape.Pie(14, 1, 4).Fill(it.color).At(it.pos))
			case 1:
				p.Image(img, it.pos).Tint(it.color).Alpha(0.7).Rotation(1).Origin(geom.V(0, 1)).Scale(geom.V(2, 1))
			case 2:
				p.Image(img, it.pos)
			case 3:
				p.Numbers("%d%", it.pos, text.Style{Color: it.color}, int(it.pos.X), 7).Origin(geom.Vec{})
			default:
				p.Text("100%d", it.pos, white)
			}
		}
	})
	for round := range 30 {
		plain, layer := startWith(t, drowse.Config{}, options)
		items = items[:0]
		for range []int{0, 3, 6, 90}[random.IntN(4)] {
			it := item{random.IntN(5), geom.V(10*random.IntN(10), random.IntN(64)), drowse.Color(random.IntN(1 << 24))}
			items = append(items, it)
			switch it.kind {
			case 0:
				shape.New(layer, shape.Pie(14, 1, 4).Fill(it.color).At(it.pos))
			case 1, 2:
				s := layer.NewSprite(shape.Circle(12).Image())
				s.SetPos(it.pos)
				if it.kind == 1 {
					s.SetTint(it.color)
					s.SetAlpha(0.7)
					s.SetRotation(1)
					s.SetOrigin(geom.V(0, 1))
					s.SetScale(geom.V(2, 1))
				}
			case 3:
				label := text.New(layer, strconv.Itoa(int(it.pos.X))+"%", text.Style{Color: it.color})
				label.SetOrigin(geom.Vec{})
				label.SetPos(it.pos)
			default:
				text.New(layer, "100%d", white).SetPos(it.pos)
			}
		}
		g.App.Post(func() {})
		if !bytes.Equal(g.Picture().Pix, plain.Picture().Pix) {
			t.Fatalf("round %d differs", round)
		}
	}
}

func TestPatchesEqualAFullRedraw(t *testing.T) {
	g, hud := startWith(t, drowse.Config{}, drowsetest.Options{Size: geom.V(160, 120), PixelRatio: 1.25, DrawAll: true})
	random := rand.New(rand.NewPCG(7, 8))
	point := func() geom.Vec { return geom.V(random.Float32()*160, random.Float32()*120) }
	word := func() string { return []string{"", "Go", "a much longer text than fits"}[random.IntN(3)] }
	fraction := func() geom.Vec { return geom.V(random.Float32(), random.Float32()) }
	images := []*drowse.Image{nil, framed(g.App, drowse.White, drowse.Color(0x884400))}
	panel := ui.NewNineSlice(hud, images[1], insets, point())
	b, bar := ui.NewButton(hud, "Go", nil, ui.ButtonOptions{}), ui.NewProgress(hud, "Bar", ui.ProgressOptions{})
	f := ui.NewField(hud, "Name", ui.FieldOptions{Placeholder: "Name"})
	for _, node := range []drowse.Node{panel.Node, b.Node, bar.Node, f.Node} {
		node.SetPos(point())
	}
	changes := []func(){
		func() { panel.SetSize(point()) }, func() { panel.SetOrigin(fraction()) }, func() { panel.SetImage(images[random.IntN(2)]) },
		func() { b.SetText(word()) }, func() { b.SetSize(point()) }, func() { b.SetOrigin(fraction()) }, func() { b.SetDisabled(random.IntN(2) == 0) },
		func() { bar.SetValue(random.Float32()) }, func() { bar.SetSize(point()) }, func() { bar.SetOrigin(fraction()) },
		func() { f.SetText(word()) }, func() { f.SetSize(point()) }, func() { f.SetOrigin(fraction()) }, func() { f.SetDisabled(random.IntN(2) == 0) },
		f.Focus, f.Blur, b.Focus, func() { g.Tab() }, func() { g.MoveMouse(point()) },
	}
	for step := range 300 {
		changes[random.IntN(len(changes))]()
		g.Settle()
		if step%6 == 5 {
			patched := bytes.Clone(g.Picture().Pix)
			g.LoseContext()
			if !bytes.Equal(patched, g.Picture().Pix) {
				t.Fatalf("the picture is stale after step %d", step)
			}
		}
	}
}

func TestDefaultTheme(t *testing.T) {
	g, hud := startWith(t, drowse.Config{Background: 0x10131c}, drowsetest.Options{Size: geom.V(620, 260)})
	for i, name := range []string{"Rest", "Hover", "Focus", "Disabled"} {
		buttonAt(hud, name, 70+120*i, 40, nil).SetDisabled(name == "Disabled")
		bar := ui.NewProgress(hud, name, ui.ProgressOptions{})
		bar.SetPos(geom.V(160+300*(i%2), 210+28*(i/2)))
		bar.SetValue([]float32{0, 0.02, 0.6, 1}[i])
		f := ui.NewField(hud, name, ui.FieldOptions{Placeholder: "Your name", Secret: i == 2})
		f.SetPos(geom.V(160+300*(i%2), 105+56*(i/2)))
		f.SetText([]string{"", "A text that is much too long for its field", "secret", "Disabled"}[i])
		f.SetDisabled(i == 3)
	}
	for g.Tab() != "Focus" {
		continue
	}
	g.MoveMouse(geom.V(190, 40))
	g.AssertPicture("theme")
	if got := g.Count(func() { g.LoseContext(); g.Step() }); got.DrawCalls != 1 {
		t.Errorf("the controls take %d draw calls, want 1", got.DrawCalls)
	}
}
