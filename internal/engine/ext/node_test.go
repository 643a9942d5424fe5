//go:build !js

package ext_test

import (
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

func TestPlacementIncludesAncestorsAndTheCamera(t *testing.T) {
	config := drowse.Config{Size: geom.V(100, 50)}
	g := drowsetest.Run(t, config, func(*drowse.App) error { return nil }, drowsetest.Options{Size: geom.V(200, 100)})
	group := g.App.NewLayer().NewGroup()
	group.SetPos(geom.V(10, 20))
	group.SetTint(0xff00ff)
	group.SetClip(geom.XYWH(0, 0, 500, 5))
	for _, node := range []drowse.Node{group.NewSprite(nil).Node, group.NewGroup().Node} {
		node.SetPos(geom.V(1, 2))
		node.SetTint(0x00ffff)
		p := ext.PlacementOf(node)
		if p.Matrix.T != geom.V(22, 44) || p.Tint != 0x0000ff || p.Clip != geom.XYWH(20, 40, 180, 10) || !ext.AppearanceOf(node).OnCanvas {
			t.Errorf("the placement is %+v", p)
		}
	}
}
