// Groups grows a tree in which each branch is a group inside the one below it, and so inherits its
// position, rotation and scale. Move the pointer to bend the tree.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

var config = drowse.Config{Title: "Groups", Size: geom.V(640, 360), Background: 0x1f1d3d}

func main() { drowse.Run(config, setup) }

var tip = geom.V(0, -80)

func setup(app *drowse.App) error {
	angles := map[drowse.Group]float32{}
	var grow func(parent drowse.Parent, angle float32, depth int) drowse.Group
	grow = func(parent drowse.Parent, angle float32, depth int) drowse.Group {
		branch := parent.NewGroup()
		branch.SetRotation(angle)
		angles[branch] = angle
		shape.New(branch, shape.Line(14, geom.Vec{}, tip).Fill(0xb57a55))
		if depth == 0 {
			blossom := drowse.Color(0xf5a3c7).Lerp(0xfff4dc, float32(len(angles)%5)/5)
			shape.New(branch, shape.Circle(48).At(tip).Fill(blossom.WithAlpha(0.85)))
			return branch
		}
		for _, fork := range []float32{-0.48, 0.38} {
			child := grow(branch, fork, depth-1)
			child.SetPos(tip)
			child.SetScale(geom.V(0.77, 0.77))
		}
		return branch
	}
	layer := app.NewLayer()
	grow(layer, 0, 7).SetPos(geom.V(320, 335))
	shape.New(layer, shape.Circle(500).At(geom.V(320, 826)).Fill(0x3f9c7c))

	app.OnUpdate(func(t drowse.Tick) {
		if pointer := t.Input.Pointer(); pointer.Inside {
			for branch, angle := range angles {
				branch.SetRotation(angle + (pointer.World.X-320)/2000)
			}
		}
	})
	return nil
}
