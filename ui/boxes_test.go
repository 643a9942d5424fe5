package ui_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func block(parent drowse.Parent, width, height int) drowse.Node {
	return shape.New(parent, shape.Rect(geom.XYWH(7, -3, width, height))).Node
}

// places lists the rectangles of a box's visible children.
func places(b ui.Box) string {
	b.LayOut()
	var all []string
	for _, child := range b.Children() {
		if r := child.Bounds(); child.Visible() {
			all = append(all, fmt.Sprintf("%.0f,%.0f %.0fx%.0f", r.Min.X+0.01, r.Min.Y+0.01, r.Size().X, r.Size().Y))
		}
	}
	return strings.Join(all, "; ")
}

func pane(parent drowse.Parent, layout ui.Layout) ui.Box {
	layout.Background = 0x334455
	return ui.NewColumn(parent, layout)
}

func TestBoxesPlaceTheirChildren(t *testing.T) {
	size := geom.V(100, 60)
	for _, c := range []struct {
		name   string
		make   func(drowse.Parent, ui.Layout) ui.Box
		layout ui.Layout
		want   string
		size   geom.Vec
	}{
		{"column", ui.NewColumn, ui.Layout{Padding: ui.Edges{1, 2, 3, 4}, Gap: 5}, "11,2 20x10; 1,17 40x20; 6,42 30x10", geom.V(44, 56)},
		{"column at the end", ui.NewColumn, ui.Layout{Size: size, AlignX: ui.End, AlignY: ui.End}, "80,20 20x10; 60,30 40x20; 70,50 30x10", size},
		{"row", ui.NewRow, ui.Layout{Gap: 2}, "0,5 20x10; 22,0 40x20; 64,5 30x10", geom.V(94, 20)},
		{"centered row", ui.NewRow, ui.Layout{Size: size, AlignX: ui.Center, AlignY: ui.Start}, "5,0 20x10; 25,0 40x20; 65,0 30x10", size},
		{"spread row", ui.NewRow, ui.Layout{Size: size, AlignX: ui.Spread, AlignY: ui.End}, "0,50 20x10; 25,40 40x20; 70,50 30x10", size},
		{"wrapped row", ui.NewRow, ui.Layout{MaxSize: geom.V(70, 0), Wrap: true, Gap: 4}, "0,5 20x10; 24,0 40x20; 0,24 30x10", geom.V(70, 34)},
		{"narrow row", ui.NewRow, ui.Layout{Size: size, ColumnBelow: 101, AlignX: ui.Start}, "0,0 20x10; 0,10 40x20; 0,30 30x10", size},
		{"grid", ui.NewGrid, ui.Layout{Columns: 2, Gap: 2}, "10,5 20x10; 42,0 40x20; 5,22 30x10", geom.V(82, 32)},
		{"grid by width", ui.NewGrid, ui.Layout{Size: size, ColumnWidth: 45, AlignX: ui.Start}, "0,5 20x10; 50,0 40x20; 0,20 30x10", size},
		{"negative gap", ui.NewColumn, ui.Layout{Gap: -5, AlignX: ui.Start}, "0,0 20x10; 0,5 40x20; 0,20 30x10", geom.V(40, 30)},
		{"stack", ui.NewStack, ui.Layout{}, "10,5 20x10; 0,0 40x20; 5,5 30x10", geom.V(40, 20)},
		{"too small", ui.NewRow, ui.Layout{Size: geom.V(50, 5)}, "0,0 20x10; 20,0 40x20; 60,0 30x10", geom.V(50, 5)},
	} {
		g, hud := start(t)
		b := c.make(hud, c.layout)
		block(b, 20, 10)
		block(b, 40, 20)
		block(b, 30, 10)
		same(t, c.name, places(b), c.want)
		same(t, c.name+"'s size", b.Size(), c.size)
		g.AssertAsleep()
	}
}

func TestChildrenThatGrowShareTheRest(t *testing.T) {
	_, hud := start(t)
	row := ui.NewRow(hud, ui.Layout{Size: geom.V(200, 30), Gap: 10})
	block(row, 20, 10)
	first := pane(row, ui.Layout{Grow: 1})
	pane(row, ui.Layout{Grow: 3})
	same(t, "by weight", places(row), "0,10 20x10; 30,0 40x30; 80,0 120x30")
	ui.SetItem(first, ui.Item{MaxSize: geom.V(25, 20)})
	same(t, "with a limit", places(row), "0,10 20x10; 30,5 25x20; 65,0 135x30")
	ui.SetItem(first, ui.Item{MinSize: geom.V(100, 0), AlignY: ui.End, Size: geom.V(0, 8)})
	same(t, "with a least width", places(row), "0,10 20x10; 30,22 100x8; 140,0 60x30")
}

