//go:build !js

package text_test

import (
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

func TestASizeMayShrinkToNothing(t *testing.T) {
	g := drowsetest.Run(t, drowse.Config{Size: geom.V(64, 64)}, func(*drowse.App) error { return nil }, drowsetest.Options{})
	label := text.New(g.App.NewLayer(), "ab", text.Style{})
	for size := float32(1); size > 0; size /= 100 {
		label.SetStyle(text.Style{Size: size, Outline: 1, ShadowBlur: 1, Underline: true})
		g.Step()
		if got := label.Bounds().Size(); !(got.Len() < 10*max(size, 1e-5)) {
			t.Fatalf("at size %v the label measures %v", size, got)
		}
	}
}
