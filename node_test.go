//go:build !js

package drowse_test

import (
	"cmp"
	"flag"
	"fmt"
	"image/color"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func TestNodesKnowWhereTheyAre(t *testing.T) {
	g := start(t)
	group := g.layer.NewGroup()
	group.SetPos(geom.V(100, 50))
	group.SetScale(geom.V(2, 2))
	group.SetRotation(math.Pi / 2)
	s := box(group, 10, red, 10, 0)
	near(t, "ToWorld", s.ToWorld(geom.V(1, 0)), geom.V(100, 72))
	near(t, "Bounds.Min", s.Bounds().Min, geom.V(90, 60))
	near(t, "the group's Bounds.Max", group.Bounds().Max, geom.V(110, 80))
	g.app.Camera().SetZoom(2)
	near(t, "ToScreen", s.ToScreen(geom.Vec{}), geom.V(100, 90))
	near(t, "FromScreen", s.FromScreen(geom.V(100, 94)), geom.V(1, 0))
	within(t, "PixelScale", s.PixelScale(), 3.999, 4.001)
	if s.Parent() != group || s.Layer() != g.layer || s.Scene() != g.app.Scene || g.layer.Parent().Alive() {
		t.Error("the sprite's parent, layer or scene is wrong")
	}
	s.SetParent(g.layer)
	near(t, "after SetParent", s.ToWorld(geom.Vec{}), geom.V(10, 0))
}

func TestOrderOfSpritesGroupsAndLayers(t *testing.T) {
	g := start(t)
	r := box(g.layer, 20, red, 50, 54)
	group := g.layer.NewGroup()
	box(group, 20, green, 50, 59).SetZ(100) // counts only inside the group
	b := box(g.layer, 20, blue, 50, 52)
	g.wantPixel(50, 52, blue)
	g.layer.SetSort(drowse.SortByY)
	g.wantPixel(50, 52, red)
	b.SetZ(2) // a tie
	g.wantPixel(50, 52, blue)
	g.layer.SetSort(drowse.SortByZ)
	group.SetZ(3)
	g.wantPixel(50, 52, green)
	g.layer.SetSort(drowse.SortByInsertion)
	r.Raise()
	g.wantPixel(50, 52, red)

	top := g.app.NewLayer()
	box(top, 20, drowse.White, 50, 50)
	g.wantPixel(50, 52, drowse.White)
	top.PlaceBelow(g.layer)
	g.wantPixel(50, 52, red)
	top.PlaceAbove(g.layer)
	g.wantPixel(50, 52, drowse.White)
	g.layer.Raise()
	g.wantPixel(50, 52, red)
}

func TestSortingIsStableWhateverIsRemovedOrRaised(t *testing.T) {
	g := start(t)
	img := g.app.NewImage(plain(100, 100, red))
	check(t, func(rt *rapid.T) {
		layer, order := g.app.NewLayer(), rapid.SampledFrom([]drowse.Sort{drowse.SortByInsertion, drowse.SortByZ, drowse.SortByY}).Draw(rt, "order")
		defer layer.Remove()
		layer.SetSort(order)
		var want []drowse.Sprite
		for range rapid.SampledFrom([]int{3, 40, 130}).Draw(rt, "n") {
			s := layer.NewSprite(img)
			s.SetPos(geom.V(10, rapid.IntRange(-4, 4).Draw(rt, "y")))
			s.SetZ(float32(rapid.IntRange(-3, 3).Draw(rt, "z")) / 2)
			want = append(want, s)
			if at := rapid.IntRange(0, 4*len(want)).Draw(rt, "victim"); at < len(want) {
				s = want[at]
				want = slices.Delete(want, at, at+1)
				if at%2 == 0 {
					s.Remove()
				} else {
					s.Raise()
					want = append(want, s)
				}
			}
		}
		depth := func(s drowse.Sprite) float32 { return [...]float32{0, s.Z(), s.Z() + s.Pos().Y}[order] }
		slices.SortStableFunc(want, func(a, b drowse.Sprite) int { return cmp.Compare(depth(a), depth(b)) })
		for i, s := range slices.Backward(want) {
			if top, _ := g.app.Pick(geom.V(10, 10)); top != s {
				rt.Fatalf("the wrong sprite is in place %d of %d", i, len(want))
			}
			s.Remove()
		}
	})
}

func TestPick(t *testing.T) {
	g := start(t)
	under, group := box(g.layer, 40, red, 50, 50), g.layer.NewGroup()
	turned := box(group, 20, green, 50, 50)
	turned.SetRotation(math.Pi / 4)
	g.layer.NewBatch(under.Image(), 1).SetPos(geom.V(50, 50))
	want := func(x, y float32, want drowse.Sprite) {
		t.Helper()
		if got, found := g.app.Pick(geom.V(x, y)); got != want || found != want.Alive() {
			t.Errorf("the wrong sprite is at (%v, %v)", x, y)
		}
	}
	want(63, 50, turned)
	want(59, 59, under)
	want(30, 30, under)
	want(70, 70, drowse.Sprite{})
	want(nan, 50, drowse.Sprite{})
	group.SetClip(geom.XYWH(0, 0, 55, 100))
	want(63, 50, under)
	group.SetVisible(false)
	want(50, 50, under)
	g.app.SetVisible(false)
	want(50, 50, drowse.Sprite{})
}

func TestPickingIsExactAtEveryPixelRatio(t *testing.T) {
	g := start(t)
	s := box(g.layer, 8, red, 44, 24)
	for _, ratio := range []float32{1, 1.25, 1.5, 2, 3} {
		g.AssertAsleep()
		g.Resize(geom.V(200, 100), ratio)
		got := g.Picture()
		equal(t, "width", got.Rect.Dx(), int(200*ratio))
		for x := int(38 * ratio); x < int(50*ratio); x++ {
			top, _ := g.app.Pick(geom.V((float32(x)+0.5)/ratio, 24))
			if drawn := colorAt(got, x, int(24*ratio)) == red; drawn != (top == s) {
				t.Errorf("at ratio %v, column %d is drawn: %v, but picked: %v", ratio, x, drawn, top == s)
			}
		}
	}
}

func TestRemovalReachesDescendantsAndHandlesStayDead(t *testing.T) {
	g := start(t)
	var calls journal
	group := g.layer.NewGroup()
	inner := group.NewGroup()
	s := box(inner, 10, red, 50, 50)
	inner.OnRemove(calls.note("inner"))
	s.OnRemove(func() { calls.add(group.Alive()); group.Remove(); box(g.layer, 10, green, 20, 20) })
	click := s.OnClick(calls.note("click"))
	g.wantPixel(50, 50, red)
	group.Remove()
	group.Remove()
	calls.want(t, "inner false")
	g.wantPixel(50, 50, drowse.Black)
	g.wantPixel(20, 20, green)
	g.layer.Clear()
	g.wantPixel(20, 20, drowse.Black)
	for range 100 { // these take the old slots
		g.layer.NewSprite(nil)
	}
	equal(t, "alive", []bool{s.Alive(), inner.Alive(), click.Active(), g.layer.Alive()}, []bool{false, false, false, true})
}

func TestSheets(t *testing.T) {
	g := start(t)
	img := g.app.NewImage(art("....... .rr.gg. ....... .bb.ww. ......."))
	equal(t, "whole frames", len(img.Sheet(3, 2)), 4)
	sheet := img.SpacedSheet(2, 1, 1, 1)
	equal(t, "frames", len(sheet), 4)
	s := g.layer.NewSprite(nil)
	s.SetOrigin(geom.Vec{})
	for i, want := range []drowse.Color{red, green, blue, drowse.White} {
		s.SetImage(sheet[i])
		equal(t, "size", s.Size(), geom.V(2, 1))
		g.wantPixel(0, 0, want)
		g.wantPixel(1, 0, want)
	}
}

// check runs a property on fixed seeds.
func check(t *testing.T, property func(*rapid.T)) {
	if f := flag.Lookup("rapid.seed"); f.Value.String() == "0" {
		_ = f.Value.Set("1")
	}
	rapid.Check(t, property)
}

func TestGettersReturnWhatWasSet(t *testing.T) {
	g := start(t)
	group, batch, clip := g.layer.NewGroup(), g.layer.NewBatch(nil, 1), geom.XYWH(1, 2, 3, 4)
	state := func() string {
		return fmt.Sprint(group.Blend(), group.Clip(), group.Sort(), batch.Sort(), g.layer.Parallax(), g.layer.Fixed())
	}
	equal(t, "at first", state(), fmt.Sprint(drowse.BlendNormal, geom.Rect{}, drowse.SortByInsertion, drowse.SortByInsertion, geom.V(1, 1), false))
	group.SetBlend(drowse.BlendExclusion)
	group.SetClip(clip)
	group.SetSort(drowse.SortByZ)
	batch.SetSort(drowse.SortByY)
	g.layer.SetParallax(geom.V(0.5, 2))
	g.layer.SetFixed(true)
	equal(t, "once set", state(), fmt.Sprint(drowse.BlendExclusion, clip, drowse.SortByZ, drowse.SortByY, geom.V(0.5, 2), true))
	equal(t, "a child's own blend mode", group.NewSprite(nil).Blend(), drowse.BlendNormal)

	for _, r := range []geom.Rect{{}, geom.XYWH(5, 5, 0, 3), clip} {
		group.SetClip(r)
		was := group.Clip()
		g.AssertAsleep()
		group.SetClip(was)
		equal(t, "asleep after setting the clip that it has", g.Asleep(), true)
		equal(t, "has no clip", was == geom.Rect{}, r == geom.Rect{})
	}
}

func TestChildren(t *testing.T) {
	g := start(t)
	a, b, c, d := g.layer.NewSprite(nil), g.layer.NewGroup(), g.layer.NewBatch(nil, 3), g.layer.NewSprite(nil)
	inner := b.NewSprite(nil)
	g.layer.SetSort(drowse.SortByZ)
	b.SetZ(9)
	a.Raise()
	d.Remove()
	equal(t, "the layer's", slices.Equal(g.layer.Children(), []drowse.Node{b.Node, c.Node, a.Node}), true)
	equal(t, "the group's", slices.Equal(b.Children(), []drowse.Node{inner.Node}), true)
	for _, child := range g.layer.Children() {
		child.Remove()
	}
	equal(t, "after removing each", len(g.layer.Children()), 0)
}

func TestFromWorldUndoesToWorld(t *testing.T) {
	g := start(t)
	group := g.layer.NewGroup()
	group.SetPos(geom.V(10, 20))
	group.SetRotation(math.Pi / 2)
	s := group.NewSprite(nil)
	s.SetScale(geom.V(2, 4))
	g.app.Camera().SetZoom(3)
	equal(t, "a point", s.FromWorld(geom.V(2, 26)).Dist(geom.V(3, 2)) < 1e-4, true)
	s.SetScale(geom.Vec{})
	equal(t, "scaled to nothing", s.FromWorld(geom.V(2, 26)), geom.Vec{})
}

func TestAGameHasOneApp(t *testing.T) {
	g := start(t)
	equal(t, "the app's", g.app.App(), g.app)
	equal(t, "another scene's", g.app.NewScene().App(), g.app)
	equal(t, "the test's", g.App, g.app)
	equal(t, "another game's is the same", start(t).app == g.app, false)
}

func TestColorOf(t *testing.T) {
	for c, want := range map[color.Color]drowse.Color{
		color.NRGBA{0xff, 0x88, 0x01, 0x02}: 0xfdff8801,
		color.RGBA{0x40, 0, 0x80, 0x80}:     0x7f7f00ff,
		color.Gray16{0x1234}:                0x121212,
		color.Transparent:                   drowse.Transparent,
		drowse.Color(0xfe123456):            0xfe123456,
	} {
		equal(t, fmt.Sprint(c), drowse.ColorOf(c), want)
	}
}