func TestALayoutFollowsItsChildrenUnaided(t *testing.T) {
	g, hud := start(t)
	row, other := ui.NewRow(hud, ui.Layout{AlignY: ui.Start, Panel: true}), ui.NewRow(hud, ui.Layout{})
	other.SetPos(geom.V(0, 100))
	a, b, group := block(row, 10, 10), block(row, 20, 10), row.NewGroup()
	inner := block(group, 30, 10)
	check := func(what string, change func(), want string) {
		t.Helper()
		g.AssertAsleep()
		change()
		g.Step()
		if did := g.Count(g.Settle); did.Frames != 0 {
			t.Errorf("%s: the layout came %d frames late", what, did.Frames)
		}
		same(t, what, places(row), want)
	}
	check("hidden", func() { a.SetVisible(false) }, "0,0 20x10; 20,0 30x10")
	check("shown and scaled", func() { a.SetVisible(true); a.SetScale(geom.V(2, 1)) }, "0,0 20x10; 20,0 20x10; 40,0 30x10")
	check("raised", a.Raise, "0,0 20x10; 20,0 30x10; 50,0 20x10")
	check("inside a group", func() { inner.SetScale(geom.V(2, 1)) }, "0,0 20x10; 20,0 60x10; 80,0 20x10")
	check("moved out", func() { b.SetParent(other) }, "0,0 60x10; 60,0 20x10")
	same(t, "moved in", places(other), "0,100 20x10")
	check("removed", group.Remove, "0,0 20x10")
	check("restyled", func() { row.SetLayout(ui.Layout{Padding: ui.Pad(5)}) }, "5,5 20x10")
	check("moved by the game", func() { a.Move(geom.V(0, 3)) }, "5,8 20x10")
	check("free", func() { ui.SetItem(a, ui.Item{Free: true}); block(row, 4, 4) }, "5,8 20x10; 5,5 4x4")
	check("cleared", row.Clear, "")
}

func TestLongTextWrapsBeforeShortTextAndButtons(t *testing.T) {
	g, hud := start(t)
	row := ui.NewRow(hud, ui.Layout{Size: geom.V(300, 0), Gap: 4})
	short, long := text.New(row, "Cost 5", white), text.New(row, strings.Repeat("many words ", 12), white)
	buy := ui.NewButton(row, "Buy", nil, ui.ButtonOptions{})
	line, button := short.Size(), buy.Size()
	g.Settle()
	if short.Size() != line || buy.Size() != button || long.Size().Y < 3*line.Y || long.Bounds().Max.X > buy.Bounds().Min.X || buy.Bounds().Max.X > 300 {
		t.Errorf("got %s", places(row))
	}
	same(t, "the label's own style", long.Style(), white)
	long.SetText("few")
	same(t, "height", row.Size().Y, button.Y)
	same(t, "on one line", long.Size().Y, line.Y)
}

func TestLabelsKeepToTheirSideOfAColumn(t *testing.T) {
	g, hud := start(t)
	column := ui.NewColumn(hud, ui.Layout{Size: geom.V(200, 0)})
	left, center := text.New(column, "left", white), text.New(column, "mid", text.Style{Align: text.Center})
	right, hebrew := text.New(column, "right", text.Style{Align: text.Right}), text.New(column, "שלום", white)
	wide, fixed := ui.NewButton(column, "A", nil, ui.ButtonOptions{}), ui.NewButton(column, "B", nil, ui.ButtonOptions{Size: geom.V(50, 0)})
	g.Settle()
	got := []float32{left.Bounds().Min.X, center.Bounds().Center().X, right.Bounds().Max.X, hebrew.Bounds().Max.X, wide.Size().X, fixed.Bounds().Min.X}
	for i, want := range []float32{0, 100, 200, 200, 200, 75} {
		if math.Abs(float64(got[i]-want)) > 1 {
			t.Errorf("figure %d is %v, want %v", i, got[i], want)
		}
	}
}

func TestAScreenKeepsToTheSafeArea(t *testing.T) {
	g, _ := startWith(t, drowse.Config{Size: geom.V(200, 150), Scaling: drowse.ScalingExpand}, drowsetest.Options{Size: geom.V(400, 300)})
	screen := ui.NewScreen(g.App.Scene, ui.Layout{Padding: ui.Pad(2), Background: 0x112233})
	pane(screen, ui.Layout{Grow: 1})
	same(t, "at first", places(screen), "2,2 196x146")
	g.SetSafeArea(geom.Rect{Min: geom.V(40, 0), Max: geom.V(400, 280)})
	g.AssertAsleep()
	same(t, "beside a notch", places(screen), "22,2 176x136")
	same(t, "the background", screen.Bounds(), g.App.Screen())
	g.SetSafeArea(geom.Rect{})
	g.Resize(geom.V(800, 300), 1)
	g.AssertAsleep()
	same(t, "resized", screen.Children()[0].Bounds(), g.App.Screen().Grow(-2))
	layer := screen.Layer()
	screen.Remove()
	same(t, "its layer is alive", layer.Alive(), false)
}

