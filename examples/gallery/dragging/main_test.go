//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestDragging(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Drag(geom.V(300, 180), geom.V(304, 115))
	g.Check()
}

func TestACardDroppedOutsideComesBack(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	card := g.SpriteAt(geom.V(320, 180)).Parent()
	for _, outside := range []geom.Vec{{X: -300, Y: 180}, {X: 320, Y: -300}, {X: 2000, Y: 2000}} {
		from := card.Pos()
		g.Drag(from, outside)
		if card.Pos() == from || !g.App.Screen().Contains(card.Pos()) {
			t.Fatalf("a card dragged from %v to %v lies at %v", from, outside, card.Pos())
		}
	}
}
