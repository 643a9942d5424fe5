package ui_test

import (
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func TestALabelOfOneLineShrinksByBeingCut(t *testing.T) {
	g, hud := start(t)
	const name = "Ancient Dragon of the Northern Wastes"
	style := text.Style{MaxLines: 1}
	whole := text.Measure(g.App.Scene, name, style)
	row := ui.NewRow(hud, ui.Layout{})
	label, price := text.New(row, name, style), text.New(row, "12", style)
	for _, width := range []float32{150, 60, 390, 100} {
		row.SetLayout(ui.Layout{Size: geom.V(width, 0)})
		g.Settle()
		room := width - price.Size().X
		if size := label.Size(); size.Y != whole.Y || size.X > room || size.X < min(room-20, whole.X) || price.Size() != text.Measure(g.App.Scene, "12", style) {
			t.Errorf("in a row of %v, the name measures %v and the price %v", width, size, price.Size())
		}
	}
	same(t, "text", label.Text(), name)
	g.AssertAsleep()
}
