package ui_test

import (
	"image"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func colorAt(g *drowsetest.Game, x, y int) drowse.Color {
	g.Step()
	g.Step() // for a change of focus
	return drowse.ColorOf(g.Picture().At(x, y))
}

func skinOf(g *drowsetest.Game, border, inside drowse.Color) ui.Skin {
	img := framed(g.App, border, inside)
	img.SetFilter(drowse.FilterNearest)
	return ui.Skin{Image: img, Border: insets, Scale: 2}
}

func TestASkinFollowsTheState(t *testing.T) {
	g, hud := start(t)
	const red, blue, green = 0xff0000, 0x0000ff, 0x00ff00
	before := buttonAt(hud, "", 300, 100, nil)
	ui.SetTheme(g.App, ui.Theme{Button: ui.Skins{Normal: skinOf(g, red, blue), Pressed: skinOf(g, red, green)}})
	b := buttonAt(hud, "", 100, 100, nil)
	same(t, "a button made before", colorAt(g, int(before.Pos().X), 100), ui.DefaultTheme().Accent)
	same(t, "the border's last pixel", colorAt(g, 55, 100), red)
	same(t, "the center's first", colorAt(g, 56, 100), blue)
	same(t, "the element", g.Controls()[1].Rect, geom.XYWH(50, 80, 100, 40))
	g.MoveMouse(geom.V(100, 100))
	same(t, "hovered, without art", colorAt(g, 100, 100), 0x0000e5)
	g.Press(drowse.MouseLeft)
	same(t, "pressed", colorAt(g, 100, 100), green)
	g.Release(drowse.MouseLeft)
	b.SetDisabled(true)
	same(t, "disabled, without art", colorAt(g, 100, 100), 0x00008c)
	b.SetDisabled(false)
	b.Focus()
	same(t, "the plain ring over a skin", colorAt(g, 51, 100), ui.DefaultTheme().Focus)
	b.SetQuiet(true)
	g.MoveMouse(geom.V(5, 5))
	same(t, "a part without a skin", colorAt(g, 100, 100), ui.DefaultTheme().Surface)
}

// everyControl makes one of each control with a text, as wide as given.
func everyControl(parent drowse.Parent, s string, size geom.Vec) []drowse.Node {
	icon := shape.Circle(8).Image()
	return []drowse.Node{
		ui.NewButton(parent, s, nil, ui.ButtonOptions{Size: size}).Node,
		ui.NewButton(parent, s, nil, ui.ButtonOptions{Size: size, Icon: icon, Quiet: true}).Node,
		ui.NewSlider(parent, s, 1, nil, ui.SliderOptions{Size: size, Format: func(float32) string { return s }}).Node,
		ui.NewCheckbox(parent, s, true, nil, ui.CheckboxOptions{Size: size}).Node,
		ui.NewChoice(parent, s, []string{s}, 0, nil, ui.ChoiceOptions{Size: size}).Node,
		ui.NewTabs(parent, []string{s, "a", s}, 0, nil, ui.TabsOptions{Size: size}).Node,
	}
}

// paintedArea returns the rectangle around all pixels that have a color.
func paintedArea(g *drowsetest.Game, has func(drowse.Color) bool) (area image.Rectangle) {
	g.Settle()
	picture := g.Picture()
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if has(drowse.ColorOf(picture.RGBAAt(x, y))) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestTheThemeDrawsEveryRing(t *testing.T) {
	g, hud := start(t)
	const pink = 0xff00ff
	ring := func() image.Rectangle { return paintedArea(g, func(c drowse.Color) bool { return c == pink }) }
	ui.SetTheme(g.App, ui.Theme{Ring: skinOf(g, pink, drowse.Transparent), RingOutset: 4})
	for i, node := range append(everyControl(hud, "a", geom.V(100, 0)), ui.NewField(hud, "a", ui.FieldOptions{}).Node) {
		node.SetPos(geom.V(200, 150))
		g.Tab()
		if got := ring(); got.Empty() || !got.In(image.Rect(50, 115, 350, 185)) {
			t.Errorf("control %d has its ring at %v", i, got)
		}
		node.SetVisible(false)
		g.Settle()
	}

	list := g.App.NewLayer().NewGroup()
	card := shape.New(list, shape.Rect(geom.XYWH(0, 0, 40, 20)))
	card.SetPos(list.FromScreen(geom.V(100, 100)))
	control := ui.NewControl(card, "Card", nil)
	control.Focus()
	same(t, "around a game's own control", ring(), image.Rect(96, 96, 144, 124))
	same(t, "the control's size", g.Controls()[0].Rect, geom.XYWH(100, 100, 40, 20))
	g.App.Camera().SetPos(g.App.Camera().Pos().Add(geom.V(10, 0)))
	list.SetClip(geom.Rect{Min: list.FromScreen(geom.V(0, 0)), Max: card.Pos().Add(geom.V(100, 10))})
	same(t, "after a scroll, in a clip", ring(), image.Rect(86, 96, 134, 110))
	g.AssertAsleep()
	control.Blur()
	same(t, "without the focus", ring(), image.Rectangle{})
	control.Focus()
	g.Settle()
	card.Remove()
	same(t, "without the control", ring(), image.Rectangle{})
}

func TestNothingSpillsFromANarrowControl(t *testing.T) {
	g, hud := start(t)
	background := colorAt(g, 0, 0)
	for _, size := range []geom.Vec{{X: 150, Y: 50}, {X: 60, Y: 24}, {X: 10, Y: 24}} {
		for i, node := range everyControl(hud, "Antidisestablishmentarianism is a long word", size) {
			hud.SetPos(geom.V(100, 50))
			for _, other := range hud.Children() {
				other.SetVisible(other == node)
			}
			limit := image.Rect(100-int(size.X)/2, 50-int(size.Y)/2, 100+int(size.X)/2, 50+int(size.Y)/2).Inset(-1)
			if got := paintedArea(g, func(c drowse.Color) bool { return c != background }); got.Empty() || !got.In(limit) {
				t.Errorf("control %d of size %v paints %v, want it within %v", i, size, got, limit)
			}
		}
		hud.Clear()
	}
}

func TestAButtonWrapsAndThenCutsItsText(t *testing.T) {
	g, hud := start(t)
	const long = "Buy a very large sack of acorns"
	b := ui.NewButton(hud, long, nil, ui.ButtonOptions{Size: geom.V(120, 0)})
	b.SetPos(geom.V(200, 150))
	same(t, "a free height grows", b.Size().Y > 70 && shownTexts(g) == long, true)
	b.SetSize(geom.V(120, 30))
	label := text.Labels(g.App)[0]
	same(t, "a fixed height cuts", label.Size(), text.Measure(g.App.Scene, "Buy a ver…", label.Style()))
	same(t, "the text and the name stay whole", b.Text()+names(g), long+long)
	b.SetSize(geom.V(120, 50))
	same(t, "a greater height shows two lines", label.Size().Y, text.Measure(g.App.Scene, "\n", label.Style()).Y)
}

func TestControlsWithSkinsAllocateNothingInASteadyFrame(t *testing.T) {
	g, hud := start(t)
	art := ui.Skins{Normal: skinOf(g, 0xff0000, 0x0000ff)}
	ui.SetTheme(g.App, ui.Theme{Button: art, Field: art, Track: art, Fill: art, Thumb: art, Ring: art.Normal})
	hud.SetPos(geom.V(200, 150))
	everyControl(hud, "a", geom.Vec{})
	bar := ui.NewProgress(hud, "Bar", ui.ProgressOptions{})
	button := ui.NewButton(hud, "Buy", nil, ui.ButtonOptions{})
	ui.NewControl(shape.New(hud, shape.Circle(9)), "Card", nil).Focus()
	frame := func() {
		bar.SetValue(1.1 - max(bar.Value(), 0.3))
		button.SetText("Buy")
		g.Step()
	}
	for range 5 {
		frame()
	}
	same(t, "allocations", testing.AllocsPerRun(20, frame), 0)
}
