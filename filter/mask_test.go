//go:build !js

package filter_test

import (
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

func TestAnyNodeMasksAnyTarget(t *testing.T) {
	masks := map[string]func(g game) drowse.AnyNode{
		"a sprite": func(g game) drowse.AnyNode { return box(g.App.NewLayer(), blue, 0, 0, 20, 20) },
		"a shape":  func(g game) drowse.AnyNode { return shape.New(g.App.NewLayer(), shape.Circle(20).Fill(blue)) },
		"a child":  func(g game) drowse.AnyNode { return box(g.group, blue, 0, 0, 20, 20) },
		"a layer":  func(g game) drowse.AnyNode { return box(g.App.NewLayer(), blue, 0, 0, 20, 20).Layer() },
		"tiles": func(g game) drowse.AnyNode {
			return tilegrid.New(g.App.Scene, drowse.Sheet{plain(g.App.Scene, blue, 20, 20)}, 1, []int{0})
		},
	}
	targets := map[string]func(g game) filter.Target{
		"a group":  func(g game) filter.Target { return filter.Of(g.group) },
		"a camera": func(g game) filter.Target { return filter.OfCamera(g.App.Camera()) },
		"a scene":  func(g game) filter.Target { return filter.OfScene(g.App.Scene) },
	}
	for maskName, newMask := range masks {
		for targetName, targetOf := range targets {
			t.Run(maskName+" on "+targetName, func(t *testing.T) {
				g := start(t)
				box(g.group, red, 0, 0, 100, 100)
				mask, target := newMask(g).AsNode(), targetOf(g)
				target.SetMask(mask)
				g.expect("inside", 5, 5, red)
				g.expect("outside", 55, 55, 0)
				mask.SetPos(geom.V(50, 50))
				mask.SetAlpha(0.5)
				g.expect("where it was", 5, 5, 0)
				g.expect("translucent", 55, 55, 0x800000)
				mask.SetAlpha(1)
				target.SetInvertedMask(mask)
				g.expect("inverted", 5, 5, red)
				g.expect("inverted", 55, 55, 0)
				mask.Remove()
				g.expect("inverted and removed", 55, 55, red)
			})
		}
	}
}

func TestAMaskAppliesAfterTheFiltersAndIsNotPicked(t *testing.T) {
	g := start(t)
	sprite, mask := box(g.group, red, 40, 40, 20, 20), box(g.layer, blue, 0, 0, 50, 100)
	filter.Of(g.group).Set(filter.Outline{Color: green, Width: 2})
	filter.Of(g.group).SetMask(mask)
	g.expect("the outline", 49, 39, green)
	g.expect("the cut", 50, 50, 0)
	if picked, _ := g.App.Pick(geom.V(45, 50)); picked != sprite {
		t.Errorf("picked %v", picked)
	}
	mask.SetVisible(false)
	g.expect("a hidden mask", 45, 50, 0)
	filter.Of(g.group).SetMask(nil)
	g.expect("no mask", 55, 50, red)
}

func TestAStampKeepsFiltersAndMasks(t *testing.T) {
	for _, inside := range []bool{true, false} {
		g := start(t)
		box(g.group, red, 40, 40, 20, 20)
		mask := box(g.App.NewLayer(), blue, 0, 0, 50, 100)
		if inside {
			mask.SetParent(g.group)
		}
		filter.Of(g.group).Set(filter.Glow{Color: green, Radius: 6})
		filter.Of(g.group).SetMask(mask)
		g.expect("the original", 45, 50, red)
		want := g.Picture()
		texture, err := g.App.NewTexture(100, 100)
		if err != nil {
			t.Fatal(err)
		}
		texture.Stamp(g.group)
		mask.Move(geom.V(30, 0))
		g.group.SetVisible(false)
		g.App.NewLayer().NewSprite(texture.Image()).SetOrigin(geom.Vec{})
		g.expectPicture("the stamp", want, 1)
		g.LoseContext()
		g.expectPicture("after a lost context", want, 1)

		texture.Clear(blue)
		texture.Erase(g.group)
		g.expect("erased", 55, 50, 0)
		g.expect("left", 75, 50, blue)
	}
}