func TestViewsAndImagesKeepTheirShape(t *testing.T) {
	_, hud := start(t)
	row := ui.NewRow(hud, ui.Layout{Size: geom.V(240, 50)})
	icon := ui.NewImage(row, shape.Rect(geom.XYWH(0, 0, 8, 4)).Image(), geom.V(40, 0))
	view := ui.NewView(row, geom.V(20, 10), ui.ViewOptions{Grow: 1})
	picture := shape.New(view, shape.Rect(geom.XYWH(0, 0, 20, 10)))
	row.LayOut()
	same(t, "icon", icon.Bounds(), geom.XYWH(0, 15, 40, 20))
	same(t, "picture", picture.Bounds(), geom.XYWH(90, 0, 100, 50))
	for scaling, want := range map[drowse.Scaling][2]geom.Rect{
		drowse.ScalingFit:     {geom.XYWH(25, 0, 50, 25), geom.XYWH(0, 0, 20, 10)},
		drowse.ScalingFill:    {geom.XYWH(0, -12, 100, 50), geom.XYWH(0, 2.4, 20, 5)},
		drowse.ScalingExpand:  {geom.XYWH(25, 0, 50, 25), geom.XYWH(-10, 0, 40, 10)},
		drowse.ScalingInteger: {geom.XYWH(30, 3, 40, 20), geom.XYWH(0, 0, 20, 10)},
	} {
		view := ui.NewView(hud, geom.V(20, 10), ui.ViewOptions{Scaling: scaling})
		picture := shape.New(view, shape.Rect(geom.XYWH(0, 0, 20, 10)))
		view.SetSize(geom.V(100, 25))
		view.Size()
		same(t, fmt.Sprint("picture and clip, scaling ", scaling), fmt.Sprintf("%.1f", [2]geom.Rect{picture.Bounds(), picture.Parent().Clip()}), fmt.Sprintf("%.1f", want))
	}
}

func TestARowBecomesAColumnOnAnUprightScreen(t *testing.T) {
	g, _ := start(t)
	row := ui.NewRow(ui.NewScreen(g.App.Scene, ui.Layout{}), ui.Layout{ColumnIfUpright: true, Grow: 1})
	pane(row, ui.Layout{Grow: 1})
	pane(row, ui.Layout{Grow: 1})
	same(t, "wide", places(row), "0,0 200x300; 200,0 200x300")
	g.Resize(geom.V(400, 500), 1)
	g.AssertAsleep()
	same(t, "upright", places(row), "0,0 400x250; 0,250 400x250")
}

func TestABoxThatIsAControlTakesClicksBetweenItsChildren(t *testing.T) {
	g, hud := start(t)
	row, clicks := ui.NewRow(hud, ui.Layout{Gap: 50}), 0
	block(row, 10, 10)
	block(row, 10, 10)
	g.Settle()
	if _, found := g.App.Pick(geom.V(30, 5)); found {
		t.Error("a box without a background hides the world from Pick")
	}
	ui.NewControl(row, "Row", func() { clicks++ })
	g.Click(geom.V(30, 5))
	same(t, "clicks", clicks, 1)
	same(t, "children", places(row), "0,0 10x10; 60,0 10x10")
}

func TestAnImpossibleLayoutDegrades(t *testing.T) {
	inf := float32(math.Inf(1))
	for _, v := range []float32{nan, inf, -inf, -5, 1e30, 1e-30, 3} {
		g, hud := start(t)
		vec := geom.V(v, v)
		layout := ui.Layout{
			Padding: ui.Pad(v), Gap: v, Grow: v, MinSize: vec, MaxSize: geom.V(1, 1), ColumnBelow: v, ColumnWidth: v,
			Columns: -3, Wrap: true, AlignX: 99, Radius: v, Background: 0x445566,
		}
		root := ui.NewScreen(g.App.Scene, ui.Layout{})
		for _, box := range []drowse.Parent{
			ui.NewRow(root, layout), ui.NewGrid(hud, layout), ui.NewColumn(hud, ui.Layout{Size: vec}), ui.NewStack(root, layout),
			ui.NewScroll(root, "", ui.ScrollOptions{Layout: layout, Axes: 255}), ui.NewView(root, vec, ui.ViewOptions{Grow: v}),
		} {
			text.New(box, "some words", white)
			ui.SetItem(ui.NewButton(box, "button", nil, ui.ButtonOptions{}), ui.Item{Size: vec, Grow: v})
			block(box, 5, 5).SetScale(vec)
			ui.NewImage(box, nil, vec)
			ui.NewList(box, "", 1e9, func(ui.Box) func(int) { return nil }, ui.ListOptions{Layout: ui.Layout{Size: vec, Gap: v}}).ScrollTo(5e8)
		}
		g.AssertAsleep()
		same(t, "the screen", root.Bounds(), g.App.Screen())
	}
}

func TestAnImageWithoutASizeGivesWay(t *testing.T) {
	_, hud := start(t)
	column := ui.NewColumn(hud, ui.Layout{Size: geom.V(100, 60)})
	ui.NewImage(column, shape.Rect(geom.XYWH(0, 0, 160, 160)).Image(), geom.Vec{})
	block(column, 100, 20)
	same(t, "places", places(column), "30,0 40x40; 0,40 100x20")
}
