//go:build !js

package main

import (
	"slices"
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestEmbedding(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for _, name := range []string{"acorn", "apple", "teapot", "mushroom", "apple", "acorn", "mushroom"} {
		g.Send("serve", name)
	}
	g.Step()
	g.Click(geom.V(490, 274))
	if eaten := g.Received("eaten"); !slices.Equal(eaten, []string{"mushroom"}) {
		t.Errorf("the page heard of %q", eaten)
	}
	g.Check()
}
