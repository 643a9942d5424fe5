//go:build !js

package text_test

import (
	"testing"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

func TestTheWholeBoxIsTheLabel(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label, clicks := at(layer, 10, 10, " o     o \n.", text.Style{}), 0
	label.OnClick(func() { clicks++ })
	box := geom.XYWH(10, 10, label.Size().X, label.Size().Y)
	if got := label.Bounds(); got.Min.Dist(box.Min)+got.Max.Dist(box.Max) > 0.01 {
		t.Errorf("the bounds are %v, want %v", got, box)
	}
	for n := range 100 {
		p := box.At(geom.V(0.05+float32(n%10)/10, 0.05+float32(n/10)/10))
		g.Click(p)
		if top, found := g.App.Pick(p); !found || top.Bounds() != label.Bounds() {
			t.Fatalf("Pick at %v did not give the label's box", p)
		}
	}
	g.Click(box.Max.Add(geom.V(2, 2)))
	if clicks != 100 {
		t.Errorf("%d clicks, want the 100 inside the box", clicks)
	}
}

func TestTheBoxIsNotDrawn(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	at(layer, 10, 10, "   ", text.Style{})
	if drawn := drawnBounds(picture(g)); !drawn.Empty() {
		t.Errorf("spaces drew in %v", drawn)
	}
}

func TestAlignmentsAreThoseOfTheLayout(t *testing.T) {
	for public, inner := range map[text.Align]layout.Align{
		text.Natural: layout.Natural, text.Left: layout.Left, text.Center: layout.Center, text.Right: layout.Right, text.Justify: layout.Justify,
	} {
		if layout.Align(public) != inner {
			t.Errorf("%d is %d in the layout", public, inner)
		}
	}
}
